"""The ways in which some chosen cards can be laid: as a meld, a swap, or additions."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from cardgames.engine.cards import without
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.rummy500 import legal
from cardgames.engine.rummy500.cards import ACE, FACES, JOKER, Card, Face, card_of
from cardgames.engine.rummy500.melds import HIGH_ACE, TableMeld, kind_of
from cardgames.engine.rummy500.moves import Add, Meld
from cardgames.engine.rummy500.rules import check_card_left, check_has_meld, check_open, check_phase
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    Sayable,
    msg,
)

Way = tuple[Move, ...]

MAX_WAYS = 60
_MAX_SEARCH = 3000


def ways_to_lay(view: View, cards: Sequence[Card]) -> list[Way]:
    """Every way to lay all of the cards. Raises IllegalMove with the reason if there is none."""
    assert view.seat is not None
    check_phase(view.phase, Meld)
    if not cards:
        raise IllegalMove(msg("Choose the cards to lay by their letters first."))
    melds: list[Way] = [(meld,) for meld in _melds(cards)]
    within_reach = legal.open_melds(view, view.seat)
    swaps: list[Way] = [(swap,) for swap in legal.swaps(cards, within_reach) if len(cards) == 1]
    if not view.has_meld[view.seat]:
        if not melds and len(cards) < 3 and _would_fit(view, cards):
            check_has_meld(False)
        ways = melds
    elif swaps and len(view.hand) == 1:
        return swaps
    else:
        ways = melds + swaps + _Additions(within_reach).of(cards)
        if not ways and len(within_reach) < len(view.melds) and _would_fit(view, cards):
            check_open(False)
    if not ways:
        raise IllegalMove(_why_not(view, cards))
    check_card_left(len(view.hand), len(cards))
    return ways


def fitting(view: View) -> set[Card]:
    """The cards in hand that a meld on the table would take, as an addition or a swap.

    A meld that the house rule `add` still closes to the seat does not count.
    """
    melds = {} if view.seat is None else legal.open_melds(view, view.seat)
    added = {add.face.card for add in legal.additions(view.hand, melds)}
    return added | {swap.card for swap in legal.swaps(view.hand, melds)}


def _would_fit(view: View, cards: Sequence[Card]) -> bool:
    """Whether the table would take the cards, if every meld were open to the seat."""
    melds = dict(enumerate(view.melds, 1))
    return bool((len(cards) == 1 and legal.swaps(cards, melds)) or _Additions(melds).of(cards))


def _melds(cards: Sequence[Card]) -> list[Meld]:
    found = []
    for meld in dict.fromkeys(_namings(cards)):
        with suppress(IllegalMove):
            kind_of(meld.faces)
            found.append(meld)
    return found


def _namings(cards: Sequence[Card]) -> Iterator[Meld]:
    """The cards with their jokers named in each way that might make a meld."""
    real = tuple(FACES[card] for card in cards if card != JOKER)
    jokers = len(cards) - len(real)
    if not real or not jokers:
        yield Meld(tuple(FACES[card] for card in cards))
        return
    _, rank, suit = real[0]
    assert suit is not None
    yield Meld(real + (Face(JOKER, rank),) * jokers)
    for low in range(ACE, HIGH_ACE + 2 - len(cards)):
        run = (card_of(low + step, suit) for step in range(len(cards)))
        wild = tuple(Face(JOKER, card.rank, suit) for card in run if card not in cards)
        if len(wild) == jokers:
            yield Meld(real + wild)


def _why_not(view: View, cards: Sequence[Card]) -> Sayable:
    can_add = view.seat is not None and view.has_meld[view.seat]
    if len(cards) == 1 and can_add:
        return msg("The {card} fits no meld on the table.", card=cards[0])
    if len(cards) == 2 and can_add:
        return msg("You cannot add both cards, and a new meld needs three cards.")
    if JOKER not in cards or len(cards) < 3:
        try:
            kind_of(next(_namings(cards)).faces)
        except IllegalMove as refusal:
            return refusal.message
    return msg("Those cards make no set or run, whatever the jokers stand for.")


class _Additions:
    """Shares cards among the melds, one meld at a time, so that no outcome is found twice."""

    def __init__(self, melds: Mapping[int, TableMeld]) -> None:
        self._melds = list(melds.items())
        self._tries = 0

    def of(self, cards: Sequence[Card]) -> list[Way]:
        ways: list[Way] = []
        for way in self._share(tuple(cards), 0):
            ways.append(way)
            self._limit(len(ways) > MAX_WAYS)
        return ways

    def _share(self, cards: tuple[Card, ...], place: int) -> Iterator[tuple[Add, ...]]:
        if not cards:
            yield ()
        elif place < len(self._melds):
            number, meld = self._melds[place]
            for faces, rest in self._grow(meld, (), cards, set()):
                for others in self._share(rest, place + 1):
                    yield (*(Add(number, face) for face in faces), *others)

    def _grow(
        self, meld: TableMeld, added: tuple[Face, ...], cards: tuple[Card, ...], seen: set[object]
    ) -> Iterator[tuple[tuple[Face, ...], tuple[Card, ...]]]:
        outcome = frozenset(Counter(added).items())
        if outcome in seen:
            return
        seen.add(outcome)
        self._tries += 1
        self._limit(self._tries > _MAX_SEARCH)
        for face in meld.additions():
            if face.card in cards:
                rest = without(cards, face.card)
                yield from self._grow(meld.added(face, 0), (*added, face), rest, seen)
        yield added, cards

    @staticmethod
    def _limit(passed: bool) -> None:
        if passed:
            raise IllegalMove(msg("There are too many ways to try. Lay fewer cards at a time."))
