"""Where a table's link leads, also for a while after the table has closed."""

from collections import deque
from time import monotonic

from cardgames.host.people.codes import is_link_to
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.host.tables.table_state import Link

_CLOSED_KEPT = 30
_SECONDS_KEPT = 2 * 3600


class Links:
    """The tables that links lead to, with those that have lately closed.

    A phone drops its connection as soon as its owner looks away, and the match may end meanwhile.
    """

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._closed: deque[tuple[float, HostedTable]] = deque(maxlen=_CLOSED_KEPT)

    def keep(self, closed: HostedTable) -> None:
        self._closed.appendleft((monotonic(), closed))

    def table_behind(self, link: str) -> HostedTable | None:
        """The latest of a table and its rematches."""
        return next((one for one in self.tables() if is_link_to(link, one.state.link.secret)), None)

    def way_back(self, hosted: HostedTable, person: Person) -> str:
        """What a browser keeps to find its table again. An onlooker's is of no use to others."""
        return hosted.code_for(person) or hosted.state.link.series

    def table_for(self, person: Person, way: str) -> HostedTable | None:
        """By its code, or by the guest's `way_back`."""
        for one in self.tables():
            if one.code == way or (
                one.state.link.series == way and person.id in one.state.onlookers
            ):
                return one
        return None

    def forget_earlier_tables(self, link: Link) -> None:
        """Their codes would still lead to the latest."""
        kept = (one for one in self._closed if one[1].state.link is not link or one[1].visits)
        self._closed = deque(kept, _CLOSED_KEPT)

    async def follow(self, visit: Visit, hosted: HostedTable) -> None:
        """Raises Refused."""
        lobby = self._lobby
        if not lobby.is_open(hosted):
            hosted = self.table_behind(hosted.state.link.secret) or hosted
        await lobby.join(visit, hosted)

    def tables(self) -> list[HostedTable]:
        while self._closed and monotonic() - self._closed[-1][0] > _SECONDS_KEPT:
            self._closed.pop()
        return [*self._lobby.tables.values(), *(hosted for _, hosted in self._closed)]
