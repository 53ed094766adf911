"""A pad as it is stored."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from cardgames.engine.errors import described
from cardgames.engine.games import game_named
from cardgames.engine.players import fold_keys, seat_players
from cardgames.language import Problem, msg, plural
from cardgames.scorepad.counting import MAX_CARDS, MAX_POINTS, Counting, PadEntry, Part, Value
from cardgames.scorepad.tally import MAX_DEALS, Deal, Tally

FORMAT = 1

_KEYS = ("format", "game", "rules", "players", "deals")


def to_record(tally: Tally) -> dict[str, object]:
    parts = tally.counting.parts

    def stored(entry: PadEntry) -> object:
        if isinstance(entry, int):
            return entry
        return {
            part.key: value if isinstance(value, int) else " ".join(map(str, value))
            for part, value in zip(parts, entry, strict=True)
        }

    return {
        "format": FORMAT,
        "game": tally.game,
        "rules": dict(tally.rules),
        "players": [{"name": name} for name in tally.players],
        "deals": [
            {"entries": list(map(stored, entries)), **({} if first is None else {"first": first})}
            for entries, first in tally.deals
        ],
    }


def from_record(record: object) -> Tally:
    """Raises Problem, naming the key or the deal. What the players insisted on is not doubted."""
    fields = _object(record)
    for key in _KEYS:
        if key not in fields:
            raise Problem(msg('the key "{key}" is missing, so this is no score pad', key=key))
        if key == "format":
            with _under(key):
                _check_format(fields[key])
    _refuse_others(fields, _KEYS)
    with _under("game"):
        game = game_named(fields["game"])
    with _under("players"):
        seated = seat_players(_list(fields["players"], MAX_DEALS), game.player_counts)
        tally = Tally.blank(game.name, [player.name for player in seated], {})
    with _under("rules"):
        tally = tally.with_rules(_object(fields["rules"]))
    with _under("deals"):
        stored = _list(fields["deals"], MAX_DEALS)
    deals = []
    for number, deal in enumerate(stored, 1):
        try:
            deals.append(_deal(tally, deal, is_last=number == len(stored)))
        except Problem as error:
            raise Problem(
                msg("deal {number}: {reason}", number=number, reason=error.message)
            ) from None
    return replace(tally, deals=tuple(deal for deal in deals if deal.entries))


def _deal(tally: Tally, stored: object, *, is_last: bool) -> Deal:
    fields, seats = _object(stored), len(tally.players)
    _refuse_others(fields, ("entries", "first"))
    with _under("entries"):
        entries = tuple(_entry(tally, one) for one in _list(fields.get("entries"), seats))
        if len(entries) < seats and not is_last:
            raise Problem(msg("only the last deal may lack an entry"))
    with _under("first"):
        first = fields.get("first")
        return Deal(entries, None if first is None else _number(first, 0, seats - 1))


def _entry(tally: Tally, stored: object) -> PadEntry:
    if not isinstance(stored, Mapping):
        return _number(stored, -MAX_POINTS, MAX_POINTS)
    fields, parts = _object(stored), tally.counting.parts
    _refuse_others(fields, [part.key for part in parts])
    return tuple(
        _value(tally.counting, part, fields[part.key]) if part.key in fields else part.nothing
        for part in parts
    )


def _value(counting: Counting, part: Part, stored: object) -> Value:
    if not (part.worth and isinstance(stored, str)):
        return _number(stored, 0, MAX_POINTS)
    cards = stored.split(maxsplit=MAX_CARDS)
    _list(cards, MAX_CARDS)
    return tuple(map(counting.parse_card, cards))


@contextmanager
def _under(key: str) -> Iterator[None]:
    try:
        yield
    except Problem as error:
        raise Problem(msg('key "{key}": {reason}', key=key, reason=error.message)) from None


def _check_format(number: object) -> None:
    if type(number) is int and number > FORMAT:
        raise Problem(
            msg(
                "a newer cardgames wrote format {typed}; upgrade to open it",
                typed=described(number),
            )
        )
    if type(number) is not int or number != FORMAT:
        raise Problem(
            msg("it must be {number}, not {typed}", number=FORMAT, typed=described(number))
        )


def _refuse_others(fields: Mapping[str, object], known: Sequence[str]) -> None:
    """A key that was passed over would be lost at the next save."""
    for key in fields:
        if key not in known:
            raise Problem(msg("a score pad has no key {typed} there", typed=described(key)))


def _object(value: object) -> dict[str, object]:
    if not isinstance(value, Mapping):
        raise Problem(msg("it must be an object with keys, not {typed}", typed=described(value)))
    return fold_keys(value)


def _list(value: object, most: int) -> list[object]:
    if not isinstance(value, list):
        raise Problem(msg("it must be a list, not {typed}", typed=described(value)))
    if len(value) > most:
        raise Problem(
            plural("it has more than {count:,} entry", "it has more than {count:,} entries", most)
        )
    return value


def _number(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Problem(
            msg(
                "it must be from {least} to {most}, not {typed}",
                least=least,
                most=most,
                typed=described(value),
            )
        )
    return value
