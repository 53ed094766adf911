"""The registry of games for this layer."""

from importlib import import_module

from cardgames.engine.game import View
from cardgames.web.boards.board import Board
from cardgames.web.nodes import Node, h

_PACKAGES = {"501": "briscola501", "500": "rummy500"}

BOARDS: dict[str, type[Board[View]]] = {
    game: import_module(f"cardgames.web.boards.{package}.board").BOARD
    for game, package in _PACKAGES.items()
}


def cover(game: str) -> Node:
    """A few cards that stand for a game."""
    pack = BOARDS[game].pack
    return h("span.cover", *map(pack.picture, pack.cover), aria_hidden=True)
