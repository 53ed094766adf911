"""The registry of games that have a score pad. A game need not have one."""

from collections.abc import Callable

from cardgames.engine.errors import quoted
from cardgames.language import Problem, any_of, msg
from cardgames.scorepad.counting import Counting


def _briscola501() -> Counting:
    from cardgames.scorepad.briscola501 import COUNTING

    return COUNTING


def _rummy500() -> Counting:
    from cardgames.scorepad.rummy500 import COUNTING

    return COUNTING


_COUNTINGS: dict[str, Callable[[], Counting]] = {"501": _briscola501, "500": _rummy500}
PAD_GAMES = tuple(_COUNTINGS)


def counting_for(game: str) -> Counting:
    """Raises Problem."""
    if game not in _COUNTINGS:
        choices = any_of(map(repr, PAD_GAMES))
        raise Problem(
            msg("the game must be {choices}, not {typed}", choices=choices, typed=quoted(game))
        )
    return _COUNTINGS[game]()
