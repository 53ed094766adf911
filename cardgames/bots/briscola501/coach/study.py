"""The expert's search run again for the coach: longer, on fresh guesses, and with a ledger.

The best of many tries is partly lucky, so a gap is never measured on the guesses that chose it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardgames.bots.briscola501.coach.ledger import Cause, Ledger
from cardgames.bots.briscola501.expert import endgame
from cardgames.bots.briscola501.expert.batch import NOBODY, Floats
from cardgames.bots.briscola501.expert.guessing import SPLITS, Belief, guess
from cardgames.bots.briscola501.expert.lookahead import try_cards
from cardgames.bots.briscola501.expert.worth import worth
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.view import View

_MOST_GUESSES = 3000


class Prospect(NamedTuple):
    """What a card leads to, on average."""

    worth: float
    parts: dict[Cause, float]
    wins: float
    """The chance, from 0 to 100, that the seat wins the match in this deal."""
    loses: float
    doubts: Floats
    """How far each independent draw moved `worth`. Cards studied together share their draws."""


class Gap(NamedTuple):
    """How much better one prospect is than another, with a standard error, and in what."""

    size: float
    error: float
    parts: dict[Cause, float]
    wins: float
    loses: float

    @property
    def points(self) -> float:
        return sum(self.parts.values())


def gap(better: Prospect, worse: Prospect) -> Gap:
    """For cards that were studied together."""
    return Gap(
        better.worth - worse.worth,
        float(np.sqrt(((better.doubts - worse.doubts) ** 2).sum())),
        {cause: points - worse.parts[cause] for cause, points in better.parts.items()},
        better.wins - worse.wins,
        better.loses - worse.loses,
    )


def fresh_belief(view: View, rng: np.random.Generator) -> Belief:
    belief = guess(view, rng, 2 * SPLITS)
    return belief._replace(batch=Ledger.opened(belief.batch, view))


def study(
    view: View, belief: Belief, cards: Sequence[Card], tricks: int, rng: np.random.Generator
) -> dict[Card, Prospect]:
    """Plays about this many tricks, unless the rest of the deal can be searched exactly."""
    if len(view.hand) <= endgame.LAST_TRICKS:
        ends, firsts, chances, draws = endgame.solve(view, belief, cards)
    else:
        size = min(_MOST_GUESSES, tricks // (len(cards) * len(view.hand)))
        guesses, splits = belief.sample(size, rng)
        ends = try_cards(guesses, cards)
        firsts, chances = np.repeat(np.arange(len(cards)), size), np.full(len(ends), 1 / size)
        # Guesses from one drawn split rise and fall together, so the split is the unit of error.
        draws = np.tile(np.arange(size) if belief.complete else splits, len(cards))
    assert isinstance(ends, Ledger)
    values, accounts = worth(view, ends.scores), ends.accounts(view)
    won = ends.winner == view.seat
    lost = (ends.winner != NOBODY) & ~won

    def prospect(place: int) -> Prospect:
        lines = np.flatnonzero(firsts == place)
        weights = chances[lines]
        mean = float((weights * values[lines]).sum())
        return Prospect(
            mean,
            {cause: float((weights * part[lines]).sum()) for cause, part in accounts.items()},
            100 * float(weights[won[lines]].sum()),
            100 * float(weights[lost[lines]].sum()),
            np.bincount(draws[lines], weights * (values[lines] - mean)).astype(float),
        )

    return {card: prospect(place) for place, card in enumerate(cards)}
