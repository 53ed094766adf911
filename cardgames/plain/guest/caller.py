"""What every part of a guest's plain mode works with."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardgames.host.host import Host
from cardgames.host.hosted import Visit
from cardgames.language import Sayable, joined, msg, term
from cardgames.plain.console import Console
from cardgames.plain.guest.wire import Wire
from cardgames.plain.settings import PlainSettings

_MENU = term("typed: to go back to the menu", "menu, leave")


class BackToMenu(Exception):
    """The guest has asked for it, or is no longer at their table."""


class GuestConsole(Console):
    async def read(self, question: Sayable = ">") -> str:
        if self.means(line := await super().read(question), _MENU):
            raise BackToMenu
        return line

    async def ask(self, question: Sayable = ">") -> str:
        if (line := await self.read(question)) == "0":
            raise BackToMenu
        return line.lower()


@dataclass(frozen=True)
class Caller:
    host: Host
    visit: Visit
    wire: Wire
    console: Console

    @property
    def settings(self) -> PlainSettings:
        return PlainSettings(self.visit.profile.settings, self.console)

    def ring(self) -> None:
        if self.visit.profile.settings.choice("bell") == "on":
            self.wire.ring()

    async def pick(self, labels: Mapping[str, Sayable], typed: str = "") -> str | None:
        """The key of the label whose number is `typed`, or else is asked for."""
        keys = {str(number): key for number, key in enumerate(labels, 1)}
        if not typed:
            self.console.say(*(joined([number, labels[key]], ": ") for number, key in keys.items()))
            typed = await self.console.ask(msg("Type a number, or nothing to go back."))
        if typed and typed not in keys:
            self.console.say(msg("That is not one of the numbers."))
        return keys.get(typed)

    async def give_up_seat(self) -> bool:
        """Returns whether they did."""
        lobby, guest = self.host.lobby, self.visit.guest
        if lobby.table_of(guest) is None:
            self.console.say(msg("You have no seat to give up."))
        elif await self.console.confirm(msg("Give up your seat? You cannot have it back.")):
            await lobby.give_up_seat(guest)
            self.console.say(msg("You have given up your seat."))
            return True
        return False
