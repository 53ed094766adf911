"""A strong player: searches the ways to play its turn, and judges them with a trained network."""

import random
from collections import Counter
from math import ceil
from statistics import fmean
from typing import NamedTuple

from cardgames.bots.rummy500 import normal
from cardgames.bots.rummy500.network import trained
from cardgames.bots.rummy500.plans import Plan, best_plans, edges_of_drawing
from cardgames.bots.rummy500.sense import can_meld
from cardgames.bots.rummy500.worlds import view_after
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

_BREADTH = 80
_DRAWS_IMAGINED, _FEWEST_DRAWS = 24, 4
_BREADTH_IMAGINED = 10
_CLOSE_CALL = 20
# Asking the network has a cost however narrow the search, so below this it goes by rules of thumb.
_EFFORT_FOR_A_SEARCH = 0.1


class Decision(NamedTuple):
    """Before the draw, `plan` is what the seat would do with the pile, take it or not."""

    move: Move
    plan: Plan


def choose(view: View, rng: random.Random, effort: float = 1.0) -> Move:
    owes_a_hard_meld = view.must_meld and not can_meld(view.hand)
    if effort < _EFFORT_FOR_A_SEARCH and not owes_a_hard_meld:
        return normal.choose(view, rng)
    return decide(view, rng, effort).move


def decide(view: View, rng: random.Random, effort: float = 1.0) -> Decision:
    if view.phase is not Phase.DRAW:
        plan = plan_turn(view, effort)
        return Decision(plan.moves[0], plan)
    plan = plan_turn(view_after(view, Take(), rng), effort)
    takes = not plan.layout.must_meld and _beats_drawing(view, plan.edge, rng, effort)
    return Decision(Take() if takes else Draw(), plan)


def plan_turn(view: View, effort: float = 1.0) -> Plan:
    return best_plans(trained(), [view], ceil(_BREADTH * effort))[0]


def _beats_drawing(view: View, edge: float, rng: random.Random, effort: float) -> bool:
    """A glance settles most cases. A close one gets a second opinion, from imagined draws."""
    (at_a_glance,) = edges_of_drawing(trained(), [view])
    count = round(_DRAWS_IMAGINED * effort)
    if abs(edge - at_a_glance) > _CLOSE_CALL or count < _FEWEST_DRAWS:
        return edge > at_a_glance
    draws = Counter(view_after(view, Draw(), rng) for _ in range(count))
    plans = best_plans(trained(), list(draws), _BREADTH_IMAGINED)
    imagined = fmean([plan.edge for plan in plans], list(draws.values()))
    return edge > (at_a_glance + imagined) / 2
