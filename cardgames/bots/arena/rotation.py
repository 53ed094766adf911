"""One run of deals, played as a match once from every seating."""

import contextlib
import random
import signal
import sys
import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from cardgames.bots.arena.entrants import described, entrant
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.events import DealEnded
from cardgames.engine.game import Move
from cardgames.engine.house_rules import RuleValue
from cardgames.engine.match import Match

MAX_DEALS = 100
MAX_MOVES_A_DEAL = 2000
MAX_SECONDS_A_MOVE = 60


class Contest(NamedTuple):
    """What the arena is to play: a game, its bots and its rules."""

    game: str
    bots: tuple[str, ...]
    rules: Mapping[str, RuleValue]
    seed: int
    max_deals: int = MAX_DEALS


class Result(NamedTuple):
    """The result of one match, by entrant. It has no winner if it hit the cap on deals."""

    points: tuple[int, ...]
    deals: int
    winner: int | None


class BotFailed(Exception):
    """The failure of a bot, saying which and where. `record` holds the position."""

    def __init__(self, message: str, record: dict[str, Any]) -> None:
        super().__init__(message, record)
        self.message, self.record = message, record


def play_rotation(contest: Contest, number: int) -> list[Result]:
    # What a bot prints must not get mixed into the report.
    with contextlib.redirect_stdout(sys.stderr):
        seed = contest.seed * 1_000_000 + number
        return [_play_match(contest, seed, shift) for shift in range(len(contest.bots))]


def _play_match(contest: Contest, seed: int, shift: int) -> Result:
    count = len(contest.bots)
    seated = [(seat - shift) % count for seat in range(count)]
    names = [contest.bots[place] for place in seated]
    bots = [entrant(contest.game, contest.bots[place], seed * count + place) for place in seated]
    match = Match(contest.game, players=count, rules=contest.rules, seed=seed)
    deals = moves = 0
    random.seed(seed)  # So that a bot that calls `random.choice` repeats too, in any process.

    def fail(who: str, what: str) -> NoReturn:
        where = f"deal {deals + 1}, move {len(match.steps) + 1} of the match with seed {seed}"
        raise BotFailed(f"{who} {what} ({where})", match.to_record()) from None

    while (seat := match.turn) is not None and deals < contest.max_deals:
        view = match.view(seat)
        try:
            with _time_limit():
                move = bots[seat](view)
        except (Exception, SystemExit) as error:
            fail(_who(names[seat], view), f"crashed with {described(error)} at {_origin(error)}")
        try:
            events = match.play(move)
        except IllegalMove as refusal:
            shown = quoted(str(move) if isinstance(move, Move) else move)
            fail(_who(names[seat], view), f"made an illegal move, {shown}: {refusal}")
        moves += 1
        if any(isinstance(event, DealEnded) for event in events):
            deals, moves = deals + 1, 0
        elif moves >= MAX_MOVES_A_DEAL:
            seating = ", ".join(f"{name} in seat {place}" for place, name in enumerate(names))
            fail(f"a round between {seating}", f"had not ended after {moves:,} moves")

    points = tuple(match.scores[seated.index(place)] for place in range(count))
    return Result(points, deals, None if match.winner is None else seated[match.winner])


def _who(name: str, view: Any) -> str:
    return f"{name} in seat {view.seat}, holding {' '.join(map(str, view.hand))},"


def _origin(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    # The time limit is raised here, but the line of interest is the one that it interrupted.
    frame = ([frame for frame in frames if frame.filename != __file__] or frames)[-1]
    return f"{Path(frame.filename).name}:{frame.lineno}"


@contextlib.contextmanager
def _time_limit() -> Iterator[None]:
    if not hasattr(signal, "SIGALRM"):
        yield
        return

    def give_up(*_: object) -> NoReturn:
        raise TimeoutError(f"no move after {MAX_SECONDS_A_MOVE} seconds")

    before = signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, MAX_SECONDS_A_MOVE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
