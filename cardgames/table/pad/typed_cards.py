"""Reads the cards of one part of a score. A suit is needed only where it changes the points."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, TypeVar

from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove
from cardgames.language import Language, Message, Problem, all_of, joined, msg, plural
from cardgames.table.pad.counting import MAX_CARDS, Counting, Value
from cardgames.table.reading import (
    Reading,
    as_ranges,
    exact_readings,
    filled_in,
    is_article,
    readings,
    readings_by_rank,
)
from cardgames.table.vocabulary import Role, Word

T = TypeVar("T")
_Worth = Callable[[Any], int]


def read_cards(counting: Counting, worth: _Worth, text: str, language: Language) -> Value:
    """The cards, or their points if it is not known just which they are. Raises Problem."""
    with suppress(IllegalMove):  # Notation has one meaning: the AS of "* AS AC" is an Ace.
        return _limited(tuple(map(counting.parse_card, text.replace(",", " ").split() or [text])))
    words = list(_without_articles(as_ranges(counting.vocabulary(language).words_in(text))))
    if not words:
        raise Problem(counting.how_to_type)
    named = readings_by_rank(words) or exact_readings(words)
    if not (found := [cards for one in named for cards in filled_in(one, counting.between)]):
        readings(words)  # Names the word that it cannot place, if there is one.
        raise Problem(msg("Name the cards one by one."))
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


def _without_articles(words: Sequence[Word]) -> Iterator[Word]:
    """Raises Problem for an "a" that may be an Ace, and may not."""
    for place, word in enumerate(words):
        if is_article(words[place:]):
            before, after = words[place - 1].typed if place else "", words[place + 1].typed
            is_spelt_out = len(after) > 2 and after.isalpha()
            if word.typed == "a" and is_spelt_out and not (len(before) == 1 and before.isalpha()):
                continue
            is_among_letters = before.lower() == "a" or (len(after) == 1 and not after.isdigit())
            if not is_among_letters and (word.typed == "a" or (is_spelt_out and not place)):
                raise Problem(
                    msg('Is "{typed}" an Ace? Write "ace", or leave it out.', typed=word.typed)
                )
        yield word._replace(
            meanings=tuple(one for one in word.meanings if one.role is not Role.FILLER)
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
