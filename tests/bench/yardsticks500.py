"""The fixed opponent that the levels of 500 are measured against.

    cardgames arena 500 normal tests.bench.yardsticks500:greedy

Greedy uses the engine alone, so that no change to a level can move the measure.
"""

from cardgames.engine.rummy500.cards import ACE, JOKER, KING
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import Phase


def greedy(view):
    """Takes the pile whenever a pile card makes a three that it can lay, then swaps, melds and
    adds all that it can, and discards the card with the fewest partners, highest value first.

    Where that leaves a choice it takes the sensible one: the meld or addition with the most points
    in real cards comes first, and a joker, being every card's partner, is the last card thrown.
    """
    if view.phase is Phase.DRAW:
        return Take() if _pile_makes_a_three(view) else Draw()
    moves = view.legal_moves()
    for kind in (Swap, Meld, Add):
        if lays := [move for move in moves if isinstance(move, kind)]:
            return max(lays, key=_real_points)
    return Discard(min(view.hand, key=lambda card: (_partners(card, view.hand), -card.penalty)))


def _pile_makes_a_three(view):
    cards = view.hand + view.pile
    return len(cards) > 3 and any(
        face.card in view.pile for meld in threes(cards) for face in meld.faces
    )


def _real_points(lay):
    if isinstance(lay, Swap):
        return lay.card.points
    faces = lay.faces if isinstance(lay, Meld) else [lay.face]
    return sum(face.card.points for face in faces if face.card != JOKER)


def _partners(card, hand):
    """How many other cards have the same rank, or the same suit and a rank within two."""
    if card == JOKER:
        return len(hand)
    return sum(
        other.rank == card.rank or (other.suit == card.suit and _gap(card.rank, other.rank) <= 2)
        for other in hand
        if other != card
    )


def _gap(rank, other):
    low, high = sorted((rank, other))
    return min(high - low, KING + 1 - high) if low == ACE else high - low
