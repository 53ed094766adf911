"""Lines that start with a command."""

from collections.abc import Awaitable, Callable, Mapping

from cardgames.language import Message, Sayable
from cardgames.plain.console import Console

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
