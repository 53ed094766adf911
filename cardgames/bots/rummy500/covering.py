"""The exact search for a way to lay a hand that scores enough, if the round then ends.

It settles one card at a time, the hardest to place first, so the many orders in which the same
cards could be laid are never told apart. Swaps are the caller's, and come before it.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardgames.bots.rummy500.card_sense import Lay
from cardgames.bots.rummy500.layouts import Layout, added, as_it_lies, closed_places, melded, three
from cardgames.bots.rummy500.masks import ACES, TENS, THE_QUEEN, beside, outs
from cardgames.engine.rummy500.cards import ACE, FACES, JOKER, PACK, Card, Face, card_of
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.melds import FULL_RUN, HIGH_ACE, Kind, TableMeld
from cardgames.engine.rummy500.moves import Discard, Meld
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View

_CHEAPEST = 5


class WinningTurn(NamedTuple):
    """A way to lay a hand that scores enough, and the discard that ends it."""

    lays: tuple[Lay, ...]
    discard: Discard

    @property
    def first(self) -> Lay | Discard:
        return self.lays[0] if self.lays else self.discard


class Budget:
    """The steps that a search may still take. Counting steps, not time, makes a choice repeat."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> bool:
        self.steps -= steps
        return self.steps >= 0


def cover(
    view: View, needed: float, budget: Budget, *, goes_out: bool, stuck: Sequence[Card] = ()
) -> WinningTurn | None:
    """Melds, additions and a discard that gain `needed`: the points laid, less those left in hand.

    `stuck` are more cards in the hand, which may be discarded but not laid.
    """
    return _Search(view, needed, budget, goes_out).finish(as_it_lies(view), tuple(stuck))


class _Search:
    def __init__(self, view: View, needed: float, budget: Budget, goes_out: bool) -> None:
        self.needed, self.budget, self.goes_out = needed, budget, goes_out
        self.closed = closed_places(view)
        self.threes = sorted(map(three, threes(view.hand)), key=lambda meld: meld.jokers)
        self.tried: dict[object, int] = {}

    def finish(self, layout: Layout, left: tuple[Card, ...]) -> WinningTurn | None:
        if not self.budget.spend():
            return None
        spots = [spot for place, spot in enumerate(layout.spots) if place not in self.closed]
        fits = run_ends = 0
        for spot in spots:
            fits, run_ends = fits | spot.fits, run_ends | spot.run_ends
        strays = _strays(layout.cards, fits, run_ends)
        if not layout.jokers:
            left += tuple(_cards_in(strays))
            layout, strays = layout._replace(cards=layout.cards ^ strays), 0
        penalties = [card.penalty for card in left]
        sure = layout.gained - sum(penalties) + max(penalties, default=0)
        at_best = sure + _points(layout.cards) + JOKER.points * layout.jokers
        if (self.goes_out and len(left) > 1) or at_best - _CHEAPEST * (not left) < self.needed:
            return None
        if not layout.held:
            return self._ended(layout, left, sure)
        room = sorted(
            (spot.fits, spot.run_ends, len(spot.meld.faces))
            for spot in spots
            if spot.fits & (-1 if layout.jokers else layout.cards)
        )
        duties = (layout.has_meld, layout.must_meld, bool(layout.lays))
        key = (layout.cards, layout.jokers, max(penalties, default=0), duties, *room)
        if key in self.tried and self.tried[key] >= sure:
            return None
        self.tried[key] = sure
        card = _hardest(strays or layout.cards)
        for later in self._placings(layout, card):
            if turn := self.finish(later, left):
                return turn
        rest = layout._replace(
            cards=layout.cards & ~(1 << card), jokers=layout.jokers - (card == JOKER)
        )
        return self.finish(rest, (*left, card))

    def _ended(self, layout: Layout, left: tuple[Card, ...], gained: int) -> WinningTurn | None:
        if not left or (layout.lays and not layout.has_meld):
            return None
        if gained - PILE_PENALTY * layout.must_meld < self.needed:
            return None
        # Additions were allowed on trust, so the meld that earns the right to them goes first.
        lays = sorted(layout.lays, key=lambda lay: not isinstance(lay, Meld))
        return WinningTurn(tuple(lays), Discard(max(left, key=lambda card: card.penalty)))

    def _placings(self, layout: Layout, card: Card) -> Iterator[Layout]:
        """Each way to get the card down. Those that spend no joker come first."""
        ways = [
            melded(layout, meld)
            for meld in self.threes
            if (meld.cards >> card & 1 or (card == JOKER and not meld.cards))
            and not meld.cards & ~layout.cards
            and meld.jokers <= layout.jokers
        ]
        for place, spot in enumerate(layout.spots):
            if spot.fits and place not in self.closed:
                for faces in _reaching(spot.meld, card, layout):
                    later = layout
                    for face in faces:
                        later = added(later, place, face)
                    ways.append(later)
        return iter(sorted(ways, key=lambda way: -way.jokers))


def _reaching(meld: TableMeld, card: Card, layout: Layout) -> Iterator[list[Face]]:
    """Each row of additions to the meld that ends with the card."""
    first, last = meld.faces[0], meld.faces[-1]
    if card == JOKER:
        yield meld.additions()[-1:]
    elif meld.kind is Kind.SET:
        if card.rank == first.rank:
            yield [FACES[card]]
    elif (suit := card.suit) is not None and suit == first.suit:
        low, high = first.rank, HIGH_ACE if last.rank == ACE else last.rank
        for rank in (ACE, HIGH_ACE) if card.rank == ACE else (card.rank,):
            if low <= rank <= high or max(high, rank) - min(low, rank) >= FULL_RUN:
                continue
            ranks = range(high + 1, rank) if rank > high else range(low - 1, rank, -1)
            held = [each for each in ranks if layout.cards >> card_of(each, suit) & 1]
            for spared in range(layout.jokers - (len(ranks) - len(held)) + 1):
                for real in combinations(held, len(held) - spared) if spared <= len(held) else ():
                    between = (
                        FACES[card_of(each, suit)] if each in real else Face(JOKER, each, suit)
                        for each in ranks
                    )
                    yield [*between, FACES[card]]


def _strays(cards: int, fits: int, run_ends: int) -> int:
    """The cards that cannot be laid without a joker."""
    # A card three steps from a run's end is in a meld with the two before it.
    return cards & ~(outs(cards) | fits | beside(cards & run_ends))


def _hardest(cards: int) -> Card:
    """Dear cards go first, which leaves a cheap one to discard, and jokers last."""
    if not cards:
        return JOKER
    return PACK[(cards & THE_QUEEN or cards & ACES or cards & TENS or cards).bit_length() - 1]


def _cards_in(cards: int) -> Iterator[Card]:
    while cards:
        card = PACK[cards.bit_length() - 1]
        cards ^= 1 << card
        yield card


def _points(cards: int) -> int:
    fives = cards.bit_count() + (cards & TENS).bit_count() + 4 * (cards & ACES).bit_count()
    return 5 * fives + 45 * bool(cards & THE_QUEEN)
