"""The moves of one decision, each with the best turn that starts with it, and what parts them."""

import random
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cardgames.bots.rummy500.card_sense import Lay
from cardgames.bots.rummy500.coach.reasons import between_starts, between_turns
from cardgames.bots.rummy500.coach.reasons.causes import Reason
from cardgames.bots.rummy500.coach.reasons.keeping import QUEEN_IN_HAND
from cardgames.bots.rummy500.endings import (
    draw_ends_round,
    is_last_turn,
    loses,
    winning_move,
    wins,
)
from cardgames.bots.rummy500.expert.expert import BREADTH, decide, plan_turn, winning_plan
from cardgames.bots.rummy500.expert.plans import Outlook, Plan, plan_of, ranked_plans
from cardgames.bots.rummy500.expert.queen import THROW_HER, dread, keeps_queen
from cardgames.bots.rummy500.expert.stakes import CERTAIN, Stakes, chance_in
from cardgames.bots.rummy500.layouts import as_it_lies, layouts
from cardgames.bots.rummy500.worlds import view_after
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import msg

_MOST_LAYS = 4
# Smaller gaps are within the network's own error: in points, and in the chance of the match.
_NO_GAP, _NO_GAP_IN_CHANCE = 2.0, 1.0

WINS = Reason(
    msg("This wins you the match in this turn, whatever the others hold."),
    msg("You would miss a certain win in this turn."),
)
_LOSES = Reason(
    msg("This keeps you in the match. With the other move you would lose for certain."),
    msg("The round would end and you would lose the match, whatever the others hold."),
)
_END_NOW = Reason(msg("Ending the round now gives you the best chance of winning the match."))
PLAY_ON = Reason(msg("Ending the round now would lower your chance of winning the match."))
_MATCH_FIRST = Reason(
    msg(
        "The other move scores at least as much, but this move gives you a better chance "
        "of winning the match."
    ),
    msg("That move scores as many points, but gives you a worse chance of winning the match."),
)


class Candidate(NamedTuple):
    """A move, with the best turn that starts with it.

    For a draw, `plan` is what the seat would have done with the pile.
    """

    move: Move
    plan: Plan
    outlook: Outlook
    wins: bool = False
    loses: bool = False

    @property
    def chance(self) -> float:
        """Of winning the match, where that is the measure."""
        if self.wins or self.loses:
            return CERTAIN * self.wins
        return min(max(chance_in(*self.outlook), 1), CERTAIN - 1)


class Candidates:
    """The moves of one decision, ranked, with the reasons that part them."""

    def __init__(self, view: View, rng: random.Random) -> None:
        self.view = view
        self._reasons: dict[Move, Reason] = {}
        win = winning_move(view)
        self.stakes = Stakes(view, near=True if win else None)
        if view.phase is not Phase.DRAW and (plan := winning_plan(self.stakes, view)):
            self.best = self._choice(plan.moves[0], plan)
        else:
            move, plan, self._drawing = decide(self.stakes, rng)
            self.best = self._choice(win or move, plan)
            if move == THROW_HER and len(view.hand) > 1 and not self.stakes.dread:
                # The expert had no need to know how much worse it is to keep her.
                self.stakes.dread = dread(view, rng)

    @cached_property
    def others(self) -> list[Candidate]:
        """Best first. The expert's own turn in another order is no other choice."""
        if self.view.phase is Phase.DRAW:
            return [self.of(Take() if self.best.move == Draw() else Draw())]
        found = [self._choice(move, plan) for move, plan in self._first_moves()]
        return sorted(found, key=self.cost)

    def going_out(self) -> Candidate | None:
        """The best turn that lays all but the discard, if there is one.

        A poor one is seldom among `others`, which follow each first move with the best turn left.
        """
        view = self.view
        out = [layout for layout in layouts(view, BREADTH) if layout.held == 1]
        if not out:
            return None
        plan, rng = ranked_plans(self.stakes, view, out)[0], random.Random(0)
        for lay in plan.layout.lays:
            view = view_after(view, lay, rng)
        return Candidate(plan.moves[0], plan, plan.outlook, loses=loses(view, plan.discard))

    def of(self, move: Move) -> Candidate:
        """For any legal move."""
        if move == self.best.move:
            return self.best
        if not isinstance(move, Lay | Discard):
            return self._choice(move, self.best.plan)
        if move in self.best.plan.layout.lays:
            return self.best._replace(move=move)
        if listed := [choice for choice in self.others if choice.move == move]:
            return listed[0]
        assert isinstance(move, Lay), "every discard is listed"
        return self._choice(move, self._best_after(move))

    def cost(self, other: Candidate) -> float:
        best = self.best
        if best.wins or (other.loses and self.stakes.near):
            return max(0, best.chance - other.chance)
        return max(0, best.outlook.worth - other.outlook.worth)

    def as_good(self, other: Candidate) -> bool:
        best = self.best
        if best.wins or best.loses != other.loses:
            return other.wins
        if self.stakes.near and self.cost(other) >= _NO_GAP_IN_CHANCE:
            return False
        return best.outlook.edge - other.outlook.edge < _NO_GAP

    def reason(self, other: Candidate) -> Reason:
        """What sets the best above it. A hint asks more than once, and weighing facts is slow."""
        if other.move not in self._reasons:
            self._reasons[other.move] = self._reason(self.best, other)
        return self._reasons[other.move]

    def _reason(self, better: Candidate, worse: Candidate) -> Reason:
        if better.wins:
            return WINS
        if worse.loses and not better.loses:
            return _LOSES
        if self.stakes.dread and keeps_queen(worse.plan) and not keeps_queen(better.plan):
            return Reason(QUEEN_IN_HAND)
        if self.stakes.near:
            ends, other_ends = self._ends_round(better), self._ends_round(worse)
            for_points = better.outlook.edge - worse.outlook.edge
            if ends != other_ends and better.outlook.worth - worse.outlook.worth > max(
                for_points, 0
            ):
                return _END_NOW if ends else PLAY_ON
            if for_points <= 0:
                return _MATCH_FIRST
        if self.view.phase is not Phase.DRAW:
            return between_turns(self.view, better.plan, worse.plan)
        assert self._drawing is not None
        return between_starts(self.stakes, better.move == Take(), better.plan, self._drawing)

    def _choice(self, move: Move, plan: Plan) -> Candidate:
        outlook = self._drawing if move == Draw() else plan.outlook
        assert outlook is not None
        return Candidate(move, plan, outlook, wins(self.view, move), loses(self.view, move))

    def _ends_round(self, choice: Candidate) -> bool:
        if choice.move == Draw():
            return draw_ends_round(self.view)
        return choice.plan.goes_out or is_last_turn(self.view)

    def _first_moves(self) -> Iterator[tuple[Move, Plan]]:
        view, best = self.view, self.best
        for plan in ranked_plans(self.stakes, view, [as_it_lies(view)]):
            if plan.discard != best.move:
                yield plan.discard, plan
        fresh = set(view.legal_moves()) - set(best.plan.moves)
        tried: set[Move] = set()
        for plan in ranked_plans(self.stakes, view, layouts(view, BREADTH)):
            lay = next((lay for lay in plan.layout.lays if lay in fresh), None)
            if lay and lay not in tried and len(tried) < _MOST_LAYS:
                tried.add(lay)
                if not self._is_the_same_turn(plan := self._best_after(lay)):
                    yield lay, plan

    def _is_the_same_turn(self, plan: Plan) -> bool:
        best = self.best.plan
        kept = [(each.layout.cards, each.layout.jokers, each.discard) for each in (plan, best)]
        return kept[0] == kept[1] and abs(plan.outlook.edge - best.outlook.edge) < _NO_GAP

    def _best_after(self, lay: Lay) -> Plan:
        later = view_after(self.view, lay, random.Random(0))
        rest = winning_plan(self.stakes, later) or plan_turn(self.stakes, later)
        return plan_of(self.stakes, self.view, (lay, *rest.layout.lays), rest.discard)
