"""The registry of games for this layer. A game's words are imported when it is first played."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from cardgames.table.guide import Guide, Words


def _words_in(package: str) -> Callable[[], Words]:
    @cache
    def load() -> Words:
        words: Words = import_module(f"cardgames.table.{package}.words").WORDS
        return words

    return load


GUIDES = (
    Guide(
        game="501",
        about="Italian tricks and marriages",
        deal_word="deal",
        bot_names=("Gina", "Aldo", "Rosa"),
        feat=("Married", "Marriages"),
        load_words=_words_in("briscola501"),
    ),
    Guide(
        game="500",
        about="Finnish rummy with an evil Queen",
        deal_word="round",
        bot_names=("Aino", "Eero", "Liisa", "Matti", "Sanna", "Otso"),
        feat=("CaughtWithQueen", "Caught with Queen"),
        load_words=_words_in("rummy500"),
    ),
)


def guide_for(game: str) -> Guide:
    return next(guide for guide in GUIDES if guide.game == game)
