"""The lobby, and opening a table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.language import Message, Sayable, joined, msg, term
from cardgames.presenters.fields import Field
from cardgames.presenters.guest.lobby import names_here, way_to, who_is_at
from cardgames.presenters.guest.matches import OwnMatch, giving_up_one, own_matches
from cardgames.presenters.guest.setup import TableForm, rules_of
from cardgames.tui.bindings import KEEP, shown
from cardgames.tui.guest import requests
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, TEXT
from cardgames.tui.screens.form import FORM_BINDINGS, FormScreen
from cardgames.tui.screens.setup import SetupScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import ListEntry, TypedText, lettered
from cardgames.words.games import GUIDES

_NAME_ROWS = 3
_LONGEST_CODE = 8
_WHILE_ASKING = ("give_up", "keep")
_GO_THERE = term("what a key does", "go there")
_GIVE_UP = term("what a key does", "give it up")


def in_a_few_words(field: Field) -> Message:
    return joined([field.label, field.shown], ": ")


class LobbyScreen(FormScreen):
    """The lobby: who is here, and the tables to open, join or watch."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "give_up", _GIVE_UP, first=True),
        shown("escape", "keep", KEEP),
        *FORM_BINDINGS,
    ]

    help_page = "friends"
    rows_above = _NAME_ROWS + 1

    def __init__(self, viewer: Viewer, host: Host, visit: Visit) -> None:
        super().__init__(viewer)
        self._host, self._lobby, self._visit = host, host.lobby, visit
        self._is_asking = False
        self._labels: list[Sayable] = []

    def on_mount(self) -> None:
        self._lobby.browsing.add(self._visit)

    def on_unmount(self) -> None:
        self._lobby.browsing.discard(self._visit)

    def shown(self) -> None:
        """When a table goes and the letters shift, a key already on its way is for the old list."""
        labels = [entry.label for entry in self.entries()]
        if labels[: len(self._labels)] != self._labels and not self.is_typing:
            self.guard()
        self._labels = labels

    def heading(self) -> Heading:
        if self._lobby.tables_for(self._visit) or self._lobby.table_of(self._visit.person):
            return Heading(msg("Lobby"))
        return Heading(msg("Lobby"), msg("no public table is open: why not open one?"))

    def compose_above(self) -> ComposeResult:
        yield CanvasView(self._paint_present, id="present")

    def entries(self) -> Sequence[ListEntry]:
        """With one match, A leads to it and B gives it up. With none, A and B open a table."""
        own, note = (
            own_matches(self._host, self._visit),
            msg("A private table is found by its code alone."),
        )
        by_code = ListEntry(
            msg("Join by code"), "", note, field=TypedText(self._find, _LONGEST_CODE)
        )
        opening = [
            ListEntry(
                msg("Open a {game} table", game=guide.game),
                guide.about,
                act=partial(self._set_up, guide.game),
            )
            for guide in GUIDES
        ]
        entries = [*opening, by_code]
        if tables := [one.hosted for one in own if one.hosted]:
            note = msg("The computer takes your seat permanently.")
            give_up = ListEntry(msg("Give up your seat"), "", note, self._ask, verb=_GIVE_UP)
            entries = [give_up, by_code, *opening]
        others = (one for one in self._lobby.tables_for(self._visit) if one not in tables)
        listed = (self._table(way_to(hosted, self._visit.person), hosted) for hosted in others)
        return lettered([*(self._own(one, len(own)) for one in own), *entries, *listed])

    def _own(self, match: OwnMatch, count: int) -> ListEntry:
        label = msg("Back to your table") if count == 1 and match.hosted else match.title
        rules = joined(map(in_a_few_words, rules_of(match.hosted)), " · ") if match.hosted else ""
        act = partial(self.post_message, requests.GoToTable(match.go))
        return ListEntry(label, match.status, rules, act, verb=_GO_THERE)

    def _table(self, label: Sayable, hosted: HostedTable) -> ListEntry:
        act = partial(self._join, hosted)
        return ListEntry(
            label,
            who_is_at(hosted, self._visit.person),
            joined(map(in_a_few_words, rules_of(hosted)), " · "),
            act,
            verb=_GO_THERE,
        )

    def _paint_present(self, canvas: Canvas, area: Area) -> None:
        names = ", ".join(here := names_here(self._lobby))
        x = canvas.write(2, 0, msg("Here now ({count}):", count=len(here)), ACCENT) + 1
        room = area.width - x - 2
        lines = canvas.wrapped(canvas.clipped(names, room * _NAME_ROWS), room)
        for y, line in enumerate(lines[:_NAME_ROWS]):
            canvas.write(x, y, line, TEXT)

    def unbound_keys(self) -> Iterable[Key]:
        return () if self._is_asking else super().unbound_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._is_asking or action in _WHILE_ASKING:
            return self._is_asking and action in _WHILE_ASKING
        return super().check_action(action, parameters)

    def hears(self, key: str, time: float) -> bool:
        """Anything but Enter is a no."""
        is_heard = super().hears(key, time)
        if is_heard and self._is_asking and key not in ("enter", "click"):
            self.action_keep()
            return False
        return is_heard

    def move_to(self, place: int) -> None:
        self.action_keep()
        super().move_to(place)

    def _ask(self) -> None:
        if len(self._lobby.tables_of(self._visit.person)) > 1:
            self.post_message(requests.OpenDialogue(giving_up_one(self._host, self._visit)))
            return
        self._is_asking = True
        self._request = requests.GiveUpSeat(self._lobby.giving_up(self._visit.person))
        self.say(self._request.asked.question)
        self.guard()

    def action_keep(self) -> None:
        self._is_asking = False
        self.redraw()

    def action_give_up(self) -> None:
        self._is_asking = False
        self.post_message(self._request)

    def _set_up(self, game: str) -> None:
        self.app.push_screen(
            OpenTableScreen(self.viewer, TableForm(game, self._lobby, self._visit))
        )

    def _join(self, hosted: HostedTable) -> None:
        self.post_message(requests.GoToTable(partial(self._lobby.join, self._visit, hosted)))

    def _find(self, typed: str) -> None:
        self._join(self._lobby.find(typed))


class OpenTableScreen(SetupScreen):
    """The form for a table with friends."""

    form: TableForm

    def heading(self) -> Heading:
        return Heading(self.guide.game, msg("a table for friends"))

    def first_entry(self) -> ListEntry:
        return ListEntry(
            msg("Open the table"),
            self.form.setup.length,
            msg("Then wait for your friends to join."),
            lambda: self.post_message(requests.OpenTable(self.form)),
        )
