"""Asks which of several moves a line meant."""

from collections.abc import Sequence

from cardgames.language import msg
from cardgames.plain.console import Console
from cardgames.words.guide import Option
from cardgames.words.sentences import listed_under

NOTHING_PLAYED = msg("Nothing was played.")


async def choose(console: Console, options: Sequence[Option]) -> Option | None:
    if len(options) == 1:
        return options[0]
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    console.say(*(listed_under(number, one.label) for number, one in numbered.items()))
    chosen = numbered.get(await console.ask(msg("Which way? Type its number.")))
    if chosen is None:
        console.say(NOTHING_PLAYED)
    return chosen
