"""What a score sheet adds to the finished deals."""

from collections.abc import Sequence

from cardgames.engine.events import DealEnded
from cardgames.language import term

SO_FAR = term("on the score sheet, for the deal in play", "So far")


def points_so_far(results: Sequence[DealEnded], scores: Sequence[int]) -> list[int]:
    """What each seat has made in the deal in play, so that the rows add up. Empty for nothing."""
    before = results[-1].totals if results else [0] * len(scores)
    points = [now - then for now, then in zip(scores, before, strict=True)]
    return points if any(points) else []
