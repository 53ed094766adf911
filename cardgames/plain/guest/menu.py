"""The menu as a guest gets it, with the way to the lobby. Everything comes back to it."""

from functools import partial

from cardgames.daily.tries import DailyTry
from cardgames.engine.errors import BadRecord
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Problem, Sayable, joined, msg, term
from cardgames.plain.commands import obeyed
from cardgames.plain.console import EndOfInput
from cardgames.plain.guest import myself
from cardgames.plain.guest.alone import GuestDaily, GuestMatch
from cardgames.plain.guest.context import REJOIN, BackToMenu, GuestContext
from cardgames.plain.guest.lobby import PlainLobby
from cardgames.plain.guest.setup import fill_in, which_game
from cardgames.plain.guest.table import AtTable
from cardgames.plain.menu import Menu, MenuEntry
from cardgames.plain.pad import PlainPad
from cardgames.play.table import Table
from cardgames.presenters.guest.lobby import way_to, who_is_at
from cardgames.presenters.guest.matches import (
    go_to_first_table,
    matches_in_a_line,
    own_matches,
    table_to_offer,
)
from cardgames.presenters.guest.myself import MAKE_ROOM
from cardgames.presenters.guest.people import ABOUT_PEOPLE, PEOPLE
from cardgames.presenters.setup import MatchForm

_SIT_DOWN = term("typed: to join the table that wants players", "sit, sit down")
_SET_UP = term("typed: to choose the level and the rules", "set up, setup")


class GuestMenu(Menu):
    """Plain mode's menu, with the way to the lobby."""

    def __init__(self, context: GuestContext) -> None:
        super().__init__(context.visit.profile, context.console, context.visit.thinker)
        self._context, self._visit, self._lobby = context, context.visit, PlainLobby(context)
        self._mine, self._has_just_come = myself.MyCommands(context), True
        self._offered: HostedTable | None = None

    async def run(self) -> None:
        console = self._console
        while True:
            try:
                await (self._welcome() if self._has_just_come else self._serve())
            except EndOfInput:
                return
            except BackToMenu as back:
                self._has_just_come = isinstance(back, myself.Rejoined)
                console.say("")
            except BadRecord as error:
                console.say(msg("Cannot open {problem}", problem=error.message))
            except Problem as refusal:
                console.say(refusal.message)

    async def _welcome(self) -> None:
        self._has_just_come = False
        console, person = self._console, self._visit.person
        self._profile, self._thinker = self._visit.profile, self._visit.thinker
        console.adopt(self._profile.settings)
        console.say(msg("Welcome, {name}.", name=person.name))
        self._context.tell_own_news()
        console.say(myself.HELP)
        console.say(*self._profile.settings.take_problems())
        await self._begin()

    async def _begin(self) -> None:
        await go_to_first_table(self._context.host, self._visit)
        if self._visit.at:
            await AtTable(self._context).run()
        self._offered = table_to_offer(self._context.host, self._visit)

    def _about_friends(self) -> Sayable:
        if waiting := matches_in_a_line(own_matches(self._context.host, self._visit)):
            return joined([msg("With friends"), waiting], ". ")
        return msg("With friends: open or join a table, or read the standings")

    async def _with_friends(self) -> None:
        await self._lobby.run()

    def _own_entries(self) -> list[MenuEntry]:
        mine = self._mine
        entries = [
            MenuEntry(
                "I", msg("Rejoin, with your code from another device"), REJOIN, mine.rejoin, True
            ),
        ]
        if self._context.host.is_owner(self._visit):
            label = joined([PEOPLE, ABOUT_PEOPLE], ". ")
            entries.append(MenuEntry("P", label, myself.PEOPLE, mine.people, comes_back=True))
        if self._profile.matches.is_full:
            entries.append(
                MenuEntry("E", MAKE_ROOM, myself.MAKE_ROOM, mine.make_room, comes_back=True)
            )
        if (hosted := self._offered) and hosted.wants(self._visit.person) and hosted.seated:
            way = [way_to(hosted, self._visit.person), who_is_at(hosted, self._visit.person)]
            entries.append(
                MenuEntry("R", joined(way), _SIT_DOWN, partial(self._lobby.go_to, hosted))
            )
        return entries + super()._own_entries()

    def _show(self, entries: list[MenuEntry]) -> None:
        super()._show(entries)
        self._console.say(msg('Type "set up" to choose the computer\'s level and the rules first.'))

    async def _take_command(self, line: str) -> bool:
        commands = {_SET_UP: self._set_up, **self._lobby.commands}
        return await super()._take_command(line) or await obeyed(self._console, line, commands)

    async def _set_up(self, typed: str) -> None:
        game, settings = await which_game(self._console, typed), self._profile.settings
        await fill_in(self._console, form := MatchForm(game, settings))
        form.remember()
        self._console.say(*settings.take_problems())
        await self._start(game)
        raise BackToMenu

    async def _keep(self, pad: PlainPad) -> None:
        await pad.keep_score()

    async def _play_daily(self, daily: DailyTry) -> None:
        await GuestDaily.of(daily, self._profile, self._console).run()

    async def _play(self, table: Table) -> None:
        await GuestMatch.at(table, self._profile, self._console).run()
