"""Card sense: small questions about a hand or a move that every level asks."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from cardgames.engine.rummy500.cards import ACE, JOKER, QUEEN, SUITS, Card, card_of
from cardgames.engine.rummy500.legal import open_melds, threes
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.rules import draw_count
from cardgames.engine.rummy500.view import View

Lay = Meld | Add | Swap

RUNS_OF_THREE = tuple(
    frozenset(card_of(low + step, suit) for step in range(3))
    for suit in SUITS
    for low in range(ACE, QUEEN + 1)
)


def own_seat(view: View) -> int:
    assert view.seat is not None, "an onlooker has no move to make"
    return view.seat


def next_seat(view: View) -> int:
    return (own_seat(view) + 1) % len(view.hand_sizes)


def rivals(view: View) -> list[int]:
    """The other seats, in the order in which they will play."""
    players = len(view.hand_sizes)
    return [(own_seat(view) + step) % players for step in range(1, players)]


def cards_drawn(view: View) -> int:
    """How many cards a draw would bring."""
    return draw_count(view.rules, len(view.hand), view.has_meld[own_seat(view)], view.stock_size)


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


@cache
def completing(card: Card, other: Card) -> frozenset[Card]:
    """The real cards that would make a meld with these two real ones."""
    if JOKER in (card, other) or card == other:
        return frozenset()
    if card.rank == other.rank:
        return frozenset(card_of(card.rank, suit) for suit in SUITS) - {card, other}
    pair = {card, other}
    return frozenset(third for run in RUNS_OF_THREE if pair <= run for third in run - pair)


def partners(card: Card, cards: Iterable[Card]) -> list[Card]:
    """Those of the cards that could lie in one meld of three with this one."""
    return [other for other in cards if completing(card, other)]


def outs(card: Card, cards: Iterable[Card]) -> set[Card]:
    """The cards that would make a meld with this one and one of the others."""
    return {third for other in cards for third in completing(card, other)}


def completes_meld(card: Card, cards: Collection[Card]) -> bool:
    """Whether the card makes a meld with two real cards among these."""
    return not outs(card, cards).isdisjoint(cards)


def feeds_next_player(view: View, card: Card) -> bool:
    """Whether the next player could surely meld this discard, on what everyone has seen."""
    seat = next_seat(view)
    has_card_to_spare = view.hand_sizes[seat] + len(view.pile) >= 3
    return has_card_to_spare and completes_meld(card, view.known[seat] + view.pile)


def wanted_on_table(melds: Iterable[TableMeld]) -> set[Card]:
    """The real cards that could be added to a meld, or swapped into one."""
    wanted: set[Card] = set()
    for meld in melds:
        wanted.update(meld.swaps(), (face.card for face in meld.additions()))
    return wanted - {JOKER}


def wanted_from(view: View, seat: int) -> set[Card]:
    """Those of them that this seat could lay now, given a meld of its own."""
    return wanted_on_table(open_melds(view, seat).values())
