"""Lists the legal moves of 500, at a cost for each that does not grow with the hand."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations

from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import (
    ACE,
    FACES,
    JOKER,
    PACK,
    QUEEN,
    RANKS,
    SUITS,
    Card,
    Face,
    card_of,
)
from cardgames.engine.rummy500.melds import TableMeld
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import Phase, Public, State

_DISCARDS = tuple(map(Discard, PACK))
_THREE_JOKERS = Meld((FACES[JOKER],) * 3)

# Every three-card meld is drawn from one family: the four cards of a rank, or three in a row.
_FAMILIES = (
    *(tuple(card_of(rank, suit) for suit in SUITS) for rank in RANKS),
    *(
        tuple(card_of(low + step, suit) for step in range(3))
        for suit in SUITS
        for low in range(ACE, QUEEN + 1)
    ),
)
_FAMILY_MASKS = tuple(sum(1 << card for card in family) for family in _FAMILIES)


def legal_moves(state: State) -> list[Move]:
    return [] if state.turn is None else moves_for(state.hands[state.turn], state.turn, state)


def moves_for(hand: Sequence[Card], seat: int, table: Public) -> list[Move]:
    """The moves of the player to move. Only what is public on the table is read."""
    if table.phase is Phase.DRAW:
        return [Draw(), Take()]
    moves: list[Move] = []
    if table.phase is Phase.LAY:
        if len(hand) > 3:
            moves += threes(hand)
        if table.has_meld[seat]:
            melds = open_melds(table, seat)
            moves += swaps(hand, melds)
            if len(hand) > 1:
                moves += additions(hand, melds)
    moves += [_DISCARDS[card] for card in dict.fromkeys(hand)]
    return moves


def waits_for_others(table: Public, seat: int) -> bool:
    """Whether the house rule `add` keeps a seat to its own melds. Its own turn cannot alter it."""
    return table.rules.add == "all-melded" and not all(
        melded for other, melded in enumerate(table.has_meld) if other != seat
    )


def open_melds(table: Public, seat: int) -> dict[int, TableMeld]:
    """By number, the melds that a seat may add to and swap in, given a meld of its own."""
    numbered = enumerate(table.melds, 1)
    if waits_for_others(table, seat):
        return {number: meld for number, meld in numbered if table.starters[number - 1] == seat}
    return dict(numbered)


def threes(hand: Sequence[Card]) -> list[Meld]:
    """Every meld of three cards that the hand holds."""
    held, jokers = sum(1 << card for card in hand if card != JOKER), hand.count(JOKER)
    melds = []
    for family, mask in enumerate(_FAMILY_MASKS):
        if (held & mask).bit_count() + jokers >= 3:
            melds += _threes_from(family, held & mask, jokers)
    if jokers == 3:
        melds.append(_THREE_JOKERS)
    return melds


def additions(hand: Sequence[Card], melds: Mapping[int, TableMeld]) -> list[Add]:
    held = set(hand)
    return [
        Add(number, face)
        for number, meld in melds.items()
        for face in meld.additions()
        if face.card in held
    ]


def swaps(hand: Sequence[Card], melds: Mapping[int, TableMeld]) -> list[Swap]:
    return [
        Swap(number, card)
        for number, meld in melds.items()
        for card in meld.swaps()
        if card in hand
    ]


@cache
def _threes_from(family: int, held: int, jokers: int) -> list[Meld]:
    cards = _FAMILIES[family]
    is_set = len(cards) == len(SUITS)
    melds = []
    for used in range(min(jokers, 2) + 1):
        for real in combinations([card for card in cards if held >> card & 1], 3 - used):
            if is_set:
                wild = [Face(JOKER, cards[0].rank)] * used
            else:
                wild = [Face(JOKER, card.rank, card.suit) for card in cards if card not in real]
            melds.append(Meld((*(FACES[card] for card in real), *wild)))
    return melds
