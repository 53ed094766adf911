"""Whoever is in front of the screens."""

from collections.abc import Callable
from dataclasses import dataclass

from cardgames.play.match_loader import MatchLoader
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile
from cardgames.tui.paint.ink import Look
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.widgets.bars import Heading


@dataclass
class Viewer:
    """Whoever is in front of the screens: their files, their terminal, and their thinker."""

    profile: Profile
    abilities: Abilities
    thinker: Thinker
    replays_unfinished: bool = True
    with_news: Callable[[Heading], Heading] = lambda heading: heading
    """Adds to any screen's title what their friends are saying, or waiting for."""

    @property
    def look(self) -> Look:
        return self.abilities.look(self.profile.settings)

    def loader(self) -> MatchLoader:
        return MatchLoader(self.profile.matches, self.thinker)
