"""Daily deals on a fixed day, played quickly."""

from datetime import UTC, date, datetime, time
from itertools import count, islice, takewhile

from cardgames import Match, bot
from cardgames.daily import deal
from cardgames.daily.tries import DailyTry
from cardgames.play.thinking import Thinker
from tests.support.app import played_until

DAY = date(2026, 1, 1)


def on_day(monkeypatch, day=DAY):
    """`normal` sits in for the experts, who are slow."""
    monkeypatch.setattr(deal, "now", lambda: datetime.combine(day, time(19, 30), UTC))
    monkeypatch.setattr(deal, "LEVEL", "normal")
    monkeypatch.setattr(deal, "_expert_points", {})


def play_on(daily, moves=None, level="normal"):
    """Everyone's moves: so many, or all that are left."""
    match, table = daily.match, daily.table
    player = bot(daily.game, level, seed=1)
    for _ in islice(takewhile(lambda _: match.turn is not None, count()), moves):
        if not table.move_bot():
            table.play(match.turn, [player(match.view(match.turn))], match.steps[-1])
    return daily


async def played(profile, game="501", day=None, *, moves=None, level="normal"):
    return play_on(await DailyTry.at(profile, game, Thinker(), day), moves, level)


def finished(game, day=DAY):
    match = Match.from_record(deal.daily_record(game, day))
    return played_until(match, lambda match: match.turn is None)


def one_move_short(game, day=DAY):
    """It stands before the player's last move."""
    match = finished(game, day)
    match.rewind(max(place for place, step in enumerate(match.steps) if step.seat == deal.SEAT))
    return match
