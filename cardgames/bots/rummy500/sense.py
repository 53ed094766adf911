"""Card sense: small questions about a hand or a move that every level asks."""

from collections.abc import Iterable, Sequence

from cardgames.engine.rummy500.cards import ACE, JOKER, KING, Card
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.view import View

Lay = Meld | Add | Swap


def own_seat(view: View) -> int:
    assert view.seat is not None, "an onlooker has no move to make"
    return view.seat


def next_seat(view: View) -> int:
    return (own_seat(view) + 1) % len(view.hand_sizes)


def rivals(view: View) -> list[int]:
    """The other seats, in the order in which they will play."""
    players = len(view.hand_sizes)
    return [(own_seat(view) + step) % players for step in range(1, players)]


def cards_of(lay: Lay) -> list[Card]:
    """The cards that leave the hand."""
    if isinstance(lay, Meld):
        return [face.card for face in lay.faces]
    return [lay.face.card if isinstance(lay, Add) else lay.card]


def points(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def can_meld(hand: Sequence[Card]) -> bool:
    """Whether the hand holds a meld, and a card to discard after it."""
    return len(hand) > 3 and bool(threes(hand))


def go_together(card: Card, other: Card) -> bool:
    """Whether two real cards could lie in one meld of three."""
    if JOKER in (card, other) or card == other:
        return False
    low, high = sorted((card.rank, other.rank))
    near = high - low <= 2 or (low == ACE and high >= KING - 1)
    return low == high or (card.suit == other.suit and near)


def partners(card: Card, hand: Iterable[Card]) -> list[Card]:
    return [other for other in hand if go_together(card, other)]


def wanted_on_table(melds: Iterable[TableMeld]) -> set[Card]:
    """The real cards that could be added to a meld, or swapped into one."""
    wanted: set[Card] = set()
    for meld in melds:
        wanted.update(meld.swaps(), (face.card for face in meld.additions()))
    return wanted - {JOKER}


def joker_owner(melds: Sequence[TableMeld], swap: Swap) -> int:
    """The seat that scores for the card swapped in."""
    meld = melds[swap.meld - 1]
    return meld.owners[meld.joker_place(swap.card)]
