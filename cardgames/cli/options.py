"""Arguments that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardgames.engine.errors import quoted
from cardgames.engine.games import GAME_NAMES
from cardgames.engine.house_rules import RuleValue, typed_value


def _rules(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, RuleValue]:
    rules = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.UsageError(f"--rule takes KEY=VALUE, like target=200, not {quoted(pair)}")
        rules[key] = typed_value(value)
    return rules


game_argument = click.argument("game", type=click.Choice(GAME_NAMES))
rule_option = click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_rules,
    help="Set a house rule, like target=200. May be repeated.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


@contextmanager
def wrong_call() -> Iterator[None]:
    """Reports a value that the engine refuses as a wrong call, with exit status 2."""
    try:
        yield
    except ValueError as error:
        raise click.UsageError(str(error)) from None
