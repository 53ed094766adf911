"""The registry of games: the one place in the engine that names them."""

from collections.abc import Callable
from typing import Any

from cardgames.engine.errors import described
from cardgames.engine.game import Game
from cardgames.language import Problem, any_of, msg


def _briscola501() -> Game[Any]:
    from cardgames.engine.briscola501.game import GAME

    return GAME


def _rummy500() -> Game[Any]:
    from cardgames.engine.rummy500.game import GAME

    return GAME


_GAMES: dict[str, Callable[[], Game[Any]]] = {"501": _briscola501, "500": _rummy500}
GAME_NAMES = tuple(_GAMES)


def game_named(name: object) -> Game[Any]:
    """Imports a game when it is first wanted, so that the menu need not wait for it."""
    if not isinstance(name, str) or name.strip() not in _GAMES:
        choices = any_of(map(repr, GAME_NAMES))
        raise Problem(
            msg("the game must be {choices}, not {typed}", choices=choices, typed=described(name))
        )
    return _GAMES[name.strip()]()
