"""The settings that matter in plain mode."""

from functools import partial

from cardgames.language import msg, term
from cardgames.plain.commands import after
from cardgames.plain.console import Console
from cardgames.plain.forms import changed_field, offer
from cardgames.presenters.fields import Field
from cardgames.presenters.settings import setting_fields
from cardgames.storage.settings import Settings

SETTINGS_COMMAND = term("typed: command", "settings")

_KEYS = ("language", "plain", "ascii", "confirm", "tips", "bell", "sort", "forced")
# The rest are changed at the menu, since a word such as "sort" means something else at the table.
_ANYWHERE = ("language", "plain", "bell")


class PlainSettings:
    """The commands that read and change the settings."""

    def __init__(self, settings: Settings, console: Console) -> None:
        self._settings, self._console = settings, console

    def show(self, keys: tuple[str, ...] = _KEYS) -> None:
        self._console.say(
            *map(offer, self._fields(keys)),
            msg(
                'To change a choice, type its name and a value, such as "{example}".',
                example="plain off",
            ),
        )

    def take(self, line: str, keys: tuple[str, ...] = _KEYS) -> bool:
        """Whether the line was about the settings. Raises Problem for a wrong value."""
        if (rest := after(self._console, line, SETTINGS_COMMAND)) is None:
            was_taken = bool(changed_field(self._console, line, self._fields(keys)))
        else:
            was_taken = True
            if not changed_field(self._console, rest, self._fields(_KEYS)):
                self.show(keys)
        if was_taken:
            self._console.say(*self._settings.take_problems())
        return was_taken

    def take_anywhere(self, line: str) -> bool:
        return self.take(line, _ANYWHERE)

    def _fields(self, keys: tuple[str, ...]) -> list[Field]:
        fields = setting_fields(self._settings, keys)
        return [field._replace(change=partial(self._change, field)) for field in fields]

    def _change(self, field: Field, value: str) -> None:
        field.change(value)
        self._console.adopt(self._settings)
        if field.key == "plain":
            self._console.say(msg("This applies from the next time that you start or connect."))
