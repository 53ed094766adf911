"""Hints, and "why not this card?". Each is a job, for the front end to run where it likes."""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from cardgames.bots import chance, coach
from cardgames.bots.advice import Answer, Hint, Measure
from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move, View
from cardgames.language import Message, Sayable, msg, plural, term
from cardgames.play.seat import Seat
from cardgames.play.thinking import Thinker

log = logging.getLogger(__name__)

T = TypeVar("T")
Label = Callable[[Move], Sayable]

_PLAINLY_BAD = {Measure.POINTS: 8.0, Measure.CHANCE: 4.0}
"""A move that costs this much is not offered as the next best."""


class AdviceWords(NamedTuple):
    """The coach's advice in words: a move, why, and how it compares with another."""

    headline: Sayable
    reason: Sayable = ""
    comparison: Sayable = ""


def check_may_ask(seat: Seat) -> None:
    if seat.table.has_company:
        raise IllegalMove(msg("There are no hints when you play with other people."))
    if seat.to_move is None:
        raise IllegalMove(msg("You can ask for a hint only on your own turn."))


def hint_job(seat: Seat) -> Callable[[], Hint]:
    """Asking marks the match as assisted."""
    check_may_ask(seat)
    seat.table.mark_assisted()
    return partial(_hint, seat.guide.game, seat.view, seat.table.seed)


def why_not_job(seat: Seat, asked: Move | BaseCard) -> Callable[[], Answer]:
    """A move that the rules forbid gets their answer, which is no help from the coach."""
    check_may_ask(seat)
    match = seat.table.match
    if isinstance(asked, Move):
        match.game.play(match.steps[-1].state, asked)
    seat.table.mark_assisted()
    return partial(_why_not, seat.guide.game, seat.view, asked, seat.table.seed)


async def consult(thinker: Thinker, job: Callable[[], T]) -> T:
    """A coach that fails costs the player an answer, and nothing more."""
    try:
        return await thinker.think(job, hard=True)
    except Exception:
        log.exception("the coach failed")
        raise IllegalMove(msg("The coach could not find an answer.")) from None


def hint_in_words(hint: Hint, best: Sayable, label: Label) -> AdviceWords:
    """`best` is the label of the hinted move, which may say more, such as its key."""
    return AdviceWords(msg("Hint: {move}.", move=best), hint.reason, _runner_up(hint, label))


def _runner_up(hint: Hint, label: Label) -> Sayable:
    """A hint has one figure at most, and the chance of the match is left to its reason."""
    if (other := hint.runner_up) is None:
        return ""
    move = label(other.move)
    if hint.as_good:
        return msg("About as good: {move}.", move=move)
    if hint.wins or other.cost >= _PLAINLY_BAD[hint.measure] or _has_figure(hint.reason):
        return ""
    if hint.measure is Measure.CHANCE:
        return msg("Next best: {move}.", move=move)
    return next_best(move, other.cost, hint.measure)


def _has_figure(said: object) -> bool:
    if isinstance(said, Message):
        return any(_has_figure(value) for _, value in said.arguments)
    if isinstance(said, tuple):
        return any(map(_has_figure, said))
    # Cards and suits are kinds of int.
    return type(said) is int


def answer_in_words(answer: Answer, label: Label) -> AdviceWords:
    asked, best = answer.asked, label(answer.best)
    if asked.move == answer.best:
        return AdviceWords(msg("That is the best move: {move}.", move=best), asked.reason)
    if answer.as_good:
        headline = msg("That will do: {move}.", move=label(asked.move))
        return AdviceWords(headline, asked.reason, msg("Hint: {move}.", move=best))
    gap = _gap(asked.cost, answer.measure)
    headline = msg("Your idea: {move} ({gap}).", move=label(asked.move), gap=gap)
    return AdviceWords(headline, asked.reason, msg("Better: {move}.", move=best))


def next_best(move: Sayable, cost: float, measure: Measure) -> Message:
    return msg("Next best: {move} ({gap}).", move=move, gap=_gap(cost, measure))


def _gap(cost: float, measure: Measure) -> Message:
    if measure is Measure.CHANCE and cost < 1:
        return term("of a move", "almost the same chance of winning")
    if measure is Measure.CHANCE:
        return term("of a move", "{chance}% less likely to win the match", chance=round(cost))
    if cost < 1:
        return term("of a move", "less than a point worse")
    return plural("about {count} point worse", "about {count} points worse", round(cost))


def _hint(game: str, view: View, seed: int) -> Hint:
    return coach(game).hint(view, chance(seed, view))


def _why_not(game: str, view: View, asked: Move | BaseCard, seed: int) -> Answer:
    return coach(game).why_not(view, asked, chance(seed, view))
