"""A sound club player: remembers the pile, uses jokers well and fears the Queen, by rule of thumb."""

import random
from collections.abc import Sequence

from cardgames.bots.rummy500.sense import (
    Lay,
    can_meld,
    cards_of,
    joker_owner,
    next_seat,
    own_seat,
    partners,
    points,
    rivals,
    wanted_on_table,
)
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

P = dict(joker=20, add=12, partner=0.3, pile=1.0, base=10, keep=0.3, late=-1.0, feed=0.5, qstock=1.0, qhand=2, fit=1.0, take=1.0, left=0.0, swapmax=25, hold=0, draws=5)


def choose(view: View, rng: random.Random) -> Move:
    if view.phase is Phase.DRAW:
        return Take() if _pile_pays(view) else Draw()
    lays = [move for move in view.legal_moves() if isinstance(move, Meld | Add | Swap)]
    if view.must_meld:
        lays = [lay for lay in lays if isinstance(lay, Meld)] or lays
    if lays:
        return max(lays, key=lambda lay: _appeal(view, lay))
    return Discard(min(view.hand, key=lambda card: (_worth_keeping(view, card), rng.random())))


def _pile_pays(view: View) -> bool:
    return can_meld(view.hand + view.pile) and any(
        card in view.pile for meld in threes(view.hand + view.pile) for card in cards_of(meld)
    )


def _appeal(view: View, lay: Lay) -> float:
    if isinstance(lay, Swap):
        return 1000
    cards = cards_of(lay)
    return sum(card.penalty for card in cards) - 40 * cards.count(JOKER)


def _worth_keeping(view: View, card: Card) -> float:
    if card == JOKER:
        return 1000
    return 10 * len(partners(card, view.hand)) - card.penalty / 10
