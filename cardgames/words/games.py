"""The registry of games for this layer. A game's words are imported when it is first played."""

from typing import Any

from cardgames.language import msg, term
from cardgames.words.guide import Guide, Words


def _briscola501() -> Words[Any]:
    from cardgames.words.briscola501.words import WORDS

    return WORDS


def _rummy500() -> Words[Any]:
    from cardgames.words.rummy500.words import WORDS

    return WORDS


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
        load_words=_briscola501,
        praised_below=4.0,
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
        load_words=_rummy500,
        praised_below=1.0,
    ),
)


def guide_for(game: str) -> Guide:
    return next(guide for guide in GUIDES if guide.game == game)
