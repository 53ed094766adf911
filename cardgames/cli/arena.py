"""`cardgames arena`."""

import json
import sys
from concurrent.futures import BrokenExecutor
from math import ceil
from pathlib import Path
from random import SystemRandom
from tempfile import NamedTemporaryFile

import click

from cardgames.bots.arena.entrants import entrant
from cardgames.bots.arena.rotation import MAX_DEALS, BotFailed, Contest
from cardgames.bots.arena.runner import run
from cardgames.bots.arena.standings import Report, report
from cardgames.cli.options import game_argument, json_option, rule_option, wrong_call
from cardgames.engine.house_rules import RuleValue
from cardgames.engine.match import Match


@click.command()
@game_argument
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option(
    "--matches",
    type=click.IntRange(1, 1_000_000),
    default=60,
    show_default=True,
    help="How many to play, rounded up so that every bot has every seat.",
)
@click.option("--seed", type=click.IntRange(-(2**63), 2**63), help="Repeat the same deals.")
@rule_option
@click.option(
    "--max-deals",
    type=click.IntRange(1, 10_000),
    default=MAX_DEALS,
    show_default=True,
    help="Stop a match after this many deals, as unfinished.",
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@json_option
def arena(
    game: str,
    bots: tuple[str, ...],
    matches: int,
    seed: int | None,
    rules: dict[str, RuleValue],
    max_deals: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other.

    A BOT is easy, normal, expert, random or module:callable; name one for each seat.
    """
    seed = SystemRandom().randrange(1_000_000) if seed is None else seed
    with wrong_call():
        settled = Match(game, players=len(bots), rules=rules).rules
        for name in bots:
            entrant(game, name, seed)
    contest = Contest(game, bots, settled, seed, max_deals)
    rotations = ceil(matches / len(bots))
    playing = run(contest, rotations, jobs)
    try:
        with click.progressbar(
            playing, rotations, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as progress:
            result = report(bots, list(progress))
    except BotFailed as failure:
        raise click.ClickException(failure.message + _keep_position(failure)) from None
    except BrokenExecutor:
        raise click.ClickException(f"one of {', '.join(bots)} ended its process") from None
    click.echo(_as_json(contest, result) if as_json else _as_text(contest, result))


def _keep_position(failure: BotFailed) -> str:
    try:
        with NamedTemporaryFile("w", prefix="arena-", suffix=".json", delete=False) as file:
            json.dump(failure.record, file)
    except OSError:
        return ""
    return f"; the position is saved in {Path(file.name)}"


def _as_json(contest: Contest, result: Report) -> str:
    return json.dumps(
        {
            "game": contest.game,
            "rules": contest.rules,
            "seed": contest.seed,
            "matches": result.matches,
            "unfinished": result.unfinished,
            "deals": result.deals,
            "bots": [standing._asdict() for standing in result.standings],
        }
    )


def _as_text(contest: Contest, result: Report) -> str:
    width = max(map(len, (*contest.bots, "Bot")))
    lines = [
        f"{contest.game}: {result.matches:,} matches, {result.deals:,} deals, seed {contest.seed}",
        "",
        f"{'Bot':{width}}  {'Wins':>6}  {'Share':>6}  {'s.e.':>5}  {'Edge':>7}  {'s.e.':>5}",
    ]
    for one in result.standings:
        share_error = "-" if one.win_rate_error is None else f"{one.win_rate_error:.1%}"
        edge_error = "-" if one.edge_error is None else f"{one.edge_error:.1f}"
        lines.append(
            f"{one.bot:{width}}  {one.wins:6}  {one.win_rate:6.1%}  {share_error:>5}"
            f"  {one.edge:+7.1f}  {edge_error:>5}"
        )
    lines += ["", "Edge: points a deal, less the opponents' mean. s.e.: one standard error."]
    if result.unfinished:
        lines.append(f"{result.unfinished} unfinished: stopped at {contest.max_deals} deals.")
    return "\n".join(lines)
