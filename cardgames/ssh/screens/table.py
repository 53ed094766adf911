"""A shared table: while it waits for players, and once the cards are dealt."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgames.host.hosted import HostedTable
from cardgames.ssh.screens.guest_page import GuestPage
from cardgames.ssh.screens.lobby import LobbyScreen, rules_in_words
from cardgames.table.seat import Seat
from cardgames.tui.boards.games import side_cover
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import HELP, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT, seat_ink
from cardgames.tui.paint.text import clipped
from cardgames.tui.screens.table import TableScreen

if TYPE_CHECKING:
    from cardgames.ssh.app import GuestApp


class WaitingRoom(GuestPage):
    help_page = "friends"

    def __init__(self, app: "GuestApp", hosted: HostedTable) -> None:
        super().__init__(app)
        self._hosted = hosted
        self.guard(only="enter")

    @property
    def _may_start(self) -> bool:
        return self._hosted.may_deal(self.app.visit.guest)

    def corner(self) -> str:
        code = self.app.visit.guest.code
        return f"rejoin code {code}" if code else ""

    def footer_keys(self) -> Sequence[Key]:
        start = Key("Enter", "deal" if self._hosted.is_full else "fill with bots and deal", "enter")
        return [start] * self._may_start + [Key("Esc", "leave the table", "escape"), HELP]

    def draw(self, canvas: Canvas, body: Area) -> None:
        hosted, setup, middle = self._hosted, self._hosted.setup, canvas.width // 2
        kind = "private" if hosted.private else "public"
        title_bar(canvas, setup.game, f"a {kind} table, waiting for players", self.corner())
        top = body.y + (body.height - 18) // 2
        canvas.centre(middle, top, ("Table code  ", TEXT), (f" {hosted.code} ", LIT))
        cards = side_cover(setup.game, canvas)
        canvas.paste(middle - 4 - cards.width, top + 3, cards)
        for seat in range(setup.players):
            y = top + 3 + seat * (2 if setup.players <= 4 else 1)
            x = canvas.write(middle, y, f"{seat + 1}  ", SOFT)
            if seat < len(hosted.guests):
                guest = hosted.guests[seat]
                x = canvas.write(x, y, clipped(guest.name, 20), seat_ink(seat, bold=True))
                canvas.write(x + 2, y, "" if hosted.is_here(guest) else "not here yet", SOFT)
            else:
                canvas.write(x, y, f"free, or a bot ({setup.level})", SOFT)
        canvas.centre(middle, top + 14, (rules_in_words(hosted), SOFT))
        canvas.centre(middle, top + 16, (self._prompt(), ACCENT))
        self.draw_notice(canvas, body)

    def _prompt(self) -> str:
        if not self._hosted.guests:
            return "Everyone has left this table."
        if self._may_start and self._hosted.invited:
            return "Seats are held for the others. Enter deals without them."
        if self._may_start:
            return "Press Enter when everyone is here."
        here = (guest.name for guest in self._hosted.guests if self._hosted.is_here(guest))
        return f"Waiting for {next(here, 'the players')} to deal…"

    def respond(self, key: str) -> None:
        app = self.app
        if key == "enter" and self._may_start:
            app.lobby.deal(app.visit)
        elif key in ("escape", "0"):
            app.lobby.leave(app.visit)
            app.to_menu()
            if key == "escape":
                app.open(LobbyScreen(app))
        elif key == "?":
            super().respond(key)


class SharedTableScreen(TableScreen, GuestPage):
    def __init__(self, app: "GuestApp", hosted: HostedTable) -> None:
        assert hosted.table is not None
        seat = hosted.seat_of(app.visit.guest)
        super().__init__(app, Seat(hosted.table, () if seat is None else (seat,)))
        self._hosted = hosted

    def corner(self) -> str:
        hosted = self._hosted
        watching = sum(hosted.seat_of(visit.guest) is None for visit in hosted.visits)
        if not self.seat.players:
            note = f"you are watching {hosted.code}"
        elif code := self.app.visit.guest.code:
            note = f"rejoin code {code}"
        else:
            note = f"table {hosted.code}" + f" · {watching} watching" * (watching > 0)
        return f"{note} · {super().corner()}"

    def shown(self) -> None:
        if self.seat.players and self._hosted.seat_of(self.app.visit.guest) is None:
            self.app.to_menu()  # The guest has given up this seat in another window.
            return
        super().shown()
        if not self._hosted.guests:
            self.notice = "Every player has left this table for good. Press 0 for the menu."
