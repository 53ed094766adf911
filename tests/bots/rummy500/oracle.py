"""What is certain in a turn, found by trying every move on the engine. It uses no bot's code."""

from functools import cache
from itertools import combinations

from cardgames.engine.rummy500.legal import legal_moves
from cardgames.engine.rummy500.moves import Discard, Draw
from cardgames.engine.rummy500.rules import draw_count, play
from cardgames.engine.rummy500.view import view_of


def _hidden(state):
    return view_of(state, 0).unseen()


def _sharings(cards, sizes):
    """Every way to deal hands of these sizes. Only what each hand would cost is told apart."""
    if not sizes:
        yield ()
        return
    for hand in set(combinations(cards, sizes[0])):
        rest = list(cards)
        for card in hand:
            rest.remove(card)
        for others in _sharings(tuple(rest), sizes[1:]):
            yield (sum(hand), *others)


@cache
def _costs(cards, sizes):
    return set(_sharings(cards, sizes))


def _results(ended):
    """Seat 0's total and its rivals', for each way in which the hidden cards might have lain."""
    others = range(1, len(ended.hands))
    sizes = tuple(len(ended.hands[seat]) - len(ended.known[seat]) for seat in others)
    bare = [
        ended.scores[seat]
        + sum(card.penalty for card in ended.hands[seat])
        - sum(card.penalty for card in ended.known[seat])
        for seat in others
    ]
    for costs in _costs(tuple(sorted(card.penalty for card in _hidden(ended))), sizes):
        yield ended.scores[0], max(total - cost for total, cost in zip(bare, costs, strict=True))


def _after(state, move):
    """A state for each thing that the move might bring. Rivals' hands keep their sizes."""
    if move != Draw():
        return [play(state, move)[0]]
    count = draw_count(state.rules, len(state.hands[0]), state.has_meld[0], len(state.stock))
    draws = set(combinations(_hidden(state), count))
    return (play(state._replace(stock=cards + state.stock[count:]), move)[0] for cards in draws)


@cache
def wins(state, move):
    if isinstance(move, Discard):
        (end,) = _after(state, move)
        target = state.rules.target
        return end.turn is None and all(best < own >= target for own, best in _results(end))
    return all(any(wins(now, m) for m in legal_moves(now)) for now in _after(state, move))


@cache
def loses(state, move):
    if isinstance(move, Discard):
        (end,) = _after(state, move)
        target = state.rules.target
        return end.turn is None and all(own < best >= target for own, best in _results(end))
    return all(
        all(loses(now, m) for m in reversed(legal_moves(now))) for now in _after(state, move)
    )
