"""The registry of games: the one place in the engine that names them."""

from importlib import import_module
from typing import Any

from cardgames.engine.errors import listed, quoted
from cardgames.engine.game import Game

_PACKAGES = {"501": "cardgames.engine.briscola501", "500": "cardgames.engine.rummy500"}
GAME_NAMES = tuple(_PACKAGES)


def game_named(name: object) -> Game[Any]:
    """Imports a game when it is first wanted, so that the menu need not wait for it."""
    if not isinstance(name, str) or name.strip() not in _PACKAGES:
        names = listed([repr(known) for known in GAME_NAMES])
        raise ValueError(f"the game must be {names}, not {quoted(name)}")
    game: Game[Any] = import_module(f"{_PACKAGES[name.strip()]}.game").GAME
    return game
