"""The best way to finish a turn: every promising layout with every discard, put to the network."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cardgames.bots.rummy500.features import Floats, left_in_hand
from cardgames.bots.rummy500.layouts import Layout, layouts
from cardgames.bots.rummy500.masks import Ints
from cardgames.bots.rummy500.network import Network, banked, foresee, is_over
from cardgames.bots.rummy500.positions import Positions, after_discarding, before_drawing
from cardgames.bots.rummy500.sense import Lay, own_seat, rivals
from cardgames.engine.rummy500.cards import PACK
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View

# The points that it would give up to end a match that it leads, or to prolong one that it trails.
_THE_MATCH = 60


class Plan(NamedTuple):
    """`edge` is the seat's expected score for the round, less its rivals' mean."""

    layout: Layout
    discard: Discard
    edge: float

    @property
    def moves(self) -> tuple[Lay | Discard, ...]:
        return (*self.layout.lays, self.discard)

    @property
    def goes_out(self) -> bool:
        return self.layout.held == 1


def best_plans(network: Network, views: Sequence[View], breadth: int) -> list[Plan]:
    """A plan for each view, chosen among `breadth` layouts. Many views at once cost less each."""
    options = [layouts(view, breadth) for view in views]
    numbered = [layout for some in options for layout in some]
    positions, numbers, cards = after_discarding(views, options)
    scores, over = foresee(network, positions), is_over(positions)
    edges = np.minimum(edges_of(scores), np.where(over, np.inf, _ceiling(positions)))
    plans = []
    for view, rows in zip(views, rows_by_view(options, numbers), strict=True):
        merits = edges[rows]
        if over[rows].any():
            merits = merits + _THE_MATCH * over[rows] * _match_result(view, scores[rows, 0])
        row = rows.start + int(merits.argmax())
        plans.append(Plan(numbered[numbers[row]], Discard(PACK[cards[row]]), float(edges[row])))
    return plans


def edges_of_drawing(network: Network, views: Sequence[View]) -> list[float]:
    return [float(edge) for edge in edges_of(foresee(network, before_drawing(views)))]


def edges_of(scores: Floats) -> Floats:
    return scores[:, 0] - scores[:, 1]


def rows_by_view(options: Sequence[Sequence[Layout]], numbers: Ints) -> Iterator[slice]:
    """Which rows of `after_discarding` belong to each view."""
    bounds = np.searchsorted(numbers, np.cumsum([0, *map(len, options)]))
    return (slice(start, stop) for start, stop in pairwise(bounds.tolist()))


def _ceiling(at: Positions) -> Floats:
    """With one card and nothing to draw, the next player can end the round: expect no better."""
    none = np.zeros_like(at.stock)
    # Their last card will count against nobody, just as if it lay in the stock.
    is_unseen = ((at.next_known | at.next_jokers) == 0).astype(np.int64)
    gone_out = at._replace(next_known=none, next_jokers=none, stock=is_unseen)
    edges = edges_of(banked(at) - left_in_hand(gone_out))
    return np.where((at.stock == 0) & (at.next_size == 1), edges, np.float32(np.inf))


def _match_result(view: View, own_scores: Floats) -> Ints:
    """If the round ended on these scores: 1 for a likely win, -1 for a loss, 0 to play on."""
    unseen, on_table = view.unseen(), view.on_table
    hidden_card = sum(card.penalty for card in unseen) / max(len(unseen), 1)
    best_rival = max(
        view.scores[seat]
        + on_table[seat]
        - view.penalties[seat]
        - sum(card.penalty for card in view.known[seat])
        - hidden_card * (view.hand_sizes[seat] - len(view.known[seat]))
        for seat in rivals(view)
    )
    totals = view.scores[own_seat(view)] + own_scores
    ends = np.maximum(totals, best_rival) >= view.rules.target
    return np.where(ends, np.sign(totals - best_rival), 0).astype(np.int64)
