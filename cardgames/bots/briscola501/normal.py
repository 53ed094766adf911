"""A steady player, who counts the cards and weighs this trick against a card's later use."""

import random

from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.endings import sound_moves
from cardgames.engine.briscola501.cards import COUPLES, Card, Suit
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.rules import marriage_points, undeclared
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move

POINTS_TO_COME = 2
"""What each player yet to play is expected to add to the trick."""
_TRUMP_CATCH = 7
"""What the lowest trump is expected to catch if it is kept."""


def choose(view: View, rng: random.Random) -> Move:
    moves = sound_moves(view)
    if move := declaration(view, moves):
        return move
    count = Count(view)
    cards = [move.card for move in moves if isinstance(move, Play)]
    merits = {
        card: (_worth_now(count, card) - _worth_later(view, card), -card.strength) for card in cards
    }
    best = max(merits.values())
    return Play(rng.choice([card for card in cards if merits[card] == best]))


def _worth_now(count: Count, card: Card) -> float:
    stake = card.points + sum(played.points for played in count.view.trick)
    return count.chance_to_take(card) * (stake + POINTS_TO_COME * len(count.still_to_play))


def worth_kept(card: Card, trumps: Suit) -> float:
    """A trump is taken to score its points for sure; a side card, half the time."""
    if card.suit == trumps:
        return card.points + _TRUMP_CATCH + card.strength / 2
    return card.points / 2


def _worth_later(view: View, card: Card) -> float:
    """A marriage too is taken to score half the time."""
    worth = worth_kept(card, view.trumps)
    if card in COUPLES[card.suit] and card.suit in undeclared(view.hand, view.marriages):
        worth += marriage_points(card.suit, view.trumps) / 2
    return worth
