"""Teaches a game at the table: each rule once, when it first matters."""

from cardgames.engine.game import View
from cardgames.language import Message
from cardgames.storage.settings import Settings
from cardgames.words.games import GUIDES
from cardgames.words.guide import Guide


def next_tip(guide: Guide, view: View, settings: Settings) -> Message | None:
    """A tip for the player about to move. It is remembered as seen."""
    if settings.choice("tips") == "off":
        return None
    key = f"{guide.game}.tips-seen"
    seen: list[str] = settings.get(key, [], str.split)
    for tip in guide.words.tips:
        if tip.key not in seen and tip.matters(view):
            settings.update({key: " ".join([*seen, tip.key])})
            return tip.text
    return None


def start_tips_afresh(settings: Settings) -> None:
    settings.update({f"{guide.game}.tips-seen": "" for guide in GUIDES})
