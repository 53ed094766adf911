"""The day's match, and what the expert makes of it."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from cardgames.bots import Bot
from cardgames.coach.hints import consult
from cardgames.engine import daily
from cardgames.engine.games import game_named
from cardgames.engine.match import Match
from cardgames.engine.record import FORMAT
from cardgames.play.setup import with_bots
from cardgames.play.thinking import BotTurn, Thinker
from cardgames.words.names import NO_NAME

SEAT = 0
LEVEL = "expert"

_expert_points: dict[tuple[str, date], int] = {}
"""On a host, whoever finishes first works it out for everyone."""


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return now().date()


def next_deal_at() -> datetime:
    return datetime.combine(now().date() + timedelta(1), time(), UTC)


def daily_record(game: str, day: date, name: str = NO_NAME) -> dict[str, Any]:
    """The seed is for the experts, who then answer the same play in the same way."""
    rules = game_named(game)
    players = with_bots(game, [name], rules.usual_players, LEVEL)
    return {
        "format": FORMAT,
        "game": game,
        "rules": {},
        "players": [player.to_record() for player in players],
        "seed": _seed(day),
        daily.KEY: str(day),
        "moves": [str(daily.deal_of(rules, day))],
    }


async def expert_points(game: str, day: date, thinker: Thinker) -> int:
    """Each move is a job of its own, so that on a host nobody waits long. Raises IllegalMove."""
    if (game, day) not in _expert_points:
        match, expert = Match.from_record(daily_record(game, day)), Bot(game, LEVEL, _seed(day))
        while match.turn is not None:
            turn = BotTurn(expert, match.view(match.turn), may_hurry=False)
            match.play(await consult(thinker, turn))
        _expert_points[game, day] = match.scores[SEAT]
    return _expert_points[game, day]


def _seed(day: date) -> int:
    return 10_000 * day.year + 100 * day.month + day.day
