"""The coach's review of one seat's play in a deal that is over, for any front end."""

import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple, Self

from cardgames.bots import Bot, chance, coach
from cardgames.bots.advice import Measure, Verdict
from cardgames.engine.game import Move, View
from cardgames.engine.match import Match
from cardgames.engine.one_deal import OneDeal
from cardgames.language import Message, Problem, Sayable
from cardgames.storage.findings import FindingsFolder, Pending, Reviewed
from cardgames.storage.profile import Profile
from cardgames.storage.seating import own_moves
from cardgames.table.coaching import LEAST_GAIN, beyond_noise, consult
from cardgames.table.luck import Luck, luck_of
from cardgames.table.seat import Seat
from cardgames.table.thinking import Thinker

MOST_MISTAKES = 3

_SHARE_OF_JUDGING = 0.6
_SHARE_OF_A_RERUN_JOB = 0.05


class Decision(NamedTuple):
    """A move, its `number` in the record from 1, and the view that it was chosen from."""

    deal: int
    number: int
    view: View
    played: Move


class Mistake(NamedTuple):
    deal: int
    number: int
    view: View
    played: Move
    better: Move
    cost: float
    measure: Measure
    reason: Message


class Call(NamedTuple):
    """A decision that was no mistake: the move was `margin` above its `rival`, or a hair below."""

    deal: int
    number: int
    view: View
    played: Move
    rival: Move
    margin: float
    measure: Measure
    reason: Message


class Risk(NamedTuple):
    """A gamble that was no clear mistake."""

    deal: int
    number: int
    view: View
    played: Move
    safer: Move
    reason: Message


class Review(NamedTuple):
    """`mistakes` are in the order made. There is no `luck` unless the player made every move."""

    deal: int
    decisions: int
    mistakes: tuple[Mistake, ...]
    best: Call | None
    closest: Call | None
    luck: Luck | None
    problem: Sayable = ""
    """Why it could not be kept for the puzzles and the trend."""
    risks: tuple[Risk, ...] = ()

    @property
    def distinct(self) -> list[Mistake]:
        """The costliest first. A better move that was missed again and again counts once."""
        worst: dict[Move, Mistake] = {}
        for mistake in sorted(self.mistakes, key=lambda one: -one.cost):
            worst.setdefault(mistake.better, mistake)
        return list(worst.values())

    @property
    def costliest(self) -> list[Mistake]:
        return self.distinct[:MOST_MISTAKES]

    @property
    def cost(self) -> float:
        """In points, so it leaves out mistakes that are counted in chance of winning."""
        return sum(one.cost for one in self.distinct if one.measure is Measure.POINTS)

    @property
    def is_in_points(self) -> bool:
        """Whether its cost can stand beside other deals': near the target, chances count."""
        judged = filter(None, (*self.mistakes, self.best, self.closest))
        return self.decisions > 0 and all(one.measure is Measure.POINTS for one in judged)


class Reviewer:
    """Reviews one seat of a match. `profile` is the player's own, where the seat is theirs."""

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
        """A review without luck. Each job is given one view, and so no hidden card."""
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
        return summed_up(deal, judged, obvious)

    async def review(
        self,
        deal: int,
        on_progress: Callable[[float], object] = lambda share: None,
        on_judged: Callable[[Review], object] = lambda review: None,
    ) -> Review:
        """Progress runs from 0 to 1. Raises IllegalMove if the coach fails.

        `on_judged` gets all but the luck, which takes longest and which a player may not wait for.
        """
        review = await self.judge(deal, lambda share: on_progress(share * _SHARE_OF_JUDGING))
        on_judged(review := self._finished(review))
        left = 1 - _SHARE_OF_JUDGING

        def on_job() -> None:
            """Nobody knows how long a rerun will be, so each job takes a part of what is left."""
            nonlocal left
            left *= 1 - _SHARE_OF_A_RERUN_JOB
            on_progress(1 - left)

        if self._played_all_of(deal):
            luck = await luck_of(self.match, self.seat, deal, self.seed, self.thinker, on_job)
            review = review._replace(luck=luck)
        on_progress(1.0)
        return review

    def _finished(self, review: Review) -> Review:
        """Every review passes through here once it is judged, whichever front end asked for it."""
        if self.profile is not None:
            try:
                self.keep(review, self.profile.findings, time.time())
            except Problem as refusal:
                return review._replace(problem=refusal.message)
        return review

    def keep(self, review: Review, folder: FindingsFolder, played: float) -> None:
        """For the trend and the puzzles. Raises Problem."""
        deal, name = review.deal, self.deal_id(review.deal)
        cost = round(review.cost, 1) if review.is_in_points and not self.match.day else None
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
        reviewed = Reviewed(name, self.match.game.name, max(0, int(played)), deal, cost)
        with folder.changing() as findings:
            findings.add(reviewed, puzzles)

    def deal_id(self, deal: int) -> str:
        """By the cards, so that a deal is the same in any copy of its record, and after an undo."""
        cards = next(step.move for step in self.match.steps if step.state.deal == deal)
        return sha256(f"{self.match.game.name} {self.seat} {cards}".encode()).hexdigest()[:16]

    def _played_all_of(self, deal: int) -> bool:
        moves = sum(s.seat == self.seat and s.state.deal == deal for s in self.match.steps)
        return 0 < moves == len(self.decisions(deal))


def summed_up(
    deal: int, judged: Iterable[tuple[Decision, Verdict]], obvious: Collection[int] = ()
) -> Review:
    """A move whose number is `obvious` is the best decision only for want of another."""
    mistakes, risks, calls = [], [], []
    for one, verdict in judged:
        measure, reason, gamble = verdict.measure, verdict.reason, verdict.gamble
        if beyond_noise(verdict):
            mistakes.append(Mistake(*one, verdict.better, verdict.gain, measure, reason))
        elif gamble:
            risks.append(Risk(*one, gamble.safer, gamble.warning))
        elif verdict.better != one.played:
            calls.append(Call(*one, verdict.better, -verdict.gain, measure, reason))
        elif rival := verdict.runner_up:
            calls.append(Call(*one, rival.move, rival.cost, measure, reason))
    good = (call for call in calls if call.margin > 0)
    best = max(good, key=lambda call: (_is_notable(call, obvious), call.margin), default=None)
    # Between moves that come to exactly the same there was nothing to decide.
    others = (call for call in calls if call is not best)
    closest = min(others, key=lambda call: (not call.margin, abs(call.margin)), default=None)
    count = len(mistakes) + len(risks) + len(calls)
    return Review(deal, count, tuple(mistakes), best, closest, None, risks=tuple(risks))


def _is_notable(call: Call, obvious: Collection[int]) -> bool:
    return call.number not in obvious and call.margin >= LEAST_GAIN


def _judge(game: str, view: View, played: Move, seed: int) -> tuple[Verdict | None, bool]:
    """The verdict, and whether a beginner would have played the same."""
    verdict = coach(game).judge(view, played, chance(seed, view))
    return verdict, Bot(game, "easy", seed)(view) == played
