"""The app: one player's profile, terminal and stack of screens."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from textual.screen import Screen

from cardgames.engine.match import Match
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Profile
from cardgames.table.setup import rematch
from cardgames.table.thinking import Thinker
from cardgames.tui.paint.ink import Look
from cardgames.tui.screens.menu import MenuScreen
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.terminal.driver import CanvasApp

if TYPE_CHECKING:
    from cardgames.table.seat import Seat

Opening = Callable[["CardGamesApp"], object]
"""What the app does first, in place of showing the menu."""


class CardGamesApp(CanvasApp):
    """Screens are imported as they are opened, so that the menu comes quickly."""

    TITLE = "cardgames"
    CSS_PATH = Path(__file__).with_name("app.tcss")

    replays_unfinished = True

    def __init__(
        self,
        profile: Profile,
        abilities: Abilities | None = None,
        *,
        opening: Opening | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        super().__init__()
        self.profile = profile
        self.settings = profile.settings
        self.abilities = abilities or Abilities()
        self.thinker = thinker or Thinker()
        self._opening = opening

    @property
    def look(self) -> Look:
        return self.abilities.look(self.settings)

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)

    def to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def open_manual(self, page: str) -> None:
        from cardgames.tui.screens.manual import ManualScreen

        self.push_screen(ManualScreen(page))

    def open_replay(self, match: Match) -> None:
        from cardgames.table.replay import Replay
        from cardgames.tui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(Replay(match)))

    def offers_rematch(self, seat: "Seat") -> bool:
        return True

    def rematch(self, seat: "Seat") -> None:
        self.start(rematch(seat.table.match))

    def start(self, match: Match) -> None:
        self.resume(match, self.profile.matches.new_file(match))

    def resume(self, match: Match, file: MatchFile) -> None:
        from cardgames.table.seat import Seat
        from cardgames.table.table import Table
        from cardgames.tui.screens.table import TableScreen

        table = Table.saved_in(file, match, self.thinker)
        self.to_menu()
        self.push_screen(TableScreen(Seat(table, table.humans)))
