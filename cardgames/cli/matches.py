"""`cardgames play`, `resume` and `replay`."""

import json
from pathlib import Path
from typing import Any

import click

from cardgames.cli.front import FrontEnd, display_options
from cardgames.cli.options import game_argument, json_option, rule_option, wrong_call
from cardgames.daily.tries import has_result_to_note
from cardgames.engine.house_rules import RuleValue
from cardgames.engine.match import Match
from cardgames.engine.players import LEVELS
from cardgames.language import Message, Problem, msg
from cardgames.play.match_loader import latest_unfinished
from cardgames.play.setup import Setup
from cardgames.storage.match_file import MatchFile
from cardgames.storage.summary import is_assisted

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@game_argument
@click.option("--players", type=int, metavar="N", help="How many sit at the table.")
@click.option("--humans", type=int, default=1, metavar="N", help="How many share this keyboard.")
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default="normal",
    show_default=True,
    help="How well the computer plays.",
)
@rule_option
@click.option("--seed", type=int, metavar="N", help="Deal the same cards as another time.")
@display_options
def play(
    game: str,
    players: int | None,
    humans: int,
    level: str,
    rules: dict[str, RuleValue],
    seed: int | None,
    **display: Any,
) -> None:
    """Start a new match, straight at the table."""
    front = FrontEnd(**display)
    setup = Setup.usual(game, front.profile.settings)
    setup.humans, setup.level, setup.rules = humans, level, rules
    if players is not None:
        setup.players = players
    with wrong_call():
        match = setup.new_match(seed)
    front.play(match, front.profile.matches.new_file(match))


@click.command()
@click.argument("file", type=_FILE, required=False)
@display_options
def resume(file: Path | None, **display: Any) -> None:
    """Go on with the latest unfinished match, or the one in FILE."""
    front = FrontEnd(**display)
    with front.telling_problems():
        saved = front.profile.matches.file(file or _latest(front))
        match = saved.load()
        if match.turn is None and not has_result_to_note(front.profile, match):
            raise Problem(_why_over(match))
    front.play(match, saved)


def _why_over(match: Match) -> Message:
    if match.winner is not None:
        name = match.players[match.winner].name
        return msg('that match is over: {name} won. To watch it, run "cardgames replay"', name=name)
    if match.day:
        return msg('that daily deal is over. To watch it, run "cardgames replay"')
    return msg('you have left that match. To watch it, run "cardgames replay"')


def _latest(front: FrontEnd) -> Path:
    latest, problems = latest_unfinished(front.profile, front.tell)
    if latest is None and problems:
        raise Problem(
            msg("there is no unfinished match that can be opened ({problem})", problem=problems[0])
        )
    if latest is None:
        raise Problem(msg("there is no unfinished match"))
    if problems:
        # Translators: {problem} is a file's name, a colon, and what is wrong with the file.
        front.tell(msg("skipped {problem}", problem=problems[0]))
    return latest.path


@click.command()
@click.argument("file", type=_FILE)
@json_option
@display_options
def replay(file: Path, as_json: bool, **display: Any) -> None:
    """Step through the finished deals in FILE, with all hands face up."""
    saved = MatchFile(file)
    if not as_json:
        front = FrontEnd(**display)
        with front.telling_problems():
            front.replay(saved.load())
        return
    match = saved.load()
    outcome = {
        "game": match.game.name,
        "players": [player.name for player in match.players],
        "scores": match.scores,
        "winner": match.winner,
        "turn": match.turn,
        "moves": saved.recorded_moves,
        "assisted": is_assisted(match),
    }
    click.echo(json.dumps(outcome))
