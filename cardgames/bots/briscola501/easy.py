"""A beginner, who sees the trick on the table and remembers nothing of the earlier ones."""

import random
from collections.abc import Sequence

from cardgames.bots.briscola501.declaring import declaration
from cardgames.engine.briscola501.cards import ACE, Card
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.rules import playable, winning_card
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move

_EAGERNESS = 0.5
"""How often it cashes an Ace at once, or wins with its best card where a smaller would do."""


def choose(view: View, rng: random.Random) -> Move:
    if move := declaration(view):
        return move
    cards = playable(view.hand, view.trick, view.trumps)
    return Play(_follow(view, cards, rng) if view.trick else _lead(cards, rng))


def _lead(cards: Sequence[Card], rng: random.Random) -> Card:
    aces = [card for card in cards if card.rank == ACE]
    if aces and rng.random() < _EAGERNESS:
        return rng.choice(aces)
    fewest = min(card.points for card in cards)
    return rng.choice([card for card in cards if card.points == fewest])


def _follow(view: View, cards: Sequence[Card], rng: random.Random) -> Card:
    winners = [card for card in cards if winning_card((*view.trick, card), view.trumps) == card]
    if winners:
        return max(winners) if rng.random() < _EAGERNESS else min(winners)
    return min(cards, key=lambda card: card.strength)
