"""The coach of 500: the expert's move with a reason, and what another move would cost."""

import random
from collections.abc import Iterator
from math import hypot, inf

from cardgames.bots.advice import Answer, Gamble, Hint, Option, Verdict
from cardgames.bots.rummy500.choices import WINS, Choice, Choices
from cardgames.bots.rummy500.explaining import in_favour
from cardgames.bots.rummy500.queen import keeps_queen, warning
from cardgames.bots.rummy500.reasons.keeping import QUEEN_IN_HAND
from cardgames.bots.rummy500.sense import cards_of
from cardgames.bots.rummy500.trials import gain_of
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.cards import BaseCard
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, Card
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg

# An allowance, in points, for the network's own mistakes, which no number of worlds averages out.
_NETWORK_ERROR = 3

_AS_GOOD = msg("It is as good as the best move.")
_ALSO_WINS = msg("This wins the match too.")


def hint(view: View, rng: random.Random) -> Hint:
    choices = Choices(view, rng)
    others = [_option(choices, other) for other in choices.others]
    as_good = bool(others) and choices.as_good(choices.others[0])
    return Hint((_advised(choices, rng), *others), choices.stakes.measure, as_good)


def why_not(view: View, asked: Move | BaseCard, rng: random.Random) -> Answer:
    """A card stands for the expert's move if that uses it, and else for discarding it."""
    move = Discard(Card(asked)) if isinstance(asked, BaseCard) else asked
    after(imagine(view, random.Random(0)), [move])
    choices = Choices(view, rng)
    if isinstance(asked, BaseCard):
        legal = view.legal_moves()
        uses = (lay for lay in choices.best.plan.layout.lays if asked in cards_of(lay))
        move = next((lay for lay in uses if lay in legal), move)
    choice = choices.of(move)
    as_good = choice != choices.best and choices.as_good(choice)
    option = _advised(choices, rng) if choice == choices.best else _option(choices, choice)
    return Answer(option, choices.best.move, choices.stakes.measure, as_good)


def judge(view: View, played: Move, rng: random.Random) -> Verdict | None:
    choices = Choices(view, rng)
    if not choices.others:
        return None
    actual = choices.of(played)
    verdict = _tried(choices, actual, rng)
    if risk := warning(view, actual, rng):
        return verdict._replace(gamble=Gamble(risk, Discard(EVIL_QUEEN)))
    return verdict


def _tried(choices: Choices, actual: Choice, rng: random.Random) -> Verdict:
    """Tries the expert's move and the played one in the same imagined worlds.

    The expert has chosen before those worlds are dealt, so their luck cannot flatter its move.
    """
    stakes = choices.stakes
    allowance = _NETWORK_ERROR * stakes.a_point
    for other in _challengers(choices, actual):
        if other.wins or (actual.loses and not other.loses):
            gain, error = choices.cost(actual), 0.0
        else:
            precision = allowance if keeps_queen(actual) else inf
            gain, error = gain_of(stakes, other, actual, rng, precision)
            error = hypot(error, allowance)
        if gain > 0:
            reason = _looking_back(choices, other, actual, gain)
            return Verdict(other.move, gain, error, reason, stakes.measure)
    return _approval(choices, actual, allowance)


def _challengers(choices: Choices, actual: Choice) -> Iterator[Choice]:
    """The Queen's risk is what the network judges least well, so throwing her is tried anyway."""
    best = choices.best
    if actual.wins:
        return
    if isinstance(actual.move, Discard) and keeps_queen(actual) and keeps_queen(best):
        thrown = choices.of(Discard(EVIL_QUEEN))
        if not (best.wins or actual.loses or thrown.loses):
            yield thrown
    if actual != best and not choices.as_good(actual):
        yield best


def _looking_back(choices: Choices, better: Choice, actual: Choice, gain: float) -> Message:
    """Where the worlds show far more than the network foresaw, being caught is what they show."""
    foreseen = better.outlook.worth - actual.outlook.worth
    certain = better.wins or actual.loses
    if keeps_queen(actual) and not keeps_queen(better) and gain > 2 * foreseen and not certain:
        return QUEEN_IN_HAND
    return choices.reason(better, actual).why


def _approval(choices: Choices, played: Choice, error: float) -> Verdict:
    """The best turn in another order is the best turn still."""
    is_best = played.plan == choices.best.plan and played.outlook == choices.best.outlook
    if is_best:
        reason, runner_up = in_favour(choices), _option(choices, choices.others[0])
    else:
        reason = WINS.why if played.wins else _AS_GOOD
        runner_up = Option(choices.best.move, 0, _AS_GOOD)
    return Verdict(played.move, 0, error, reason, choices.stakes.measure, runner_up)


def _advised(choices: Choices, rng: random.Random) -> Option:
    best = choices.best
    return Option(best.move, 0, in_favour(choices, warning(choices.view, best, rng)))


def _option(choices: Choices, choice: Choice) -> Option:
    if choices.as_good(choice):
        return Option(choice.move, choices.cost(choice), _ALSO_WINS if choice.wins else _AS_GOOD)
    reason = choices.reason(choices.best, choice)
    return Option(choice.move, choices.cost(choice), reason.why_not or reason.why)
