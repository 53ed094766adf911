"""Connections that are not guests yet. A browser opens several, so the gate cannot count them."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import cast

from cardgames.host.access.gate import plain_address
from cardgames.host.limits import Limits
from cardgames.web.site import Site

_SECONDS_TO_ASK = 20.0
_FOR_EACH_GUEST = 4
_AT_LEAST = 16


class PendingConnections:
    """The connections that have not become guests yet."""

    def __init__(self, limits: Limits, site: Site) -> None:
        self._limits, self._site = limits, site
        self._open: Counter[str] = Counter()

    def add(self, address: str) -> bool:
        """Returns whether there was room."""
        most = own = self._limits.max_connections * _FOR_EACH_GUEST + _AT_LEAST
        if not self._site.is_proxy(address):
            own = self._limits.max_per_address * _FOR_EACH_GUEST + _AT_LEAST
        if self._open.total() >= most or self._open[address] >= own:
            return False
        self._open[address] += 1
        return True

    def remove(self, address: str) -> None:
        self._open -= Counter([address])


class PendingConnection(asyncio.Protocol):
    """A connection that is not a guest yet.

    It stands before aiohttp's protocol, which would wait for ever for a request to be finished.
    """

    def __init__(self, callers: PendingConnections, http: Callable[[], asyncio.Protocol]) -> None:
        self._callers, self._new_http = callers, http
        self._http = asyncio.Protocol()
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._address = plain_address((transport.get_extra_info("peername") or ("",))[0])
        if not self._callers.add(self._address):
            self._transport.abort()
            return
        self._http = self._new_http()
        self._http.connection_made(transport)
        self._start_waiting()

    def note_request(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._start_waiting()

    def hand_over(self) -> None:
        """From now on the gate counts it."""
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
            self._callers.remove(self._address)

    def connection_lost(self, exc: Exception | None) -> None:
        self.hand_over()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _start_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(_SECONDS_TO_ASK, self._transport.abort)
