"""Seeded positions for the tests of the 501 players."""

import random
from functools import cache

from cardgames.bots.briscola501 import normal
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import PACK, parse_card
from cardgames.engine.briscola501.moves import parse_move
from cardgames.engine.briscola501.view import view_of
from cardgames.engine.cards import Deal

USUAL = {"target": 501, "marriage": "any-turn", "finish": "at-once"}
HOUSES = [
    USUAL,
    USUAL | {"marriage": "after-trick"},
    USUAL | {"target": 60},
    USUAL | {"target": 60, "marriage": "after-trick", "finish": "end-of-deal"},
]


def dealt(pack, house=USUAL):
    state = rules.start(3, house)
    return rules.deal(state, Deal.cut(pack, rules.deal_sizes(state)))[0]


def shuffled(seed, house=USUAL):
    return dealt(random.Random(seed).sample(PACK, len(PACK)), house)


def arranged(deal, moves="", **house):
    """The state after some moves, from three hands and a face-up card in notation."""
    state = dealt([parse_card(text) for text in deal.replace("/", " ").split()], USUAL | house)
    for text in filter(None, moves.split(",")):
        state = after(state, parse_move(text))
    return state


def after(state, move):
    return rules.play(state, move)[0]


def seen(state):
    return view_of(state, state.turn)


@cache
def positions(deals):
    """Every turn of some deals under each house rule, played well with lapses into chance."""
    rng, states = random.Random(deals), []
    for seed in range(deals):
        state = shuffled(seed, HOUSES[seed % len(HOUSES)])
        while state.turn is not None:
            states.append(state)
            lapse = rng.random() < 0.3
            move = (
                rng.choice(rules.legal_moves(state)) if lapse else normal.choose(seen(state), rng)
            )
            state = after(state, move)
    return states


def mask(cards):
    return sum(1 << card for card in cards)


# Swords are trumps. Seat 0 has a marriage in cups, and the 7 to change for the Ace.
COURTING = (
    "10C 9C 2C 7S 2S AD 4D 5D 6D 2B 4B 5B 6B / AC 3C 8C 7C 3S 10S 4S 3D 10D 9D AB 3B 7B"
    " / 6C 5C 4C 9S 8S 6S 5S 8D 7D 2D 10B 9B 8B / AS"
)
# Swords are trumps, and seat 2 has no cups. After SHOWN, seat 1 is second to a cup, with the Ace.
SHORT_OF_CUPS = (
    "2C 4C 10C 7C 8C 3C 3D 4D 5D 2B 4B 4S 5S / AC 5C 6C 9C AD 6D 7D 5B 6B 7B 10B 6S 10S"
    " / 2D 8D 9D AB 3B 8B 9B AS 3S 9S 8S 7S 10D / 2S"
)
SHOWN = "play 2C, play 5C, play 7S, play 2D, play 3D, play 6D, play 4C"
