"""`cardgames pad`."""

from typing import Any

import click

from cardgames.cli.front import FrontEnd, display_options
from cardgames.cli.options import rule_option, wrong_call
from cardgames.engine.house_rules import RuleValue
from cardgames.scorepad.games import PAD_GAMES
from cardgames.scorepad.store import latest_pad, names_in, new_pad


@click.command()
@click.argument("game", type=click.Choice(PAD_GAMES))
@click.argument("names", nargs=-1, metavar="[NAME]...")
@rule_option
@display_options
def pad(game: str, names: tuple[str, ...], rules: dict[str, RuleValue], **display: Any) -> None:
    """Keep the score of a game with real cards.

    Name the players in playing order; the last deals first. With no names, the latest pad goes on.
    """
    front = FrontEnd(**display)
    if names:
        with wrong_call():
            opened = new_pad(front.profile.pads, game, names_in(f"{','.join(names)},"), rules)
    elif latest := latest_pad(front.profile.pads, game):
        opened = latest
        if rules:
            with wrong_call():
                opened.write(opened.tally.with_rules(rules))
    else:
        raise click.ClickException(
            f"there is no pad of {game} yet; start one with: cardgames pad {game} NAME NAME NAME"
        )
    front.pad(opened)
