"""The lobby, and opening a table."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardgames.host.hosted import HostedTable
from cardgames.host.limits import Refused
from cardgames.ssh.screens.guest_page import GuestPage
from cardgames.table.games import GUIDES
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key, title_bar
from cardgames.tui.paint.ink import ACCENT, TEXT
from cardgames.tui.paint.text import clipped, wrapped
from cardgames.tui.screens.form import Entry, Field, Form
from cardgames.tui.screens.setup import SetupScreen

if TYPE_CHECKING:
    from cardgames.ssh.app import GuestApp

_TABLES_A_PAGE = 8
_NAME_ROWS = 3


def rules_in_words(hosted: HostedTable) -> str:
    rules = ", ".join(f"{key} {value}" for key, value in hosted.setup.rules.items())
    return f"House rules: {rules}."


class LobbyScreen(Form, GuestPage):
    help_page = "friends"
    label_width = 20

    def __init__(self, app: "GuestApp") -> None:
        super().__init__(app)
        self._first_table = 0
        self._giving_up = False
        self._labels: list[str] = []

    def shown(self) -> None:
        """When a table goes and the letters shift, a key already on its way is for the old list."""
        labels = [entry.label for entry in self.entries()]
        if labels[: len(self._labels)] != self._labels and not self.is_typing:
            self.guard()
        self._labels = labels

    def opened(self) -> None:
        self.app.lobby.browsing.add(self.app.visit)

    def closed(self) -> None:
        super().closed()
        self.app.lobby.browsing.discard(self.app.visit)

    def entries(self) -> Sequence[Entry]:
        app = self.app
        own = app.lobby.table_of(app.visit.guest)
        if own:
            entries = [
                Entry(
                    "Back to your table", _standing(own), rules_in_words(own), app.return_to_seat
                ),
                Entry("Give up your seat", "", "A bot takes it for good.", self._ask_to_give_up),
            ]
        else:
            entries = [
                Entry(f"Open a {g.game} table", str(g.about), "", partial(self._open_table, g.game))
                for g in GUIDES
            ]
        note = "A private table is found by its code alone."
        entries.append(Entry("Join by code", "", note, field=Field(self._join_by_code, 8)))
        tables = [hosted for hosted in app.lobby.public_tables() if hosted is not own]
        if self._first_table >= len(tables):
            self._first_table = 0
        for hosted in tables[self._first_table :][:_TABLES_A_PAGE]:
            verb = "Join" if hosted.is_waiting and not hosted.is_full else "Watch"
            label = f"{verb} {hosted.setup.game} {hosted.code}"
            join = partial(self._join, hosted)
            entries.append(Entry(label, _standing(hosted), rules_in_words(hosted), join))
        if len(tables) > _TABLES_A_PAGE:
            entries.append(Entry("More tables", f"{len(tables)} in all", "", self._turn_page))
        return entries

    def footer_keys(self) -> Sequence[Key]:
        if self._giving_up:
            return [Key("Enter", "give it up", "enter"), Key("Esc", "keep it", "escape")]
        return super().footer_keys()

    def draw(self, canvas: Canvas, body: Area) -> None:
        lobby = self.app.lobby
        tables = lobby.public_tables() or lobby.table_of(self.app.visit.guest)
        title_bar(canvas, "Lobby", "" if tables else "no public table is open: why not open one?")
        here = Counter(guest.name for guest in {v.guest.id: v.guest for v in lobby.visits}.values())
        names = ", ".join(name + f" x{count}" * (count > 1) for name, count in here.items())
        left = canvas.width // 2 - 34
        x = canvas.write(left, body.y + 1, f"Here now ({here.total()}): ", ACCENT)
        room = left + 70 - x
        lines = wrapped(clipped(names, room * _NAME_ROWS), room)[:_NAME_ROWS]
        for y, line in enumerate(lines, body.y + 1):
            canvas.write(x, y, line, TEXT)
        self.draw_entries(canvas, Area(0, body.y + 4, body.width, body.height - 4))
        self.draw_notice(canvas, body)

    def respond(self, key: str) -> None:
        giving_up, self._giving_up = self._giving_up, False
        try:
            if not giving_up:
                super().respond(key)
            elif key == "enter":
                self.app.run_worker(self.app.lobby.give_up_seat(self.app.visit.guest))
        except Refused as refusal:
            self.notice = str(refusal)

    def _ask_to_give_up(self) -> None:
        self._giving_up = True
        self.notice = "Give up your seat? You cannot have it back."
        self.guard()

    def _open_table(self, game: str) -> None:
        self.app.open(OpenTableScreen(self.app, game))

    def _join(self, hosted: HostedTable) -> None:
        app = self.app
        app.go_to_table(lambda: app.lobby.join(app.visit, hosted))

    def _join_by_code(self, typed: str) -> None:
        self._join(self.app.lobby.find(typed))

    def _turn_page(self) -> None:
        self._first_table += _TABLES_A_PAGE


def _standing(hosted: HostedTable) -> str:
    free = hosted.setup.players - len(hosted.seats)
    state = f"{free} free" if hosted.is_waiting else "playing"
    return f"{state}: {', '.join(guest.name for guest in hosted.guests)}"


class OpenTableScreen(SetupScreen, GuestPage):
    def __init__(self, app: "GuestApp", game: str) -> None:
        super().__init__(app, game)
        self.heading = (game, "a table for friends")
        self._private = False

    def entries(self) -> Sequence[Entry]:
        who, note = ("public", "Everyone in the lobby sees it, and may join or watch.")
        if self._private:
            who, note = ("private", "Only those you give its code to can join or watch.")
        return [
            Entry("Open the table", "", "Then wait for your friends to join.", self._open_table),
            Entry("Who may join", who, note, step=self._toggle_private),
            *self.table_entries(),
        ]

    def _toggle_private(self, by: int) -> None:
        self._private = not self._private

    def _open_table(self) -> None:
        app = self.app
        self.setup.remember(self.settings)
        app.go_to_table(lambda: app.lobby.open(app.visit, self.setup, private=self._private))
