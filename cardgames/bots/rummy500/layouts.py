"""The search for ways to lay a hand: which melds, additions and swaps, and in what order."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from cardgames.bots.rummy500.card_sense import Lay, cards_of, own_seat, points
from cardgames.bots.rummy500.masks import ACES, TENS, THE_QUEEN, mask_of, outs
from cardgames.engine.rummy500.cards import JOKER, Card, Face
from cardgames.engine.rummy500.legal import open_melds, threes
from cardgames.engine.rummy500.melds import Kind, TableMeld, kind_of
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

_MINE, _THEIRS = 0, 1
_SMALL_HAND = 7
_SEARCH_EFFORT = 25
_JOKER_IN_HAND = 17
_STILL_LAYABLE = 0.8


class MeldTarget:
    """A meld as a place to lay cards. It asks the engine what fits, and keeps the answers."""

    def __init__(self, meld: TableMeld) -> None:
        self.meld = meld
        self.fits = mask_of(face.card for face in meld.additions())
        self.swaps = mask_of(meld.swaps())
        self.wants = self.fits | self.swaps
        self.run_ends = self.fits if meld.kind is Kind.RUN else 0
        self.own_swaps = mask_of(
            card for card in meld.swaps() if meld.owners[meld.joker_place(card)] == _MINE
        )

    @cached_property
    def additions(self) -> dict[Face, "MeldTarget"]:
        return {face: _spot(self.meld.added(face, _MINE)) for face in self.meld.additions()}

    @cached_property
    def swapped(self) -> list[tuple[Card, "MeldTarget"]]:
        return [(card, spot_of(self.meld.swapped(card), _MINE)) for card in self.meld.swaps()]


_spot = lru_cache(maxsize=2048)(MeldTarget)


@lru_cache(maxsize=2048)
def spot_of(meld: TableMeld, seat: int) -> MeldTarget:
    """Only a joker's owner matters from here on, so melds that differ in no more share a spot."""
    owners = tuple(
        _THEIRS if face.card == JOKER and owner != seat else _MINE
        for face, owner in zip(meld.faces, meld.owners, strict=True)
    )
    return _spot(meld._replace(owners=owners))


class Layout(NamedTuple):
    """The hand and the table after some lays, which `gained` points and `gave` some to rivals."""

    lays: tuple[Lay, ...]
    cards: int
    jokers: int
    gained: int
    gave: int
    has_meld: bool
    must_meld: bool
    spots: tuple[MeldTarget, ...]

    @property
    def held(self) -> int:
        return self.cards.bit_count() + self.jokers


class Three(NamedTuple):
    """A new meld of three cards that could be laid."""

    move: Meld
    cards: int
    jokers: int
    points: int
    spot: MeldTarget


class _Found(NamedTuple):
    promise: float
    layout: Layout


_promise = attrgetter("promise")


def as_it_lies(view: View) -> Layout:
    seat, hand = own_seat(view), view.hand
    spots = tuple(spot_of(meld, seat) for meld in view.melds)
    return Layout(
        (), mask_of(hand), hand.count(JOKER), 0, 0, view.has_meld[seat], view.must_meld, spots
    )


def closed_places(view: View) -> set[int]:
    """The spots that the house rule `add` keeps from the seat, whatever it lays in this turn."""
    allowed = open_melds(view, own_seat(view))
    return {place for place in range(len(view.melds)) if place + 1 not in allowed}


def layouts(view: View, most: int) -> list[Layout]:
    """About `most` promising layouts, and the one with no lays. The work grows with `most`.

    After taking the pile, only layouts with a new meld are listed, if there is any.
    """
    start = as_it_lies(view)
    if view.phase is not Phase.LAY:
        return [start]
    found = _search(view, start, most)
    if not start.must_meld:
        return [start, *_finalists(found, most)]
    if with_meld := [each for each in found if not each.layout.must_meld]:
        return _finalists(with_meld, most)
    excused = layouts(view._replace(must_meld=False), most)
    return [layout._replace(must_meld=True) for layout in excused]


def _finalists(found: list[_Found], most: int) -> list[Layout]:
    """Promise assumes that there is another turn to come, so the richest and barest get in too."""
    promising = _best(found, most)
    if len(found) <= most:
        return promising
    every = [each.layout for each in found]
    richest = max(every, key=lambda layout: layout.gained)
    barest = min(every, key=lambda layout: (layout.held, -layout.gained))
    return [*promising, richest, barest]


def _best(found: list[_Found], most: int) -> list[Layout]:
    return [each.layout for each in nlargest(most, found, key=_promise)]


def _search(view: View, start: Layout, most: int) -> list[_Found]:
    """A beam search. Layouts compete only with those that have got as far as they have."""
    within_reach = sum(
        face.card == JOKER
        for spot in start.spots
        if spot.swaps & start.cards
        for face in spot.meld.faces
    )
    melds = [three(move) for move in threes(view.hand + (JOKER,) * within_reach)]
    closed, scores_swaps = closed_places(view), view.rules.swap == "swapper"
    width = max(1, most * _SEARCH_EFFORT // len(view.hand) ** 2)
    stages: dict[int, list[_Found]] = {_left_to_lay(start): [_Found(0, start)]}
    found: dict[tuple[int, ...], _Found] = {}
    while stages:
        for layout in _best(stages.pop(max(stages)), width):
            for after in _steps(layout, melds, closed, scores_swaps):
                wanted = swaps = 0
                for spot in after.spots:
                    wanted |= spot.wants
                    swaps |= spot.swaps
                key = (after.cards, after.jokers, after.gained, after.must_meld, wanted, swaps)
                if key not in found:
                    found[key] = _Found(_rough_worth(after, wanted), after)
                    stages.setdefault(_left_to_lay(after), []).append(found[key])
    return list(found.values())


def _left_to_lay(layout: Layout) -> int:
    """A measure that every lay lowers, even a swap."""
    return 2 * layout.cards.bit_count() + layout.jokers


def _rough_worth(layout: Layout, wanted: int) -> float:
    layable = layout.cards & (wanted | outs(layout.cards))
    later = 5 * (layable.bit_count() + (layable & TENS).bit_count())
    later += 20 * (layable & ACES).bit_count() + 45 * bool(layable & THE_QUEEN)
    return layout.gained + _STILL_LAYABLE * later + _JOKER_IN_HAND * layout.jokers


def _steps(
    layout: Layout, melds: list[Three], closed: set[int], scores_swaps: bool
) -> Iterator[Layout]:
    yield from _melded(layout, melds)
    if layout.has_meld:
        for place, spot in enumerate(layout.spots):
            if place in closed:
                continue
            if spot.swaps & layout.cards:
                yield from _swapped(layout, place, scores_swaps)
            if (layout.jokers or spot.fits & layout.cards) and not layout.must_meld:
                yield from _added(layout, place)


def _melded(layout: Layout, melds: list[Three]) -> Iterator[Layout]:
    cards, jokers = layout.cards, layout.jokers
    if not melds or layout.held <= 3:
        return
    # A big hand has hundreds of melds with a joker, and needs only those for its stray cards.
    worth_a_joker = cards if layout.held <= _SMALL_HAND else cards & ~outs(cards)
    for meld in melds:
        _, used, wild, _, _ = meld
        if not (used & ~cards or wild > jokers or (wild and used and not used & worth_a_joker)):
            yield melded(layout, meld)


def melded(layout: Layout, meld: Three) -> Layout:
    lays, cards, jokers, gained, gave, _, _, spots = layout
    move, used, wild, worth, spot = meld
    return Layout(
        (*lays, move),
        cards ^ used,
        jokers - wild,
        gained + worth,
        gave,
        True,
        False,
        (*spots, spot),
    )


def _added(layout: Layout, place: int) -> Iterator[Layout]:
    if layout.held > 1:
        for face in layout.spots[place].additions:
            if layout.jokers if face.card == JOKER else layout.cards >> face.card & 1:
                yield added(layout, place, face)


def added(layout: Layout, place: int, face: Face) -> Layout:
    lays, cards, jokers, gained, gave, has_meld, must_meld, spots = layout
    return Layout(
        (*lays, Add(place + 1, face)),
        cards & ~(1 << face.card),
        jokers - (face.card == JOKER),
        gained + face.card.points,
        gave,
        has_meld,
        must_meld,
        (*spots[:place], spots[place].additions[face], *spots[place + 1 :]),
    )


def _swapped(layout: Layout, place: int, scores_swaps: bool) -> Iterator[Layout]:
    lays, cards, jokers, gained, gave, _, must_meld, spots = layout
    for card, spot in spots[place].swapped:
        if cards >> card & 1:
            if spots[place].own_swaps >> card & 1:
                mine, theirs = card.points - JOKER.points, 0
            elif scores_swaps:
                mine, theirs = card.points, -JOKER.points
            else:
                mine, theirs = 0, card.points - JOKER.points
            yield Layout(
                (*lays, Swap(place + 1, card)),
                cards ^ 1 << card,
                jokers + 1,
                gained + mine,
                gave + theirs,
                True,
                must_meld,
                (*spots[:place], spot, *spots[place + 1 :]),
            )


@cache
def three(move: Meld) -> Three:
    cards = cards_of(move)
    meld = TableMeld(kind_of(move.faces), move.faces, (_MINE,) * len(cards))
    return Three(move, mask_of(cards), cards.count(JOKER), points(cards), _spot(meld))
