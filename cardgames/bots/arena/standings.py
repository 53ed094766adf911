"""Match wins and edges, with standard errors.

The matches of one rotation share their cards, so the rotation is the independent unit.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from cardgames.bots.arena.rotation import Result


class Standing(NamedTuple):
    """How one bot did.

    `edge` is the bot's points a deal less its opponents' mean. An error needs two rotations.
    """

    bot: str
    wins: int
    win_rate: float
    win_rate_error: float | None
    edge: float
    edge_error: float | None


class Report(NamedTuple):
    """The arena's results, with a standing for each bot."""

    matches: int
    unfinished: int
    deals: int
    standings: list[Standing]


def report(bots: Sequence[str], rotations: Sequence[Sequence[Result]]) -> Report:
    matches = [len(rotation) for rotation in rotations]
    deals = [sum(result.deals for result in rotation) for rotation in rotations]
    standings = []
    for place, name in enumerate(bots):
        wins = [sum(result.winner == place for result in rotation) for rotation in rotations]
        leads = [sum(_lead(result, place) for result in rotation) for rotation in rotations]
        standings.append(Standing(name, sum(wins), *_ratio(wins, matches), *_ratio(leads, deals)))
    unfinished = sum(result.winner is None for rotation in rotations for result in rotation)
    return Report(sum(matches), unfinished, sum(deals), standings)


def _lead(result: Result, place: int) -> float:
    own = result.points[place]
    return own - (sum(result.points) - own) / (len(result.points) - 1)


def _ratio(amounts: Sequence[float], sizes: Sequence[int]) -> tuple[float, float | None]:
    """Total amount over total size, with the standard error of a ratio estimate."""
    ratio, count = sum(amounts) / sum(sizes), len(sizes)
    if count < 2:
        return ratio, None
    spread = sum((amount - ratio * size) ** 2 for amount, size in zip(amounts, sizes, strict=True))
    return ratio, sqrt(spread * count / (count - 1)) / sum(sizes)
