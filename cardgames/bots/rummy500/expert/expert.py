"""A strong player: searches the ways to play its turn, and judges them with a trained network."""

import random
from collections import Counter
from math import ceil
from statistics import fmean
from typing import NamedTuple

from cardgames.bots.rummy500 import normal
from cardgames.bots.rummy500.card_sense import can_meld, rivals
from cardgames.bots.rummy500.endings import (
    draw_ends_round,
    loses,
    may_pay_to_play_on,
    surviving_turn,
    winning_move,
    winning_turn,
)
from cardgames.bots.rummy500.expert.plans import (
    Outlook,
    Plan,
    best_plans,
    outlooks_of_drawing,
    plan_of,
    ranked_plans,
)
from cardgames.bots.rummy500.expert.queen import dread, keeps_queen
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.layouts import as_it_lies
from cardgames.bots.rummy500.totals import booked
from cardgames.bots.rummy500.worlds import view_after
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

BREADTH = 80
_DRAWS_IMAGINED, _FEWEST_DRAWS = 24, 4
_BREADTH_IMAGINED = 10
_CLOSE_CALL = 20
# Asking the network has a cost however narrow the search, so below this it goes by rules of thumb.
_EFFORT_FOR_A_SEARCH = 0.1
_EFFORT_FOR_A_TRIAL = 1.0


class Decision(NamedTuple):
    """The expert's move, and the plan behind it.

    Before the draw, `plan` is what the seat would do with the pile, take it or not.
    """

    move: Move
    plan: Plan
    drawing: Outlook | None = None


def choose(view: View, rng: random.Random, effort: float = 1.0) -> Move:
    owes_a_hard_meld = view.must_meld and not can_meld(view.hand)
    if effort < _EFFORT_FOR_A_SEARCH and not owes_a_hard_meld:
        return normal.choose(view, rng)
    return winning_move(view) or decide(Stakes(view), rng, effort).move


def decide(stakes: Stakes, rng: random.Random, effort: float = 1.0) -> Decision:
    """The best move by the network's lights that does not lose the match for certain.

    Before a discard that keeps the Queen it tries that out, and notes the result in the stakes.
    """
    view = stakes.view
    if view.phase is not Phase.DRAW:
        plan = plan_turn(stakes, view, effort)
        if keeps_queen(plan) and not plan.layout.lays and effort >= _EFFORT_FOR_A_TRIAL:
            stakes.dread = dread(view, rng)
            plan = plan_turn(stakes, view, effort) if stakes.dread else plan
        return Decision(plan.moves[0], plan)
    plan = plan_turn(stakes, view_after(view, Take(), rng), effort)
    must_play_on = loses(view, Draw()) and may_pay_to_play_on(view)
    may_take = not plan.layout.must_meld or (
        _may_lose_by_drawing(view) and may_pay_to_play_on(view)
    )
    drawing = _outlook_of_drawing(stakes, plan, rng, effort if may_take else 0)
    takes = (may_take and plan.outlook.worth > drawing.worth) or must_play_on
    return Decision(Take() if takes else Draw(), plan, drawing)


def plan_turn(stakes: Stakes, view: View, effort: float = 1.0) -> Plan:
    (plan,) = best_plans(stakes, [view], ceil(BREADTH * effort))
    if not loses(view, plan.moves[0]):
        return plan
    for other in ranked_plans(stakes, view, [as_it_lies(view)]):
        if not loses(view, other.discard):
            return other
    turn = surviving_turn(view)
    return plan_of(stakes, view, *turn) if turn else plan


def winning_plan(stakes: Stakes, view: View) -> Plan | None:
    turn = winning_turn(view)
    return plan_of(stakes, view, *turn) if turn else None


def _may_lose_by_drawing(view: View) -> bool:
    """Only then is the pile taken for no meld, or a round might never end."""
    totals = booked(view)
    return draw_ends_round(view) and any(totals[s] >= view.rules.target for s in rivals(view))


def _outlook_of_drawing(
    stakes: Stakes, with_pile: Plan, rng: random.Random, effort: float
) -> Outlook:
    """A glance settles most cases. A close one gets a second opinion, from imagined draws."""
    view = stakes.view
    (at_a_glance,) = outlooks_of_drawing(stakes, [view])
    count = round(_DRAWS_IMAGINED * effort)
    # The network knows nothing of the match, so a draw that may end it has to be played out.
    may_end_match = stakes.near and draw_ends_round(view)
    is_close = abs(with_pile.outlook.edge - at_a_glance.edge) <= _CLOSE_CALL
    if not may_end_match and (not is_close or count < _FEWEST_DRAWS):
        return at_a_glance
    draws = Counter(view_after(view, Draw(), rng) for _ in range(max(count, _FEWEST_DRAWS)))
    plans = best_plans(stakes, list(draws), _BREADTH_IMAGINED)
    columns = zip(*(plan.outlook for plan in plans), strict=True)
    imagined = Outlook(*(fmean(column, list(draws.values())) for column in columns))
    if may_end_match:
        return imagined
    return Outlook(*map(fmean, zip(at_a_glance, imagined, strict=True)))
