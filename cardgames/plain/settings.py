"""The settings that matter in plain mode."""

from functools import partial

from cardgames.language import msg, term
from cardgames.plain.commands import Dial, after, turned
from cardgames.plain.console import Console
from cardgames.presenters.tips import start_tips_afresh
from cardgames.storage.setting_values import SETTINGS
from cardgames.storage.settings import Settings

SETTINGS_COMMAND = term("typed: command", "settings")

_KEYS = ("language", "plain", "ascii", "tips", "bell", "sort", "forced")
# The rest are changed at the menu, since a word such as "sort" means something else at the table.
_ANYWHERE = ("language", "plain", "bell")


class PlainSettings:
    def __init__(self, settings: Settings, console: Console) -> None:
        self._settings, self._console = settings, console

    def show(self, keys: tuple[str, ...] = _KEYS) -> None:
        dials = self._dials(keys)
        self._console.say(
            *(dial.offer for dial in dials),
            msg("To change one, type its name and a value, as in: {example}", example="plain off"),
        )

    def take(self, line: str, keys: tuple[str, ...] = _KEYS) -> bool:
        """Whether the line was about the settings. Raises Problem for a wrong value."""
        if (rest := after(self._console, line, SETTINGS_COMMAND)) is None:
            was_taken = turned(self._console, line, self._dials(keys))
        else:
            was_taken = True
            if not turned(self._console, rest, self._dials(_KEYS)):
                self.show(keys)
        if was_taken:
            self._console.say(*self._settings.take_problems())
        return was_taken

    def take_anywhere(self, line: str) -> bool:
        return self.take(line, _ANYWHERE)

    def _dials(self, keys: tuple[str, ...]) -> list[Dial]:
        return [
            Dial(key, one.label, self._settings.choice(key), one.names, partial(self._change, key))
            for key, one in SETTINGS.items()
            if key in keys
        ]

    def _change(self, key: str, value: str) -> None:
        self._settings.update({key: value})
        self._console.adopt(self._settings)
        if (key, value) == ("tips", "on"):
            start_tips_afresh(self._settings)
        if key == "plain":
            self._console.say(msg("This holds from the next time that you start or connect."))
