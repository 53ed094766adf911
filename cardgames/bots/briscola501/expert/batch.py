"""The rules of 501 on thousands of deals at once, all at the same point of play."""

import copy
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cardgames.engine.briscola501.cards import COUPLES, PACK, SEVENS, Card
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.state import PLAYERS, TRICKS, Rules

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

NOBODY = -1
POINTS = np.array([card.points for card in PACK])
SUIT_MASKS = np.array([0b11111_11111 << 10 * card.suit for card in PACK])
"""For each card, all the cards of its suit. A set of cards is a mask, with a bit for each."""

_SEATS = np.arange(2 * PLAYERS) % PLAYERS
_KNIGHTS = sum(1 << knight for _, knight in COUPLES)


@lru_cache(maxsize=8)
def _upto(size: int) -> Ints:
    return np.arange(size)


class Options(NamedTuple):
    """Every legal card of every deal in one flat list. A deal's own begin at its `starts`."""

    deals: Ints
    cards: Ints
    starts: Ints


class Batch:
    """Thousands of deals, played in step.

    Each array has the deals on its last axis, and any seats on its first. The deals share their
    trump suit and house rules. They are all played to the last trick, but one that has a `winner`
    of the match scores no more.
    """

    def __init__(self, hands: Ints, face_up: Card, leader: int, rules: Rules) -> None:
        size = hands.shape[1]
        self.rules = rules
        self.trumps = face_up.suit
        self.trump_mask = int(SUIT_MASKS[face_up])
        self.played = 0
        self.hands = hands.copy()
        self.voids = np.zeros_like(self.hands)
        self.scores = np.zeros_like(self.hands)
        self.face_up = np.full(size, face_up)
        self.turn = np.full(size, leader)
        self.winner = np.full(size, NOBODY)
        self.married = np.zeros(size, np.int64)
        """The Knights of the marriages that have been declared."""
        self.shown = np.zeros(size, np.int64)
        """The cards that a marriage or a change has shown to all."""
        self.led = np.zeros(size, np.int64)
        self.stake = np.zeros(size, np.int64)
        self.taker = np.zeros(size, np.int64)
        self.beaters = np.zeros(size, np.int64)
        """The cards that would beat the trick so far."""

    def __len__(self) -> int:
        return len(self.turn)

    def pick(self, deals: Ints) -> Self:
        """A new batch of these deals, which may repeat."""
        picked = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(picked, name, value.take(deals, axis=-1))
        return picked

    @property
    def place(self) -> int:
        """How many cards the trick has."""
        return self.played % PLAYERS

    @property
    def over(self) -> bool:
        return self.played == TRICKS * PLAYERS

    def of_player(self, by_seat: Ints, later: int = 0) -> Ints:
        """In each deal, the entry of the player to move, or of one who sits `later` places on."""
        return by_seat.take(self._slots(_SEATS[later:].take(self.turn) if later else self.turn))

    def _slots(self, seats: Ints) -> Ints:
        return seats * len(self) + _upto(len(self))

    def legal(self) -> Ints:
        hand = self.of_player(self.hands)
        if not self.place:
            return hand
        following, trumping = hand & self.led, hand & self.trump_mask
        return np.where(following, following, np.where(trumping, trumping, hand))

    def options(self) -> Options:
        legal = self.legal()
        bits = np.unpackbits(legal.astype("<i8").view(np.uint8), bitorder="little")
        found = np.flatnonzero(bits.view(np.bool_))
        counts = np.bitwise_count(legal).astype(np.int64)
        return Options(found >> 6, found & 63, counts.cumsum() - counts)

    def couples(self) -> Ints:
        """The Knights that the player to move holds with their Kings, and has not declared."""
        hand = self.of_player(self.hands)
        return hand & hand >> 1 & _KNIGHTS & ~self.married

    def may_marry(self) -> bool:
        return self.rules.marriage == "any-turn" or (self.played > 0 and self.place == 0)

    def gains_by_change(self) -> NDArray[np.bool_]:
        seven = SEVENS[self.trumps]
        return (self.of_player(self.hands) & 1 << seven).astype(np.bool_) & (self.face_up > seven)

    def declare(self) -> None:
        """The player to move changes the 7 for a stronger card, and declares every marriage."""
        if (changing := np.flatnonzero(self.gains_by_change())).size:
            seven = SEVENS[self.trumps]
            self.hands[self.turn[changing], changing] ^= 1 << seven | 1 << self.face_up[changing]
            self.shown[changing] |= 1 << self.face_up[changing]
            self.face_up[changing] = seven
        if self.may_marry() and (couples := self.couples()).any():
            self.married |= couples
            self.shown |= couples | couples << 1
            points = np.zeros_like(couples)
            for _, knight in COUPLES:
                points += (couples >> knight & 1) * marriage_points(knight.suit, self.trumps)
            self._score(self.turn, points)

    def play(self, cards: Ints) -> None:
        """One legal card in each deal."""
        slots, suits = self._slots(self.turn), SUIT_MASKS[cards]
        self.hands.reshape(-1)[slots] ^= 1 << cards
        beaters = suits & -2 << cards | self.trump_mask & ~suits
        if self.place == 0:
            self.led, self.stake, self.taker = suits, POINTS[cards], self.turn
            self.beaters = beaters
        else:
            shown = (self.led | self.trump_mask) & ~suits
            self.voids.reshape(-1)[slots] |= shown * (suits != self.led)
            beats = self.beaters >> cards & 1
            self.stake = self.stake + POINTS[cards]
            self.taker = np.where(beats, self.turn, self.taker)
            self.beaters = np.where(beats, beaters, self.beaters)
        self.played += 1
        if self.place:
            self.turn = _SEATS[1:].take(self.turn)
        else:
            self.turn = self.taker
            self._score(self.taker, self.stake)

    def _score(self, seats: Ints, points: Ints) -> None:
        self.scores.reshape(-1)[self._slots(seats)] += points * (self.winner == NOBODY)
        if (self.over or self.rules.finish == "at-once") and self.scores.max() >= self.rules.target:
            best = self.scores.max(axis=0)
            alone = (self.scores == best).sum(axis=0) == 1
            won = (self.winner == NOBODY) & (best >= self.rules.target) & alone
            self.winner[won] = self.scores[:, won].argmax(axis=0)
