"""Which moves are sure to win the match in this trick, and which are sure to lose it.

Nothing here is a guess: an ending counts if any hands that agree with the view allow it.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import combinations

from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import COUPLES, SEVENS, SUITS, Card
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.state import PLAYERS, State
from cardgames.engine.briscola501.view import View, view_of
from cardgames.engine.game import Move
from cardgames.engine.seats import outright_winner, replaced

_RICHEST_TRICK = 33
_ALL_MARRIAGES = 100

Holdings = tuple[frozenset[Card], frozenset[Card]]
"""The cards that the next player, and the player before, are supposed to hold."""


class MatchOutcome(IntEnum):
    """What a move is sure to do to the match in this trick."""

    LOST = 0
    OPEN = 1
    WON_BY_MARRIAGE = 2  # The trick is sure, and gives the right to declare enough.
    WON = 3


def sound_moves(view: View) -> list[Move]:
    """The legal moves with the best outlook, which away from the target is all of them."""
    outlooks = {move: outlook(view, move) for move in view.legal_moves()}
    best = max(outlooks.values())
    return [move for move in outlooks if outlooks[move] == best]


def outlook(view: View, move: Move) -> MatchOutcome:
    """A marriage or a change is as good as the best way to finish the turn after it."""
    if not _may_end(view):
        return MatchOutcome.OPEN
    if isinstance(move, Play):
        found: set[MatchOutcome] = set()
        for ending in _endings(Count(view), move.card):
            found.add(ending)
            if min(found) <= MatchOutcome.OPEN <= max(found):
                return MatchOutcome.OPEN
        return min(found)
    later = declared(view, move)
    if later.winner is not None:
        return MatchOutcome.WON
    return max(outlook(later, move) for move in later.legal_moves())


def declared(view: View, move: Move) -> View:
    """The view after a marriage or a change, neither of which touches the other hands."""
    return view_of(trial(view, move), view.seat)._replace(hand_sizes=view.hand_sizes)


def trial(view: View, move: Move) -> State:
    """Makes a move with the other hands left empty. Raises IllegalMove as the match would."""
    assert view.seat is not None
    public = {name: getattr(view, name) for name in State._fields if name != "hands"}
    empty: tuple[tuple[Card, ...], ...] = ((),) * PLAYERS
    return rules.play(State(hands=replaced(empty, view.seat, view.hand), **public), move)[0]


def _may_end(view: View) -> bool:
    in_reach = max(view.scores) + _RICHEST_TRICK + _ALL_MARRIAGES >= view.rules.target
    return in_reach and (view.rules.finish == "at-once" or len(view.hand) == 1)


def _endings(count: Count, card: Card) -> Iterator[MatchOutcome]:
    after, before = (frozenset(count.certain[rival]) for rival in count.rivals)
    return _going_on(count, (*count.view.trick, card), (after, before))


def _going_on(count: Count, trick: tuple[Card, ...], held: Holdings) -> Iterator[MatchOutcome]:
    view = count.view
    if len(trick) == PLAYERS:
        yield _result(view, trick)
        return
    who = len(trick) - len(view.trick) - 1
    if _may_win_by_marriage(count, who, held):
        yield MatchOutcome.LOST
    led, changed = trick[0].suit, [view.face_up] if SEVENS[view.trumps] in count.unseen else []
    for card in (*count.unseen, *changed):
        lacks = [] if card.suit == led else count.out(led)
        if card.suit not in (led, view.trumps):
            lacks += count.out(view.trumps)
        if supposed := _supposing(count, held, who, [card], lacks):
            yield from _going_on(count, (*trick, card), supposed)


def _supposing(
    count: Count, held: Holdings, who: int, has: list[Card], lacks: list[Card]
) -> Holdings | None:
    """None if no hands allow it. Whoever holds the 7 of trumps can have the face-up card."""
    view = count.view
    own = held[who].union(SEVENS[view.trumps] if card == view.face_up else card for card in has)
    other = held[1 - who].union(lacks)
    both = (other, own) if who else (own, other)
    sizes = (view.hand_sizes[rival] for rival in count.rivals)
    fits = all(len(cards) <= size for cards, size in zip(both, sizes, strict=True))
    return both if fits and own.isdisjoint(other) and own.issubset(count.unseen) else None


def _may_win_by_marriage(count: Count, who: int, held: Holdings) -> bool:
    view = count.view
    if view.rules.marriage != "any-turn" or view.rules.finish != "at-once":
        return False
    needed = view.rules.target - view.scores[count.rivals[who]]
    free = [suit for suit in SUITS if all(done.suit != suit for done in view.marriages)]
    return needed <= _ALL_MARRIAGES and any(
        sum(rules.marriage_points(suit, view.trumps) for suit in suits) >= needed
        and _supposing(count, held, who, [card for suit in suits for card in COUPLES[suit]], [])
        for size in range(1, len(free) + 1)
        for suits in combinations(free, size)
    )


def _result(view: View, trick: tuple[Card, ...]) -> MatchOutcome:
    taker = (view.leader + trick.index(rules.winning_card(trick, view.trumps))) % PLAYERS
    total = view.scores[taker] + sum(card.points for card in trick)
    winner = outright_winner(replaced(view.scores, taker, total), view.rules.target)
    if winner is not None:
        return MatchOutcome.WON if winner == view.seat else MatchOutcome.LOST
    if taker == view.seat:
        couples = rules.undeclared([c for c in view.hand if c not in trick], view.marriages)
        total += sum(rules.marriage_points(suit, view.trumps) for suit in couples)
        if couples and total >= view.rules.target:
            return MatchOutcome.WON_BY_MARRIAGE
    return MatchOutcome.OPEN
