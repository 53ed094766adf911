"""Reads the cards of one part of a score. A suit is needed only where it changes the points."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from typing import Any, TypeVar

from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove
from cardgames.language import Language, Message, Problem, all_of, joined, msg, plural
from cardgames.scorepad.counting import MAX_CARDS, Counting, Value
from cardgames.scorepad.word_senses import is_all_dashed, settled
from cardgames.words.reading import (
    Reading,
    as_ranges,
    exact_readings,
    filled_in,
    readings,
    readings_by_rank,
)

T = TypeVar("T")
_Worth = Callable[[Any], int]


def read_cards(counting: Counting, worth: _Worth, text: str, language: Language) -> Value:
    """The cards, or their points if it is not known just which they are. Raises Problem."""
    with suppress(IllegalMove):  # Notation has one meaning: the AS of "* AS AC" is an Ace.
        return _limited(tuple(map(counting.parse_card, text.replace(",", " ").split() or [text])))
    words = settled(as_ranges(counting.vocabulary(language).words_in(text)))
    if not words:
        raise Problem(counting.how_to_type)
    if re.search(r"\s-|-\s", text) and not is_all_dashed(words):
        raise Problem(counting.how_to_type)
    named = readings_by_rank(words) or exact_readings(words)
    if not (found := [cards for one in named for cards in filled_in(one, counting.between)]):
        readings(words)  # Names the word that it cannot place, if there is one.
        raise Problem(msg("Name the cards one by one."))
    found = [one for one in found if _fits_the_pack(counting, one)] or found
    values = list(dict.fromkeys(_value(counting, worth, _limited(one)) for one in found))
    points = {one if isinstance(one, int) else sum(map(worth, one)): one for one in values}
    if len(points) > 1:
        raise Problem(_which_of(points))
    return values[0] if len(values) == 1 else next(iter(points))


def _limited(cards: tuple[T, ...]) -> tuple[T, ...]:
    if len(cards) > MAX_CARDS:
        raise Problem(
            plural("That is more than {count} card.", "That is more than {count} cards.", MAX_CARDS)
        )
    return cards


def _fits_the_pack(counting: Counting, reading: Reading) -> bool:
    """The pack has three jokers, so in "3 4 jolly" the 4 is no count."""
    ranks = Counter(None if named.is_joker else named.rank for named in reading)
    return ranks.pop(None, 0) <= counting.jokers and all(
        count <= len(counting.rows) for count in ranks.values()
    )


def _value(counting: Counting, worth: _Worth, reading: Reading) -> Value:
    choices = [tuple(counting.cards(named)) for named in reading]
    known = tuple(cards[0] for cards in choices if len(cards) == 1)
    if len(known) == len(choices):
        return known
    points = sum(map(worth, known))
    for cards, count in Counter(cards for cards in choices if len(cards) > 1).items():
        free = [card for card in cards if card not in known]
        totals = {sum(map(worth, some)) for some in combinations(free, count)}
        if not totals:
            raise Problem(msg("The pack does not have that many cards of one rank."))
        if len(totals) > 1:
            raise Problem(counting.which_card)
        points += totals.pop()
    return points


def _which_of(by_points: dict[int, Value]) -> Message:
    (points, first), (other_points, other), *_ = by_points.items()
    if isinstance(first, int) or isinstance(other, int):
        return msg(
            "That could be {one} or {other} points. Type the points, or cards with their suits.",
            one=points,
            other=other_points,
        )
    one, two = Counter(first), Counter(other)
    return msg(
        "Do you mean {one}, or {other}? Type it as it is in the brackets.",
        one=_spelt(one - two or one),
        other=_spelt(two - one or two),
    )


def _spelt(cards: Counter[BaseCard]) -> object:
    return all_of(joined([card, f"({card})"], " ") for card in cards.elements())
