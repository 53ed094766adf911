"""A cause is a fact that favours one move, and it weighs what the gap would lose without it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from cardgames.bots.rummy500.expert.plans import Plan, edges_of, scores_after
from cardgames.bots.rummy500.expert.positions import Positions, after_discarding
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.view import View
from cardgames.language import Message

# A fact that accounts for less of the gap than this is not passed off as its reason.
LEAST_SHARE = 0.2
_ENOUGH = 0.9

Edit = Callable[[Positions], Positions]


class Reason(NamedTuple):
    """A sentence for the better move, and one for the worse where that needs other words.

    It may be `about` a card that the turn keeps or discards, rather than about the move itself.
    """

    why: Message
    why_not: Message | None = None
    about: Card | None = None


class Cause(NamedTuple):
    """A fact that favours one move over another.

    `weight` is in points, or else lists some ways to take the fact out of both positions. A grave
    one is told in preference to others that would explain as much.
    """

    reason: Reason
    weight: float | list[Edit]
    is_grave: bool = False


def positions_of(view: View, plans: Sequence[Plan]) -> Positions:
    """A row for the end of each plan."""
    rows, numbers, cards = after_discarding([view], [[plan.layout for plan in plans]])
    thrown = np.array([plan.discard.card for plan in plans])
    return Positions(*(column[cards == thrown[numbers]] for column in rows))


def edges_after(at: Positions, edits: Iterable[Edit]) -> list[list[float]]:
    """For each edit, the edge of each row."""
    edited = Positions(*map(np.concatenate, zip(*(edit(at) for edit in edits), strict=True)))
    edges: list[list[float]] = edges_of(scores_after(edited)).reshape(-1, len(at.hand)).tolist()
    return edges


def weightiest(at: Positions, gap: float, causes: Sequence[Cause]) -> tuple[float, Reason] | None:
    """`at` holds the better position and then the worse.

    Facts overlap, so several may each account for the gap. Then it is the first of those.
    """
    edits = [edit for _, weight, _ in causes if isinstance(weight, list) for edit in weight]
    left = (better - worse for better, worse in (edges_after(at, edits) if edits else ()))
    weighed = [
        (gap - fmean(islice(left, len(weight))) if isinstance(weight, list) else weight, reason)
        for reason, weight, _ in causes
        if weight
    ]
    enough = (each for each in weighed if each[0] >= _ENOUGH * gap)
    return next(enough, None) or max(weighed, key=lambda each: each[0], default=None)


def without(cards: int, *fields: str) -> Edit:
    """Takes cards out of these sets."""
    return lambda at: at._replace(**{field: getattr(at, field) & ~cards for field in fields})


def as_in(row: int, *fields: str) -> Edit:
    """Makes both positions agree with one of them."""
    return lambda at: at._replace(**{field: getattr(at, field)[[row, row]] for field in fields})
