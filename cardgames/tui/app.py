"""The app: it opens the screens that other screens ask for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, cast

from textual.binding import BindingType

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Problem, Sayable, message_of, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Profile
from cardgames.tui import requests
from cardgames.tui.bindings import hidden
from cardgames.tui.keyboard import KeyboardApp
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.screens.menu import MenuScreen
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.viewer import Viewer

Opening = Callable[["CardGamesApp"], object]
"""What the app does first, in place of showing the menu."""


class CardGamesApp(KeyboardApp):
    """The Textual app. Screens are imported as they are opened, so that the menu comes quickly."""

    TITLE = "cardgames"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [hidden("ctrl+c,ctrl+q", "quit", first=True)]

    def __init__(
        self,
        profile: Profile,
        abilities: Abilities | None = None,
        *,
        opening: Opening | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        self.viewer = Viewer(profile, abilities or Abilities(), thinker or Thinker())
        super().__init__(self.viewer.look)
        self._opening = opening
        self.with_friends: Opening = lambda _: None
        """It starts a host, which this package knows nothing of until then."""

    def get_default_screen(self) -> BaseScreen:
        return MenuScreen(self.viewer)

    def on_mount(self) -> None:
        self.on_settings_changed()
        self.keep_saving()
        if self._opening:
            self._opening(self)

    def keep_saving(self) -> None:
        self.run_worker(cast(Any, self._keep_saving), group="saving")

    async def _keep_saving(self) -> None:
        retry_queue = self.viewer.profile.retry_queue
        retry_queue.watch(self.wake_screen)
        try:
            await retry_queue.keep_trying()
        finally:
            retry_queue.unwatch(self.wake_screen)

    def wake_screen(self) -> None:
        if self.screen_stack and isinstance(self.screen, BaseScreen):
            self.screen.wake()

    def say(self, notice: Sayable) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.say(notice)

    def close_screens(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def open_over_menu(self, screen: BaseScreen) -> None:
        self.close_screens()
        self.push_screen(screen)

    def start(self, match: Match) -> None:
        try:
            file = self.viewer.profile.matches.new_file(match)
        except Problem as refusal:
            self.say(refusal.message)
        else:
            self.resume(match, file)

    def resume(self, match: Match, file: MatchFile) -> None:
        if match.day:
            self._resume_daily(match, file)
            return
        from cardgames.play.seat import Seat
        from cardgames.play.table import Table
        from cardgames.presenters.table import TablePresenter
        from cardgames.tui.screens.table import TableScreen

        table = Table.saved_in(file, match, self.viewer.thinker)
        presenter = TablePresenter(Seat(table, table.humans), self.viewer.profile)
        self.open_over_menu(TableScreen(self.viewer, presenter))

    def _resume_daily(self, match: Match, file: MatchFile) -> None:
        from cardgames.daily.tries import DailyTry
        from cardgames.tui.screens.daily import DailyTableScreen

        daily = DailyTry.resumed(self.viewer.profile, match, file, self.viewer.thinker)
        self.open_over_menu(DailyTableScreen(self.viewer, daily))

    def open_replay(self, match: Match) -> None:
        from cardgames.play.replay import NOTHING_TO_REPLAY, Replay
        from cardgames.tui.screens.replay import ReplayScreen

        if replay := Replay(match):
            self.push_screen(ReplayScreen(self.viewer, replay))
        else:
            self.say(NOTHING_TO_REPLAY)

    def on_settings_changed(self) -> None:
        self.look = self.viewer.look
        self.wants_mouse = self.viewer.profile.settings.choice("mouse") == "on"
        self.wake_screen()

    def on_go_back(self) -> None:
        if len(self.screen_stack) > 1:
            self.pop_screen()

    def on_go_to_menu(self) -> None:
        self.close_screens()

    def on_open_help(self, request: requests.OpenHelp) -> None:
        from cardgames.tui.screens.manual import ManualScreen

        self.push_screen(ManualScreen(self.viewer, request.page))

    def on_open_setup(self, request: requests.OpenSetup) -> None:
        from cardgames.presenters.setup import KeyboardForm
        from cardgames.tui.screens.setup import SetupScreen

        form = KeyboardForm(request.game, self.viewer.profile.settings)
        self.push_screen(SetupScreen(self.viewer, form))

    def on_open_saved(self) -> None:
        from cardgames.tui.screens.saved import SavedScreen

        self.push_screen(SavedScreen(self.viewer))

    def on_open_statistics(self) -> None:
        from cardgames.tui.screens.statistics import StatisticsScreen

        self.push_screen(StatisticsScreen(self.viewer))

    def on_open_settings(self) -> None:
        from cardgames.tui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen(self.viewer))

    def on_open_pads(self) -> None:
        from cardgames.tui.screens.pad.pads import PadsScreen

        self.push_screen(PadsScreen(self.viewer))

    def on_open_pad(self, request: requests.OpenPad) -> None:
        from cardgames.tui.screens.pad.sheet import PadScreen

        self.open_over_menu(PadScreen(self.viewer, request.pad))

    def on_open_friends(self) -> None:
        self.with_friends(self)

    def on_open_daily(self) -> None:
        from cardgames.tui.screens.daily import DailyScreen

        self.push_screen(DailyScreen(self.viewer))

    async def on_play_daily(self, request: requests.PlayDaily) -> None:
        from cardgames.daily.tries import DailyTry
        from cardgames.tui.screens.daily import DailyTableScreen

        profile, thinker = self.viewer.profile, self.viewer.thinker
        try:
            daily = await DailyTry.at(
                profile, request.game, thinker, request.day, or_result=request.or_result
            )
        except Problem as refusal:
            self.say(refusal.message)
        else:
            self.open_over_menu(DailyTableScreen(self.viewer, daily))

    def on_open_puzzles(self) -> None:
        from cardgames.tui.screens.puzzles import PuzzleScreen

        self.push_screen(PuzzleScreen(self.viewer))

    def on_try_again(self, request: requests.TryAgain) -> None:
        from cardgames.tui.screens.practice import PracticeScreen

        self.push_screen(PracticeScreen(self.viewer, request.practice))

    def on_start_match(self, request: requests.StartMatch) -> None:
        self.start(request.match)

    async def on_open_match(self, request: requests.OpenMatch) -> None:
        """Keys typed meanwhile wait, for the screen that this opens."""
        from cardgames.daily.tries import has_result_to_note

        try:
            match, file = await self.viewer.loader().open(request.path)
        except BadRecord as error:
            self.say(msg("Cannot open {problem}", problem=message_of(error)))
            return
        is_over = match.turn is None and not has_result_to_note(self.viewer.profile, match)
        if request.replay or is_over:
            self.open_replay(match)
        else:
            self.resume(match, file)

    def on_rematch(self, request: requests.Rematch) -> None:
        from cardgames.play.setup import rematch

        self.start(rematch(request.seat.table.match))
