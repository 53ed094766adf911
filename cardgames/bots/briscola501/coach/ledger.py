"""Where a seat's points came from in the deals that were played out. Reasons are read from it."""

from enum import Enum, auto
from typing import Self

import numpy as np

from cardgames.bots.briscola501.expert.batch import NOBODY, Batch, Floats, Ints
from cardgames.bots.briscola501.expert.worth import points
from cardgames.engine.briscola501.cards import PACK, Card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View


class Source(Enum):
    """A way in which points come to a seat."""

    THIS_TRICK = auto()  # The others' cards, caught in this trick...
    TRUMPS = auto()  # ...or later with a trump...
    SIDE_SUITS = auto()  # ...or later with another card.
    MARRIAGE = auto()
    THEIR_MARRIAGES = auto()
    NEAREST_RIVAL = auto()  # What is left: which of the rivals gets the rest.


Cause = Source | Card
"""A card of the seat's own stands for the points that it brings home itself."""


class Ledger(Batch):
    """A batch that notes which cards each seat takes, and how."""

    pot: Ints
    taken: Ints
    first_trick: Ints
    trumped: Ints

    @classmethod
    def opened(cls, batch: Batch, view: View) -> Self:
        ledger = cls.__new__(cls)
        vars(ledger).update(vars(batch.pick(np.arange(len(batch)))))
        ledger.pot = np.full(len(batch), sum(1 << card for card in view.trick))
        ledger.taken = np.zeros_like(batch.hands)
        ledger.first_trick, ledger.trumped = np.zeros((2, len(batch)), np.int64)
        return ledger

    def play(self, cards: Ints) -> None:
        counting = self.winner == NOBODY
        super().play(cards)
        self.pot |= 1 << cards
        if not self.place:
            self.taken.reshape(-1)[self._slots(self.taker)] |= self.pot * counting
            self.trumped |= self.pot * (self.pot & self.trump_mask != 0)
            self.first_trick = np.where(self.first_trick, self.first_trick, self.pot)
            self.pot = np.zeros_like(self.pot)

    def accounts(self, view: View) -> dict[Cause, Floats]:
        """For each deal, parts that add up to `worth.points`, give or take a constant."""
        assert view.seat is not None
        own = self.taken[view.seat]
        caught = own & ~sum(1 << card for card in view.hand)
        later = caught & ~self.first_trick
        married = self.scores - np.array(view.scores)[:, None] - _points_of(self.taken)
        parts: dict[Cause, Floats] = {
            card: _points_of(own & 1 << card) for card in view.hand if card.points
        }
        parts[Source.THIS_TRICK] = _points_of(caught & self.first_trick)
        parts[Source.TRUMPS] = _points_of(later & self.trumped)
        parts[Source.SIDE_SUITS] = _points_of(later & ~self.trumped)
        parts[Source.MARRIAGE] = married[view.seat] * (PLAYERS - 1) / PLAYERS
        parts[Source.THEIR_MARRIAGES] = (married[view.seat] - married.sum(axis=0)) / PLAYERS
        parts[Source.NEAREST_RIVAL] = points(view, self.scores) - sum(parts.values())
        return parts


def _points_of(cards: Ints) -> Floats:
    total = np.zeros(cards.shape)
    for card in PACK[:10]:
        if card.points:
            rank = sum(1 << other for other in PACK if other.strength == card.strength)
            total += card.points * np.bitwise_count(cards & rank)
    return total
