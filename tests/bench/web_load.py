"""One hundred browser guests on a loopback server: python -m tests.bench.web_load [SECONDS]

Tables alternate between 501 and 500. Each has two guests, and `normal` bots in the rest. The guests
speak the page's protocol, with no browser, and tap about once a second while it is their turn.
"""

import asyncio
import gc
import json
import random
import re
import sys
import tempfile
import time
import warnings
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil

with warnings.catch_warnings(action="ignore"):
    from tests.support.web import Client, WebServer

GUESTS = 100
LONE_MOVES = 100


class Player(Client):
    """`delays` run from sending a move to receiving the page that shows it, in milliseconds."""

    def __init__(self, server, name):
        super().__init__(server)
        self.delays, self._luck = [], random.Random(name)
        self._name, self._move = name, None

    async def come_in(self, table="", sees=""):
        await self.enter(name=self._name)
        await self.connect(table, sees)

    async def play(self, seconds):
        self._page = json.dumps(self.frame, separators=(",", ":"))
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(self._listen(), self._tap())

    async def _listen(self):
        async for message in self.socket:
            arrived, self._page = time.perf_counter(), message.data
            if self._move and f'"{self._move[0]}"' not in self._page:
                self.delays.append(1000 * (arrived - self._move[1]))
                self._move = None

    async def _tap(self):
        while True:
            await asyncio.sleep(self._luck.uniform(0.5, 1.5))
            self._move = None
            if choice := self._choose():
                name, is_a_move = choice
                self._move = (name, time.perf_counter()) if is_a_move else None
                await self.socket.send_json({"do": name})

    def _choose(self):
        """The page is searched as text: parsing them all would make the guests the bottleneck."""
        named = re.findall(r'"data-do":"(([^"@]+?)(?: @\d+)?)"', self._page)
        buttons = {button: name for name, button in named}
        for button in ("answer 1", "next", "rematch", "deal", "draw"):
            if button in buttons:
                return buttons[button], button in ("answer 1", "draw")
        if "discard" in buttons:
            if '"aria-pressed":true' in self._page:
                return buttons["discard"], True
            return self._luck.choice([name for name, _ in named if name.startswith("card")]), False
        legal = re.findall(r'"slot may","type":"button","data-do":"([^"]+)"', self._page)
        return (self._luck.choice(legal), True) if legal else None


async def seated(stack, server, names, game):
    opener, *others = guests = [await stack.enter_async_context(Player(server, n)) for n in names]
    await opener.come_in(sees="Welcome")
    await opener.press(f"open {game}")
    await opener.press("open", "Send the link")
    for guest in others:
        await guest.come_in(opener.table, "to deal")
    await opener.press("deal", "Scores")
    return guests


async def play(guests, seconds):
    await asyncio.gather(*(guest.play(seconds) for guest in guests))
    return [delay for guest in guests for delay in guest.delays]


def p95(delays):
    return quantiles(delays, n=20, method="inclusive")[-1]


def describe(name, delays):
    figures = f"median {median(delays):5.1f} ms   p95 {p95(delays):5.1f} ms"
    return f"  {name:12} {len(delays):5,} moves   {figures}   worst {max(delays):4.0f} ms"


async def measure(server, seconds):
    process, alone = psutil.Process(server.process.pid), []
    while len(alone) < LONE_MOVES:
        for game in ("501", "500"):
            async with AsyncExitStack() as stack:
                guests = await seated(stack, server, [f"lone {game} {len(alone)}"], game)
                alone += await play(guests, seconds)
    before = process.memory_info().rss
    async with AsyncExitStack() as stack:
        guests = []
        for table in range(GUESTS // 2):
            names = [f"guest {table}{seat}" for seat in "ab"]
            guests += await seated(stack, server, names, "500" if table % 2 else "501")
        gc.collect()
        gc.freeze()
        process.cpu_percent()
        crowd = await play(guests, seconds)
        busy, grown = process.cpu_percent(), process.memory_info().rss - before
    print("Move to update", describe("a lone guest", alone), sep="\n")
    print(describe(f"{GUESTS} guests", crowd))
    print(f"  p95 ratio {p95(crowd) / p95(alone):.2f}; the server used {busy:.0f}% of a core")
    print(f"  memory: {grown / 2**20 / GUESTS:.2f} MiB a guest")


def main(seconds="60"):
    with tempfile.TemporaryDirectory() as home:
        server = WebServer(Path(home), "--max-per-address", 120)
        try:
            asyncio.run(asyncio.wait_for(measure(server, int(seconds)), int(seconds) + 1200))
            assert "Traceback" not in server.log, server.log
        finally:
            server.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
