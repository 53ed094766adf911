"""The registry of games for this layer. A game's words are imported when it is first played."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from cardgames.engine.game import View
from cardgames.language import msg, term
from cardgames.table.guide import Guide, Words

if TYPE_CHECKING:
    from cardgames.table.pad.counting import Counting


def _words_in(package: str) -> Callable[[], Words[View]]:
    @cache
    def load() -> Words[View]:
        words: Words[View] = import_module(f"cardgames.table.{package}.words").WORDS
        return words

    return load


def _counting_in(package: str) -> "Callable[[], Counting]":
    return cache(lambda: import_module(f"cardgames.table.{package}.counting").COUNTING)


GUIDES = (
    Guide(
        game="501",
        # Translators: 34 cells.
        about=msg("Italian tricks and marriages"),
        deal_word=term("all the play from one shuffle, in 501", "deal"),
        deal_number=lambda number: msg("deal {number}", number=number),
        # Translators: 12 cells.
        best_deal=term("heading in the statistics", "Best deal"),
        bot_names=("Gina", "Aldo", "Rosa"),
        # Translators: 18 cells.
        feat=("Married", term("heading in the statistics", "Marriages")),
        load_words=_words_in("briscola501"),
        load_counting=_counting_in("briscola501"),
    ),
    Guide(
        game="500",
        # Translators: 34 cells.
        about=msg("Finnish rummy with an evil Queen"),
        deal_word=term("all the play from one shuffle, in 500", "round"),
        deal_number=lambda number: msg("round {number}", number=number),
        # Translators: 12 cells.
        best_deal=term("heading in the statistics", "Best round"),
        bot_names=("Aino", "Eero", "Liisa", "Matti", "Sanna", "Otso"),
        # Translators: 18 cells.
        feat=("CaughtWithQueen", term("heading in the statistics", "Caught with Queen")),
        load_words=_words_in("rummy500"),
        load_counting=_counting_in("rummy500"),
    ),
)


def guide_for(game: str) -> Guide:
    return next(guide for guide in GUIDES if guide.game == game)
