"""`cardgames review`."""

import asyncio
import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgames.bots.workers import cores, worker_pool
from cardgames.cli.front import FrontEnd, display_options
from cardgames.cli.options import json_option
from cardgames.coach.comments import in_lines
from cardgames.coach.review import CloseCall, Mistake, Review, Reviewer, Risk
from cardgames.engine.match import Match
from cardgames.language import Problem, Sayable, joined, msg
from cardgames.plain.streams import BlockingThinker
from cardgames.play.replay import seed_of
from cardgames.play.thinking import Thinker
from cardgames.storage.match_file import MatchFile
from cardgames.words.games import guide_for
from cardgames.words.names import shown_name
from cardgames.words.sentences import as_sentence

T = TypeVar("T")

_STEPS = 1000


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--seat", type=int, metavar="N", help="Whose play, from 0.  [default: the first human's]"
)
@json_option
@display_options
def review(file: Path, seat: int | None, as_json: bool, **display: Any) -> None:
    """Have the coach go through one seat's play in the finished deals of FILE."""
    front = FrontEnd(**display)
    if as_json:
        front.profile.settings.override("language", "en")
    with front.telling_problems():
        match = MatchFile(file).load()
        people = [number for number, one in enumerate(match.players) if one.bot is None]
        seat = _seat(match, seat, people)
        is_kept_here = file.resolve().parent == front.profile.matches.path.resolve()
        profile = front.profile if is_kept_here and people == [seat] else None
        with _thinker(match.steps[-1].state.deal) as thinker:
            reviewer = Reviewer(match, seat, seed_of(match), thinker, profile)
            if not (reviewer.deals or as_json):
                raise Problem(guide_for(match.game.name).deals.none_finished)
            reviews = asyncio.run(_review_all(reviewer, front.language(msg("Review"))))
    if as_json:
        click.echo(json.dumps(_as_json(reviewer, reviews)))
    else:
        front.say(*_as_text(reviewer, reviews))


def _seat(match: Match, seat: int | None, people: list[int]) -> int:
    last = len(match.players) - 1
    if seat is None and not people:
        raise click.UsageError(f"only bots played that match, so choose a --seat from 0 to {last}")
    if seat is not None and not 0 <= seat <= last:
        raise click.UsageError(f"--seat: that match has seats 0 to {last}, not {seat}")
    return people[0] if seat is None else seat


class _OnAllCores(Thinker):
    def __init__(self, workers: Executor) -> None:
        self._workers = workers

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, job)


@contextmanager
def _thinker(deals: int) -> Iterator[Thinker]:
    """A deal's jobs come one at a time, so it has use for one core."""
    if (count := min(cores(), deals)) == 1:
        yield BlockingThinker()
        return
    workers = worker_pool(count)
    try:
        yield _OnAllCores(workers)
    finally:
        workers.shutdown(cancel_futures=True)


async def _review_all(reviewer: Reviewer, label: str) -> list[Review]:
    done = dict.fromkeys(reviewer.deals, 0.0)
    is_hidden = not (done and sys.stderr.isatty())
    with click.progressbar(length=_STEPS, label=label, file=sys.stderr, hidden=is_hidden) as bar:

        def show(deal: int, share: float) -> None:
            done[deal] = share
            bar.update(round(_STEPS * sum(done.values()) / len(done)) - bar.pos)

        return await asyncio.gather(*(reviewer.review(deal, partial(show, deal)) for deal in done))


def _as_text(reviewer: Reviewer, reviews: list[Review]) -> Iterator[Sayable]:
    guide = guide_for(reviewer.match.game.name)
    name = shown_name(reviewer.match.players[reviewer.seat].name)
    yield joined([msg("Review"), joined([guide.game, name])], ": ")
    for one in reviews:
        yield from ("", as_sentence(guide.deal_number(one.deal)), *in_lines(one, guide, every=True))
    yield from ("", msg("Judged on what you could know at the time."))


def _as_json(reviewer: Reviewer, reviews: list[Review]) -> dict[str, object]:
    return {
        "game": reviewer.match.game.name,
        "seat": reviewer.seat,
        "mistakes": [
            _decision(one, better=str(one.better), cost=round(one.cost, 2))
            for each in reviews
            for one in each.mistakes
        ],
        "deals": [
            {
                "deal": one.deal,
                "decisions": one.decisions,
                "cost": round(one.cost, 2),
                "gambles": [_decision(risk, safer=str(risk.safer)) for risk in one.risks],
                "best": _call(one.best),
                "closest": _call(one.closest),
                "luck": one.luck and round(one.luck, 2),
                "skill": one.skill and round(one.skill, 2),
            }
            for one in reviews
        ],
    }


def _call(one: CloseCall | None) -> dict[str, object] | None:
    return _decision(one, rival=str(one.rival), margin=round(one.margin, 2)) if one else None


def _decision(one: Mistake | Risk | CloseCall, **more: object) -> dict[str, object]:
    measure = {} if isinstance(one, Risk) else {"measure": one.measure.value}
    place = {"deal": one.deal, "move": one.number, "played": str(one.played)}
    return {**place, **more, **measure, "reason": str(one.reason)}
