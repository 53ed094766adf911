"""What a fact about a card is worth, found by putting cards in its place that lack only that.

Taking the card's partners away instead would change much else: a smaller hand is worth more.
"""

from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from cardgames.bots.rummy500.card_sense import completes_meld, next_seat, partners, rivals
from cardgames.bots.rummy500.coach.reasons.causes import Edit
from cardgames.bots.rummy500.expert.positions import Ints, Positions
from cardgames.bots.rummy500.masks import beside
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, PACK, Card
from cardgames.engine.rummy500.view import View

_STAND_INS = 6


class Traits(NamedTuple):
    """The facts about a card that a reason may name.

    The counts are of cards that could lie in one meld with it.
    """

    penalty: int
    fits: bool
    near_a_run: bool
    in_hand: int
    in_pile: int
    with_rivals: int
    unseen: int
    thrown_by_next: bool
    feeds_next: bool
    melds_with_pile: bool


_A_STEP = np.array(Traits(5, True, True, 1, 1, 1, 3, True, True, True))
"""For each trait, how large a difference counts as one."""
_MOST_STEPS = 3
_INSISTENCE = 10


class Likeness:
    """A finder of cards that are like one card but for a single trait.

    For a card that the seat holds beside `others`, with the table as it is in `at`.
    """

    def __init__(self, view: View, at: Positions, card: Card, others: list[Card]) -> None:
        self.view, self.card, self.others = view, card, others
        self._wanted, self._run_ends = int(at.fits[0] | at.swaps[0]), int(at.run_ends[0])
        self._known = [each for seat in rivals(view) for each in view.known[seat]]
        self._unseen = view.unseen()
        self.traits = self._traits_of(card)

    def but(self, **changes: int) -> list[Edit]:
        """Each edit exchanges the card for one of the likest that have these traits instead."""
        wanted = np.array(list((self.traits._asdict() | changes).values()))
        weights = [_INSISTENCE if name in changes else 1 for name in Traits._fields]

        def distance(card: Card) -> float:
            steps = np.abs(self._spare[card] - wanted) / _A_STEP
            return float(np.minimum(steps, _MOST_STEPS) @ weights)

        likest = sorted(self._spare, key=distance)[:_STAND_INS]
        return [partial(_exchanged, self.card, other) for other in likest]

    @cached_property
    def _spare(self) -> dict[Card, Ints]:
        placed = {JOKER, EVIL_QUEEN, *self.view.hand, *self.view.pile, *self._known}
        return {card: np.array(self._traits_of(card)) for card in PACK if card not in placed}

    def _traits_of(self, card: Card) -> Traits:
        view, fits = self.view, bool(self._wanted >> card & 1)
        return Traits(
            penalty=card.penalty,
            fits=fits,
            near_a_run=not fits and bool(self._run_ends & beside(1 << card)),
            in_hand=len(partners(card, self.others)),
            in_pile=len(partners(card, view.pile)),
            with_rivals=len(partners(card, self._known)),
            unseen=len(partners(card, self._unseen)),
            thrown_by_next=bool(partners(card, view.discarded[next_seat(view)])),
            feeds_next=completes_meld(card, view.known[next_seat(view)] + view.pile),
            melds_with_pile=completes_meld(card, (*self.others, *view.pile)),
        )


def _exchanged(card: Card, other: Card, at: Positions) -> Positions:
    """A position in which the card has been laid stays as it is."""
    both = 1 << card | 1 << other

    def exchange(cards: Ints) -> Ints:
        return cards ^ both * (cards >> card & 1)

    is_loose = (at.hand | at.pile) >> card & 1
    return at._replace(
        hand=exchange(at.hand),
        pile=exchange(at.pile),
        discard=exchange(at.discard),
        unseen=np.where(is_loose, at.unseen & ~both | 1 << card, at.unseen),
    )
