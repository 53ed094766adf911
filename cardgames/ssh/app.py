"""The app as a guest gets it: the usual one, and a way to the other guests."""

from collections.abc import Awaitable, Callable
from typing import Self

from textual.message import Message

from cardgames.host.guests import Guest
from cardgames.host.host import Host
from cardgames.host.limits import Refused
from cardgames.ssh.driver import LimitMet
from cardgames.ssh.screens.menu import GuestMenu
from cardgames.ssh.screens.table import SharedTableScreen, WaitingRoom
from cardgames.table.seat import Seat
from cardgames.tui.app import CardGamesApp
from cardgames.tui.screens.page import Page
from cardgames.tui.terminal.abilities import Abilities


class LobbyChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LobbyChanged)


class GuestApp(CardGamesApp):
    """Use it in a `with` block, which is how long the lobby counts the guest as here."""

    replays_unfinished = retries_saves = False

    def __init__(self, host: Host, guest: Guest, abilities: Abilities) -> None:
        self.host, self.lobby = host, host.lobby
        self.visit = visit = host.arrive(guest, lambda: None)
        super().__init__(
            visit.profile, abilities, opening=lambda _: self.return_to_seat(), thinker=visit.thinker
        )
        visit.tell = lambda: self.post_message(LobbyChanged().set_sender(self))
        self.leave_streams_alone()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.host.depart(self.visit)

    def new_menu(self) -> Page:
        return GuestMenu(self)

    def rejoin(self, typed: str) -> None:
        self.host.rejoin(self.visit, typed)
        self.profile, self.thinker = self.visit.profile, self.visit.thinker
        self.return_to_seat()

    def return_to_seat(self) -> None:
        if hosted := self.lobby.table_of(self.visit.guest):
            self.go_to_table(lambda: self.lobby.join(self.visit, hosted))

    def go_to_table(self, arrive: Callable[[], object]) -> None:
        """Shows the table that `arrive` takes this guest to, or why it will not."""
        self.run_worker(self._go_to_table(arrive))

    async def _go_to_table(self, arrive: Callable[[], object]) -> None:
        try:
            if isinstance(arriving := arrive(), Awaitable):
                await arriving
        except Refused as refusal:
            self.say(str(refusal))
            return
        hosted = self.visit.at
        assert hosted is not None
        kind = WaitingRoom if hosted.is_waiting else SharedTableScreen
        self.open(kind(self, hosted), over_menu=True)
        self.redraw()

    def to_menu(self) -> None:
        self.lobby.step_out(self.visit)
        super().to_menu()

    def offers_rematch(self, seat: Seat) -> bool:
        return bool(seat.players)

    def rematch(self, seat: Seat) -> None:
        if hosted := self.visit.at:
            self.go_to_table(lambda: self.lobby.rematch(self.visit, hosted))
        else:
            super().rematch(seat)

    def say(self, words: str) -> None:
        if self.pages:
            self.page.notice = words
            self.redraw()

    def on_limit_met(self, message: LimitMet) -> None:
        self.say(message.words)

    def on_lobby_changed(self) -> None:
        if (hosted := self.visit.at) and self.pages:
            is_dealt = not hosted.is_waiting and any(isinstance(p, WaitingRoom) for p in self.pages)
            if is_dealt:
                self.open(SharedTableScreen(self, hosted), over_menu=True)
            elif hosted.rematch and self.visit.guest.id in hosted.rematch.invited:
                self.page.notice = "A rematch is gathering, and a seat is held for you."
        self.wake_page()
