"""The registry of games for this layer. A host loads them all before its first guest."""

from typing import Any

from cardgames.engine.game import View
from cardgames.web.boards.board import Board
from cardgames.web.nodes import Node, h


def _briscola501() -> type[Board[Any]]:
    from cardgames.web.boards.briscola501.board import BriscolaBoard

    return BriscolaBoard


def _rummy500() -> type[Board[Any]]:
    from cardgames.web.boards.rummy500.board import RummyBoard

    return RummyBoard


BOARDS: dict[str, type[Board[View]]] = {"501": _briscola501(), "500": _rummy500()}


def cover(game: str) -> Node:
    """A few cards that stand for a game."""
    pack = BOARDS[game].pack
    return h("span.cover", *map(pack.picture, pack.cover), aria_hidden=True)
