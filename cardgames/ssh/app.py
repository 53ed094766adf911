"""The app as a guest gets it: the usual one, and a way to the other guests."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from textual.message import Message

from cardgames.ssh import guests
from cardgames.ssh.driver import LimitMet
from cardgames.ssh.guests import Guest
from cardgames.ssh.host import Host
from cardgames.ssh.hosted import Visit
from cardgames.ssh.limits import Refused
from cardgames.ssh.screens.menu import GuestMenu
from cardgames.ssh.screens.table import SharedTableScreen, WaitingRoom
from cardgames.storage.profile import Folders, Profile
from cardgames.table.seat import Seat
from cardgames.table.setup import NAME_LENGTH
from cardgames.tui.app import CardGamesApp
from cardgames.tui.screens.page import Page
from cardgames.tui.terminal.abilities import Abilities


class LobbyChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, LobbyChanged)


class GuestApp(CardGamesApp):
    """Use it in a `with` block, which is how long the lobby counts the guest as here."""

    replays_unfinished = False

    def __init__(self, host: Host, guest: Guest, abilities: Abilities) -> None:
        self.host, self.lobby = host, host.lobby
        self._scratch: TemporaryDirectory[str] | None = None
        profile = self._profile_of(guest)
        super().__init__(
            profile, abilities, opening=lambda _: self.return_to_seat(), thinker=host.thinker
        )
        self.visit = Visit(guest, lambda: self.post_message(LobbyChanged().set_sender(self)))
        self.leave_streams_alone()

    def __enter__(self) -> Self:
        self.lobby.arrive(self.visit)
        return self

    def __exit__(self, *_: object) -> None:
        self.lobby.depart(self.visit)
        if self._scratch:
            self._scratch.cleanup()

    def new_menu(self) -> Page:
        return GuestMenu(self)

    def reminder(self) -> str:
        """Last words for a guest with no key, since leaving wipes the screen."""
        guest = self.visit.guest
        if guest.code and self.host.guests.knows(guest.id):
            return f"Next time, choose Rejoin and type {guest.code} to find your matches again."
        return ""

    def rejoin(self, typed: str) -> None:
        guest = guests.by_code(self.visit.guest.name, typed)
        if not self.host.guests.knows(guest.id):
            raise ValueError("nothing is kept under that code")
        self.visit.guest = guest
        self.profile = self._profile_of(guest)
        self.return_to_seat()

    def return_to_seat(self) -> None:
        if hosted := self.lobby.table_of(self.visit.guest):
            self.go_to_table(lambda: self.lobby.join(self.visit, hosted))

    def go_to_table(self, arrive: Callable[[], object]) -> None:
        """Shows the table that `arrive` takes this guest to, or why it will not."""
        try:
            arrive()
        except Refused as refusal:
            self.say(str(refusal))
            return
        hosted = self.visit.at
        assert hosted is not None
        kind = WaitingRoom if hosted.is_waiting else SharedTableScreen
        self.open(kind(self, hosted), over_menu=True)

    def to_menu(self) -> None:
        self.lobby.go(self.visit, None)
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

    def _profile_of(self, guest: Guest) -> Profile:
        if self.host.guests.has_room_for(guest.id):
            profile = self.host.guests.profile(guest.id)
        else:
            self._scratch = self._scratch or TemporaryDirectory(prefix="cardgames-")
            quota = self.host.limits.max_disk << 10
            profile = Profile(Folders.under(Path(self._scratch.name)), flush=False, quota=quota)
            profile.settings.problems.append("This host keeps no more new guests: nothing is kept.")
        profile.settings.override("name", guest.name[:NAME_LENGTH])
        return profile
