"""The registry of games for the bots. Each is imported on first use, since experts are heavy."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardgames.bots.advice import Coach
from cardgames.engine.cards import BaseCard
from cardgames.engine.game import Move, View

_Choose = Callable[[Any, random.Random], Move]
"""A level of one game, which must be given views of that game."""


class _Loaders(NamedTuple):
    level: Callable[[str, float], _Choose]
    coach: Callable[[], Coach[Any, Any]]


def _briscola501_level(level: str, effort: float) -> _Choose:
    if level == "expert":
        from cardgames.bots.briscola501.expert import expert

        return partial(expert.choose, effort=effort)
    from cardgames.bots.briscola501 import easy, normal

    return easy.choose if level == "easy" else normal.choose


def _briscola501_coach() -> Coach[Any, Any]:
    from cardgames.bots.briscola501.coach import coach

    return coach


def _rummy500_level(level: str, effort: float) -> _Choose:
    if level == "expert":
        from cardgames.bots.rummy500.expert import expert

        return partial(expert.choose, effort=effort)
    from cardgames.bots.rummy500 import easy, normal

    return easy.choose if level == "easy" else normal.choose


def _rummy500_coach() -> Coach[Any, Any]:
    from cardgames.bots.rummy500.coach import coach

    return coach


_GAMES = {
    "501": _Loaders(_briscola501_level, _briscola501_coach),
    "500": _Loaders(_rummy500_level, _rummy500_coach),
}


def level_for(game: str, level: str, effort: float) -> Callable[[View, random.Random], Move]:
    return _GAMES[game].level(level, effort)


def coach(game: str) -> Coach[View, BaseCard]:
    return _GAMES[game].coach()
