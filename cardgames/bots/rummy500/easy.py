"""A beginner: lays what it sees at once, forgets the pile, and never swaps for a joker."""

import random

from cardgames.bots.rummy500.sense import can_meld, partners
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import JOKER
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

_DAUNTING_PILE = 8
_SPOTS_AN_ADDITION = 0.8


def choose(view: View, rng: random.Random) -> Move:
    if view.phase is Phase.DRAW:
        return Take() if _wants_top_card(view) else Draw()
    moves = view.legal_moves()
    if melds := [move for move in moves if isinstance(move, Meld)]:
        return rng.choice(melds)
    additions = [move for move in moves if isinstance(move, Add)]
    if additions and rng.random() < _SPOTS_AN_ADDITION:
        return rng.choice(additions)
    return _discard(view, rng)


def _wants_top_card(view: View) -> bool:
    completes_meld = can_meld(view.hand + view.pile[-1:]) and not can_meld(view.hand)
    return completes_meld and len(view.pile) < _DAUNTING_PILE


def _discard(view: View, rng: random.Random) -> Discard:
    cards = [card for card in view.hand if card != JOKER] or [JOKER]
    loners = [card for card in cards if not partners(card, view.hand)]
    return Discard(rng.choice(loners or cards))
