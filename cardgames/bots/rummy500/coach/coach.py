"""The coach of 500: the expert's move with a reason, and what another move would cost."""

import random
from itertools import islice
from math import hypot

from cardgames.bots.advice import STANDARD_ERRORS, Answer, Gamble, Hint, RatedMove, Verdict
from cardgames.bots.rummy500.card_sense import Lay, cards_of
from cardgames.bots.rummy500.coach.choices import WINS, Candidate, Candidates
from cardgames.bots.rummy500.coach.explaining import in_favour
from cardgames.bots.rummy500.coach.reasons.keeping import QUEEN_IN_HAND
from cardgames.bots.rummy500.expert.queen import THROW_HER, keeps_queen, warning
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.expert.trials import Gain, gains
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.cards import BaseCard
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import Card
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, joined, msg

# An allowance, in points, for the network's own mistakes, which no number of worlds averages out.
_NETWORK_ERROR = 3
# A rare disaster, like being caught with the Queen, needs more worlds to stand out from luck.
_BATCHES_FOR_HER = 10
_BATCHES_FOR_A_LARGE_GAP = 6

_AS_GOOD = msg("It is as good as the best move.")
_ALSO_WINS = msg("This wins the match too.")


def hint(view: View, rng: random.Random) -> Hint:
    choices = Candidates(view, rng)
    others = [_option(choices, other) for other in choices.others]
    as_good = bool(others) and choices.as_good(choices.others[0])
    options = (_advised(choices, rng), *others)
    return Hint(options, choices.stakes.measure, as_good, choices.best.wins)


def why_not(view: View, asked: Move | BaseCard, rng: random.Random) -> Answer:
    """A card stands for the expert's move if that uses it, and else for discarding it."""
    move = Discard(Card(asked)) if isinstance(asked, BaseCard) else asked
    after(imagine(view, random.Random(0)), [move])
    choices = Candidates(view, rng)
    if isinstance(asked, BaseCard):
        legal = view.legal_moves()
        uses = (lay for lay in choices.best.plan.layout.lays if asked in cards_of(lay))
        move = next((lay for lay in uses if lay in legal), move)
    choice = choices.of(move)
    as_good = choice != choices.best and choices.as_good(choice)
    option = _advised(choices, rng) if choice == choices.best else _option(choices, choice)
    return Answer(option, choices.best.move, choices.stakes.measure, as_good)


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    choices = Candidates(view, rng)
    if not choices.others:
        return None
    actual = choices.of(played)
    is_good = actual.wins or actual == choices.best or choices.as_good(actual)
    verdict = (None if is_good else _fault(choices, actual, rng)) or _approval(choices, actual)
    if is_good and not actual.wins:
        verdict = verdict._replace(points=choices.best.outlook.edge - actual.outlook.edge)
    if (risk := _warning(choices, actual, rng)) is None:
        return verdict
    reason = risk if verdict.reason == QUEEN_IN_HAND else joined([verdict.reason, risk], " ")
    return verdict._replace(reason=reason, gamble=Gamble(risk, THROW_HER))


def _fault(choices: Candidates, actual: Candidate, rng: random.Random) -> Verdict | None:
    """Tries the expert's move and the played one in the same imagined worlds.

    The expert has chosen before those worlds are dealt, so their luck cannot flatter its move.
    """
    best = choices.best
    if best.wins or (actual.loses and not best.loses):
        gain, error, points = choices.cost(actual), 0.0, best.outlook.edge - actual.outlook.edge
    else:
        gain, error, points = _tried(choices, actual, rng)
    if gain <= 0:
        return None
    reason, measure = _looking_back(choices, actual, gain), choices.stakes.measure
    recurs = isinstance(best.move, Lay) or best.move == THROW_HER
    return Verdict(best.move, gain, error, reason, measure, points=points, recurs=recurs)


def _tried(choices: Candidates, actual: Candidate, rng: random.Random) -> Gain:
    """A gap that looks large gets more worlds, until it is proven or no longer large."""
    # Fresh stakes, without the dread: the worlds show for themselves what the Queen costs.
    stakes, best, is_rare = Stakes(choices.view), choices.best, _risks_queen(actual)
    allowance = _NETWORK_ERROR * stakes.a_point
    trials = gains(stakes, (best.move, best.plan), (actual.move, actual.plan), rng)
    for found in islice(trials, _BATCHES_FOR_HER if is_rare else _BATCHES_FOR_A_LARGE_GAP):
        gain = found._replace(error=hypot(found.error, allowance))
        if not (is_rare or allowance < gain.worth / STANDARD_ERRORS < gain.error):
            break
    return gain


def _looking_back(choices: Candidates, actual: Candidate, gain: float) -> Message:
    """Where the worlds show far more than the network foresaw, being caught is what they show."""
    best = choices.best
    foreseen = best.outlook.worth - actual.outlook.worth
    certain = best.wins or actual.loses
    if _risks_queen(actual) and not _risks_queen(best) and gain > 2 * foreseen and not certain:
        return QUEEN_IN_HAND
    return choices.reason(actual).why


def _risks_queen(choice: Candidate) -> bool:
    return isinstance(choice.move, Lay | Discard) and keeps_queen(choice.plan)


def _warning(choices: Candidates, choice: Candidate, rng: random.Random) -> Message | None:
    if choice.wins or not isinstance(choice.move, Discard):
        return None
    return warning(choices.view, choice.move, rng)


def _approval(choices: Candidates, played: Candidate) -> Verdict:
    """The best turn in another order is the best turn still."""
    is_best = played.plan == choices.best.plan and played.outlook == choices.best.outlook
    if is_best:
        reason, runner_up = in_favour(choices), _option(choices, choices.others[0])
    else:
        reason = WINS.why if played.wins else _AS_GOOD
        runner_up = RatedMove(choices.best.move, 0, _AS_GOOD)
    error = _NETWORK_ERROR * choices.stakes.a_point
    return Verdict(played.move, 0, error, reason, choices.stakes.measure, runner_up)


def _advised(choices: Candidates, rng: random.Random) -> RatedMove:
    best = choices.best
    return RatedMove(best.move, 0, in_favour(choices, _warning(choices, best, rng)))


def _option(choices: Candidates, choice: Candidate) -> RatedMove:
    if choices.as_good(choice):
        return RatedMove(choice.move, choices.cost(choice), _ALSO_WINS if choice.wins else _AS_GOOD)
    reason = choices.reason(choice)
    return RatedMove(choice.move, choices.cost(choice), reason.why_not or reason.why)
