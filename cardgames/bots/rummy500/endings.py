"""Turns that settle the match for certain, whatever the hidden cards are."""

import random
from collections.abc import Callable, Iterator
from itertools import combinations
from math import inf

from cardgames.bots.rummy500.card_sense import (
    Lay,
    can_meld,
    cards_drawn,
    cards_of,
    own_seat,
    points,
    rivals,
)
from cardgames.bots.rummy500.covering import Budget, WinningTurn, cover
from cardgames.bots.rummy500.totals import booked, needed_to_survive, needed_to_win
from cardgames.bots.rummy500.worlds import view_after
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import JOKER, Card
from cardgames.engine.rummy500.legal import open_melds, swaps, threes
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.engine.seats import replaced

STEPS = 6000
# Setting up a search costs about as much as this many of its steps.
_A_FRESH_START = 10
# The most that three swaps can add to the points of the cards swapped in.
_FROM_SWAPS = 3 * JOKER.points

_Need = Callable[[View], float]


def winning_move(view: View) -> Move | None:
    """The first move of a turn that is sure to win the match."""
    if view.phase is Phase.OPENING or not _target_in_reach(view):
        return None
    if view.phase is Phase.DRAW:
        return next((move for move in (Draw(), Take()) if wins(view, move)), None)
    turn = winning_turn(view)
    return turn.first if turn else None


def winning_turn(view: View) -> WinningTurn | None:
    """For a seat that has had its draw."""
    return _ending(view, needed_to_win, Budget(STEPS)) if _target_in_reach(view) else None


def wins(view: View, move: Move) -> bool:
    """Whether the move wins the match, or leaves a sure way to win it in this turn."""
    if view.phase is Phase.OPENING or not _target_in_reach(view):
        return False
    if isinstance(move, Discard):
        return _ends_round(view) and _gain(view, move) >= needed_to_win(view)
    if isinstance(move, Draw):
        return _every_draw_wins(view)
    return winning_turn(_after(view, move)) is not None


def loses(view: View, move: Move) -> bool:
    """Whether the move leaves no way to finish the turn but with the match lost."""
    if view.phase is Phase.OPENING or isinstance(move, Take):
        return False
    if isinstance(move, Discard):
        return _ends_round(view) and _gain(view, move) < needed_to_survive(view)
    if isinstance(move, Draw):
        return _every_draw_loses(view)
    assert isinstance(move, Lay)
    if not is_last_turn(view) and len(view.hand) - len(cards_of(move)) > 1:
        return False
    later = _after(view, move)
    return _ends_round(later) and not _survives(later, Budget(STEPS))


def may_pay_to_play_on(view: View) -> bool:
    """Whether to take the pile rather than end the round, even if that makes no meld.

    The penalty is paid once in a round at most, and only while the match could still be won.
    """
    seat = own_seat(view)
    if can_meld(view.hand + view.pile):
        return True
    if view.penalties[seat]:
        return False
    theirs = [card for rival in rivals(view) for card in view.known[rival]]
    to_lay = points((*view.hand, *view.pile, *view.unseen(), *theirs))
    return to_lay - PILE_PENALTY >= needed_to_survive(view)


def surviving_turn(view: View) -> WinningTurn | None:
    """Where this turn must end the round: a way to play it that may not lose the match."""
    return _ending(view, needed_to_survive, Budget(STEPS)) if _ends_round(view) else None


def draw_ends_round(view: View) -> bool:
    """Whether a draw would leave the seat no choice but to end the round."""
    count = cards_drawn(view)
    empties_stock = view.rules.empty_stock == "end-round" and count == view.stock_size
    return empties_stock or len(view.hand) + count == 1


def is_last_turn(view: View) -> bool:
    return view.rules.empty_stock == "end-round" and not view.stock_size


def _ends_round(view: View) -> bool:
    """Whether the round would end with a discard now."""
    return len(view.hand) == 1 or is_last_turn(view)


def _gain(view: View, discard: Discard) -> int:
    kept = sum(card.penalty for card in view.hand) - discard.card.penalty
    return -kept - PILE_PENALTY * view.must_meld


def _target_in_reach(view: View) -> bool:
    most = points(view.hand) + _FROM_SWAPS
    if view.phase is Phase.DRAW:
        # A win must hold for every draw, and the only cards above an Ace are one of a kind.
        most += max(points(view.pile), 25 * cards_drawn(view) + 25)
    return booked(view)[own_seat(view)] + most >= view.rules.target


def _every_draw_wins(view: View) -> bool:
    count, budget = cards_drawn(view), Budget(STEPS)
    worst = sorted(view.unseen(), key=lambda card: -card.penalty)
    blind = _having_drawn(view, ())._replace(stock_size=view.stock_size - count)
    if _ending(blind, needed_to_win, budget, stuck=tuple(worst[:count])):
        return True
    return count > 0 and all(
        _ending(_having_drawn(view, cards), needed_to_win, budget)
        for cards in combinations(worst, count)
    )


def _every_draw_loses(view: View) -> bool:
    """If the budget runs out before any draw is found to survive, none is counted on."""
    count, budget = cards_drawn(view), Budget(STEPS)
    if not draw_ends_round(view):
        return False
    best = sorted(view.unseen(), key=lambda card: (card != JOKER, card.penalty))
    for cards in combinations(best, count):
        if _survives(_having_drawn(view, cards), budget):
            return False
        if not budget.spend():
            break
    return True


def _survives(view: View, budget: Budget) -> bool:
    return needed_to_survive(view) == -inf or bool(_ending(view, needed_to_survive, budget))


def _having_drawn(view: View, cards: tuple[Card, ...]) -> View:
    hand = tuple(sorted(view.hand + cards))
    return view._replace(
        hand=hand,
        hand_sizes=replaced(view.hand_sizes, own_seat(view), len(hand)),
        stock_size=view.stock_size - len(cards),
        phase=Phase.LAY,
    )


def _ending(
    view: View, need: _Need, budget: Budget, stuck: tuple[Card, ...] = ()
) -> WinningTurn | None:
    """A turn that ends the round with the seat's need met."""
    for lays, later in _openings(view, budget):
        if rest := cover(later, need(later), budget, goes_out=not is_last_turn(view), stuck=stuck):
            return WinningTurn((*lays, *rest.lays), rest.discard)
    return None


def _openings(view: View, budget: Budget) -> Iterator[tuple[tuple[Lay, ...], View]]:
    """Each choice of swaps, after a first meld if one is needed for them.

    A joker that the seat lays itself need never be swapped: the real card could have gone there.
    """
    seat = own_seat(view)
    places = open_melds(view, seat)
    seen = set()

    def swapping(lays: tuple[Lay, ...], now: View) -> Iterator[tuple[tuple[Lay, ...], View]]:
        for swap in swaps(now.hand, {number: now.melds[number - 1] for number in places}):
            key = (frozenset(lays) | {swap}, len(lays), now.melds[swap.meld - 1])
            if key not in seen and budget.spend(_A_FRESH_START):
                seen.add(key)
                later = _after(now, swap)
                yield from swapping((*lays, swap), later)
                yield (*lays, swap), later

    if budget.spend(_A_FRESH_START):
        yield (), view
    if view.has_meld[seat]:
        yield from swapping((), view)
    elif swaps(view.hand, places) and len(view.hand) > 3:
        for meld in sorted(threes(view.hand), key=lambda meld: cards_of(meld).count(JOKER)):
            if budget.spend(_A_FRESH_START):
                yield from swapping((meld,), _after(view, meld))


def _after(view: View, move: Move) -> View:
    """For any move but a draw, which alone depends on the hidden cards."""
    return view_after(view, move, random.Random(0))
