"""A player's or an onlooker's place at a table with friends."""

from collections.abc import Sequence

from cardgames.host.host import Host
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.rematches import why_no_rematch
from cardgames.language import Sayable, joined, msg, plural
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import State

DESERTED = msg("Everyone has left this table.")


class SharedTablePresenter(TablePresenter):
    """A table's presenter that also tells what the host knows of the people at it."""

    seat: GuestSeat

    def __init__(self, host: Host, visit: Visit, hosted: HostedTable) -> None:
        super().__init__(GuestSeat(hosted, visit.person), visit.profile)
        self.hosted, self._host, self._visit = hosted, host, visit

    @property
    def may_rematch(self) -> bool:
        return why_no_rematch(self._host.lobby, self._visit.person, self.hosted) is None

    @property
    def code_and_watchers(self) -> Sayable:
        hosted = self.hosted
        if not self.seat.players:
            code = hosted.code_for(self._visit.person)
            return msg("you are watching {code}", code=code) if code else msg("you are watching")
        table = msg("table {code}", code=hosted.code)
        if watching := sum(hosted.seat_of(visit.person) is None for visit in hosted.visits):
            return joined([table, plural("{count} watching", "{count} watching", watching)], " · ")
        return table

    @property
    def overdue_player(self) -> str | None:
        hosted = self.hosted
        if hosted.may_give_turn_to_a_bot(self._visit.person) and hosted.awaited:
            return hosted.awaited.name
        return None

    @property
    def waiting_for(self) -> Sayable:
        return super().waiting_for if self.hosted.seated else DESERTED

    def advance(self) -> None:
        """A score sheet does not wait for someone who has played on from another device."""
        if self.state is State.DEAL_OVER and self.seat.has_moved_on_elsewhere:
            self.state = State.WAITING
            self._front.show_state(self.state)
        super().advance()

    def remarks(self) -> Sequence[Sayable]:
        return self._host.tally_after(self.hosted, self._visit)
