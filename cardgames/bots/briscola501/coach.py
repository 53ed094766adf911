"""Hints and second opinions, from what the seat could know."""

import random

import numpy as np

from cardgames.bots.advice import Hint, Option, Verdict
from cardgames.bots.briscola501 import expert, instinct
from cardgames.bots.briscola501.batch import Ints
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.guessing import Belief, guess
from cardgames.bots.briscola501.lookahead import distinct_cards, generator, guesses_for, try_cards
from cardgames.bots.briscola501.reasons import reason
from cardgames.engine.briscola501.cards import COUPLES, SEVENS, Card
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move


def hint(view: View, rng: random.Random) -> Hint:
    move = expert.choose(view, rng)
    return Hint((Option(move, 0, reason(view, move)),))


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    """A gain is in the seat's own points. Its error is that of the sampling alone."""
    if not isinstance(played, Play) or len(view.legal_moves()) == 1:
        return None
    card = played.card
    if card in COUPLES[card.suit] and (marriage := Marriage(card.suit)) in view.legal_moves():
        points = marriage_points(card.suit, view.trumps)
        return Verdict(marriage, points, 0.0, reason(view, marriage))
    dice = generator(rng)
    belief = guess(view, dice)
    if missed := _slipping_away(view, card):
        return _missed_declaration(view, missed, card, belief, dice)
    return _better_card(view, card, belief, dice)


def _slipping_away(view: View, card: Card) -> Move | None:
    """A declaration that will not be as good at the next turn, once this card has gone."""
    seven, couple = SEVENS[view.trumps], COUPLES[view.trumps]
    spoils_change = card == seven or (card in couple and view.face_up in couple)
    if spoils_change and seven in view.hand and view.face_up > seven:
        return Change()
    move = declaration(view)
    return move if isinstance(move, Marriage) and view.rules.marriage == "after-trick" else None


def _missed_declaration(
    view: View, missed: Move, card: Card, belief: Belief, rng: np.random.Generator
) -> Verdict | None:
    guesses, splits = belief.sample(guesses_for(view, 2), rng)
    without = try_cards(guesses, [card], view).points[0]
    guesses.play_out(instinct.learnt())
    return _verdict(view, missed, guesses.batch.scores[belief.seat] - without, splits)


def _better_card(
    view: View, card: Card, belief: Belief, rng: np.random.Generator
) -> Verdict | None:
    """The best of many tries is partly lucky, so its gain is measured on other guesses."""
    others = [other for other in distinct_cards(view) if other != card]
    if not others:
        return None
    for_choosing, for_measuring = belief.halves()
    guesses, _ = for_choosing.sample(guesses_for(view, len(others)), rng)
    better = others[try_cards(guesses, others, view).worth.sum(axis=1).argmax()]
    guesses, splits = for_measuring.sample(guesses_for(view, 2), rng)
    points, worth = try_cards(guesses, [better, card], view)
    if worth[0].sum() <= worth[1].sum():
        return None  # Points that were given up for the sake of the match are no mistake.
    return _verdict(view, Play(better), points[0] - points[1], splits)


def _verdict(view: View, better: Move, gains: Ints, splits: Ints) -> Verdict | None:
    """Guesses from one split rise and fall together, so the split is the unit of the error."""
    gain = float(gains.mean())
    error = float(np.sqrt((np.bincount(splits, gains - gain) ** 2).sum())) / len(gains)
    return Verdict(better, gain, error, reason(view, better)) if gain > 0 else None
