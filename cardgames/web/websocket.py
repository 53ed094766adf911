"""One guest's WebSocket: presses in, pages out.

A page is composed only when the socket can take it, so nothing piles up for a stalled reader.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable
from contextlib import suppress
from time import monotonic

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from cardgames.host.limits import RateLimit
from cardgames.host.tables.hosted_table import Farewell
from cardgames.language import Message, msg, plural
from cardgames.web.session import BrowserSession

log = logging.getLogger(__name__)

MAX_MESSAGE = 8 << 10

_BYTES_A_SECOND = 32 << 10
_LEAST_COST = 64
_UNSENT_BYTES = 16 << 10
_SECONDS_A_PING = 25.0
_SECONDS_TO_SEND = 40.0
_SECONDS_TO_CLOSE = 2.0

_CRASHED = msg("The game stopped because of an error. Please connect again.")


def new_socket() -> web.WebSocketResponse:
    # Compression would cost each guest more memory than all the rest.
    return web.WebSocketResponse(
        timeout=_SECONDS_TO_CLOSE,
        heartbeat=_SECONDS_A_PING,
        autoping=False,
        compress=False,
        max_msg_size=MAX_MESSAGE,
        writer_limit=_UNSENT_BYTES,
    )


def fields_in(data: bytes | str) -> dict[str, str]:
    """Raises ValueError."""
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(data), dict):
            json.dumps(fields, ensure_ascii=False).encode()  # Half a character is no text.
            if all(isinstance(value, str) for value in fields.values()):
                return fields
    raise ValueError("a message must be a JSON object of texts")


async def _in_time(sending: Awaitable[None]) -> None:
    async with asyncio.timeout(_SECONDS_TO_SEND):
        await sending


class GuestSocket:
    """One guest's WebSocket: presses in, pages out."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        session: BrowserSession,
        address: str,
    ) -> None:
        self._socket, self._transport, self._session = socket, transport, session
        self._address, self._limits = address, session.host.limits
        self._bytes, self._presses = RateLimit(_BYTES_A_SECOND), RateLimit(self._limits.max_keys)
        self._ended = asyncio.Event()
        self._last_words: str | None = None
        self._close_code = WSCloseCode.OK
        transport.set_write_buffer_limits(_UNSENT_BYTES)
        session.visit.on_put_out = self._put_out
        if session.visit.farewell:
            self._put_out(session.visit.farewell)

    def end(self, words: Message, *, will_return: bool = False) -> None:
        if not self._ended.is_set():
            self._last_words = self._session.last_frame(words, will_return=will_return)
            self._ended.set()

    def _put_out(self, farewell: Farewell) -> None:
        self.end(farewell.words, will_return=farewell.may_return)

    async def run(self) -> None:
        name = self._session.visit.person.name
        log.info("%r came from %s, in a browser", name, self._address)
        jobs = (self._read(), self._write(), self._mind_idling(), self._ended.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for error in filter(None, (task.exception() for task in done)):
            if not isinstance(error, ConnectionError | TimeoutError):
                log.error("the page of %r stopped", name, exc_info=error)
                self.end(_CRASHED)
        await self._close()
        log.info("%r left", name)

    async def _close(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_CLOSE):
                if self._last_words:
                    await self._socket.send_str(self._last_words)
                await self._socket.close(code=self._close_code)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def _read(self) -> None:
        async for message in self._socket:
            if not await self._take(message):
                return
            cost = max(_LEAST_COST, len(message.data))
            await asyncio.sleep(self._bytes.spend(cost, monotonic()))

    async def _take(self, message: WSMessage) -> bool:
        """Returns whether it was one that the page could have sent."""
        if message.type is WSMsgType.PING:
            await _in_time(self._socket.pong(message.data))
        if message.type in (WSMsgType.PING, WSMsgType.PONG):
            return True
        try:
            fields = fields_in(message.data if message.type is WSMsgType.TEXT else "")
        except ValueError:
            self._close_code = WSCloseCode.POLICY_VIOLATION
            return False
        if not fields:
            # A page cannot ping, so it asks in this way.
            await _in_time(self._socket.send_str("{}"))
        elif self._presses.take(1, monotonic()):
            await self._session.take(fields)
        else:
            self._session.warn(msg("Too fast: some taps were not counted."))
        return True

    async def _write(self) -> None:
        while True:
            await _in_time(self._socket.send_str(await self._session.next_frame()))

    async def _mind_idling(self) -> None:
        limit = self._limits.max_idle
        while (left := limit - self._session.visit.seconds_idle) > 0:
            await asyncio.sleep(left)
        self.end(
            plural(
                "You tapped nothing for {count} second, so the connection is closed.",
                "You tapped nothing for {count} seconds, so the connection is closed.",
                limit,
            )
        )
