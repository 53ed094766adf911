"""The manual's pages, which the help screen shows and the README links to."""

from pathlib import Path

from cardgames.language import ENGLISH, Language, Sayable, term

# Translators: the six titles share 54 cells.
FOR_PLAYERS: dict[str, Sayable] = {
    "playing": term("page of the help", "Keys"),
    "501": "501",
    "500": "500",
    "opponents": term("page of the help", "Opponents"),
    "settings": term("page of the help", "Settings"),
    "friends": term("page of the help", "Friends"),
}


def read(page: str, language: Language = ENGLISH) -> str:
    """In English, if the language has no such page."""
    folder = Path(__file__).parent
    own = folder / language.code / f"{page}.md"
    return (own if own.exists() else folder / own.name).read_text(encoding="utf-8")
