"""The registry of games for plain mode."""

from collections.abc import Callable
from typing import Any

from cardgames.engine.game import View
from cardgames.language import ENGLISH, Language
from cardgames.plain.board import PlainBoard
from cardgames.storage.settings import Settings


def _briscola501() -> type[PlainBoard[Any]]:
    from cardgames.plain.briscola501 import BriscolaBoard

    return BriscolaBoard


def _rummy500() -> type[PlainBoard[Any]]:
    from cardgames.plain.rummy500 import RummyBoard

    return RummyBoard


_BOARDS: dict[str, Callable[[], type[PlainBoard[Any]]]] = {"501": _briscola501, "500": _rummy500}


def board_for(game: str, settings: Settings, language: Language = ENGLISH) -> PlainBoard[View]:
    return _BOARDS[game]()(settings, language)
