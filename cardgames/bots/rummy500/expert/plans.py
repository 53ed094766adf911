"""The best way to finish a turn: every promising layout with every discard, put to the network."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cardgames.bots.rummy500.card_sense import Lay, own_seat
from cardgames.bots.rummy500.expert.features import Floats, left_in_hand
from cardgames.bots.rummy500.expert.network import banked, foresee, is_over, trained
from cardgames.bots.rummy500.expert.positions import (
    Ints,
    Positions,
    after_discarding,
    before_drawing,
)
from cardgames.bots.rummy500.expert.stakes import Stakes, Values
from cardgames.bots.rummy500.layouts import Layout, as_it_lies, layouts
from cardgames.bots.rummy500.masks import THE_QUEEN
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.rummy500.cards import PACK
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View, view_of


class Outlook(NamedTuple):
    """How the rest of a round is expected to go.

    `edge` is the seat's expected score for the round, less its rivals' mean. `worth` is in the
    measure of the stakes, so far from the target it is the same.
    """

    worth: float
    edge: float


class Plan(NamedTuple):
    """A way to finish a turn: what to lay, what to discard, and the outlook after that."""

    layout: Layout
    discard: Discard
    outlook: Outlook

    @property
    def moves(self) -> tuple[Lay | Discard, ...]:
        return (*self.layout.lays, self.discard)

    @property
    def goes_out(self) -> bool:
        return self.layout.held == 1


class _Weighed(NamedTuple):
    layouts: list[Layout]
    numbers: Ints
    cards: Ints
    worths: Values
    edges: Floats

    def plan(self, row: int) -> Plan:
        outlook = Outlook(float(self.worths[row]), float(self.edges[row]))
        return Plan(self.layouts[self.numbers[row]], Discard(PACK[self.cards[row]]), outlook)


def best_plans(stakes: Stakes, views: Sequence[View], breadth: int) -> list[Plan]:
    """A plan for each view, chosen among `breadth` layouts. Many views at once cost less each."""
    options = [layouts(view, breadth) for view in views]
    found = _weighed(stakes, views, options)
    return [
        found.plan(rows.start + int(found.worths[rows].argmax()))
        for rows in rows_by_view(options, found.numbers)
    ]


def ranked_plans(stakes: Stakes, view: View, options: Sequence[Layout]) -> list[Plan]:
    """Each of these layouts with each discard, best first."""
    found = _weighed(stakes, [view], [options])
    return [found.plan(row) for row in np.argsort(-found.worths, kind="stable")]


def plan_of(stakes: Stakes, view: View, lays: Sequence[Lay], discard: Discard) -> Plan:
    """A turn that was not found by the search for layouts."""
    seat = own_seat(view)
    later = view_of(after(imagine(view, random.Random(0)), lays), seat)
    gained = later.on_table[seat] - view.on_table[seat]
    gave = sum(later.on_table) - sum(view.on_table) - gained
    layout = as_it_lies(later)._replace(lays=tuple(lays), gained=gained, gave=gave)
    return next(plan for plan in ranked_plans(stakes, view, [layout]) if plan.discard == discard)


def outlooks_of_drawing(stakes: Stakes, views: Sequence[View]) -> list[Outlook]:
    scores = foresee(trained(), before_drawing(views))
    worths = stakes.worth(scores, np.zeros(len(views), np.bool_))
    return list(map(Outlook, worths.tolist(), edges_of(scores).tolist()))


def scores_after(at: Positions) -> Floats:
    """What the network foresees after a discard, but never more than the rivals will allow."""
    scores = foresee(trained(), at)
    excess = np.maximum(edges_of(scores) - np.where(is_over(at), np.inf, _ceiling(at)), 0)
    scores[:, 0] -= excess
    return scores


def edges_of(scores: Floats) -> Floats:
    return scores[:, 0] - scores[:, 1]


def rows_by_view(options: Sequence[Sequence[Layout]], numbers: Ints) -> Iterator[slice]:
    """Which rows of `after_discarding` belong to each view."""
    bounds = np.searchsorted(numbers, np.cumsum([0, *map(len, options)]))
    return (slice(start, stop) for start, stop in pairwise(bounds.tolist()))


def _weighed(
    stakes: Stakes, views: Sequence[View], options: Sequence[Sequence[Layout]]
) -> _Weighed:
    positions, numbers, cards = after_discarding(views, options)
    scores = scores_after(positions)
    scores[positions.hand & THE_QUEEN != 0, 0] -= stakes.dread
    worths = stakes.worth(scores, is_over(positions))
    numbered = [layout for some in options for layout in some]
    return _Weighed(numbered, numbers, cards, worths, edges_of(scores))


def _ceiling(at: Positions) -> Floats:
    """With one card and nothing to draw, a rival can end the round: expect no better."""
    none, is_next = np.zeros_like(at.stock), at.next_size == 1
    # Their last card will count against nobody, just as if it lay in the stock.
    is_unseen = ((at.next_known | at.next_jokers) == 0).astype(np.int64)
    gone_out = at._replace(next_known=none, next_jokers=none, stock=is_unseen)
    # A later rival's last card is not told from the others', so all are counted against them.
    left = np.where(is_next[:, None], left_in_hand(gone_out), left_in_hand(at))
    edges = edges_of(banked(at) - left)
    return np.where((at.stock == 0) & (at.shortest_hand == 1), edges, np.float32(np.inf))
