"""The settings, with a few cards to show their effect."""

from collections.abc import Sequence
from functools import partial

from cardgames.language import msg
from cardgames.presenters.tips import start_tips_afresh
from cardgames.storage.setting_values import SETTINGS, Setting
from cardgames.tui import requests
from cardgames.tui.boards.games import cover
from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.cards import Size, size_for
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.entry_list import ListEntry, lettered, stepped
from cardgames.words.games import GUIDES
from cardgames.words.sentences import as_sentence

_CARDS_ROOM = 36


class SettingsScreen(FormScreen):
    help_page = "settings"

    def heading(self) -> Heading:
        return Heading(msg("Settings"), msg("each change is kept at once"))

    def entries(self) -> Sequence[ListEntry]:
        return lettered(
            ListEntry(
                choice.label,
                choice.names[self.settings.choice(key)],
                as_sentence(choice.meaning),
                step=partial(self._step, choice),
            )
            for key, choice in SETTINGS.items()
        )

    def cards(self) -> Canvas:
        size, look = min(Size.LARGE, size_for(*self.app.size)), self.app.look
        covers = [cover(guide.game, size, look, _CARDS_ROOM) for guide in GUIDES[:2]]
        width, height = max(one.width for one in covers), sum(one.height + 1 for one in covers)
        both, y = Canvas(width, height - 1, look), 0
        for picture in covers:
            both.paste(0, y, picture)
            y += picture.height + 1
        return both

    def _step(self, choice: Setting, by: int) -> None:
        value = stepped(choice.values, self.settings.choice(choice.key), by)
        self.settings.update({choice.key: value})
        if (choice.key, value) == ("tips", "on"):
            start_tips_afresh(self.settings)
        self.say_settings_problems()
        self.post_message(requests.SettingsChanged())
