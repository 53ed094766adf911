"""Positions in bulk, as one seat sees them: a column for each fact, and a row for each position."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.rummy500.card_sense import own_seat, rivals
from cardgames.bots.rummy500.layouts import Layout, as_it_lies, closed_places
from cardgames.bots.rummy500.masks import ALL, mask_of
from cardgames.engine.rummy500.cards import JOKER, PACK
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View

Ints = NDArray[np.int64]


class Positions(NamedTuple):
    """Many positions as one seat sees them, with a column for each fact.

    The seat has just discarded, or else is about to draw. Sets of cards are bitmasks. `next_` is
    the next player, and `later_` all the rivals after that one.
    """

    # What the seat's own lays decide.
    hand: Ints
    jokers: Ints
    has_meld: Ints
    gained: Ints
    gave: Ints
    fits: Ints
    run_ends: Ints
    swaps: Ints
    own_swaps: Ints
    # What they leave alone.
    pile: Ints
    pile_jokers: Ints
    unseen: Ints
    unseen_jokers: Ints
    stock: Ints
    rivals: Ints
    own_points: Ints
    rival_points: Ints
    next_known: Ints
    next_jokers: Ints
    next_thrown: Ints
    next_size: Ints
    next_has_meld: Ints
    later_known: Ints
    later_jokers: Ints
    later_size: Ints
    later_have_meld: Ints
    last_size: Ints
    shortest_hand: Ints
    draws_one: Ints
    ends_with_stock: Ints
    # How the turn ends.
    discard: Ints
    about_to_draw: Ints


def before_drawing(views: Sequence[View]) -> Positions:
    rows = [
        (*laid, *_table(view), 0, 1) for view in views for laid in _laid(view, [as_it_lies(view)])
    ]
    return Positions(*np.array(rows, np.int64).T)


def after_discarding(
    views: Sequence[View], layouts: Sequence[Sequence[Layout]]
) -> tuple[Positions, Ints, Ints]:
    """Each view's layouts with each discard; and for each row, its layout's number and its card.

    The layouts are numbered straight through, from the first view's to the last's.
    """
    pairs = zip(views, layouts, strict=True)
    laid = np.array([row for view, some in pairs for row in _laid(view, some)], np.int64)
    tables = np.array([(*_table(view), 0, 0) for view in views], np.int64)
    rows = np.hstack([laid, tables.repeat([len(some) for some in layouts], axis=0)])
    ready = Positions(*rows.T)
    throwable = ready.hand | np.minimum(ready.jokers, 1) << int(JOKER)
    numbers, cards = np.nonzero(throwable[:, None] >> np.arange(JOKER + 1) & 1)
    ready = Positions(*rows.T.take(numbers, axis=1))
    discard, is_joker = 1 << cards & ALL, cards == JOKER
    thrown = ready._replace(
        hand=ready.hand ^ discard,
        jokers=ready.jokers - is_joker,
        pile=ready.pile | discard,
        pile_jokers=ready.pile_jokers + is_joker,
        discard=discard,
    )
    return thrown, numbers, cards


def _laid(view: View, layouts: Sequence[Layout]) -> Iterator[tuple[int, ...]]:
    """The network learnt under the usual `add` and `swap`, so the others are put in their terms.

    A closed meld counts while there is a stock, since it is then likely to open. Where a swap
    scores for the swapper, a seat has nothing to hope for from the jokers that it laid.
    """
    lost = set() if view.stock_size else closed_places(view)
    owner_scores = view.rules.swap == "owner"
    for layout in layouts:
        fits = run_ends = swaps = own_swaps = 0
        for place, spot in enumerate(layout.spots):
            if place not in lost:
                fits |= spot.fits
                run_ends |= spot.run_ends
                swaps |= spot.swaps
                own_swaps |= spot.own_swaps
        gained = layout.gained - PILE_PENALTY * layout.must_meld
        hand = (layout.cards, layout.jokers, layout.has_meld)
        yield (*hand, gained, layout.gave, fits, run_ends, swaps, own_swaps if owner_scores else 0)


def _table(view: View) -> tuple[int, ...]:
    seat, others = own_seat(view), rivals(view)
    after, *later = others
    sizes, on_table = view.hand_sizes, view.on_table
    later_known = [card for rival in later for card in view.known[rival]]
    seen = [face.card for meld in view.melds for face in meld.faces]
    seen += (*view.hand, *view.pile, *view.known[after], *later_known)
    return (
        mask_of(view.pile),
        view.pile.count(JOKER),
        ALL ^ mask_of(seen),
        PACK.count(JOKER) - seen.count(JOKER),
        view.stock_size,
        len(others),
        on_table[seat] - view.penalties[seat],
        sum(on_table[rival] - view.penalties[rival] for rival in others),
        mask_of(view.known[after]),
        view.known[after].count(JOKER),
        mask_of(view.discarded[after]),
        sizes[after],
        view.has_meld[after],
        mask_of(later_known),
        later_known.count(JOKER),
        sum(sizes[rival] for rival in later),
        sum(view.has_meld[rival] for rival in later),
        sizes[others[-1]],
        min(sizes[rival] for rival in others),
        view.rules.draw == "one",
        view.rules.empty_stock == "end-round",
    )
