"""A beginner: lays what it spots at once, recalls only the latest discards, and never swaps."""

import random

from cardgames.bots.rummy500.card_sense import can_meld, partners
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

_DISCARDS_RECALLED = 5
_SPOTS_AN_ADDITION = 0.9


def choose(view: View, rng: random.Random) -> Move:
    if view.phase is Phase.DRAW:
        return Take() if can_meld(view.hand + view.pile[-_DISCARDS_RECALLED:]) else Draw()
    moves = view.legal_moves()
    if melds := [move for move in moves if isinstance(move, Meld)]:
        return rng.choice(melds)
    additions = [move for move in moves if isinstance(move, Add)]
    if additions and rng.random() < _SPOTS_AN_ADDITION:
        return rng.choice(additions)
    return _discard(view, rng)


def _discard(view: View, rng: random.Random) -> Discard:
    if EVIL_QUEEN in view.hand and view.stock_size < 2 * len(view.hand_sizes):
        return Discard(EVIL_QUEEN)
    cards = [card for card in view.hand if card != JOKER] or [JOKER]
    loners = [card for card in cards if not partners(card, view.hand)]
    return Discard(rng.choice(loners or cards))
