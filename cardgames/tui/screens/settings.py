"""The settings, with a few cards to show their effect."""

from collections.abc import Sequence

from cardgames.language import msg
from cardgames.presenters.settings import setting_fields
from cardgames.tui import requests
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, entry_for, lettered
from cardgames.words.games import GUIDES

_CARDS_ROOM = 36


class SettingsScreen(FormScreen):
    """The settings, with a few cards to show their effect."""

    help_page = "settings"

    def heading(self) -> Heading:
        return Heading(msg("Settings"), msg("each change is kept at once"))

    def entries(self) -> Sequence[ListEntry]:
        return lettered(map(entry_for, setting_fields(self.settings)))

    def cards(self) -> Canvas:
        size, look = min(Size.LARGE, size_for(*self.app.size)), self.app.look
        covers = [cover(guide.game, size, look, _CARDS_ROOM) for guide in GUIDES[:2]]
        width, height = max(one.width for one in covers), sum(one.height + 1 for one in covers)
        both, y = Canvas(width, height - 1, look), 0
        for picture in covers:
            both.paste(0, y, picture)
            y += picture.height + 1
        return both

    def action_step(self, by: int) -> None:
        super().action_step(by)
        self.say_settings_problems()
        self.post_message(requests.SettingsChanged())
