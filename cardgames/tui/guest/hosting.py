"""The app of someone who hosts from the menu, in their own terminal."""

from collections.abc import Sequence

from textual import events

from cardgames.host.home_addresses import HomeAddresses
from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.language import msg
from cardgames.presenters.guest import hosting
from cardgames.presenters.guest.dialogue import Dialogue
from cardgames.storage.profile import Profile
from cardgames.tui.app import CardGamesApp
from cardgames.tui.guest import requests
from cardgames.tui.guest.app import GuestApp
from cardgames.tui.guest.menu import GuestMenu
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.widgets.entry_list import ListEntry


class HostingMenu(GuestMenu):
    """A guest's menu, with the running host in place of Rejoin."""

    def entries(self) -> Sequence[ListEntry]:
        status = hosting.is_running(self._host)
        others = (one for one in super().entries() if one.letter != "i")
        return [*others, self.opens("s", hosting.HOSTING, status, requests.OpenHosting)]


class HostingApp(GuestApp):
    """A guest's app with the player's own files. It `has_stopped` if they go on alone."""

    def __init__(
        self,
        host: Host,
        ticket: Ticket,
        abilities: Abilities,
        profile: Profile,
        addresses: HomeAddresses,
    ) -> None:
        super().__init__(host, ticket, abilities, profile)
        self.viewer.replays_unfinished = True
        self.has_stopped = False
        self._addresses, self._quitting = addresses, Dialogue()

    def get_default_screen(self) -> BaseScreen:
        return HostingMenu(self.viewer, self.host, self.visit)

    def keep_saving(self) -> None:
        CardGamesApp.keep_saving(self)

    async def begin(self) -> None:
        self.open_lobby()
        if self._addresses.has_moved:
            self.visit.notify(hosting.PORTS_MOVED)

    async def take_in_turn(self, event: events.Event) -> None:
        self.visit.note_key()
        await super().take_in_turn(event)

    def on_open_hosting(self) -> None:
        language = self.look.language
        pages = hosting.HostingPages(self.host, self.visit, self._addresses, language, self._stop)
        self.show_dialogue(pages.dialogue)

    async def action_quit(self) -> None:
        """A second Ctrl+C is a yes."""
        if len(self._quitting) or not (said := hosting.before_stopping(self.host, self.visit)):
            self.exit()
            return
        self._quitting.ask(hosting.HOSTING, [*said, msg("Quit the game?")], msg("Quit"), self.exit)
        self.show_dialogue(self._quitting)

    def close_screens(self) -> None:
        self._quitting.close()
        super().close_screens()

    def _stop(self) -> None:
        self.has_stopped = True
        self.exit()
