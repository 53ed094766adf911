"""What every part of a guest's plain mode works with."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from cardgames.host.host import Host
from cardgames.host.tables.clocks import Turn
from cardgames.host.tables.hosted_table import Visit
from cardgames.host.tables.table_actions import TableActions
from cardgames.language import Sayable, joined, msg, term
from cardgames.plain.console import Console
from cardgames.plain.guest.line_io import LineIO
from cardgames.plain.settings import PlainSettings
from cardgames.words.sentences import as_sentence

REJOIN = term("typed: to be known by an earlier code", "rejoin")

_MENU = term("typed: to go back to the menu", "menu, leave")


class BackToMenu(Exception):
    """The way back to a guest's menu: they asked for it, or are no longer at their table."""


class GuestConsole(Console):
    """A console at which "menu" or 0 leads back to the guest's menu."""

    async def read(self, question: Sayable = ">") -> str:
        if self.means(line := await super().read(question), _MENU):
            raise BackToMenu
        return line

    async def ask(self, question: Sayable = ">") -> str:
        if (line := await self.read(question)) == "0":
            raise BackToMenu
        return line.lower()


@dataclass
class GuestContext:
    """One guest's connection, as every part of their plain mode needs it."""

    host: Host
    visit: Visit
    line_io: LineIO
    console: Console
    _called: tuple[Turn | None, bool] | None = None

    @property
    def settings(self) -> PlainSettings:
        return PlainSettings(self.visit.profile.settings, self.console)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """For as long as the visit lasts, which ends with the block."""
        line_io = self.line_io
        earlier = line_io.is_spent, line_io.tell_own_news
        line_io.is_spent, line_io.tell_own_news = self.visit.note_key, self.tell_own_news
        try:
            yield
        finally:
            line_io.is_spent, line_io.tell_own_news = earlier
            self.host.depart(self.visit)

    def tell_own_news(self) -> None:
        """What must reach a guest whatever they are doing, such as a turn at a table elsewhere."""
        visit, actions = self.visit, TableActions(self.host.lobby, self.visit)
        if visit.notice:
            self.console.say(visit.notice)
            visit.notice = None
        own, called = actions.table_that_waits, None
        if own and own is not visit.at:
            called = (own.state.clock.turn, own.clock.countdown is not None)
            if called != self._called and (call := actions.call()):
                waits = as_sentence(msg("You have a seat at table {code}", code=own.code))
                self.console.say(call if visit.at else joined([waits, call], " "))
        self._called = called

    async def pick(self, labels: Mapping[str, Sayable], typed: str = "") -> str | None:
        """The key of the label whose number is `typed`, or else is asked for."""
        keys = {str(number): key for number, key in enumerate(labels, 1)}
        if not typed:
            self.console.say(*(joined([number, labels[key]], ": ") for number, key in keys.items()))
            typed = await self.console.ask(msg("Type a number, or just press Enter to go back."))
        if typed and typed not in keys:
            self.console.say(msg("That is not one of the numbers."))
        return keys.get(typed)

    async def give_up_seat(self) -> bool:
        """Returns whether they did."""
        lobby, person = self.host.lobby, self.visit.person
        own, at = lobby.tables_of(person), self.visit.at
        if not own or (len(own) > 1 and at not in own):
            self.console.say(msg("You have no seat to give up."))
        elif await self.console.confirm((asked := lobby.giving_up(person, at)).question):
            await lobby.give_up_seat(person, asked)
            self.console.say(msg("You have given up your seat."))
            return True
        return False
