"""The higher card is never worse."""

import random

from cardgames.engine.highcard.game import Play, View

from cardgames.bots.advice import Answer, Hint, RatedMove, Verdict
from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import msg


def hint(view: View, rng: random.Random) -> Hint:
    low, high = view.hand
    best = RatedMove(Play(high), 0, msg("It is your higher card."))
    return Hint((best, RatedMove(Play(low), high - low, msg("It is your lower card."))))


def why_not(view: View, asked: Move | BaseCard, rng: random.Random) -> Answer:
    advice = hint(view, rng)
    for option, card in zip(advice.options, reversed(view.hand), strict=True):
        if asked in (option.move, card):
            return Answer(option, advice.move)
    raise IllegalMove(msg("You do not hold that card."))


def judge(view: View, played: Move, rng: random.Random) -> Verdict:
    best, other = hint(view, rng).options
    if played == best.move:
        return Verdict(played, 0, 0, best.reason, runner_up=other)
    return Verdict(best.move, other.cost, 0, best.reason)
