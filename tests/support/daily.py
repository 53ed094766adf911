"""Daily deals on a fixed day, played quickly."""

from datetime import date

from cardgames import Match
from cardgames.table.daily import deal
from tests.support.app import played_until

DAY = date(2026, 1, 1)


def finished(game, day=DAY):
    match = Match.from_record(deal.daily_record(game, day))
    return played_until(match, lambda match: match.turn is None)


def one_move_short(game, day=DAY):
    """It stands before the player's last move."""
    match = finished(game, day)
    match.rewind(max(place for place, step in enumerate(match.steps) if step.seat == deal.SEAT))
    return match
