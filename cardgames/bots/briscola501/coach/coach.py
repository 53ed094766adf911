"""Hints and second opinions, from what the seat could know."""

import random

from cardgames.bots.advice import Answer, Hint, Measure, RatedMove, Verdict
from cardgames.bots.briscola501.coach import reasons
from cardgames.bots.briscola501.coach.comparing import Comparer, Comparison
from cardgames.bots.briscola501.coach.describing import what_it_does
from cardgames.bots.briscola501.declaring import declaration, is_poor_change
from cardgames.bots.briscola501.endings import MatchOutcome, outlook, trial
from cardgames.bots.briscola501.expert import expert
from cardgames.bots.briscola501.expert.lookahead import generator
from cardgames.bots.briscola501.expert.worth import measure
from cardgames.engine.briscola501.cards import COUPLES, SEVENS, Card
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import Message, joined


def hint(view: View, rng: random.Random) -> Hint:
    """Its options are all the legal moves but a change for a weaker card."""
    best, others = _weighed(view, rng)
    options = [RatedMove(best, 0, _in_favour(view, best, others)), *map(_option, others)]
    as_good = bool(others) and others[0].as_good
    return Hint(tuple(options), measure(view), as_good, outlook(view, best) > MatchOutcome.OPEN)


def why_not(view: View, asked: Move | Card, rng: random.Random) -> Answer:
    move = Play(asked) if isinstance(asked, Card) else asked
    trial(view, move)
    best, others = _weighed(view, rng, asked=move)
    for other in others:
        if other.move == move:
            return Answer(_option(other), best, measure(view), other.as_good)
    return Answer(RatedMove(best, 0, _in_favour(view, best, others)), best, measure(view), True)


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    """The error is that of the sampling alone."""
    if len(view.legal_moves()) == 1:
        return None
    best = played if outlook(view, played) == MatchOutcome.WON else expert.choose(view, rng)
    comparer = Comparer(view, generator(rng))
    if isinstance(played, Play) and not isinstance(best, Play):
        best = _missed(view, played, best) or comparer.best_card()
    if best != played and (found := comparer.ranked(best, [played])[0]).cost > 0:
        verdict = Verdict(best, found.cost, found.error, found.reason, measure(view))
        return verdict._replace(points=found.points, recurs=not isinstance(best, Play))
    if not isinstance(played, Play):
        return None
    alike = comparer.alike
    others = [Play(card) for card in alike if alike[card] != alike[played.card]]
    if not (rivals := comparer.ranked(played, others)):
        return None
    why = _in_favour(view, played, rivals)
    return Verdict(played, 0, rivals[0].error, why, measure(view), _option(rivals[0]))


def _weighed(
    view: View, rng: random.Random, asked: Move | None = None
) -> tuple[Move, list[Comparison]]:
    best = expert.choose(view, rng)
    moves = [move for move in view.legal_moves() if move == asked or not is_poor_change(view, move)]
    others = [move for move in moves if move != best]
    return best, Comparer(view, generator(rng)).ranked(best, others)


def _option(found: Comparison) -> RatedMove:
    return RatedMove(found.move, max(found.cost, 0), found.reason)


def _in_favour(view: View, best: Move, others: list[Comparison]) -> Message:
    """If the runner-up is as good: what the move does."""
    if (hope := outlook(view, best)) > MatchOutcome.OPEN:
        return reasons.for_win(view, best, hope)
    if not isinstance(best, Play):
        why = reasons.for_declaration(view, best)
        return joined([why, others[0].reason], " ") if others[0].as_good else why
    if not others:
        return reasons.for_only_card(view, best.card)
    if not others[0].as_good:
        return others[0].reason
    return what_it_does(view, best.card)


def _missed(view: View, played: Play, best: Move) -> Move | None:
    """A declaration that may not be as good at the next turn, once this card has gone."""
    card, seven, couple = played.card, SEVENS[view.trumps], COUPLES[view.trumps]
    if outlook(view, best) > outlook(view, played):
        return best
    if card in COUPLES[card.suit] and Marriage(card.suit) in view.legal_moves():
        return Marriage(card.suit)
    spoils_change = card == seven or (card in couple and view.face_up in couple)
    if spoils_change and seven in view.hand and view.face_up > seven:
        return Change()
    urgent = view.rules.marriage == "after-trick" or measure(view) is Measure.CHANCE
    return best if urgent and isinstance(declaration(view), Marriage) else None
