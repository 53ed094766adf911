"""The coach of 500: the expert's move with a reason, and what another move would have cost."""

import random
from collections.abc import Sequence
from math import hypot, inf, sqrt
from statistics import fmean, stdev

from cardgames.bots.advice import Hint, Option, Verdict
from cardgames.bots.rummy500 import normal
from cardgames.bots.rummy500.expert import decide, plan_turn
from cardgames.bots.rummy500.layouts import as_it_lies
from cardgames.bots.rummy500.network import trained
from cardgames.bots.rummy500.plans import Plan, best_plans, edges_of_drawing
from cardgames.bots.rummy500.reasons import reason_for, reason_to_prefer
from cardgames.bots.rummy500.sense import Lay, can_meld, own_seat, rivals
from cardgames.bots.rummy500.worlds import after, imagine, view_after
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Discard, Take
from cardgames.engine.rummy500.state import State
from cardgames.engine.rummy500.view import View, view_of

_MOST_WORLDS, _FEWEST_WORLDS = 32, 3
_WORK = 480
_BREADTH = 6
_SAME_TURN_REORDERED = 1

# An allowance for the network's own mistakes, which no number of worlds would average out.
_NETWORK_ERROR = 3


def hint(view: View, rng: random.Random) -> Hint:
    decision = decide(view, rng)
    return Hint((Option(decision.move, 0, reason_for(view, decision)),))


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    """Tries the expert's move and the played one in the same imagined worlds.

    The expert has chosen before those worlds are dealt, so their luck cannot flatter its move.
    """
    decision = decide(view, rng)
    if played == decision.move or played in decision.plan.layout.lays:
        return None
    worlds = [imagine(view, rng) for _ in range(_affordable_worlds(view))]
    if isinstance(played, Lay | Discard):
        actual = best_turn_starting(played, view, rng)
        if actual.edge > decision.plan.edge - _SAME_TURN_REORDERED:
            return None
        ends = [[after(world, plan.moves) for world in worlds] for plan in (decision.plan, actual)]
        reason = reason_to_prefer(view, decision, actual)
    else:
        ends = [_turns_from(move, decision.plan, worlds) for move in (decision.move, played)]
        reason = reason_for(view, decision)
    luck = rng.getrandbits(64)
    better, worse = (_edges_a_turn_later(states, view, luck) for states in ends)
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    if (gain := fmean(gains)) <= 0:
        return None
    return Verdict(
        decision.move, gain, hypot(stdev(gains) / sqrt(len(gains)), _NETWORK_ERROR), reason
    )


def best_turn_starting(played: Lay | Discard, view: View, rng: random.Random) -> Plan:
    if isinstance(played, Discard):
        # A discard is never the same turn in another order, so its edge needs no estimate.
        return Plan(as_it_lies(view), played, edge=-inf)
    later = view_after(view, played, rng)
    rest, seat = plan_turn(later), own_seat(view)
    gained = later.on_table[seat] - view.on_table[seat] + rest.layout.gained
    whole = rest.layout._replace(lays=(played, *rest.layout.lays), gained=gained)
    return rest._replace(layout=whole)


def _affordable_worlds(view: View) -> int:
    """The cost of a world grows with the players, and faster with the cards that they must sort."""
    cards = len(view.pile) + max(view.hand_sizes)
    cost = 2 * len(view.hand_sizes) + cards + cards**2 // 25
    return max(_FEWEST_WORLDS, min(_MOST_WORLDS, _WORK // cost))


def _turns_from(start: Move, with_pile: Plan, worlds: Sequence[State]) -> list[State]:
    """Each world after a whole turn that starts by drawing, or by taking the pile."""
    if start == Take():
        return [after(world, (start, *with_pile.moves)) for world in worlds]
    drawn = [after(world, [start]) for world in worlds]
    plans = best_plans(trained(), [view_of(world, world.turn) for world in drawn], _BREADTH)
    return [after(world, plan.moves) for world, plan in zip(drawn, plans, strict=True)]


def _edges_a_turn_later(worlds: Sequence[State], view: View, luck: int) -> list[float]:
    """The seat's edge in each world, once its rivals have answered as `normal` would."""
    answered = [
        _answered(world, own_seat(view), random.Random(luck + number))
        for number, world in enumerate(worlds)
    ]
    going_on = [world for world in answered if world.turn is not None]
    foreseen = dict(zip(going_on, _edges_to_move(going_on), strict=True))
    return [foreseen[world] if world in foreseen else _edge(world, view) for world in answered]


def _answered(world: State, seat: int, rng: random.Random) -> State:
    while world.turn not in (seat, None):
        world = after(world, [normal.choose(view_of(world, world.turn), rng)])
    return world


def _edges_to_move(worlds: Sequence[State]) -> list[float]:
    if not worlds:
        return []
    edges = edges_of_drawing(trained(), [view_of(world, world.turn) for world in worlds])
    taken = [view_of(after(world, [Take()]), world.turn) for world in worlds]
    if takers := [number for number, view in enumerate(taken) if can_meld(view.hand)]:
        plans = best_plans(trained(), [taken[number] for number in takers], _BREADTH)
        for number, plan in zip(takers, plans, strict=True):
            edges[number] = max(edges[number], plan.edge)
    return edges


def _edge(ended: State, view: View) -> float:
    scored = [total - before for total, before in zip(ended.scores, view.scores, strict=True)]
    return scored[own_seat(view)] - fmean(scored[seat] for seat in rivals(view))
