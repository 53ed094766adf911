"""The shape of a record. Whether its moves are legal is for the match to find out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from cardgames.engine.errors import BadRecord, quoted
from cardgames.engine.game import Game
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import RuleValue, settle
from cardgames.engine.players import Player, fold_key, fold_keys, seat_players

FORMAT = 1
MAX_MOVES = 250_000
MAX_SEED_BITS = 256
MAX_NESTING = 100

_KEYS = ("format", "game", "rules", "players", "moves", "seed")

T = TypeVar("T")


class Record(NamedTuple):
    game: Game[Any]
    rules: dict[str, RuleValue]
    players: tuple[Player, ...]
    moves: list[object]
    seed: int | None
    notes: dict[str, object]


def check_seed(seed: object) -> int | None:
    if seed is None or (type(seed) is int and seed.bit_length() <= MAX_SEED_BITS):
        return seed
    raise ValueError(
        f"a seed must be a whole number of up to {MAX_SEED_BITS} bits, not {quoted(seed)}"
    )


def read_record(record: object) -> Record:
    if not isinstance(record, Mapping):
        raise BadRecord(f'a record is an object with a "format" key, not {quoted(record)}')
    try:
        fields = {"seed": None} | fold_keys(record)
    except ValueError as error:
        raise BadRecord(str(error)) from None

    def field(key: str, check: Callable[[object], T]) -> T:
        if key not in fields:
            raise BadRecord(f'the key "{key}" is missing, so this is no saved match')
        try:
            return check(fields[key])
        except ValueError as error:
            raise BadRecord(f'key "{key}": {error}') from None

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
    raise BadRecord(f"key {quoted(key)}: it is nested more than {MAX_NESTING} deep")


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise ValueError(f"it must be {FORMAT}, not {quoted(number)}")
    if number > FORMAT:
        raise ValueError(f"a newer cardgames wrote format {quoted(number)}; upgrade to open it")


def _list(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"it must be a list, not {quoted(value)}")
    if len(value) > MAX_MOVES:
        raise ValueError(f"it has more than {MAX_MOVES:,} entries")
    return list(value)
