"""Settings, in a file of `key = value` lines that a person can edit.

It is read a line at a time, and not as TOML, so that one slip costs one setting and not all.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from cardgames.engine.errors import listed, quoted
from cardgames.engine.games import GAME_NAMES, game_named
from cardgames.language import (
    Message,
    Sayable,
    joined,
    message_of,
    msg,
)
from cardgames.storage.files import cause, locked, read_text
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import NotSaved
from cardgames.storage.setting_values import SETTINGS
from cardgames.storage.settings_lines import NAME_KEYS, SettingLine, entry_in

MAX_SETTINGS_BYTES = 64 << 10

T = TypeVar("T")


_GAME_KEYS = ("players", "humans", "level", "tips-seen")
_HOSTING_KEYS = ("ssh-port", "web-port", "link-address", "outside-address")
_HEADING = "# cardgames settings: one `key = value` a line. A line that starts with # is a comment."


class Settings:
    """A player's settings. Reading never fails: a bad value is a problem, and gives the default."""

    def __init__(self, path: Path, quota: Quota | None = None) -> None:
        self.path = path
        self.problems: list[Message] = []
        self._quota = quota or Quota()
        self._values: dict[str, str] = {}
        self._unchecked_keys: list[str] = []
        try:
            self._read()
        except OSError as error:
            self._report(msg("{cause}. The defaults are in use", cause=cause(error)))
        for key in SETTINGS:
            self.choice(key)

    def choice(self, key: str) -> str:
        return self.get(key, SETTINGS[key].values[0], SETTINGS[key].check)

    def get(self, key: str, default: T, check: Callable[[str], T]) -> T:
        try:
            return check(self._values[key]) if self._values.get(key) else default
        except ValueError as error:
            del self._values[key]
            problem = message_of(error)
            self._report(problem if key in SETTINGS else joined([key, problem], ": "))
            return default

    def override(self, key: str, value: str) -> None:
        """For this run only, as a flag on the command line asks."""
        self._values[key] = value

    def update(self, values: Mapping[str, object]) -> None:
        """Changes these keys' lines alone, so that comments and another copy's changes stay."""
        changes = {key: str(value) for key, value in values.items()}
        self._values |= changes
        try:
            self._quota.claim()
            with locked(self._quota.lock_file):
                lines = _with_changes(self._lines() or _template(), changes)
                data = "".join(f"{line}\n" for line in lines).encode()
                self._quota.write(self.path, data)
        except NotSaved as refusal:
            self._report(msg("not saved: {refusal}", refusal=refusal))
        except OSError as error:
            self._report(msg("not saved: {cause}", cause=cause(error)))

    def take_problems(self) -> list[Message]:
        """Those not shown yet. Keys are checked only now, since that imports the games."""
        while self._unchecked_keys:
            if problem := _unknown(self._unchecked_keys.pop(0)):
                self._report(problem)
        problems, self.problems = self.problems, []
        return problems

    def _report(self, problem: Sayable) -> None:
        line = msg("{file}: {problem}.", file=self.path.name, problem=problem)
        if line not in self.problems:
            self.problems.append(line)

    def _lines(self) -> list[str]:
        try:
            return read_text(self.path, MAX_SETTINGS_BYTES).splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return []

    def _read(self) -> None:
        for number, line in enumerate(self._lines(), 1):
            if entry := entry_in(line):
                self._values[entry.key] = entry.value
                self._unchecked_keys.append(entry.key)
            elif line.strip() and not line.lstrip().startswith("#"):
                self._report(msg("line {number} is not of the form key = value", number=number))


def _unknown(key: str) -> Message | None:
    """What to say of a key that is no setting."""
    if key in (known := [*SETTINGS, *NAME_KEYS, *_HOSTING_KEYS]):
        return None
    for name in GAME_NAMES:
        rules = (rule.key for rule in game_named(name).house_rules)
        known += [f"{name}.{one}" for one in (*_GAME_KEYS, *rules)]
    if key in known:
        return None
    from difflib import get_close_matches

    typed = quoted(key, 20)
    if nearest := get_close_matches(key[:40], known, n=1):
        return msg("there is no setting {typed}; try {key}", typed=typed, key=nearest[0])
    return msg("there is no setting {typed}", typed=typed)


def _with_changes(lines: list[str], changes: Mapping[str, str]) -> list[str]:
    written, missing = [], dict(changes)
    for line in lines:
        if (entry := entry_in(line)) and entry.key in changes:
            missing.pop(entry.key, None)
            written += entry._replace(value=changes[entry.key]).lines()
        else:
            written.append(line)
    return written + [line for change in missing.items() for line in SettingLine(*change).lines()]


def _template() -> list[str]:
    lines = [_HEADING]
    for key, choice in SETTINGS.items():
        values = choice.values
        lines += ["", f"# {choice.meaning}: {listed(values)}.", f"{key} = {values[0]}"]
    return [*lines, "", "# Remembered from the set-up screen and the table."]
