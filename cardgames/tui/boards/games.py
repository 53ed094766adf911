"""The registry of games for the app. The menu needs only a game's art, so its board loads apart."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardgames.engine.cards import BaseCard
from cardgames.storage.settings import Settings
from cardgames.tui.paint.canvas import Canvas, Phrase
from cardgames.tui.paint.cards import Size, row_of, size_for
from cardgames.tui.paint.ink import Look

if TYPE_CHECKING:
    from cardgames.engine.game import View
    from cardgames.presenters.board import BoardPresenter
    from cardgames.tui.boards.board import Board


class Art(Protocol):
    """A game's `art` module, which is given only that game's cards."""

    @property
    def SHAPES(self) -> Mapping[Size, tuple[int, int]]: ...  # noqa: N802

    @property
    def COVER(self) -> Sequence[BaseCard]: ...  # noqa: N802

    def chip(self, card: Any) -> Phrase: ...

    def picture(self, card: Any, size: Size, look: Look, *, step: int | None = None) -> Canvas: ...


class _Loaders(NamedTuple):
    art: Callable[[], Art]
    board: "Callable[[], type[Board[Any]]]"


def _briscola501_art() -> Art:
    from cardgames.tui.boards.briscola501 import art

    return art


def _briscola501_board() -> "type[Board[Any]]":
    from cardgames.tui.boards.briscola501.board import BriscolaBoard

    return BriscolaBoard


def _rummy500_art() -> Art:
    from cardgames.tui.boards.rummy500 import art

    return art


def _rummy500_board() -> "type[Board[Any]]":
    from cardgames.tui.boards.rummy500.board import RummyBoard

    return RummyBoard


_GAMES = {
    "501": _Loaders(_briscola501_art, _briscola501_board),
    "500": _Loaders(_rummy500_art, _rummy500_board),
}


def board_class(game: str) -> "type[Board[View]]":
    return _GAMES[game].board()


def board_on(presenter: "BoardPresenter[View]") -> "Board[View]":
    return board_class(presenter.guide.game)(presenter)


def board_for(game: str, settings: Settings) -> "Board[View]":
    """With a presenter of its own, for positions that are only looked at."""
    from cardgames.presenters.games import board_presenter

    return board_on(board_presenter(game, settings))


def art_of(game: str) -> Art:
    return _GAMES[game].art()


def chip_of(game: str) -> Callable[[BaseCard], Phrase]:
    """How a game draws a card in one line."""
    return art_of(game).chip


@lru_cache(maxsize=32)
def cover(game: str, size: Size, look: Look, room: int) -> Canvas:
    """A few cards that stand for a game, in a row no wider than `room`."""
    art = art_of(game)
    width = art.SHAPES[size][0]
    step = min(width + 1, (room - width) // (len(art.COVER) - 1))
    return row_of([art.picture(card, size, look, step=step) for card in art.COVER], step)


def side_cover(game: str, canvas: Canvas) -> Canvas:
    """The cover at a size that leaves room for a list beside it."""
    size = min(Size.LARGE, max(Size.MEDIUM, size_for(canvas.width, canvas.height)))
    return cover(game, size, canvas.look, 36)
