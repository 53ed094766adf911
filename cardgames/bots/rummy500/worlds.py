"""Guesses at the hidden cards: whole positions that agree with all that a seat has seen."""

import random
from collections.abc import Iterable

from cardgames.bots.rummy500.card_sense import own_seat, rivals, wanted_from
from cardgames.engine.game import Move
from cardgames.engine.rummy500.rules import play
from cardgames.engine.rummy500.state import State
from cardgames.engine.rummy500.view import View, view_of

# A rival who has melded would most likely have laid a card that fits the table.
_KEEPS_A_FIT = 0.25


def imagine(view: View, rng: random.Random) -> State:
    hidden = list(view.unseen())
    hands = {own_seat(view): view.hand}
    for seat in rivals(view):
        wanted = wanted_from(view, seat)
        reluctance = 1 / _KEEPS_A_FIT if view.has_meld[seat] else 1
        hidden.sort(key=lambda card: rng.expovariate(1) * (reluctance if card in wanted else 1))
        count = view.hand_sizes[seat] - len(view.known[seat])
        hands[seat] = tuple(sorted((*view.known[seat], *hidden[:count])))
        del hidden[:count]
    rng.shuffle(hidden)
    return State(
        rules=view.rules,
        deal=view.deal,
        scores=view.scores,
        hands=tuple(hands[seat] for seat in sorted(hands)),
        known=view.known,
        discarded=view.discarded,
        has_meld=view.has_meld,
        penalties=view.penalties,
        stock=tuple(hidden),
        pile=view.pile,
        melds=view.melds,
        turn=view.turn,
        phase=view.phase,
        must_meld=view.must_meld,
        turns_played=view.turns_played,
        starters=view.starters,
    )


def after(world: State, moves: Iterable[Move]) -> State:
    for move in moves:
        world, _ = play(world, move)
    return world


def view_after(view: View, move: Move, rng: random.Random) -> View:
    """What the seat would see after its move. Only for a draw does the guess matter."""
    return view_of(after(imagine(view, rng), [move]), view.seat)
