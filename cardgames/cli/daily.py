"""`cardgames daily`."""

import asyncio
from datetime import date
from typing import Any

import click

from cardgames.cli.front import FrontEnd, display_options
from cardgames.cli.options import game_argument
from cardgames.daily.tries import DailyTry
from cardgames.engine.daily import read_day
from cardgames.engine.errors import quoted
from cardgames.play.thinking import Thinker


def _day(_: click.Context, __: click.Parameter, typed: str | None) -> date | None:
    day = read_day(typed)
    if typed is not None and day is None:
        raise click.UsageError(f"--date takes a real date as YYYY-MM-DD, not {quoted(typed)}")
    return day


@click.command()
@game_argument
@click.option(
    "--date", "day", metavar="YYYY-MM-DD", callback=_day, help="Practise another day's deal."
)
@display_options
def daily(game: str, day: date | None, **display: Any) -> None:
    """Play the day's deal against experts.

    Everyone gets the same cards, and a new deal comes at midnight UTC. An unfinished one goes on,
    yesterday's too.
    """
    front = FrontEnd(**display)
    with front.telling_problems():
        found = asyncio.run(DailyTry.at(front.profile, game, Thinker(), day))
    front.play(found.match, found.file)
