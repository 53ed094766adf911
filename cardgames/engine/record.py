"""The shape of a record. Whether its moves are legal is for the match to find out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from cardgames.engine.errors import BadRecord, described
from cardgames.engine.game import Game
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import RuleValue, settle
from cardgames.engine.players import Player, fold_key, fold_keys, seat_players
from cardgames.language import (
    Problem,
    message_of,
    msg,
    plural,
)

FORMAT = 1
MAX_MOVES = 250_000
MAX_SEED_BITS = 256
MAX_NESTING = 100

_KEYS = ("format", "game", "rules", "players", "moves", "seed")

T = TypeVar("T")


class Record(NamedTuple):
    """A saved match, whose shape has been checked and whose moves have not."""

    game: Game[Any]
    rules: dict[str, RuleValue]
    players: tuple[Player, ...]
    moves: list[object]
    seed: int | None
    notes: dict[str, object]


def check_seed(seed: object) -> int | None:
    if seed is None or (type(seed) is int and seed.bit_length() <= MAX_SEED_BITS):
        return seed
    raise Problem(
        plural(
            "a seed must be a whole number of up to {count} bit, not {typed}",
            "a seed must be a whole number of up to {count} bits, not {typed}",
            MAX_SEED_BITS,
            typed=described(seed),
        )
    )


def read_record(record: object) -> Record:
    if not isinstance(record, Mapping):
        raise BadRecord(
            msg('a record is an object with a "format" key, not {typed}', typed=described(record))
        )
    try:
        fields = {"seed": None} | fold_keys(record)
    except ValueError as error:
        raise BadRecord(message_of(error)) from None

    def field(key: str, check: Callable[[object], T]) -> T:
        if key not in fields:
            raise BadRecord(msg('the key "{key}" is missing, so this is no saved match', key=key))
        try:
            return check(fields[key])
        except ValueError as error:
            raise BadRecord(
                msg('key "{key}": {reason}', key=key, reason=message_of(error))
            ) from None

    field("format", _check_format)
    game = field("game", game_named)
    return Record(
        game,
        field("rules", lambda rules: settle(game.house_rules, rules)),
        field("players", lambda players: seat_players(_list(players), game.player_counts)),
        field("moves", _list),
        field("seed", check_seed),
        {key: _shallow(key, value) for key, value in record.items() if fold_key(key) not in _KEYS},
    )


def _shallow(key: object, value: object) -> object:
    """What is nested deeper could be loaded, and then be too deep to save."""
    level = [value]
    for _ in range(MAX_NESTING + 1):
        holders = {id(one): one for one in level if isinstance(one, Mapping | list | tuple)}
        if not holders:
            return value
        level = [
            inner
            for one in holders.values()
            for inner in (one.values() if isinstance(one, Mapping) else one)
        ]
    raise BadRecord(
        msg(
            "key {typed}: it is nested more than {max_nesting} deep",
            typed=described(key),
            max_nesting=MAX_NESTING,
        )
    )


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise Problem(
            msg("it must be {number}, not {typed}", number=FORMAT, typed=described(number))
        )
    if number > FORMAT:
        raise Problem(
            msg(
                "a newer cardgames wrote format {typed}; upgrade to open it",
                typed=described(number),
            )
        )


def _list(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise Problem(msg("it must be a list, not {typed}", typed=described(value)))
    if len(value) > MAX_MOVES:
        raise Problem(
            plural(
                "it has more than {count:,} entry", "it has more than {count:,} entries", MAX_MOVES
            )
        )
    return list(value)
