"""What the match totals could be if the round ended now, given what one seat knows."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf

from cardgames.bots.rummy500.card_sense import own_seat, rivals
from cardgames.engine.rummy500.view import View

# How many unseen cards there are at each penalty, the cheapest first.
_Supply = tuple[tuple[int, int], ...]


def booked(view: View) -> list[int]:
    """Each seat's total, but for the cards in its hand."""
    parts = zip(view.scores, view.on_table, view.penalties, strict=True)
    return [score + laid - penalty for score, laid, penalty in parts]


def needed_to_win(view: View) -> float:
    """What the seat must still gain in this round to win the match, whatever the others hold."""
    unseen = sorted(card.penalty for card in view.unseen())
    best = max(total - sum(unseen[:hidden]) for total, hidden in rivals_totals(view))
    return max(view.rules.target, best + 1) - booked(view)[own_seat(view)]


def needed_to_survive(view: View) -> float:
    """What the seat must still gain, or a rival is sure to pass both it and the target.

    Two rivals might tie for first and so play on, but that is nothing to count on.
    """
    others = rivals_totals(view)
    supply = tuple(sorted(Counter(card.penalty for card in view.unseen()).items()))

    def can_all_be_within(top: int) -> bool:
        debts = [(total - top, hidden) for total, hidden in others if total > top]
        return _can_hold(tuple(sorted(debts, reverse=True)), supply)

    target = view.rules.target
    if can_all_be_within(target - 1):
        return -inf
    tops = range(target, max(total for total, _ in others) + 1)
    return tops[bisect_left(tops, True, key=can_all_be_within)] - booked(view)[own_seat(view)]


def rivals_totals(view: View) -> list[tuple[int, int]]:
    """For each rival, its total but for its hidden cards, and how many of those it holds."""
    totals = booked(view)
    return [
        (
            totals[seat] - sum(card.penalty for card in view.known[seat]),
            view.hand_sizes[seat] - len(view.known[seat]),
        )
        for seat in rivals(view)
    ]


@lru_cache(maxsize=4096)
def _can_hold(debts: tuple[tuple[int, int], ...], supply: _Supply) -> bool:
    """Whether the cards can be shared so that each hand, of so many cards, costs so much."""
    if not debts:
        return True
    dearest = [penalty for penalty, count in reversed(supply) for _ in range(count)]
    owed = cards = 0
    for debt, hidden in debts:
        owed, cards = owed + debt, cards + hidden
        if debt > sum(dearest[:hidden]) or owed > sum(dearest[:cards]):
            return False
    return any(_can_hold(debts[1:], rest) for rest in _left_after(*debts[0], supply))


def _left_after(debt: int, cards: int, supply: Sequence[tuple[int, int]]) -> Iterator[_Supply]:
    """What is left by each hand that just pays the debt. Cheap cards make up the rest."""
    if debt <= 0:
        yield tuple(supply)
    elif supply and cards * supply[-1][0] >= debt:
        *cheaper, (penalty, count) = supply
        for used in range(min(count, cards, -(-debt // penalty)) + 1):
            for rest in _left_after(debt - used * penalty, cards - used, cheaper):
                yield (*rest, (penalty, count - used))
