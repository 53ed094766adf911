"""A scripted guest for the host's benchmark, who reads the screen and presses a key a second."""

import asyncio
import random
import re
import time

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_OTHER_CODES = re.compile(r"\x1b\[[?\d;]*[a-zA-GI-Z]|\x07")
_FOOTER = re.compile(r" (Space|Enter|[A-Z](-[A-Z])?) [a-z]{3,}")
_PATIENCE = 10
_TALKATIVE = 0.03
"""The share of keys out of turn that begin a message: about one a minute from each guest."""


class Guest:
    """Keeps the screen itself, since a full terminal emulator would be the bottleneck."""

    def __init__(self, name):
        self.name = name
        self.delays, self.lost, self.moves, self.messages = [], 0, 0, 0
        self._rows = [" " * 80] * 24
        self._changed = asyncio.Event()
        self._place = (0, 0)

    async def connect(self, server):
        self._connection = await server.connect(self.name)
        self._process = await self._connection.create_process(
            term_type="xterm-256color", term_size=(80, 24), encoding="utf-8"
        )
        self._reading = asyncio.create_task(self._read())
        await self.wait(lambda: "help" in self._rows[-1])

    async def leave(self):
        self._connection.abort()
        self._reading.cancel()
        await asyncio.gather(self._reading, return_exceptions=True)

    @property
    def text(self):
        return "\n".join(self._rows)

    async def press(self, keys, words):
        self._process.stdin.write(keys)
        await self.wait(lambda: words in self.text)

    async def wait(self, is_met):
        async with asyncio.timeout(_PATIENCE):
            while not is_met():
                self._changed.clear()
                await self._changed.wait()

    async def play(self, seconds):
        chance, end = random.Random(self.name), time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            key, in_turn = self._choose()
            if key == "\t" and chance.random() < _TALKATIVE:
                await self._talk()
                continue
            watched = slice(-8, None) if in_turn else slice(0, 1)
            before, sent = self._rows[watched], time.perf_counter()
            self._process.stdin.write(key)
            try:
                await self.wait(lambda: self._rows[watched] != before)  # noqa: B023
                self.delays.append(time.perf_counter() - sent)
                self.moves += in_turn
            except TimeoutError:
                self.lost += in_turn

    async def _talk(self):
        """Opens the line, and a second later types a few words and sends them."""
        for keys, footer in (("/", "Enter send"), ("hei vaan\r", "/ talk")):
            sent = time.perf_counter()
            self._process.stdin.write(keys)
            await self.wait(lambda: footer in self._rows[-1])  # noqa: B023
            self.delays.append(time.perf_counter() - sent)
            await asyncio.sleep(1)
        self.messages += 1

    def _choose(self):
        """In turn, a key towards a move. Out of turn, Tab, which opens or closes the scores."""
        footer = "".join(self._rows[-2 if _FOOTER.match(self._rows[-2]) else -1 :])
        if "Enter go ahead" in footer:
            return "\r", True
        if "Enter next" in footer or "Enter back" in footer:
            return "\r", False
        if "Space draw" in footer or "Space discard" in footer:
            return " ", True
        if found := re.match(r" ([A-Z])(-[A-Z])? (play|pick)", footer):
            return found[1], True
        return "\t", False

    async def _read(self):
        pending = ""
        while data := await self._process.stdout.read(1 << 16):
            data = pending + data
            cut = re.search(r"\x1b\[?[?\d;]*$", data)
            data, pending = (data[: cut.start()], cut[0]) if cut else (data, "")
            first, *rest = _MOVE.split(_OTHER_CODES.sub("", data).replace("\x1b[H", ""))
            self._write(first)
            for row, column, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
                self._place = int(row) - 1, int(column) - 1
                self._write(text)
            self._changed.set()

    def _write(self, text):
        y, x = self._place
        self._rows[y] = self._rows[y][:x] + text + self._rows[y][x + len(text) :]
        self._place = y, x + len(text)
