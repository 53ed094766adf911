"""The app as a guest gets it: the usual one, and a way to the other guests."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Self

from textual import events
from textual.message import Message

from cardgames.host.host import Host
from cardgames.host.limits import Refused
from cardgames.host.people.guests import Guest
from cardgames.host.tables.table_actions import TableActions
from cardgames.language import msg
from cardgames.tui.app import CardGamesApp
from cardgames.tui.guest import requests
from cardgames.tui.guest.company import InCompany
from cardgames.tui.guest.lobby import LobbyScreen
from cardgames.tui.guest.menu import GuestMenu
from cardgames.tui.guest.requests import LimitMet
from cardgames.tui.guest.standings import StandingsScreen
from cardgames.tui.guest.table import SharedTableScreen
from cardgames.tui.guest.waiting_room import WaitingRoom
from cardgames.tui.requests import Rematch
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.abilities import Abilities

_SECONDS_A_TICK = 0.5


class LobbyChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LobbyChanged)


class GuestApp(CardGamesApp):
    """Use it in a `with` block, which is how long the lobby counts the guest as here."""

    def __init__(self, host: Host, guest: Guest, abilities: Abilities) -> None:
        self.host, self.lobby = host, host.lobby
        self.visit = visit = host.arrive(guest, lambda: None)
        super().__init__(visit.profile, abilities, thinker=visit.thinker)
        self.viewer.replays_unfinished = False
        visit.tell = lambda: self.post_message(LobbyChanged().set_sender(self))
        self._actions = TableActions(host.lobby, visit)
        self.viewer.call_to_move = self._actions.call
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
        await self._return_to_seat()

    async def on_rejoined(self) -> None:
        self.on_settings_changed()
        await self._return_to_seat()

    def on_open_lobby(self) -> None:
        self.open_over_menu(LobbyScreen(self.viewer, self.lobby, self.visit))

    def on_open_standings(self) -> None:
        self.push_screen(StandingsScreen(self.viewer, self.host, self.visit))

    def on_open_table(self, request: requests.OpenTable) -> None:
        with self._saying_refusals():
            self.lobby.open(
                self.visit,
                request.setup,
                private=request.private,
                clock=request.clock,
                latecomers=request.latecomers,
            )
            self._show_table()

    async def on_join_table(self, request: requests.JoinTable) -> None:
        with self._saying_refusals():
            await self.lobby.join(self.visit, request.hosted)
            self._show_table()

    async def on_rematch(self, request: Rematch) -> None:  # type: ignore[override]
        if hosted := self.visit.at:
            request.prevent_default()
            with self._saying_refusals():
                await self.lobby.rematch(self.visit, hosted)
                self._show_table()

    async def on_give_up_seat(self, request: requests.GiveUpSeat) -> None:
        with self._saying_refusals():
            await self.lobby.give_up_seat(self.visit.guest, request.asked)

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
        elif (hosted := self.visit.at) and (company := self._company):
            company.hear_the_table()
            if isinstance(company, WaitingRoom) and not hosted.is_waiting:
                self._show_table()
                return
            if hosted.rematch and self.visit.guest.id in hosted.rematch.state.invited:
                self.say(msg("A rematch is gathering, and a seat is held for you."))
        self.wake_screen()

    async def _return_to_seat(self) -> None:
        if hosted := self.lobby.table_of(self.visit.guest):
            await self.on_join_table(requests.JoinTable(hosted))

    def _show_table(self) -> None:
        if (hosted := self.visit.at) is None:
            return
        kind = WaitingRoom if hosted.is_waiting else SharedTableScreen
        draft = self._company.draft if self._company else None
        self.open_over_menu(kind(self.viewer, self.host, self.visit, hosted, draft))

    @property
    def _company(self) -> InCompany | None:
        return next((one for one in self.screen_stack if isinstance(one, InCompany)), None)

    @contextmanager
    def _saying_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.say(refusal.message)
