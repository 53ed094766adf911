"""The registry of games for the app. Each package has an `art` and a `board` module."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from cardgames.engine.cards import BaseCard
from cardgames.storage.settings import Settings
from cardgames.tui.paint.canvas import Canvas, Phrase
from cardgames.tui.paint.cards import Size, row_of, size_for
from cardgames.tui.paint.ink import Look

if TYPE_CHECKING:
    from cardgames.engine.game import View
    from cardgames.tui.boards.board import Board

_PACKAGES = {"501": "cardgames.tui.boards.briscola501", "500": "cardgames.tui.boards.rummy500"}


def board_class(game: str) -> "type[Board[View]]":
    board: type[Board[View]] = import_module(f"{_PACKAGES[game]}.board").BOARD
    return board


def board_for(game: str, settings: Settings) -> "Board[View]":
    return board_class(game)(settings)


def chip_of(game: str) -> Callable[[BaseCard], Phrase]:
    """How a game draws a card in one line."""
    chip: Callable[[BaseCard], Phrase] = import_module(f"{_PACKAGES[game]}.art").chip
    return chip


@lru_cache(maxsize=32)
def cover(game: str, size: Size, look: Look, room: int) -> Canvas:
    """A few cards that stand for a game, in a row no wider than `room`."""
    art = import_module(f"{_PACKAGES[game]}.art")
    width = art.SHAPES[size][0]
    step = min(width + 1, (room - width) // (len(art.COVER) - 1))
    return row_of([art.picture(card, size, look, step=step) for card in art.COVER], step)


def side_cover(game: str, canvas: Canvas) -> Canvas:
    """The cover at a size that leaves room for a list beside it."""
    size = min(Size.LARGE, max(Size.MEDIUM, size_for(canvas.width, canvas.height)))
    return cover(game, size, canvas.look, 36)
