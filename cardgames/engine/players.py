"""Who sits at a table."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from cardgames.engine.errors import listed, quoted

LEVELS = ("easy", "normal", "expert")
MAX_NAME = 40

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Format characters, but part of ordinary Persian and Indic spelling.


class Player(NamedTuple):
    name: str
    bot: str | None = None

    def to_record(self) -> dict[str, str]:
        return {"name": self.name} if self.bot is None else {"name": self.name, "bot": self.bot}


def is_printable(char: str) -> bool:
    return char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE


def check_name(name: object, limit: int = MAX_NAME) -> str:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"a name must be some text, not {quoted(name)}")
    name = name.strip(" ")
    if len(name) > limit:
        raise ValueError(f"a name can have {limit} characters at most")
    if not all(map(is_printable, name)):
        raise ValueError(f"the name {quoted(name)} has a control character in it")
    return name


def check_level(level: object) -> str:
    if isinstance(level, str) and (word := level.strip().lower()) in LEVELS:
        return word
    raise ValueError(f"a bot's level must be {listed(LEVELS)}, not {quoted(level)}")


def fold_key(key: object) -> str:
    """A key in lower case, since files get edited by hand."""
    if not isinstance(key, str):
        raise ValueError(f"a key must be text, not {quoted(key)}")
    return key.strip().lower()


def fold_keys(entry: Mapping[object, object]) -> dict[str, object]:
    return {fold_key(key): value for key, value in entry.items()}


def seat_players(players: object, counts: range) -> tuple[Player, ...]:
    """The players from a count, or from a list as in a record."""
    count = len(players) if isinstance(players, list | tuple) else players
    if type(count) is not int or count not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"exactly {counts[0]}"
        raise ValueError(f"this game takes {allowed} players, not {quoted(count)}")
    if isinstance(players, list | tuple):
        return tuple(map(_player, players))
    return tuple(Player(f"Player {seat + 1}") for seat in range(count))


def _player(entry: object) -> Player:
    if isinstance(entry, Player):
        entry = entry.to_record()
    if not isinstance(entry, Mapping):
        raise ValueError(f'a player must look like {{"name": "Gina"}}, not {quoted(entry)}')
    fields = fold_keys(entry)
    level = fields.get("bot")
    return Player(check_name(fields.get("name")), None if level is None else check_level(level))
