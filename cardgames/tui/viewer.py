"""Whoever is in front of the screens."""

from collections.abc import Callable
from dataclasses import dataclass

from cardgames.language import Message
from cardgames.play.match_loader import MatchLoader
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile
from cardgames.tui.paint.ink import Look
from cardgames.tui.terminal.abilities import Abilities


@dataclass
class Viewer:
    """What a screen may know of them: their files, their terminal, and who thinks for them."""

    profile: Profile
    abilities: Abilities
    thinker: Thinker
    replays_unfinished: bool = True
    call_to_move: Callable[[], Message | None] = lambda: None
    """What to show while a table with friends waits for them."""

    @property
    def look(self) -> Look:
        return self.abilities.look(self.profile.settings)

    def loader(self) -> MatchLoader:
        return MatchLoader(self.profile.matches, self.thinker)
