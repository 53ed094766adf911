"""The lobby: who is here, which tables are open, and the ways to one."""

from cardgames.host.errors import Refused
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Message, Problem, any_of, joined, msg, term
from cardgames.plain.commands import Commands, obeyed
from cardgames.plain.guest import words
from cardgames.plain.guest.context import GuestContext
from cardgames.plain.guest.dialogue import follow
from cardgames.plain.guest.myself import MyCommands, go_by_code, listed_matches
from cardgames.plain.guest.setup import fill_in, which_game
from cardgames.plain.guest.table import GIVE_UP, JOIN, STANDINGS, AtTable
from cardgames.plain.play import LOOK
from cardgames.presenters.guest.lobby import names_here, people_here
from cardgames.presenters.guest.matches import giving_up_one, own_matches
from cardgames.presenters.guest.setup import TableForm
from cardgames.words.games import GUIDES


class PlainLobby:
    """The lobby in lines of text.

    A table keeps its number while the guest is here, so that a number typed late is safe.
    """

    def __init__(self, context: GuestContext) -> None:
        self._context, self._visit, self._console = context, context.visit, context.console
        self._lobby = context.host.lobby
        self._codes: list[str] = []
        self.commands: Commands = {
            term("typed: to open a table", "open"): self._open,
            JOIN: self._join,
            term("typed: to return to one's table", "back"): self._back,
            GIVE_UP: self._give_up,
            STANDINGS: self._standings,
            **MyCommands(context).commands,
        }

    async def run(self) -> None:
        """Ends by raising BackToMenu or EndOfInput."""
        console = self._console
        self._codes.clear()
        self._show()
        while True:
            line = await self._ask()
            try:
                if line.isdigit() or line.upper() in self._lobby.tables:
                    await self._join(line)
                elif not line or console.means(line, LOOK):
                    self._show()
                elif not (
                    await obeyed(console, line, self.commands)
                    or self._context.settings.take_anywhere(line)
                ):
                    self._explain()
            except Problem as refusal:
                console.say(refusal.message)

    async def go_to(self, hosted: HostedTable) -> None:
        await self._lobby.join(self._visit, hosted)
        await AtTable(self._context).run()

    async def _ask(self) -> str:
        self._lobby.browsing.add(self._visit)
        try:
            with self._context.line_io.telling(self._tell_of_new_tables):
                return await self._console.ask()
        finally:
            self._lobby.browsing.discard(self._visit)

    def _show(self) -> None:
        names = names_here(self._lobby)
        self._console.say("", msg("In the lobby: {names}.", names=joined(names)))
        if len(own := own_matches(self._context.host, self._visit)) > 1:
            self._console.say(*listed_matches(own))
        tables = self._lobby.tables_for(self._visit)
        self._console.say(*map(self._listed, tables))
        if not tables:
            self._console.say(msg("No public table is open."))
        self._explain()

    def _explain(self) -> None:
        if len(own := self._lobby.tables_of(self._visit.person)) == 1:
            advice = msg(
                'You have a seat at table {code}. Type "back" to go there, or "give up" '
                "to leave the match.",
                code=own[0].code,
            )
            self._console.say(advice)
        games = any_of(guide.game for guide in GUIDES)
        self._console.say(
            msg('For a table of your own, type "open" and {games}.', games=games),
            msg('To play or watch at another table, type "join" and its number or code.'),
            msg('Other commands: "look", "standings", "menu" and "quit".'),
        )

    def _tell_of_new_tables(self) -> None:
        new = [one for one in self._lobby.tables_for(self._visit) if one.code not in self._codes]
        self._console.say(*map(self._listed, new))

    def _listed(self, hosted: HostedTable) -> Message:
        if hosted.code not in self._codes:
            self._codes.append(hosted.code)
        number = f"{self._codes.index(hosted.code) + 1}:"
        return joined([number, words.heading(hosted, self._visit.person), words.seats(hosted)], " ")

    async def _open(self, typed: str) -> None:
        form = TableForm(await which_game(self._console, typed), self._lobby, self._visit)
        await fill_in(self._console, form)
        form.open()
        self._console.say(*self._visit.profile.settings.take_problems())
        await AtTable(self._context).run()

    async def _join(self, typed: str) -> None:
        typed = typed or await self._console.ask(msg("Which table? Type its number or code."))
        by_number = {str(number): code for number, code in enumerate(self._codes, 1)}
        await go_by_code(self._context, by_number.get(typed, typed))
        await AtTable(self._context).run()

    async def _back(self, _: str) -> None:
        if (own := self._lobby.table_of(self._visit.person)) is None:
            raise Refused(msg("You are not at a table."))
        await self.go_to(own)

    async def _give_up(self, _: str) -> None:
        if len(self._lobby.tables_of(self._visit.person)) > 1:
            await follow(giving_up_one(self._context.host, self._visit), self._console)
        else:
            await self._context.give_up_seat()

    def _standings(self, game: str) -> None:
        host, visit = self._context.host, self._visit
        self._console.say(
            *words.all_standings(host, visit, game),
            *words.tally(host, people_here(self._lobby), visit),
        )
