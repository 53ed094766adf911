"""A shared table: while it waits for players, and once the cards are dealt."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.host.hosted import HostedTable, Visit
from cardgames.host.lobby import Lobby
from cardgames.language import Sayable, joined, msg, plural, term
from cardgames.ssh.screens.lobby import rules_in_words
from cardgames.ssh.screens.requests import OpenLobby
from cardgames.table.levels import level_name
from cardgames.table.seat import Seat
from cardgames.tui.bindings import HELP, hidden, shown
from cardgames.tui.boards.games import side_cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT, seat_ink
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt


class WaitingRoom(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "deal", term("what a key does", "deal the cards")),
        shown("escape", "to_lobby", term("what a key does", "leave the table")),
        HELP,
        hidden("0", "leave"),
    ]

    help_page = "friends"

    def __init__(self, viewer: Viewer, lobby: Lobby, visit: Visit, hosted: HostedTable) -> None:
        super().__init__(viewer)
        self._lobby, self._visit, self._hosted = lobby, visit, hosted
        self._felt = Felt(self._paint)

    @property
    def _may_deal(self) -> bool:
        return self._hosted.may_deal(self._visit.guest)

    def on_mount(self) -> None:
        self.guard(only="enter")

    def heading(self) -> Heading:
        # Translators: 42 cells, for this and the next, or the rejoin code beside it is cut.
        kind = msg("a public table, waiting for players")
        if self._hosted.private:
            kind = msg("a private table, waiting for players")
        return Heading(self._hosted.setup.game, kind, _rejoin_code(self._visit))

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "deal" or self._may_deal

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "deal" and not self._hosted.is_full:
            return term("what a key does", "fill with bots and deal")
        return super().describe(binding)

    def action_deal(self) -> None:
        self._lobby.deal(self._visit)

    def action_leave(self) -> None:
        self._lobby.leave(self._visit)
        self.action_menu()

    def action_to_lobby(self) -> None:
        self._lobby.leave(self._visit)
        self.post_message(OpenLobby())

    def _paint(self, canvas: Canvas, body: Area) -> None:
        hosted, setup, middle = self._hosted, self._hosted.setup, canvas.width // 2
        top = body.y + (body.height - 19) // 2
        canvas.centre(
            middle, top, (msg("Table code"), TEXT), ("  ", TEXT), (f" {hosted.code} ", LIT)
        )
        cards = side_cover(setup.game, canvas)
        canvas.paste(middle - 4 - cards.width, top + 3, cards)
        for seat in range(setup.players):
            y = top + 3 + seat * (2 if setup.players <= 4 else 1)
            x = canvas.write(middle, y, f"{seat + 1}  ", SOFT)
            if seat >= len(hosted.guests):
                free = msg("free, or a bot ({level})", level=level_name(setup.level))
                canvas.write(x, y, free, SOFT)
                continue
            guest = hosted.guests[seat]
            x = canvas.write(x, y, canvas.clipped(guest.name, 18), seat_ink(seat, bold=True))
            if not hosted.is_here(guest):
                canvas.write(x + 2, y, msg("not here yet"), SOFT)
        for y, line in enumerate(canvas.wrapped(rules_in_words(hosted), 76)[:3], top + 14):
            canvas.centre(middle, y, (line, SOFT))
        canvas.centre(middle, top + 17, (self._prompt(), ACCENT))

    def _prompt(self) -> Sayable:
        if not self._hosted.guests:
            return msg("Everyone has left this table.")
        if self._may_deal and self._hosted.invited:
            return msg("Seats are held for the others. Enter deals without them.")
        if self._may_deal:
            return msg("Press Enter when everyone is here.")
        if dealer := self._hosted.dealer:
            return msg("Waiting for {name} to deal…", name=dealer.name)
        return msg("Waiting for the players to come back…")


class SharedTableScreen(TableScreen):
    def __init__(self, viewer: Viewer, visit: Visit, hosted: HostedTable) -> None:
        assert hosted.table is not None
        seat = hosted.seat_of(visit.guest)
        super().__init__(viewer, Seat(hosted.table, () if seat is None else (seat,)))
        self._visit, self._hosted = visit, hosted

    def corner(self) -> Sayable:
        hosted = self._hosted
        if not self.seat.players:
            return msg("you are watching {code}", code=hosted.code)
        table = msg("table {code}", code=hosted.code)
        if watching := sum(hosted.seat_of(visit.guest) is None for visit in hosted.visits):
            table = joined([table, plural("{count} watching", "{count} watching", watching)], " · ")
        return _rejoin_code(self._visit) or table

    def shown(self) -> None:
        if self.seat.players and self._hosted.seat_of(self._visit.guest) is None:
            self.action_menu()  # The guest has given up this seat in another window.
            return
        super().shown()
        if not self._hosted.guests:
            self.say(msg("Every player has left this table for good. Press 0 for the menu."))


def _rejoin_code(visit: Visit) -> Sayable:
    return msg("rejoin code {code}", code=visit.guest.code) if visit.guest.code else ""
