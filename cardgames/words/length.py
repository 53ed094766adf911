"""Reads a match's usual length off the figures that were measured for it."""

from bisect import bisect_left
from collections.abc import Sequence

_TARGETS = (100, 250, 500, 1000, 2500, 10_000)


def at_target(measured: Sequence[int], target: int) -> int:
    """`measured` has a figure for each of the targets above."""
    targets, deals = (0, *_TARGETS), (1, *measured)
    high = bisect_left(targets, target)
    share = (target - targets[high - 1]) / (targets[high] - targets[high - 1])
    return round(deals[high - 1] + share * (deals[high] - deals[high - 1]))
