"""Sets and runs: what makes one, and what may join it."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from cardgames.engine.errors import IllegalMove
from cardgames.engine.rummy500.cards import ACE, FACES, JOKER, KING, SUITS, Card, Face, card_of
from cardgames.engine.seats import replaced
from cardgames.language import (
    msg,
)

HIGH_ACE = KING + 1
FULL_SET = 4
FULL_RUN = 13


class Kind(StrEnum):
    """The kind of a meld: a set or a run."""

    SET = "set"
    RUN = "run"
    JOKERS = "jokers"


def in_written_order(faces: Iterable[Face]) -> tuple[Face, ...]:
    """A run from low to high, or a set in suit order with jokers last. Nothing is checked."""
    ordered = sorted(faces, key=lambda face: (face.rank, face.card))
    ranks = [face.rank for face in ordered]
    if ACE in ranks and KING in ranks:
        return (*ordered[1:], ordered[0])
    return tuple(ordered)


def kind_of(faces: Sequence[Face]) -> Kind:
    """What these cards, in written order, make. Raises IllegalMove if they make no meld."""
    if len(faces) < 3:
        raise IllegalMove(msg("A meld needs at least three cards."))
    if len(faces) == 3 and all(face == FACES[JOKER] for face in faces):
        return Kind.JOKERS
    if FACES[JOKER] in faces:
        raise IllegalMove(
            msg('Say which card each joker stands for: "*=3H" in a run, or "*=A" in a set.')
        )
    if all(face.card == JOKER for face in faces):
        raise IllegalMove(
            msg("A set or run needs a real card. Three jokers alone stand for no cards.")
        )
    if len({face.rank for face in faces}) == 1:
        if len(faces) > FULL_SET:
            raise IllegalMove(msg("A set has four cards at most."))
        if any(face.card == JOKER and face.suit is not None for face in faces):
            raise IllegalMove(msg('In a set a joker stands for a rank, with no suit, as in "*=A".'))
        return Kind.SET
    if any(face.suit is None for face in faces):
        raise IllegalMove(
            msg('A set is all of one rank. In a run, a joker is one card, as in "*=3H".')
        )
    if len({face.suit for face in faces}) > 1:
        raise IllegalMove(msg("A meld is a set of one rank, or a run of one suit."))
    ranks = [face.rank for face in faces]
    if len(set(ranks)) < len(ranks):
        raise IllegalMove(msg("A run has each card once, so an Ace cannot be at both ends."))
    if (HIGH_ACE if ranks[-1] == ACE else ranks[-1]) - ranks[0] != len(ranks) - 1:
        if {KING, ACE, 2} <= set(ranks):
            raise IllegalMove(msg("An Ace is low (A 2 3) or high (Q K A), never in the middle."))
        raise IllegalMove(msg("A run's cards must follow each other with no gap."))
    return Kind.RUN


class TableMeld(NamedTuple):
    """A meld on the table. `owners` gives the seat that each card scores for.

    A run is kept from low to high, and a set in the order in which its cards were laid.
    """

    kind: Kind
    faces: tuple[Face, ...]
    owners: tuple[int, ...]

    def additions(self) -> list[Face]:
        """Everything that could be added now: real cards, then jokers."""
        if self.kind is Kind.SET and len(self.faces) < FULL_SET:
            rank = self.faces[0].rank
            return [*(FACES[card] for card in self._missing_suits()), Face(JOKER, rank)]
        if self.kind is Kind.RUN and len(self.faces) < FULL_RUN:
            low, high = self.faces[0], self.faces[-1]
            assert low.suit is not None
            ends = [card_of(low.rank - 1, low.suit)] if low.rank != ACE else []
            if high.rank != ACE and (above := card_of(high.rank + 1, low.suit)) not in ends:
                ends.append(above)
            jokers = (Face(JOKER, card.rank, low.suit) for card in ends)
            return [*(FACES[card] for card in ends), *jokers]
        return []

    def swaps(self) -> list[Card]:
        """The cards that could take the place of a joker here."""
        jokers = [face for face in self.faces if face.card == JOKER]
        if jokers and self.kind is Kind.SET:
            return self._missing_suits()
        return [card_of(face.rank, face.suit) for face in jokers if face.suit is not None]

    def added(self, face: Face, seat: int) -> "TableMeld":
        """With one of `additions()` laid. An Ace that fits both ends goes high."""
        last = self.faces[-1].rank
        if self.kind is Kind.SET or (last != ACE and face.rank == last % KING + 1):
            return TableMeld(self.kind, (*self.faces, face), (*self.owners, seat))
        return TableMeld(self.kind, (face, *self.faces), (seat, *self.owners))

    def joker_place(self, card: Card) -> int:
        """Where the joker lies that one of `swaps()` replaces. In a set, the first one laid."""
        return self.faces.index(
            Face(JOKER, card.rank, card.suit if self.kind is Kind.RUN else None)
        )

    def swapped(self, card: Card, owner: int | None = None) -> "TableMeld":
        """With one of `swaps()` laid. It scores for `owner`, or else for whoever laid the joker."""
        place = self.joker_place(card)
        owners = self.owners if owner is None else replaced(self.owners, place, owner)
        return TableMeld(self.kind, replaced(self.faces, place, FACES[card]), owners)

    def _missing_suits(self) -> list[Card]:
        rank, laid = self.faces[0].rank, [face.suit for face in self.faces]
        return [card_of(rank, suit) for suit in SUITS if suit not in laid]


def points_on_table(melds: Iterable[TableMeld], players: int) -> tuple[int, ...]:
    points = [0] * players
    for meld in melds:
        for face, owner in zip(meld.faces, meld.owners, strict=True):
            points[owner] += face.card.points
    return tuple(points)
