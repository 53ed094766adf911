"""Who sits at a table."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from cardgames.engine.errors import described
from cardgames.language import (
    Message,
    Problem,
    Sayable,
    any_of,
    msg,
    plural,
)

LEVELS = ("easy", "normal", "expert")
MAX_NAME = 40

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Format characters, but part of ordinary Persian and Indic spelling.
_STRAY_MARKS = dict.fromkeys(
    map(ord, "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff")
)


class Player(NamedTuple):
    """A person, or a `bot` of some level, under a name."""

    name: str
    bot: str | None = None

    def to_record(self) -> dict[str, str]:
        return {"name": self.name} if self.bot is None else {"name": self.name, "bot": self.bot}


def is_printable(char: str) -> bool:
    return char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE


def visible(text: str) -> str:
    """Without the invisible marks that come along when text is copied from a message."""
    return text.translate(_STRAY_MARKS)


def check_name(name: object, limit: int = MAX_NAME) -> str:
    name = visible(name) if isinstance(name, str) else name
    if not isinstance(name, str) or not name.strip():
        raise Problem(msg("a name must be some text, not {typed}", typed=described(name)))
    name = name.strip(" ")
    if len(name) > limit:
        raise Problem(
            plural(
                "a name can have {count} character at most",
                "a name can have {count} characters at most",
                limit,
            )
        )
    if not all(map(is_printable, name)):
        raise Problem(msg("the name {typed} has a control character in it", typed=described(name)))
    return name


def check_level(level: object) -> str:
    if isinstance(level, str) and (word := level.strip().lower()) in LEVELS:
        return word
    raise Problem(
        msg(
            "the computer's level must be {choices}, not {typed}",
            choices=any_of(LEVELS),
            typed=described(level),
        )
    )


def fold_key(key: object) -> str:
    """A key in lower case, since files get edited by hand."""
    if not isinstance(key, str):
        raise Problem(msg("a key must be text, not {typed}", typed=described(key)))
    return key.strip().lower()


def fold_keys(entry: Mapping[object, object]) -> dict[str, object]:
    return {fold_key(key): value for key, value in entry.items()}


def seat_players(players: object, counts: range) -> tuple[Player, ...]:
    """The players from a count, or from a list as in a record."""
    count = len(players) if isinstance(players, list | tuple) else players
    if type(count) is not int or count not in counts:
        raise Problem(_wrong_count(counts, described(count)))
    if isinstance(players, list | tuple):
        return tuple(map(_player, players))
    return tuple(Player(f"Player {seat + 1}") for seat in range(count))


def _wrong_count(counts: range, typed: Sayable) -> Message:
    if len(counts) == 1:
        return plural(
            "this game takes exactly {count} player, not {typed}",
            "this game takes exactly {count} players, not {typed}",
            counts[0],
            typed=typed,
        )
    return plural(
        "this game takes {least} to {count} player, not {typed}",
        "this game takes {least} to {count} players, not {typed}",
        counts[-1],
        least=counts[0],
        typed=typed,
    )


def _player(entry: object) -> Player:
    if isinstance(entry, Player):
        entry = entry.to_record()
    if not isinstance(entry, Mapping):
        example = '{"name": "Gina"}'
        raise Problem(
            msg(
                "a player must look like {example}, not {typed}",
                example=example,
                typed=described(entry),
            )
        )
    fields = fold_keys(entry)
    level = fields.get("bot")
    return Player(check_name(fields.get("name")), None if level is None else check_level(level))
