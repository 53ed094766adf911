"""The computer's levels in a player's words."""

from cardgames.language import Sayable, msg, term
from cardgames.words.guide import ValueWords

LEVEL_WORDS = {
    # Translators: a level's name has 10 cells.
    "easy": ValueWords(term("level", "easy"), msg("Plays like a beginner.")),
    "normal": ValueWords(
        term("level", "normal"), msg("Remembers the cards played, and protects its best cards.")
    ),
    "expert": ValueWords(
        term("level", "expert"),
        msg("Plans several moves ahead. It never sees your cards."),
    ),
}


def level_caption(level: str | None) -> Sayable:
    """For beside a player's name at the table. Nothing for a person, who has no level."""
    if level is None:
        return ""
    return term("beside a computer player", "level: {level}", level=level_name(level))


def level_name(level: str) -> Sayable:
    return LEVEL_WORDS[level].name
