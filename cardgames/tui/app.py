"""The app: one player's profile, terminal and stack of pages."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgames.engine.match import Match
from cardgames.storage.keeper import RETRY_SECONDS
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Profile
from cardgames.storage.settings import Settings
from cardgames.table.thinking import Thinker
from cardgames.tui.paint.ink import Look
from cardgames.tui.screens.menu import MenuScreen
from cardgames.tui.screens.page import Page
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.terminal.driver import CanvasApp, InputEvent

if TYPE_CHECKING:
    from cardgames.table.seat import Seat

Opening = Callable[["CardGamesApp"], object]
"""What the app does first, in place of showing the menu."""


class CardGamesApp(CanvasApp):
    """Pages are imported as they are opened, so that the menu comes quickly.

    They are plain objects and not Textual screens, since mounting one of those takes several times
    as long as painting it, and on a host every guest would wait for that.
    """

    TITLE = "cardgames"
    CSS_PATH = Path(__file__).with_name("app.tcss")

    replays_unfinished = retries_saves = True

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
        self.abilities = abilities or Abilities()
        self.thinker = thinker or Thinker()
        self.pages: list[Page] = []
        self._opening = opening

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def look(self) -> Look:
        return self.abilities.look(self.settings)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def new_menu(self) -> Page:
        return MenuScreen(self)

    def on_mount(self) -> None:
        if self.retries_saves:
            self.profile.keeper.watch(self.redraw)
            self.set_interval(RETRY_SECONDS, self.profile.keeper.retry)
        self.pages.append(self.new_menu())
        if self._opening:
            self._opening(self)
        self.wake_page()

    def on_unmount(self) -> None:
        self._close_down_to(0)

    def wake_page(self) -> None:
        if self.pages:
            self.page.shown()
            self.redraw()

    def receive(self, event: InputEvent) -> None:
        if self.pages and self.page.is_showing:
            self.page.receive(event)
            self.redraw()

    def redraw(self) -> None:
        if self.pages:
            self.present(self.page.paint(), mouse=self.settings.choice("mouse") == "on")

    def open(self, page: Page, *, over_menu: bool = False) -> None:
        """On top of the present page, or in place of all but the menu."""
        if over_menu:
            self._close_down_to(1)
        self.pages.append(page)
        page.opened()
        page.shown()

    def go_back(self) -> None:
        if len(self.pages) > 1:
            self._close_down_to(len(self.pages) - 1)
            self.page.shown()

    def to_menu(self) -> None:
        self._close_down_to(1)
        self.page.shown()

    def _close_down_to(self, count: int) -> None:
        while len(self.pages) > count:
            self.pages.pop().closed()

    def open_manual(self, page: str) -> None:
        from cardgames.tui.screens.manual import ManualScreen

        self.open(ManualScreen(self, page))

    def open_replay(self, match: Match) -> None:
        from cardgames.table.replay import Replay
        from cardgames.tui.screens.replay import ReplayScreen

        self.open(ReplayScreen(self, Replay(match)))

    def offers_rematch(self, seat: "Seat") -> bool:
        return True

    def rematch(self, seat: "Seat") -> None:
        from cardgames.table.setup import rematch

        self.start(rematch(seat.table.match))

    def start(self, match: Match) -> None:
        self.resume(match, self.profile.matches.new_file(match))

    def resume(self, match: Match, file: MatchFile) -> None:
        from cardgames.table.seat import Seat
        from cardgames.table.table import Table
        from cardgames.tui.screens.table import TableScreen

        table = Table.saved_in(file, match, self.thinker)
        self.open(TableScreen(self, Seat(table, table.humans)), over_menu=True)
