"""The registry of games: the one place in the engine that names them."""

from importlib import import_module
from typing import Any

from cardgames.engine.errors import described
from cardgames.engine.game import Game
from cardgames.language import (
    Problem,
    any_of,
    msg,
)

_PACKAGES = {"501": "cardgames.engine.briscola501", "500": "cardgames.engine.rummy500"}
GAME_NAMES = tuple(_PACKAGES)


def game_named(name: object) -> Game[Any]:
    """Imports a game when it is first wanted, so that the menu need not wait for it."""
    if not isinstance(name, str) or name.strip() not in _PACKAGES:
        choices = any_of(map(repr, GAME_NAMES))
        raise Problem(
            msg("the game must be {choices}, not {typed}", choices=choices, typed=described(name))
        )
    game: Game[Any] = import_module(f"{_PACKAGES[name.strip()]}.game").GAME
    return game
