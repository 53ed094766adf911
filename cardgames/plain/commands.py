"""Lines that start with a command, and lines that give a named choice a value."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import NamedTuple

from cardgames.engine.errors import quoted
from cardgames.language import Message, Problem, Sayable, any_of, joined, msg
from cardgames.plain.console import Console
from cardgames.words.sentences import listed_under, noted

_MOST_WORDS = 4

Commands = Mapping[Message, Callable[[str], Awaitable[None] | None]]
"""Each is given the rest of its line."""


def after(console: Console, line: str, accepted: Sayable) -> str | None:
    """The rest of a line that starts with one of these words or phrases."""
    words = line.split()
    for cut in range(min(len(words), _MOST_WORDS), 0, -1):
        if console.means(" ".join(words[:cut]), accepted):
            return " ".join(words[cut:])
    return None


async def obeyed(console: Console, line: str, commands: Commands) -> bool:
    for accepted, command in commands.items():
        if (rest := after(console, line, accepted)) is not None:
            if doing := command(rest):
                await doing
            return True
    return False


class Dial(NamedTuple):
    """A choice. Its `key` and the keys of `names` work in every language.

    One with no `names` takes any text, which `turn` checks.
    """

    key: str
    label: Sayable
    value: str
    names: Mapping[str, Sayable]
    turn: Callable[[str], object]

    @property
    def reading(self) -> Message:
        return listed_under(self.label, self.names.get(self.value, self.value))

    @property
    def offer(self) -> Message:
        others = [name for value, name in self.names.items() if value != self.value]
        notes = [msg("or {others}", others=joined(others))] if others else []
        return listed_under(self.label, noted(self.names.get(self.value, self.value), notes))


def turned(console: Console, line: str, dials: Iterable[Dial]) -> bool:
    """Whether the line named a dial. Raises Problem for a wrong value."""
    line = line.replace("=", " ").replace(":", " ")
    for dial in dials:
        if (typed := after(console, line, joined([dial.key, dial.label]))) is None:
            continue
        if typed:
            value = _value(console, dial, typed)
            dial.turn(value)
            console.say(dial._replace(value=value).reading)
        else:
            console.say(dial.offer)
        return True
    return False


def _value(console: Console, dial: Dial, typed: str) -> str:
    for value, name in dial.names.items():
        if console.means(typed, joined([value, name])):
            return value
    if not dial.names:
        return typed
    raise Problem(
        msg(
            "{label} can be {choices}, not {typed}.",
            label=dial.label,
            choices=any_of(dial.names.values()),
            typed=quoted(typed, 16),
        )
    )
