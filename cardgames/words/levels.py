"""The computer's levels in a player's words."""

from cardgames.language import Sayable, msg, term
from cardgames.words.guide import ValueWords

LEVEL_WORDS = {
    # Translators: a level's name has 10 cells.
    "easy": ValueWords(term("level", "easy"), msg("Plays like a beginner.")),
    "normal": ValueWords(
        term("level", "normal"), msg("Counts cards, and looks after its best ones.")
    ),
    "expert": ValueWords(
        term("level", "expert"),
        msg("Thinks ahead. Like the others, it sees no card that you could not."),
    ),
}


def level_name(level: str | None) -> Sayable:
    """Nothing for a person, who has no level."""
    return LEVEL_WORDS[level].name if level else ""
