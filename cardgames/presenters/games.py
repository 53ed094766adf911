"""The registry of games that have a board presenter of their own. A game need not have one."""

from collections.abc import Callable
from typing import Any

from cardgames.engine.game import View
from cardgames.presenters.board import BoardPresenter
from cardgames.storage.settings import Settings
from cardgames.words.games import guide_for


def _briscola501() -> type[BoardPresenter[Any]]:
    from cardgames.presenters.briscola501.board import BriscolaPresenter

    return BriscolaPresenter


def _rummy500() -> type[BoardPresenter[Any]]:
    from cardgames.presenters.rummy500.board import RummyPresenter

    return RummyPresenter


_PRESENTERS: dict[str, Callable[[], type[BoardPresenter[Any]]]] = {
    "501": _briscola501,
    "500": _rummy500,
}


def board_presenter(game: str, settings: Settings) -> BoardPresenter[View]:
    kind = _PRESENTERS[game]() if game in _PRESENTERS else BoardPresenter
    return kind(guide_for(game), settings)
