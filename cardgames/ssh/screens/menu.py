"""The usual menu, with the way to the lobby."""

from collections.abc import Sequence

from cardgames.ssh.screens.guest_page import GuestPage
from cardgames.ssh.screens.lobby import LobbyScreen
from cardgames.tui.screens.form import Entry, Field
from cardgames.tui.screens.menu import MenuScreen


class GuestMenu(MenuScreen, GuestPage):
    nothing_to_continue = "No match against the computer"

    def entries(self) -> Sequence[Entry]:
        app = self.app
        own = app.lobby.table_of(app.visit.guest)
        about = f"Your seat waits at table {own.code}" if own else "The lobby: open or join a table"
        friends = Entry("With friends", about, act=lambda: app.open(LobbyScreen(app)))
        entries = [*super().entries(), friends]
        if app.visit.guest.code:
            field = Field(self._rejoin, 20)
            entries.append(Entry("Rejoin", "Type the code from your last visit", field=field))
        return entries

    def corner(self) -> str:
        guest = self.app.visit.guest
        return f"Your rejoin code: {guest.code}" if guest.code else f"Welcome, {guest.name}"

    def _rejoin(self, typed: str) -> None:
        self.app.rejoin(typed)
        self.shown()
