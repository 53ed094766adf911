"""Tries two moves in the same imagined worlds, as far as the seat's next turn."""

import random
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from cardgames.bots.rummy500 import normal
from cardgames.bots.rummy500.card_sense import can_meld, own_seat
from cardgames.bots.rummy500.expert.plans import Outlook, Plan, best_plans, outlooks_of_drawing
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import State
from cardgames.engine.rummy500.view import View, view_of

_MOST_WORLDS, _FEWEST_WORLDS = 32, 3
_WORK = 480
_BREADTH = 6
_SURE = 4

Turn = tuple[Move, Plan]
"""A move, and the plan that it begins. For a draw the plan is made afresh in each world."""


class Gain(NamedTuple):
    """How much more one turn is worth than another, its standard error, and the same in points."""

    worth: float
    error: float
    points: float


def gains(stakes: Stakes, better: Turn, worse: Turn, rng: random.Random) -> Iterator[Gain]:
    """Ever closer figures, one for each further batch of worlds, until the answer is plain."""
    worths: list[float] = []
    points: list[float] = []
    while True:
        worlds = [imagine(stakes.view, rng) for _ in range(affordable_worlds(stakes.view))]
        luck = rng.getrandbits(64)
        ours, theirs = (
            _a_turn_later(stakes, _played(stakes, *turn, worlds), luck) for turn in (better, worse)
        )
        for one, other in zip(ours, theirs, strict=True):
            worths.append(one.worth - other.worth)
            points.append(one.edge - other.edge)
        yield (gain := Gain(fmean(worths), stdev(worths) / sqrt(len(worths)), fmean(points)))
        if abs(gain.worth) >= _SURE * gain.error:
            return


def affordable_worlds(view: View) -> int:
    """The cost of a world grows with the players, and faster with the cards that they must sort."""
    cards = len(view.pile) + max(view.hand_sizes)
    cost = 2 * len(view.hand_sizes) + cards + cards**2 // 25
    return max(_FEWEST_WORLDS, min(_MOST_WORLDS, _WORK // cost))


def _played(stakes: Stakes, move: Move, plan: Plan, worlds: Sequence[State]) -> list[State]:
    """Each world after the whole turn."""
    if move != Draw():
        start = [Take()] if move == Take() else []
        return [after(world, (*start, *plan.moves)) for world in worlds]
    drawn = [after(world, [Draw()]) for world in worlds]
    plans = best_plans(stakes, [view_of(world, world.turn) for world in drawn], _BREADTH)
    return [after(world, each.moves) for world, each in zip(drawn, plans, strict=True)]


def _a_turn_later(stakes: Stakes, worlds: Sequence[State], luck: int) -> list[Outlook]:
    """In each world, once the rivals have answered as `normal` would."""
    later = [
        answered(world, own_seat(stakes.view), random.Random(luck + number))
        for number, world in enumerate(worlds)
    ]
    going_on = [world for world in later if world.turn is not None]
    foreseen = dict(zip(going_on, _outlooks_to_move(stakes, going_on), strict=True))
    return [foreseen.get(world) or Outlook(*stakes.of_totals(world.scores)) for world in later]


def answered(world: State, seat: int, rng: random.Random) -> State:
    """At the seat's next turn, or at the end of the round."""
    while world.turn not in (seat, None):
        world = after(world, [normal.choose(view_of(world, world.turn), rng)])
    return world


def _outlooks_to_move(stakes: Stakes, worlds: Sequence[State]) -> list[Outlook]:
    if not worlds:
        return []
    views = [view_of(world, world.turn) for world in worlds]
    outlooks = outlooks_of_drawing(stakes, views)
    taken = [view_of(after(world, [Take()]), world.turn) for world in worlds]
    if takers := [number for number, view in enumerate(taken) if can_meld(view.hand)]:
        plans = best_plans(stakes, [taken[number] for number in takers], _BREADTH)
        for number, plan in zip(takers, plans, strict=True):
            outlooks[number] = max(outlooks[number], plan.outlook)
    return outlooks
