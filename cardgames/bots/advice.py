"""What a coach says, whatever the game."""

import random
from typing import NamedTuple, Protocol

from cardgames.engine.game import Move, View
from cardgames.language import (
    Message,
)


class Hint(NamedTuple):
    """The expert's move, and one sentence of facts that the player could know."""

    move: Move
    reason: Message


class Verdict(NamedTuple):
    """A move that was worth about `gain` points more, give or take one standard `error`."""

    better: Move
    gain: float
    error: float
    reason: Message


class Coach(Protocol):
    """The coach of one game, which must be given views of that game."""

    def hint(self, view: View, rng: random.Random) -> Hint: ...

    def judge(self, view: View, played: Move, rng: random.Random) -> Verdict | None:
        """The best other move that was found, or None if nothing looked better than `played`."""
