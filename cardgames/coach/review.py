"""The coach's review of one seat's play in a deal that is over, for any front end."""

import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from hashlib import sha256
from itertools import pairwise
from operator import sub
from statistics import fmean
from typing import NamedTuple, Self

from cardgames.bots import Bot, chance, coach
from cardgames.bots.advice import LEAST_GAIN, Measure, Verdict
from cardgames.coach.hints import consult
from cardgames.engine.game import Move, View
from cardgames.engine.match import Match
from cardgames.engine.one_deal import OneDeal
from cardgames.language import Problem, Sayable
from cardgames.play.seat import Seat
from cardgames.play.thinking import Thinker
from cardgames.storage.findings import FindingsFolder, Pending, Reviewed
from cardgames.storage.profile import Profile
from cardgames.storage.seating import own_moves

MOST_MISTAKES = 3


class Decision(NamedTuple):
    """A move, its `number` in the record from 1, and the view that it was chosen from."""

    deal: int
    number: int
    view: View
    played: Move


class Mistake(NamedTuple):
    """A decision in which another move was clearly `better`."""

    deal: int
    number: int
    view: View
    played: Move
    better: Move
    cost: float
    measure: Measure
    reason: Sayable
    recurs: bool = False


class CloseCall(NamedTuple):
    """A decision that was no mistake: the move was `margin` above its `rival`, or a hair below."""

    deal: int
    number: int
    view: View
    played: Move
    rival: Move
    margin: float
    measure: Measure
    reason: Sayable


class Risk(NamedTuple):
    """A gamble that was no clear mistake."""

    deal: int
    number: int
    view: View
    played: Move
    safer: Move
    reason: Sayable


class Review(NamedTuple):
    """The coach's findings on one deal.

    `cost` is the points that all the decisions lost, and `mistakes` are the losses that are beyond
    doubt, in the order made. `lead` is the seat's points less the others' mean, if the player made
    every move.
    """

    deal: int
    decisions: int
    cost: float
    mistakes: tuple[Mistake, ...]
    best: CloseCall | None
    closest: CloseCall | None
    risks: tuple[Risk, ...] = ()
    lead: float | None = None
    problem: Sayable = ""
    """Why it could not be kept for the puzzles and the trend."""

    @property
    def skill(self) -> float | None:
        return None if self.lead is None else 0.0 - self.cost

    @property
    def luck(self) -> float | None:
        return None if self.lead is None else self.lead + self.cost

    @property
    def distinct(self) -> list[Mistake]:
        """The costliest first. A better move that was missed again and again counts once."""
        worst: dict[object, Mistake] = {}
        for mistake in sorted(self.mistakes, key=lambda one: -one.cost):
            worst.setdefault(mistake.better if mistake.recurs else mistake.number, mistake)
        return list(worst.values())

    @property
    def costliest(self) -> list[Mistake]:
        return self.distinct[:MOST_MISTAKES]


class Reviewer:
    """The reviewer of one seat's play. `profile` is the player's own, if the seat is theirs."""

    def __init__(
        self, match: Match, seat: int, seed: int, thinker: Thinker, profile: Profile | None = None
    ) -> None:
        self.match, self.seat, self.profile = match, seat, profile
        self.seed, self.thinker = seed, thinker

    @classmethod
    def at(cls, seat: Seat, thinker: Thinker, profile: Profile) -> Self:
        """With the table's seed, so that the review agrees with the hints."""
        assert seat.number is not None
        return cls(seat.table.match, seat.number, seat.table.seed, thinker, profile)

    @property
    def deals(self) -> range:
        """Those that are over, the one that ended the match included."""
        return range(1, self.match.steps[-1].state.deal + (self.match.turn is None))

    def decisions(self, deal: int) -> list[Decision]:
        """The player's own moves: not a stand-in's, nor those of whoever had the seat before."""
        match, own = self.match, own_moves(self.match, self.seat)
        return [
            Decision(deal, number, match.game.view(before.state, self.seat), step.move)
            for number, (before, step) in enumerate(pairwise(match.steps), 2)
            if step.state.deal == deal and number in own and isinstance(step.move, Move)
        ]

    async def judge(self, deal: int, on_progress: Callable[[float], object]) -> Review:
        """A review that is not kept. Each job is given one view, and so no hidden card."""
        if deal not in self.deals:
            raise ValueError(f"deal {deal} is not over")
        choices = [one for one in self.decisions(deal) if len(one.view.legal_moves()) > 1]
        judged, obvious = [], set()
        for done, one in enumerate(choices, 1):
            job = partial(_judge, self.match.game.name, one.view, one.played, self.seed)
            verdict, is_obvious = await consult(self.thinker, job)
            if verdict:
                judged.append((one, verdict))
            if is_obvious:
                obvious.add(one.number)
            on_progress(done / len(choices))
        return summed_up(deal, judged, obvious)._replace(lead=self._lead_in(deal))

    async def review(
        self, deal: int, on_progress: Callable[[float], object] = lambda share: None
    ) -> Review:
        """Progress runs from 0 to 1. Raises IllegalMove if the coach fails."""
        review = await self.judge(deal, on_progress)
        on_progress(1.0)
        if self.profile is not None:
            try:
                self.keep(review, self.profile.findings, time.time())
            except Problem as refusal:
                return review._replace(problem=refusal.message)
        return review

    def keep(self, review: Review, folder: FindingsFolder, played: float) -> None:
        """For the trend and the puzzles. Raises Problem."""
        deal, name = review.deal, self.deal_id(review.deal)
        cost = round(review.cost, 1) if review.decisions and not self.match.day else None
        puzzles = [
            Pending(
                f"{name}-{one.number}",
                OneDeal.of(self.match, deal, one.number).to_record(),
                str(one.played),
                str(one.better),
                due=int(time.time()),
            )
            for one in review.costliest
        ]
        reviewed = Reviewed(name, self.match.game.name, max(0, int(played)), deal, cost, True)
        with folder.changing() as findings:
            findings.add(reviewed, puzzles)

    def deal_id(self, deal: int) -> str:
        """By the cards, so that a deal is the same in any copy of its record, and after an undo."""
        cards = next(step.move for step in self.match.steps if step.state.deal == deal)
        return sha256(f"{self.match.game.name} {self.seat} {cards}".encode()).hexdigest()[:16]

    def _lead_in(self, deal: int) -> float | None:
        steps = [step for step in self.match.steps if step.state.deal == deal]
        if not 0 < sum(step.seat == self.seat for step in steps) == len(self.decisions(deal)):
            return None
        points = list(map(sub, steps[-1].state.scores, steps[0].state.scores))
        own: int = points.pop(self.seat)
        return own - fmean(points)


def summed_up(
    deal: int, judged: Iterable[tuple[Decision, Verdict]], obvious: Collection[int] = ()
) -> Review:
    """A move whose number is `obvious` is never the best decision, nor is a narrow one."""
    mistakes, risks, calls = [], [], []
    losses: dict[object, float] = {}
    for one, verdict in judged:
        key = verdict.better if verdict.recurs else one.number
        losses[key] = max(losses.get(key, 0.0), verdict.loss)
        measure, reason, gamble = verdict.measure, verdict.reason, verdict.gamble
        if verdict.is_proven:
            found = Mistake(*one, verdict.better, verdict.gain, measure, reason, verdict.recurs)
            mistakes.append(found)
        elif gamble:
            risks.append(Risk(*one, gamble.safer, gamble.warning))
        elif verdict.better != one.played:
            calls.append(CloseCall(*one, verdict.better, -verdict.gain, measure, reason))
        elif rival := verdict.runner_up:
            calls.append(CloseCall(*one, rival.move, rival.cost, measure, reason))
    good = (call for call in calls if _is_notable(call, obvious))
    best = max(good, key=lambda call: call.margin, default=None)
    # Between moves that come to exactly the same there was nothing to decide.
    others = (call for call in calls if call is not best)
    closest = min(others, key=lambda call: (not call.margin, abs(call.margin)), default=None)
    count = len(mistakes) + len(risks) + len(calls)
    return Review(deal, count, sum(losses.values()), tuple(mistakes), best, closest, tuple(risks))


def _is_notable(call: CloseCall, obvious: Collection[int]) -> bool:
    return call.number not in obvious and call.margin >= LEAST_GAIN


def _judge(game: str, view: View, played: Move, seed: int) -> tuple[Verdict | None, bool]:
    """The verdict, and whether a beginner would have played the same."""
    verdict = coach(game).judge(view, played, chance(seed, view))
    return verdict, Bot(game, "easy", seed)(view) == played
