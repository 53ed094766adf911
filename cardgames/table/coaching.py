"""Hints and reviews for a seat. Each comes as a job, for the front end to run where it likes."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from cardgames.bots import chance, coach
from cardgames.bots.advice import Hint, Measure, Verdict
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move, View
from cardgames.language import Sayable, msg, plural
from cardgames.table.guide import Guide
from cardgames.table.seat import Seat
from cardgames.table.thinking import Thinker

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_MISTAKES = 3
LEAST_GAIN = 2.0
# A deal has a dozen decisions or more, so at two standard errors chance would often supply one.
STANDARD_ERRORS = 2.5

NO_MISTAKES = msg("No move of yours was clearly worse than another. Well played.")


class Mistake(NamedTuple):
    view: View
    played: Move
    verdict: Verdict


def hint_job(seat: Seat) -> Callable[[], Hint]:
    """Asking marks the match as assisted."""
    if len(seat.table.humans) > 1:
        raise IllegalMove(msg("Hints are off with other people."))
    if seat.to_move is None:
        raise IllegalMove(msg("Hints are for your own turn."))
    seat.table.mark_assisted()
    return partial(_hint, seat.guide.game, seat.view, seat.table.seed)


async def consult(thinker: Thinker, job: Callable[[], T]) -> T:
    """A coach that fails costs the player an answer, and nothing more."""
    try:
        return await thinker.think(job, hard=True)
    except Exception:
        log.exception("the coach failed")
        raise IllegalMove(msg("The coach could not work that out.")) from None


def review_jobs(seat: Seat, deal: int) -> list[Callable[[], Mistake | None]]:
    """One job for each of the seat's real choices in a deal, judged from its view at the time."""
    return [
        partial(_judge, seat.guide.game, view, move, seat.table.seed)
        for view, move in seat.decisions(deal)
        if len(view.legal_moves()) > 1
    ]


def costliest(found: Iterable[Mistake | None]) -> list[Mistake]:
    """The worst few. A better move that was missed again and again counts once."""
    worst: dict[Move, Mistake] = {}
    for mistake in sorted(filter(None, found), key=lambda one: -one.verdict.gain):
        worst.setdefault(mistake.verdict.better, mistake)
    return list(worst.values())[:MOST_MISTAKES]


def in_words(guide: Guide, mistake: Mistake) -> tuple[Sayable, Sayable, Sayable, Sayable]:
    """When it was and what it cost; the move made; the better one; and why."""
    words, verdict = guide.words, mistake.verdict
    moment, gain = words.moment(mistake.view), round(verdict.gain)
    return (
        msg("{moment!c}: about {gain}% off your chance of the match", moment=moment, gain=gain)
        if verdict.measure is Measure.CHANCE
        else plural(
            "{moment!c}: about {count} point",
            "{moment!c}: about {count} points",
            gain,
            moment=moment,
        ),
        msg("Your choice: {move}.", move=words.move(mistake.played)),
        msg("Better: {move}.", move=words.move(verdict.better)),
        verdict.reason,
    )


def beyond_noise(verdict: Verdict) -> bool:
    return verdict.gain >= max(LEAST_GAIN, STANDARD_ERRORS * verdict.error)


def _hint(game: str, view: View, seed: int) -> Hint:
    return coach(game).hint(view, chance(seed, view))


def _judge(game: str, view: View, played: Move, seed: int) -> Mistake | None:
    verdict = coach(game).judge(view, played, chance(seed, view))
    return Mistake(view, played, verdict) if verdict and beyond_noise(verdict) else None
