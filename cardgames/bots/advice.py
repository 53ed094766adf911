"""What a coach says, whatever the game."""

import random
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

from cardgames.engine.cards import BaseCard
from cardgames.engine.game import Move, View
from cardgames.language import Message, Sayable

LEAST_GAIN = 2.0
# A deal has a dozen decisions or more, so at two standard errors chance would often supply one.
STANDARD_ERRORS = 2.5

_MOST_POINTS_FOR_CHANCE = 10.0
"""Up to this, each percent of the match that a move loses counts as a point."""


class Measure(StrEnum):
    """What a cost is counted in."""

    POINTS = "points"
    """Of the seat's lead over the others' mean."""
    CHANCE = "chance"
    """The chance of winning the match, from 0 to 100. It takes over near the target."""


class RatedMove(NamedTuple):
    """A move, how much worse it is than the best (0 or more), and why."""

    move: Move
    cost: float
    reason: Sayable


class Hint(NamedTuple):
    """The coach's advice on a position.

    The moves that were weighed, best first. The first is the expert's, and costs 0. Its reason is
    what sets it above the runner-up, or what it does if the two are as good. Every other's is what
    sets it below the first. A reason tells only facts that the player could know.
    """

    options: tuple[RatedMove, ...]
    measure: Measure = Measure.POINTS
    as_good: bool = False
    """Whether there is nothing to choose between the first two."""
    wins: bool = False
    """Whether the first wins the match for certain."""

    @property
    def move(self) -> Move:
        return self.options[0].move

    @property
    def reason(self) -> Sayable:
        return self.options[0].reason

    @property
    def runner_up(self) -> RatedMove | None:
        return self.options[1] if len(self.options) > 1 else None


class Answer(NamedTuple):
    """The coach's answer about one move.

    Why not the move `asked`? It may be the `best` itself, or `as_good` as the best.
    """

    asked: RatedMove
    best: Move
    measure: Measure = Measure.POINTS
    as_good: bool = False


class Gamble(NamedTuple):
    """A risk that a player should know of, whether or not it was worth running."""

    warning: Message
    safer: Move


class Verdict(NamedTuple):
    """The coach's judgement of a move in a review.

    On a move that was played: `better` was worth about `gain` more, for this `reason`. Where
    nothing beat it, `better` is the move played, `gain` is 0, and the `runner_up` costs as much as
    the choice was worth. `error` is the standard error of that gain or that cost. `points` is what
    the move lost, however little and whatever the measure. A mistake that `recurs` can be made
    again at each turn, such as leaving a meld in the hand.
    """

    better: Move
    gain: float
    error: float
    reason: Sayable
    measure: Measure = Measure.POINTS
    runner_up: RatedMove | None = None
    gamble: Gamble | None = None
    points: float = 0.0
    recurs: bool = False

    @property
    def loss(self) -> float:
        """In points. Near the target, a move that costs the match may cost no points at all."""
        if self.measure is Measure.POINTS:
            return max(self.points, self.gain)
        return max(self.points, min(self.gain, _MOST_POINTS_FOR_CHANCE))

    @property
    def is_proven(self) -> bool:
        return self.gain >= max(LEAST_GAIN, STANDARD_ERRORS * self.error)


V = TypeVar("V", bound=View, contravariant=True)
C = TypeVar("C", bound=BaseCard, contravariant=True)


class Coach(Protocol[V, C]):
    """The coach of one game, which must be given views of that game, on the seat's own turn."""

    def hint(self, view: V, rng: random.Random) -> Hint: ...

    def why_not(self, view: V, asked: Move | C, rng: random.Random) -> Answer:
        """With a generator in the same state, it agrees with the hint.

        A card stands for playing or discarding it. Raises IllegalMove if the rules forbid that.
        """

    def judge(self, view: V, played: Move, rng: random.Random) -> Verdict | None:
        """None where there was no real choice."""
