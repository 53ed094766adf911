"""Turns a name given on the command line into a bot."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

from cardgames.bots import bot, chance
from cardgames.engine.errors import listed, quoted
from cardgames.engine.players import LEVELS

_MAX_ERROR = 200


def described(error: BaseException) -> str:
    """An exception from someone's bot, short enough for a line of an error message."""
    text = repr(error)
    return text if len(text) <= _MAX_ERROR else text[:_MAX_ERROR] + "..."


def entrant(game: str, name: str, seed: int) -> Callable[[Any], Any]:
    """A level, `random`, or `module:callable`. Raises ValueError if there is no such bot."""
    if name.lower() in LEVELS:
        return bot(game, name, seed=seed)
    if name.lower() == "random":
        return lambda view: chance(seed, view).choice(view.legal_moves())
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        kinds = listed([*LEVELS, "random", "module:callable"])
        raise ValueError(f"a bot must be {kinds}, not {quoted(name)}")
    # An installed command, unlike `python`, does not look for modules in the working folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            found: Callable[[Any], Any] = getattr(import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load the bot {quoted(name)}: {described(error)}") from None
    if not callable(found):
        raise ValueError(f"the bot {quoted(name)} is not callable")
    return found
