"""Starts a score pad, or goes back to an earlier one."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import BindingType

from cardgames.engine.errors import BadRecord
from cardgames.language import Problem, joined, msg, term
from cardgames.presenters.pad_setup import PadForm
from cardgames.scorepad import words
from cardgames.scorepad.store import each_pad, open_pad
from cardgames.scorepad.tally import Tally
from cardgames.storage.files import cause
from cardgames.tui import requests
from cardgames.tui.bindings import KEEP, shown
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, entry_for, lettered

MOST_LISTED = 10

_DELETE = term("what a key does", "delete")
_WHILE_ASKING = ("delete", "keep")


class PadsScreen(FormScreen):
    """The form for a new pad, and under it the latest pads."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("2", "ask", _DELETE),
        shown("enter", "delete", _DELETE, first=True),
        shown("escape", "keep", KEEP),
        *FormScreen.BINDINGS,
    ]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._folder = viewer.profile.pads
        self._is_asking = False
        self._pads = self._listed()
        latest = next((one for _, one in self._pads if isinstance(one, Tally)), None)
        self._form = PadForm(latest)
        if latest and latest.winner is None:
            self.cursor = len(self._choices())

    def _listed(self) -> list[tuple[Path, Tally | BadRecord]]:
        return list(islice(each_pad(self._folder), MOST_LISTED))

    def heading(self) -> Heading:
        return Heading(words.PAD, words.ABOUT)

    def entries(self) -> Sequence[ListEntry]:
        return lettered([*self._choices(), *(self._saved(*pad) for pad in self._pads)])

    def _choices(self) -> list[ListEntry]:
        note = msg("Start a score pad with these choices. It is saved after every entry.")
        start = ListEntry(term("set-up", "Start"), "", note, act=self._start)
        return [start, *map(entry_for, self._form.fields())]

    def _saved(self, path: Path, tally: Tally | BadRecord) -> ListEntry:
        act = partial(self._open, path)
        if isinstance(tally, BadRecord):
            return ListEntry(term("a score pad", "Damaged"), "", tally.message, act=act)
        standing = words.standing(tally)
        is_over = tally.winner is not None
        return ListEntry(
            term("a score pad", "Finished") if is_over else term("menu", "Continue"),
            joined([tally.game, standing], ": "),
            joined([words.goal(tally), standing], ": "),
            act=act,
        )

    def _start(self) -> None:
        if not self._form.names:
            self.choose(next(n for n, entry in enumerate(self.entries()) if entry.field))
            return
        try:
            pad = self._form.start(self._folder)
        except Problem as refusal:
            self.say(refusal.message)
        else:
            self.post_message(requests.OpenPad(pad))

    def _open(self, path: Path) -> None:
        try:
            self.post_message(requests.OpenPad(open_pad(self._folder, path)))
        except BadRecord as error:
            self.say(msg("Cannot open {problem}", problem=error.message))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._is_asking or action in _WHILE_ASKING:
            return self._is_asking and action in _WHILE_ASKING
        if action == "ask" and self.cursor < len(self._choices()):
            return False
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if self._is_asking:
            event.stop()
            event.prevent_default()
            self.action_keep()

    def move_to(self, place: int) -> None:
        self._is_asking = False
        super().move_to(place)

    def action_ask(self) -> None:
        self._is_asking = True
        self.say(msg("Delete this score pad permanently?"))
        self.guard()

    def action_keep(self) -> None:
        self._is_asking = False
        self.redraw()

    def action_delete(self) -> None:
        self._is_asking = False
        try:
            self._folder.delete(self._pads[self.cursor - len(self._choices())][0])
        except OSError as error:
            self.say(msg("Not deleted: {cause}.", cause=cause(error)))
        self._pads = self._listed()
