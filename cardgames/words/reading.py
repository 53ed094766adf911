"""Reads lists of cards as people type them, for any pack. Every reading is given."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise, product, takewhile, zip_longest
from typing import NamedTuple, TypeVar

from cardgames.engine.errors import IllegalMove, quoted
from cardgames.language import (
    msg,
)
from cardgames.words.guide import Option
from cardgames.words.vocabulary import COMMAS, ONE, Link, Role, Word, not_understood

MAX_READINGS = 16
_MAX_CARDS = 55
_MAX_CHOICES = 2000
_SHORT_PLURAL = re.compile(r"(\d+|[a-z])s", re.IGNORECASE)

C = TypeVar("C", bound=int)
T = TypeVar("T")


class Named(NamedTuple):
    """A card, as far as it was named. For a joker, rank and suit are what it stands for.

    `is_plural` means every such card, as in "kings". With a `link` it may end a range.
    """

    rank: int | None = None
    suit: int | None = None
    is_joker: bool = False
    is_plural: bool = False
    link: Link | None = None


Reading = tuple[Named, ...]
_Phrases = Callable[[Sequence[Word]], Iterable[tuple[Reading, int]]]
"""Gives the cards that the first words may name, each time with the number of words used."""
Between = Callable[[int, int], list[list[int]]]
"""Gives the ranks that lie between the two ends of a range, for each way to read it."""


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


def readings_by_rank(words: Sequence[Word]) -> list[Reading]:
    """The readings that give each card its rank. Of those alike, the ones with the most suits."""
    alike: dict[tuple[int | None, ...], list[Reading]] = {}
    for reading in _parse(words, _by_rank, _MAX_CHOICES // 10):
        alike.setdefault(tuple(one.rank for one in reading), []).append(reading)
    found: list[Reading] = []
    for group in alike.values():
        fewest = min(map(_lacking_suits, group))
        found += (reading for reading in group if _lacking_suits(reading) == fewest)
    return found


def as_ranges(words: Sequence[Word]) -> list[Word]:
    """With each word such as the "to" of "3 to 7" taken for the middle of a range."""
    linked = (
        word._replace(link=Link.WORD) if before and before.as_a(Role.THROUGH) else word
        for before, word in zip([None, *words], words, strict=False)
    )
    return [word for word in linked if not word.as_a(Role.THROUGH)]


def filled_in(reading: Reading, between: Between) -> list[Reading]:
    """With every card of each range. Dashes that join several cards only list them."""
    places: list[list[Reading]] = []
    for place, (card, after) in enumerate(zip_longest(reading, reading[1:])):
        before = reading[place - 1] if place else Named()
        suits = {before.suit, card.suit} - {None}
        is_listed = card.link is Link.DASH and (before.link or (after and after.link))
        are_ends = before.rank and before.rank != card.rank and len(suits) < 2
        if (
            card.link
            and are_ends
            and card.rank
            and not (is_listed or before.is_joker or card.is_joker)
        ):
            assert before.rank is not None
            suit, ways = next(iter(suits), None), between(before.rank, card.rank)
            places[-1] = [(*way[:-1], Named(before.rank, suit)) for way in places[-1]]
            places.append([tuple(Named(rank, suit) for rank in (*way, card.rank)) for way in ways])
        elif card.link is Link.WORD:
            return []
        else:
            places.append([(card._replace(link=None),)])
    return [sum(cards, ()) for cards in islice(product(*places), MAX_READINGS)]


def is_article(words: Sequence[Word]) -> bool:
    """The "a" of "a king" and the 1 of "1 joker", but not of "A 2 3 of hearts" or "1 2H 3H"."""
    if not may_be_article(words):
        return False
    noun, more = words[1], [w for w in words[2:3] if not (w.after or may_be_article(words[2:]))]
    is_one_rank = noun.as_a(Role.RANK) and not any(word.as_a(Role.RANK) for word in more)
    is_one_card = noun.as_a(Role.CARD) and len(noun.typed) > 3
    return bool(is_one_rank or is_one_card or noun.as_a(Role.JOKER))


def may_be_article(words: Sequence[Word]) -> bool:
    if len(words) < 2 or words[1].link or words[1].after:
        return False
    is_one = ONE in words[0].meanings and (is_spelt_out(words[0]) or is_spelt_out(words[1]))
    return is_one or bool(words[0].as_a(Role.FILLER) and words[0].as_a(Role.RANK))


def is_spelt_out(word: Word) -> bool:
    """A name, and not a figure, a letter or a sign."""
    is_a_short_card = len(word.typed) == 2 and word.as_a(Role.CARD)
    return word.typed.isalpha() and len(word.typed) > 1 and not is_a_short_card


def held_meanings(words: Sequence[Word], holds: Callable[[Named], bool]) -> list[Word]:
    """A word that may be one of several cards, such as 3C, keeps those that are in the hand."""
    kept = []
    for before, word in zip([None, *words], words, strict=False):
        cards = [one for one in word.as_a(Role.CARD) if holds(Named(one.rank, one.suit))]
        is_clearer = cards and len(word.as_a(Role.CARD)) == len(word.meanings)
        is_stood_for = before and before.as_a(Role.AS)
        kept.append(
            word._replace(meanings=tuple(cards)) if is_clearer and not is_stood_for else word
        )
    return kept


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
            msg(
                "{typed} is not a move. To name a card, give its suit too.",
                typed=quoted(words[0].typed),
            )
        )


def refuse_count_of_cards(words: Sequence[Word]) -> None:
    """The 2 of "discard 2 cards" is no rank."""
    for word, after in pairwise(words):
        if word.as_a(Role.NUMBER, Role.RANK) and "card" in after.verbs:
            raise IllegalMove(msg("Say which card."))


def _lacking_suits(reading: Reading) -> int:
    return sum(one.suit is None and not one.is_joker for one in reading)


def _parse(words: Sequence[Word], phrases: _Phrases, most: int = MAX_READINGS) -> list[Reading]:
    """Works back from the last word, so that no tail is read twice."""
    after: list[list[Reading]] = [[] for _ in words] + [[()]]
    for place in reversed(range(len(words))):
        found = (
            cards + rest
            for cards, used in phrases(words[place : place + _MAX_CARDS])
            for rest in after[place + used]
        )
        after[place] = list(dict.fromkeys(islice(found, most)))
    return after[0]


def _exact(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    if is_article(words) or _is_any_of_a_suit(words):
        yield (), 1
    else:
        yield from _real_cards(words)
    if words[0].as_a(Role.JOKER):
        if len(words) > 2 and words[1].as_a(Role.AS):
            for named, used in _stood_for(words[2:]):
                yield (named._replace(is_joker=True),), 2 + used
        yield (Named(is_joker=True),), 1
    if len(words) > 1 and words[1].as_a(Role.JOKERS) and not words[1].after:
        yield from _counted(words[0], Named(is_joker=True))


def _is_any_of_a_suit(words: Sequence[Word]) -> bool:
    """Any spade is "a spade", but "a of spades" is the Ace."""
    return may_be_article(words) and bool(words[1].as_a(Role.SUIT)) and is_spelt_out(words[1])


def _is_count(words: Sequence[Word]) -> bool:
    """The "two" of "two kings", which can be no rank there."""
    if len(words) < 2 or not words[0].as_a(Role.RANK, Role.NUMBER):
        return False
    is_plural = words[1].as_a(Role.RANKS) and not words[1].as_a(Role.RANK)
    is_plural = is_plural or (words[1].as_a(Role.JOKERS) and not words[1].as_a(Role.JOKER))
    is_short_plural = _short_plurals(words[1]) and is_spelt_out(words[0]) and not words[1].after
    return bool(is_plural or is_short_plural or words[1].as_a(Role.COUNTED))


def _short_plurals(word: Word) -> list[Named]:
    """A word such as "7s" may be sevens, as well as one card."""
    cards = word.as_a(Role.CARD) if _SHORT_PLURAL.fullmatch(word.typed) else []
    return [Named(card.rank) for card in cards]


def _real_cards(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    """One card, or several that share a suit or a rank: "3, 4 and 5 of hearts"."""
    for card in words[0].as_a(Role.CARD):
        yield (Named(card.rank, card.suit, link=words[0].link),), 1
    if _is_count(words):
        suits = _leading(words[2:], Role.SUIT)
        if any(number.rank == len(suits) for number in words[0].as_a(Role.RANK)):
            yield from ((cards, used + 1) for cards, used in _crossed(words[1:2], suits))
        return
    ranks = _leading(words, Role.RANK, Role.RANKS)
    suits = _leading(words[len(ranks) :], Role.SUIT)
    for count in range(1, len(suits if len(ranks) == 1 else suits[:1]) + 1) if ranks else ():
        yield from _crossed(ranks, suits[:count])
    if words[0].as_a(Role.SUIT) and (ranks := _leading(words[1:], Role.RANK)):
        if ranks[0].after and is_article(words[1:]):
            return  # In "the King of clubs and a joker" there is no Ace of clubs.
        ranks[0] = ranks[0]._replace(link=words[0].link)
        for count in range(1, len(ranks) + 1):
            yield from _crossed(ranks[:count], words[:1])


def _leading(words: Sequence[Word], *roles: Role) -> list[Word]:
    def goes_on(place: int) -> bool:
        return bool(words[place].as_a(*roles)) and not _is_count(words[place : place + 2])

    return [words[place] for place in takewhile(goes_on, range(min(len(words), 13)))]


def _crossed(ranks: Sequence[Word], suits: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    places = [
        dict.fromkeys(
            Named(one.rank, two.suit, link=rank.link)
            for one in rank.as_a(Role.RANK, Role.RANKS)
            for two in suit.as_a(Role.SUIT)
        )
        for rank in ranks
        for suit in suits
    ]
    for cards in islice(product(*places), MAX_READINGS) if places else ():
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


def _counts(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    if len(words) > 1 and (_is_count(words) or not (words[1].after or words[1].link)):
        plurals = [Named(one.rank, one.suit) for one in words[1].as_a(Role.RANKS, Role.COUNTED)]
        for plural in plurals + _short_plurals(words[1]):
            yield from _counted(words[0], plural)


def _loose(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    yield from _exact(words)
    first = words[0]
    if is_article(words) or _is_any_of_a_suit(words):
        return
    if len(first.typed) == 1 and first.typed.isalpha():
        return  # A letter with no suit is more likely that of a card in the hand.
    yield from _counts(words)
    if first.as_a(Role.ALL) and len(words) > 1:
        yield from (((named._replace(is_plural=True),), 2) for named in _alone(words[1]))
    elif not _is_count(words):
        yield from (((named,), 1) for named in _alone(first))


def _alone(word: Word) -> Iterator[Named]:
    for one in word.as_a(Role.RANK, Role.RANKS, Role.SUIT, Role.JOKERS):
        is_joker = one.role is Role.JOKERS
        yield Named(one.rank, one.suit, is_joker, is_joker or one.role is Role.RANKS, word.link)


def _belong(cards: Reading) -> bool:
    """Whether a suit reaches over commas, as in "J, Q, K of spades" but not "Q, 5 of spades"."""
    return all(abs((one.rank or 0) - (two.rank or 0)) == 1 for one, two in pairwise(cards))


def _by_rank(words: Sequence[Word]) -> Iterator[tuple[Reading, int]]:
    """In "A A A 7 8 9 of hearts" the suit is not that of the Aces, as no card comes twice."""
    for cards, used in _exact(words):
        is_split = any(word.after in COMMAS for word in words[1:used])
        is_split = is_split and not words[0].as_a(Role.RANKS) and not _is_count(words)
        is_distinct = len({one[:2] for one in cards}) == len(cards)
        if cards and (cards[0].is_joker or (is_distinct and (not is_split or _belong(cards)))):
            yield cards, used
    yield from ((cards, used) for cards, used in _counts(words) if cards[0].rank)
    if not _is_count(words):
        for one in words[0].as_a(Role.RANK):
            yield (Named(one.rank, link=words[0].link),), 1
