"""The registry of games for plain mode."""

from collections.abc import Callable
from typing import Any

from cardgames.engine.game import View
from cardgames.language import Language
from cardgames.plain.board import PlainBoard
from cardgames.presenters.board import BoardPresenter


def _briscola501() -> type[PlainBoard[Any]]:
    from cardgames.plain.briscola501 import BriscolaBoard

    return BriscolaBoard


def _rummy500() -> type[PlainBoard[Any]]:
    from cardgames.plain.rummy500 import RummyBoard

    return RummyBoard


_BOARDS: dict[str, Callable[[], type[PlainBoard[Any]]]] = {"501": _briscola501, "500": _rummy500}


def board_on(presenter: BoardPresenter[View], language: Language) -> PlainBoard[View]:
    return _BOARDS[presenter.guide.game]()(presenter, language)
