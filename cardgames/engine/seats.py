"""Arithmetic on seats, and on the values that each seat has one of."""

from typing import TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    return (*values[:place], value, *values[place + 1 :])


def dealer_of(deal: int, players: int) -> int:
    """The last seat deals first; deals are numbered from 1."""
    return (deal - 2) % players


def outright_winner(scores: tuple[int, ...], target: int) -> int | None:
    """The seat that is alone in first place, if it has reached the target."""
    best = max(scores)
    return scores.index(best) if best >= target and scores.count(best) == 1 else None
