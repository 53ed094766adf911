"""The app as a guest gets it: the usual one, and a way to the other guests."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar, Self

from textual import events
from textual.binding import BindingType
from textual.message import Message

from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.language import term
from cardgames.presenters.guest.dialogue import Dialogue
from cardgames.presenters.guest.matches import go_to_first_table
from cardgames.presenters.guest.myself import MyPages
from cardgames.presenters.guest.people import PeoplePages
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.presenters.guest.talk import TalkFeed
from cardgames.storage.profile import Profile
from cardgames.tui.app import CardGamesApp
from cardgames.tui.bindings import shown
from cardgames.tui.guest import requests
from cardgames.tui.guest.dialogue import DialogueScreen
from cardgames.tui.guest.lobby import LobbyScreen
from cardgames.tui.guest.menu import GuestMenu
from cardgames.tui.guest.requests import LimitMet
from cardgames.tui.guest.standings import StandingsScreen
from cardgames.tui.guest.table_menu import TableMenu
from cardgames.tui.guest.talk import TalkPanel
from cardgames.tui.guest.waiting_room import WaitingRoom
from cardgames.tui.requests import Rematch
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import KeyClicked

_SECONDS_A_TICK = 0.5
_KEYS_OF_THE_TALK_LINE = ("enter", "escape", "tab", "up")


class LobbyChanged(Message):
    """A message that something on the host may have changed for this guest."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LobbyChanged)


class GuestApp(CardGamesApp):
    """The app with a lobby, and with talk and the table's menu at a table with friends.

    Use it in a `with` block, which is how long the lobby counts the guest as here.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("/", "talk", term("what a key does", "talk"), first=True),
        shown("5", "take_a_seat", term("what a key does", "take a seat"), first=True),
        shown("5", "table_menu", term("what a key does", "table"), first=True),
    ]

    def __init__(
        self, host: Host, ticket: Ticket, abilities: Abilities, own: Profile | None = None
    ) -> None:
        self.host, self.lobby = host, host.lobby
        self.visit = visit = host.arrive(ticket, lambda: None, own)
        super().__init__(visit.profile, abilities, thinker=visit.thinker)
        self.viewer.replays_unfinished = False
        visit.tell = lambda: self.post_message(LobbyChanged().set_sender(self))
        self._actions, self._talk_feed = TableActions(host.lobby, visit), TalkFeed(visit)
        self.viewer.with_news = self._with_news
        self.with_friends = lambda _: self.open_lobby()
        self._tick: asyncio.TimerHandle | None = None
        self.leave_streams_alone()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.host.depart(self.visit)
        if self._tick:
            self._tick.cancel()

    def get_default_screen(self) -> BaseScreen:
        return GuestMenu(self.viewer, self.host, self.visit)

    def keep_saving(self) -> None:
        """The host does, for all of its guests."""

    async def on_mount(self) -> None:  # type: ignore[override]
        await self.begin()

    def on_show_code(self) -> None:
        with self._saying_refusals():
            (pages := MyPages(self.host, self.visit)).show_code()
            self.show_dialogue(pages.dialogue)

    def on_open_people(self) -> None:
        with self._saying_refusals():
            (pages := PeoplePages(self.host, self.visit)).show()
            self.show_dialogue(pages.dialogue)

    def on_open_dialogue(self, request: requests.OpenDialogue) -> None:
        self.show_dialogue(request.dialogue)

    async def on_rejoined(self) -> None:
        self.on_settings_changed()
        await self.begin()

    def open_lobby(self) -> None:
        self.open_over_menu(LobbyScreen(self.viewer, self.host, self.visit))

    def on_open_standings(self) -> None:
        self.push_screen(StandingsScreen(self.viewer, self.host, self.visit))

    def on_open_table(self, request: requests.OpenTable) -> None:
        with self._saying_refusals():
            request.form.open()
            self._show_table()

    async def on_go_to_table(self, request: requests.GoToTable) -> None:
        with self._saying_refusals():
            await request.go()
            self._show_table()

    async def on_rematch(self, request: Rematch) -> None:  # type: ignore[override]
        if hosted := self.visit.at:
            request.prevent_default()
            with self._saying_refusals():
                await rematch(self.lobby, self.visit, hosted)
                self._show_table()

    async def on_give_up_seat(self, request: requests.GiveUpSeat) -> None:
        with self._saying_refusals():
            await self.lobby.give_up_seat(self.visit.person, request.asked)

    def on_go_to_menu(self) -> None:
        self.lobby.step_out(self.visit)

    async def on_limit_met(self, message: LimitMet) -> None:
        """After the keys that were let through, any of which would end the notice."""
        await self.take_in_turn(events.Callback(partial(self.say, message.words)))

    def on_lobby_changed(self) -> None:
        if self._tick:
            self._tick.cancel()
        if self._actions.is_counting_down:
            self._tick = asyncio.get_running_loop().call_later(_SECONDS_A_TICK, self.visit.tell)
        if notice := self.visit.notice:
            self.visit.notice = None
            self.say(notice)
        if why := self.visit.sent_away:
            self.visit.sent_away = None
            self.close_screens()
            self.say(why)
            if isinstance(self.screen, BaseScreen):
                self.screen.guard()
        elif self.visit.at and (screen := self._table_screen):
            if self._talk_feed.rings(self._talk_feed.take_new()):
                self.bell()
            if isinstance(screen, WaitingRoom) and not screen.hosted.is_waiting:
                self._show_table()
                return
            if (presenter := _shared(screen)) and presenter.seat.is_lost:
                screen.action_menu()  # The guest has given up this seat in another window.
            elif news := self._actions.rematch_news():
                self.say(news)
        self.wake_screen()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("talk", "take_a_seat", "table_menu"):
            return True
        if (screen := self._table_screen) is None or not screen.is_active or screen.panel:
            return False
        if action == "talk":
            return True
        if (presenter := _shared(screen)) and presenter.question:
            return False  # A digit answers that.
        if action == "take_a_seat":
            is_onlooker = presenter is not None and not presenter.seat.players
            return is_onlooker and bool(self._actions.seats_on_offer())
        return True

    def action_talk(self) -> None:
        if screen := self._table_screen:
            if panel := screen.query_one_optional(TalkPanel):
                panel.clear()
            screen.open_panel(panel or TalkPanel(self._actions))

    def action_table_menu(self) -> None:
        if screen := self._table_screen:
            screen.open_panel(TableMenu(self.host, self.visit, screen))

    def action_take_a_seat(self) -> None:
        self.action_table_menu()

    def on_key_clicked(self, clicked: KeyClicked) -> None:  # type: ignore[override]
        """A click on a card must not type its letter into the talk line."""
        if self._draft is not None and clicked.key not in _KEYS_OF_THE_TALK_LINE:
            clicked.prevent_default()

    def _with_news(self, heading: Heading) -> Heading:
        """The latest thing said stays in the title bar, the one row that never holds a card."""
        screen = self._table_screen
        if screen and screen.is_active:
            line, alert = self._talk_feed.fresh or self._talk_feed.last_said, self._actions.status()
            news = line.term if line and line.term != alert else ""
            heading = heading._replace(news=news, alert=alert or "")
            is_playing = (
                isinstance(screen, TableScreen) and screen.can_see_table and screen.seat.players
            )
            if is_playing and self._actions.table_that_waits in (None, self.visit.at):
                return heading
        return heading._replace(alert=self._actions.call() or heading.alert)

    async def begin(self) -> None:
        """The guest's first screen, over the menu."""
        await self.on_go_to_table(
            requests.GoToTable(partial(go_to_first_table, self.host, self.visit))
        )
        if self.visit.notice:
            self.visit.tell()

    def show_dialogue(self, dialogue: Dialogue) -> None:
        if len(dialogue):
            self.push_screen(DialogueScreen(self.viewer, dialogue))

    def _show_table(self) -> None:
        if (hosted := self.visit.at) is None:
            return
        self._talk_feed.take_new()
        self._talk_feed.forget_fresh()
        screen: BaseScreen
        if hosted.is_waiting:
            screen = WaitingRoom(self.viewer, self.host, self.visit, hosted)
        else:
            screen = TableScreen(self.viewer, SharedTablePresenter(self.host, self.visit, hosted))
        if (draft := self._draft) is not None:
            screen.panel = TalkPanel(self._actions, draft)
        self.open_over_menu(screen)

    @property
    def _table_screen(self) -> BaseScreen | None:
        """That of the table with friends, even if another screen lies over it."""
        for screen in self.screen_stack:
            if isinstance(screen, WaitingRoom) or (
                isinstance(screen, TableScreen) and _shared(screen)
            ):
                return screen
        return None

    @property
    def _draft(self) -> str | None:
        """What is in the talk line, if that is open."""
        panel = self._table_screen.panel if self._table_screen else None
        return panel.field.value if isinstance(panel, TalkPanel) else None

    @contextmanager
    def _saying_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.say(refusal.message)


def _shared(screen: BaseScreen) -> SharedTablePresenter | None:
    presenter = screen.presenter if isinstance(screen, TableScreen) else None
    return presenter if isinstance(presenter, SharedTablePresenter) else None
