"""Reads lists of cards as people type them, for any pack. Every reading is given."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, product, takewhile
from typing import NamedTuple, TypeVar

from cardgames.engine.errors import IllegalMove, quoted
from cardgames.language import (
    msg,
)
from cardgames.table.guide import Option
from cardgames.table.vocabulary import Role, Word, not_understood

MAX_READINGS = 16
_MAX_CARDS = 55
_MAX_CHOICES = 2000

C = TypeVar("C", bound=int)
T = TypeVar("T")


class Named(NamedTuple):
    """A card, as far as it was named. For a joker, rank and suit are what it stands for.

    `is_plural` means every such card, as in "kings".
    """

    rank: int | None = None
    suit: int | None = None
    is_joker: bool = False
    is_plural: bool = False


Reading = tuple[Named, ...]
_Phrases = Callable[[Sequence[Word]], Iterable[tuple[Reading, int]]]
"""Gives the cards that the first words may name, each time with the number of words used."""


def exact_readings(words: Sequence[Word]) -> list[Reading]:
    """The readings in which every card has its rank and suit, or is a joker."""
    return _parse(words, _exact)


def readings(words: Sequence[Word]) -> list[Reading]:
    """The exact readings, or else those with a rank or suit left out. Raises IllegalMove."""
    found = exact_readings(words) or _parse(words, _loose)
    if not found:
        reached = 0
        for place in range(len(words)):
            if place <= reached:
                reached = max([reached, *(place + used for _, used in _loose(words[place:]))])
        raise not_understood(words[min(reached, len(words) - 1)].typed)
    return found


def held(
    reading: Reading, hand: Sequence[C], fits: Callable[[Named, C], bool]
) -> list[tuple[C, ...]]:
    """Each set of cards in the hand that a reading may mean."""
    places: list[list[C]] = []
    for named in reading:
        cards = [card for card in hand if fits(named, card)]
        if named.is_plural and cards:
            places += ([card] for card in cards)
        else:
            places.append(list(dict.fromkeys(cards)))
    choices = (tuple(sorted(cards)) for cards in islice(product(*places), _MAX_CHOICES))
    have = Counter(hand)
    return [cards for cards in dict.fromkeys(choices) if Counter(cards) <= have]


def possible(tries: Iterable[T], attempt: Callable[[T], Iterable[Option]]) -> list[Option]:
    """The options from every try that is not refused. If all are, raises the first refusal."""
    options: list[Option] = []
    refusals = []
    for one in tries:
        try:
            options += attempt(one)
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not options:
        raise refusals[0] if refusals else IllegalMove(msg("Say which card."))
    return list(dict.fromkeys(options))


def refuse_stray_number(words: Sequence[Word]) -> None:
    """A number alone is more likely a late answer to a question than a card."""
    if len(words) == 1 and words[0].as_a(Role.NUMBER):
        raise IllegalMove(
            msg("{typed} is no move. Give a card its suit too.", typed=quoted(words[0].typed))
        )


def _parse(words: Sequence[Word], phrases: _Phrases) -> list[Reading]:
    """Works back from the last word, so that no tail is read twice."""
    after: list[list[Reading]] = [[] for _ in words] + [[()]]
    for place in reversed(range(len(words))):
        found = (
            cards + rest
            for cards, used in phrases(words[place : place + _MAX_CARDS])
            for rest in after[place + used]
        )
        after[place] = list(dict.fromkeys(islice(found, MAX_READINGS)))
    return after[0]


def _exact(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    if _is_article(words):
        yield (), 1
    else:
        yield from _real_cards(words)
    if words[0].as_a(Role.JOKER):
        if len(words) > 2 and words[1].as_a(Role.AS):
            for named, used in _stood_for(words[2:]):
                yield (named._replace(is_joker=True),), 2 + used
        yield (Named(is_joker=True),), 1
    if len(words) > 1 and words[1].as_a(Role.JOKERS):
        yield from _counted(words[0], Named(is_joker=True))


def _is_article(words: Sequence[Word]) -> bool:
    """The "a" of "a joker" and "a king of hearts", but not of "A 2 3 of hearts"."""
    if len(words) < 2 or not words[0].as_a(Role.FILLER):
        return False
    is_one_rank = words[1].as_a(Role.RANK) and not any(w.as_a(Role.RANK) for w in words[2:3])
    return bool(is_one_rank or words[1].as_a(Role.JOKER, Role.CARD))


def _real_cards(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    """One card, or several that share a suit or a rank: "3, 4 and 5 of hearts"."""
    for card in words[0].as_a(Role.CARD):
        yield (Named(card.rank, card.suit),), 1
    ranks = _leading(words, Role.RANK, Role.RANKS)
    suits = _leading(words[len(ranks) :], Role.SUIT)
    for count in range(1, len(suits if len(ranks) == 1 else suits[:1]) + 1) if ranks else ():
        yield from _crossed(ranks, suits[:count])
    if words[0].as_a(Role.SUIT):
        ranks = _leading(words[1:], Role.RANK)
        for count in range(1, len(ranks) + 1):
            yield from _crossed(ranks[:count], words[:1])


def _leading(words: Sequence[Word], *roles: Role) -> list[Word]:
    return list(islice(takewhile(lambda word: word.as_a(*roles), words), 13))


def _crossed(ranks: Sequence[Word], suits: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    places = [
        dict.fromkeys(
            Named(one.rank, two.suit)
            for one in rank.as_a(Role.RANK, Role.RANKS)
            for two in suit.as_a(Role.SUIT)
        )
        for rank in ranks
        for suit in suits
    ]
    for cards in islice(product(*places), MAX_READINGS):
        yield cards, len(ranks) + len(suits)


def _stood_for(words: Sequence[Word]) -> Iterator[tuple[Named, int]]:
    for skipped in range(2 if len(words) > 1 and words[0].as_a(Role.FILLER) else 1):
        rest = words[skipped : skipped + 2]
        yield from ((cards[0], skipped + used) for cards, used in _real_cards(rest))
        yield from ((Named(one.rank), skipped + 1) for one in rest[0].as_a(Role.RANK))


def _counted(word: Word, named: Named) -> Iterator[tuple[Reading, int]]:
    for number in word.as_a(Role.RANK):
        if number.rank in (2, 3, 4):
            yield (named,) * number.rank, 2


def _loose(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    yield from _exact(words)
    typed = words[0].typed
    if _is_article(words) or (len(typed) == 1 and typed.isalpha()):
        return  # A letter with no suit is more likely that of a card in the hand.
    for plural in words[1].as_a(Role.RANKS) if len(words) > 1 else ():
        yield from _counted(words[0], Named(plural.rank))
    for one in words[0].as_a(Role.RANK, Role.RANKS, Role.SUIT, Role.JOKERS):
        is_joker = one.role is Role.JOKERS
        yield (Named(one.rank, one.suit, is_joker, is_joker or one.role is Role.RANKS),), 1
