"""The commands about a guest themself, which work at the menu, in the lobby and at a table."""

from collections.abc import Callable

from cardgames.language import Sayable, joined, msg, term
from cardgames.plain.commands import Commands
from cardgames.plain.guest.context import REJOIN, BackToMenu, GuestContext
from cardgames.plain.guest.dialogue import follow
from cardgames.presenters.guest.matches import OwnMatch, own_matches
from cardgames.presenters.guest.myself import TYPE_THE_CODE, MyPages
from cardgames.presenters.guest.people import PeoplePages
from cardgames.words.sentences import listed_under

PEOPLE = term("typed: for the owner's tools", "people")
MAKE_ROOM = term("typed: to make room", "delete old matches")
HELP = msg(
    'Type "my code" to see your rejoin code. Type "matches" to list your tables.\n'
    'You can also type "new code", "my devices", "my name" or "rejoin".'
)


class Rejoined(BackToMenu):
    """The way back to the menu, as the person whose rejoin code was typed."""


def listed_matches(matches: list[OwnMatch]) -> list[Sayable]:
    if not matches:
        return [msg("You have no seat at any table.")]
    lines: list[Sayable] = [listed_under(one.title, one.status) for one in matches]
    if any(one.hosted for one in matches):
        lines.append(msg('To go to a table, type "join" and its code.'))
    if not all(one.hosted for one in matches):
        lines.append(msg('To see how a match ended, type "join" and its game.'))
    return lines


async def go_by_code(context: GuestContext, typed: str) -> None:
    """A match that has ended has no code, and is named by its game."""
    host, visit = context.host, context.visit
    ended = (one for one in own_matches(host, visit) if not one.hosted and one.game == typed)
    if match := next(ended, None):
        await match.go()
    else:
        await host.lobby.join(visit, host.lobby.find(typed))


class MyCommands:
    """A guest's commands about their code, name, devices and tables, and the owner's tools."""

    def __init__(self, context: GuestContext) -> None:
        self._host, self._visit, self._console = context.host, context.visit, context.console
        self.commands: Commands = {
            term("typed: to hear one's rejoin code", "my code"): lambda _: self._do(
                MyPages.say_code
            ),
            term("typed: to renew one's rejoin code", "new code"): lambda _: self._do(
                MyPages.renew_code
            ),
            term("typed: to list one's devices", "my devices, devices"): lambda _: self._do(
                MyPages.show_devices
            ),
            term("typed: to change one's name", "my name, change my name"): self._rename,
            term("typed: to list one's tables", "matches"): self._matches,
            REJOIN: self.rejoin,
            PEOPLE: self.people,
            MAKE_ROOM: self.make_room,
        }

    async def rejoin(self, typed: str = "") -> None:
        def start_afresh() -> None:
            raise Rejoined

        code = typed or await self._ask(TYPE_THE_CODE)
        if code:
            await self._do(lambda pages: pages.rejoin(code, start_afresh))

    async def people(self, _: str = "") -> None:
        (pages := PeoplePages(self._host, self._visit)).show()
        await follow(pages.dialogue, self._console)

    async def make_room(self, _: str = "") -> None:
        await self._do(MyPages.make_room)

    async def _rename(self, _: str) -> None:
        """It asks, since a command's line has lost its capitals."""
        if name := await self._ask(msg("Type your new name")):
            await self._do(lambda pages: pages.rename(name))

    def _matches(self, _: str) -> None:
        self._console.say(*listed_matches(own_matches(self._host, self._visit)))

    async def _ask(self, prompt: Sayable) -> str:
        return await self._console.read(joined([prompt, ":"], ""))

    async def _do(self, act: Callable[[MyPages], object]) -> None:
        act(pages := MyPages(self._host, self._visit))
        await follow(pages.dialogue, self._console)
