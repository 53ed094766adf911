"""One guest's connection, as the lobby knows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic, time
from typing import TYPE_CHECKING, NamedTuple

from cardgames.host.people.person import Device, Person, Ticket
from cardgames.language import Message, joined
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile

if TYPE_CHECKING:
    from cardgames.host.tables.hosted_table import HostedTable


class Farewell(NamedTuple):
    """Why a connection is ended, and whether its device `may_return` at once."""

    words: Message
    may_return: bool = False


@dataclass(eq=False)
class Visit:
    """One connection. `tell` only wakes its front end, so any guest's task may call it.

    `sent_away` says why the guest is no longer at their table, and `notice` is other news for this
    connection alone, each until it has been shown it. With a `farewell` it has been put out, and
    its server, which sets `on_put_out`, closes it.
    """

    ticket: Ticket
    tell: Callable[[], object]
    profile: Profile
    thinker: Thinker
    at: "HostedTable | None" = None
    sent_away: Message | None = None
    notice: Message | None = None
    farewell: Farewell | None = None
    on_put_out: Callable[[Farewell], object] = lambda _: None
    has_had_a_seat: bool = False
    has_given_code: bool = False
    came_at: float = field(default_factory=time)
    _active_at: float = field(default_factory=monotonic)
    _is_waiting: bool = False
    _unread: Sequence[Message] = ()

    @property
    def person(self) -> Person:
        return self.ticket.person

    @property
    def device(self) -> Device | None:
        return self.ticket.device

    @property
    def address(self) -> str:
        return self.ticket.address

    @property
    def is_confined(self) -> bool:
        return self.ticket.is_confined

    @property
    def seconds_idle(self) -> float:
        """Waiting for others is not idling."""
        return 0.0 if self._is_waiting else monotonic() - self._active_at

    def notify(self, news: Message) -> None:
        """It does not cover earlier news that no key has been pressed since."""
        self._unread = list(dict.fromkeys([*self._unread, news]))
        self.notice = joined(self._unread, " ")
        self.tell()

    def may_reach(self, hosted: "HostedTable") -> bool:
        passes = self.device.passes if self.device else ()
        return not self.is_confined or hosted.state.link.series in passes

    def note_key(self) -> bool:
        """Returns whether the key was spent on taking the seat back from a bot."""
        self._active_at, self._unread = monotonic(), ()
        return self.at is not None and self.at.wake(self.person)

    def note_waiting(self, is_waiting: bool) -> None:
        if self._is_waiting:
            self._active_at = monotonic()
        self._is_waiting = is_waiting
