"""A shared table, once the cards are dealt."""

from cardgames.host.host import Host
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.language import Sayable, joined, msg, plural
from cardgames.tui.guest.company import InCompany
from cardgames.tui.paint.canvas import Canvas, Phrase
from cardgames.tui.paint.ink import ACCENT
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading


class SharedTableScreen(InCompany, TableScreen):
    seat: GuestSeat

    def __init__(
        self, viewer: Viewer, host: Host, visit: Visit, hosted: HostedTable, draft: str | None
    ) -> None:
        super().__init__(viewer, GuestSeat(hosted, visit.guest))
        self.keep_company(host, visit, hosted, draft)

    @property
    def is_asking(self) -> bool:
        return self.has_a_question

    @property
    def shows_the_turn(self) -> bool:
        return bool(self.seat.players) and not self.scores and not self.hosted.is_over

    def heading(self) -> Heading:
        return self.with_news(super().heading())

    def corner(self) -> Sayable:
        hosted = self.hosted
        if not self.seat.players:
            code = hosted.code_for(self.visit.guest)
            return msg("you are watching {code}", code=code) if code else msg("you are watching")
        table = msg("table {code}", code=hosted.code)
        if watching := sum(hosted.seat_of(visit.guest) is None for visit in hosted.visits):
            return joined([table, plural("{count} watching", "{count} watching", watching)], " · ")
        return table

    def prompt(self, canvas: Canvas) -> Phrase:
        if self.hosted.state.paused_by and self.seat.players:
            return msg("The table is paused. Press 5 to go on."), ACCENT
        if self.hosted.may_give_turn_to_a_bot(self.visit.guest) and self.hosted.awaited:
            name = self.hosted.awaited.name
            return msg("Press 5 to let the computer play for {name}.", name=name), ACCENT
        return super().prompt(canvas)

    def show_result(self) -> None:
        super().show_result()
        if self.scores and self.scores.winner is not None:
            self.scores.remarks = self.host.tally_after(self.hosted, self.visit)

    def shown(self) -> None:
        if self.seat.is_lost:
            self.action_menu()  # The guest has given up this seat in another window.
            return
        super().shown()
        if not self.hosted.guests:
            self.say(msg("Every player has left this table for good. Press 0 for the menu."))
