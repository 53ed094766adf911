"""The manual's pages, which the help screen shows and the README links to."""

from pathlib import Path

FOR_PLAYERS = {
    "playing": "Keys",
    "501": "501",
    "500": "500",
    "opponents": "Opponents",
    "settings": "Settings",
    "friends": "Friends",
}


def read(page: str) -> str:
    return Path(__file__).with_name(f"{page}.md").read_text(encoding="utf-8")
