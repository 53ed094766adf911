"""Plain mode for someone who hosts from the menu."""

from cardgames.host.home_addresses import HomeAddresses
from cardgames.language import joined, msg, term
from cardgames.plain.console import EndOfInput
from cardgames.plain.guest.context import BackToMenu, GuestContext
from cardgames.plain.guest.dialogue import follow
from cardgames.plain.guest.menu import GuestMenu
from cardgames.plain.menu import MenuEntry
from cardgames.presenters.guest import hosting

_HOSTING = term("typed: for the running host", "hosting")


class _Stopped(Exception):
    """The way out of the menu for someone who has stopped hosting."""


class HostingMenu(GuestMenu):
    """A guest's menu, with the running host in place of Rejoin."""

    def __init__(self, context: GuestContext, addresses: HomeAddresses) -> None:
        super().__init__(context)
        self._addresses = addresses

    async def until_stopped(self) -> bool:
        """Returns whether they go on alone, and have not quit."""
        try:
            await self.run()
            while not await self._may_quit():
                await self.run()
        except _Stopped:
            return True
        return False

    async def _may_quit(self) -> bool:
        if not (said := hosting.before_stopping(self._context.host, self._visit)):
            return True
        self._console.say(*said)
        try:
            return await self._console.confirm(msg("Quit the game?"))
        except EndOfInput:
            return True
        except BackToMenu:
            return False

    async def _begin(self) -> None:
        self._console.say(joined([hosting.HOSTING, hosting.is_running(self._context.host)], ": "))
        if self._addresses.has_moved:
            self._console.say(hosting.PORTS_MOVED)
        await self._lobby.run()

    def _own_entries(self) -> list[MenuEntry]:
        label = joined([hosting.HOSTING, hosting.is_running(self._context.host)], ". ")
        others = (one for one in super()._own_entries() if one.key != "I")
        return [*others, MenuEntry("S", label, _HOSTING, self._show_hosting, comes_back=True)]

    async def _show_hosting(self) -> None:
        def stop() -> None:
            raise _Stopped

        host, language = self._context.host, self._console.language
        pages = hosting.HostingPages(host, self._visit, self._addresses, language, stop)
        await follow(pages.dialogue, self._console)
