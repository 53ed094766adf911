"""The choices before a match."""

from collections.abc import Sequence

from cardgames.language import msg, term
from cardgames.presenters.setup import MatchForm
from cardgames.tui import requests
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, entry_for, lettered
from cardgames.words.games import guide_for

_CARDS_ROOM = 36


class SetupScreen(FormScreen):
    """The form for a match, under the entry that starts it."""

    def __init__(self, viewer: Viewer, form: MatchForm) -> None:
        super().__init__(viewer)
        self.form, self.guide = form, guide_for(form.setup.game)
        self.help_page = self.guide.game

    def heading(self) -> Heading:
        return Heading(self.guide.game, self.guide.about)

    def shown(self) -> None:
        self.say_settings_problems()

    def cards(self) -> Canvas:
        size = min(Size.LARGE, max(Size.MEDIUM, size_for(*self.app.size)))
        return cover(self.guide.game, size, self.app.look, _CARDS_ROOM)

    def entries(self) -> Sequence[ListEntry]:
        """A hidden field keeps its letter."""
        fields = self.form.fields()
        first, *others = lettered([self.first_entry(), *map(entry_for, fields)])
        pairs = zip(others, fields, strict=True)
        return [first, *(entry for entry, field in pairs if not field.is_hidden)]

    def first_entry(self) -> ListEntry:
        return ListEntry(
            term("set-up", "Start"),
            self.form.setup.length,
            note=msg("Deal the cards. These choices are remembered."),
            act=self._start,
            verb=term("what a key does", "start"),
        )

    def _start(self) -> None:
        self.form.remember()
        self.post_message(requests.StartMatch(self.form.setup.new_match()))
