"""A guest's time at a table: the waiting room, the match, the talk and any rematches."""

from cardgames.host.errors import Refused
from cardgames.host.people.person import Person
from cardgames.host.tables.clocks import Turn
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import TableActions
from cardgames.host.tables.talk import NUDGE
from cardgames.language import Problem, Sayable, joined, msg, term
from cardgames.plain.commands import Commands, obeyed
from cardgames.plain.guest import myself, words
from cardgames.plain.guest.context import BackToMenu, GuestContext
from cardgames.plain.guest.myself import go_by_code
from cardgames.plain.guest.shared import SharedMatch
from cardgames.plain.play import HELP, LOOK
from cardgames.presenters.guest.lobby import why_no_seat
from cardgames.presenters.guest.table import DESERTED
from cardgames.presenters.guest.talk import TalkFeed

GIVE_UP = term("typed: to give up one's seat", "give up")
JOIN = term("typed: to go to a table", "join, watch")
STANDINGS = term("typed: command", "standings")

_DEAL = term("typed: to start the match", "deal, start")
_REMATCH = term("typed: command", "rematch")
_SIGNS = {"5": "table menu", "?": "help"}
_HELP = msg(
    'Type "say" and your message to talk, or just "say" for ready-made phrases.\n'
    'Type "nudge" to hurry a player, and "table menu" to pause, mute or take a seat.\n'
    'Other commands with friends: "who", "invite", "standings", "give up" and "rematch".'
)


class AtTable:
    """A guest's time at a table with friends, in lines of text."""

    def __init__(self, context: GuestContext) -> None:
        assert context.visit.at is not None
        self._context, self._hosted = context, context.visit.at
        self._visit, self._console, self._lobby = context.visit, context.console, context.host.lobby
        self._actions = TableActions(self._lobby, self._visit)
        self._match: SharedMatch | None = None
        self._talk_feed = TalkFeed(self._visit, from_the_start=True)
        self._outcome: list[Sayable] = []
        self._present: dict[Person, bool] = {}
        self._timed: Turn | None = None
        self._state: list[Sayable] = []
        self._commands: Commands = {
            term("typed: to talk", "say"): self._say,
            term("typed: to ring the bell of whoever is to move", "nudge"): self._nudge,
            term("typed: command", "table menu"): self._table_menu,
            term("typed: to hear who is at the table", "who"): self._who,
            term("typed: to hear the invitation", "invite"): self._invite,
            STANDINGS: self._standings,
            GIVE_UP: self._give_up,
            JOIN: self._join,
            **myself.MyCommands(context).commands,
        }

    async def run(self) -> None:
        """Ends by raising BackToMenu or EndOfInput."""
        self._enter(self._hosted)
        try:
            with self._context.line_io.telling(self._tell_news):
                while True:
                    line = await self._console.read()
                    try:
                        await self._obey(line)
                    except Problem as refusal:
                        self._console.say(refusal.message)
        except BackToMenu:
            self._lobby.leave(self._visit)
            raise
        finally:
            self._close_match()

    def _enter(self, hosted: HostedTable) -> None:
        self._close_match()
        self._hosted, self._state, self._present = hosted, [], {}
        self._console.say("", words.heading(hosted, self._visit.person), words.terms(hosted))
        if hosted.is_waiting:
            self._invite()
        else:
            self._console.say(words.seats(hosted), *filter(None, [self._actions.status()]))
        self._console.say(msg('To talk, type "say" and your message. Type "help" for more.'))

    def _close_match(self) -> None:
        if self._match:
            self._match.presenter.close()
            self._match, self._outcome = None, []

    def _tell_news(self) -> None:
        visit, say = self._visit, self._console.say
        if visit.at is None:
            say(*filter(None, [visit.sent_away]))
            visit.sent_away = None
            raise BackToMenu
        if (hosted := visit.at) is not self._hosted:
            self._enter(hosted)
        self._tell_talk()
        if not hosted.is_waiting:
            self._tell_comings_and_goings()
            self._match = self._match or SharedMatch(self._context, hosted)
            self._match.follow()
        state = self._standing_news()
        say(*(line for line in state if line not in self._state))
        self._state = state
        timed = hosted.clock.timed if hosted.clock.countdown else None
        if timed and timed != self._timed:
            say(*filter(None, [self._actions.status()]))
        self._timed = timed

    def _tell_talk(self) -> bool:
        """Returns whether there was any."""
        lines = self._talk_feed.take_new()
        self._console.say(*(line.term for line in lines))
        if self._talk_feed.rings(lines):
            self._context.line_io.ring()
        return bool(lines)

    def _tell_comings_and_goings(self) -> None:
        hosted = self._hosted
        present, self._present = self._present, {one: hosted.is_here(one) for one in hosted.seated}
        for person, was_here in present.items():
            if person not in self._present:
                continue
            if self._present[person] and not was_here:
                self._console.say(msg("{name} is back.", name=person.name))
            elif was_here and not self._present[person]:
                self._console.say(msg("{name} is away.", name=person.name))

    def _standing_news(self) -> list[Sayable]:
        """What is true now. Each line is told when it becomes so."""
        hosted, person = self._hosted, self._visit.person
        if hosted.is_waiting:
            is_seated = hosted.seat_of(person) is not None
            said = [self._who_deals(), None if is_seated else why_no_seat(hosted)]
            return [words.seats(hosted), *filter(None, said)]
        news: list[Sayable] = list(filter(None, [self._actions.leave_without_loss()]))
        assert self._match is not None
        presenter = self._match.presenter
        if presenter.is_over:
            # Worked out once, since the tally goes through every result.
            self._outcome = self._outcome or [self._match.totals(), *presenter.remarks()]
            news += filter(None, [*self._outcome, self._actions.rematch_news()])
            return [*news, msg('Type "rematch", "review", "standings" or "menu".')]
        if not hosted.seated:
            return [DESERTED]
        if (seat := hosted.seat_of(person)) in hosted.clock.bot_held:
            news.append(msg("Press Enter to take your seat back."))
        elif seat is None:
            news.append(msg("You are watching."))
            if self._actions.seats_on_offer():
                news.append(msg('To take the computer\'s seat, type "table menu".'))
        elif name := presenter.overdue_player:
            news.append(msg('To let the computer play for {name}, type "table menu".', name=name))
        return news

    def _who_deals(self) -> Sayable | None:
        hosted = self._hosted
        if not hosted.may_deal(self._visit.person):
            dealer = hosted.dealer
            return msg("Waiting for {name} to deal.", name=dealer.name) if dealer else None
        if hosted.is_full and not hosted.state.invited:
            return msg('Every seat is taken. Type "deal" to start.')
        if hosted.state.invited:
            return msg('Seats are held for the others. Type "deal" to start without them.')
        return msg('Type "deal" when everyone is here. The computer takes the free seats.')

    async def _obey(self, typed: str) -> None:
        context, console = self._context, self._console
        if typed == "0":
            raise BackToMenu
        line = f"say {typed[1:]}" if typed.startswith("/") else _SIGNS.get(typed, typed)
        if not line or await obeyed(console, line, self._commands):
            return
        if context.settings.take_anywhere(line):
            return
        if context.line_io.last.runs_ahead:
            await context.line_io.wait(lambda: not self._awaits_others())
        if console.means(line, _REMATCH):
            await rematch(self._lobby, self._visit, self._hosted)
        elif self._match:
            await self._match.obey(line.lower())
        elif console.means(line, _DEAL):
            self._lobby.deal(self._visit)
        elif console.means(line, LOOK):
            self._enter(self._hosted)
        else:
            console.say(msg('The cards are not dealt yet. Type "deal", "say", "menu" or "help".'))
        if console.means(line, HELP):
            console.say(_HELP, myself.HELP)

    def _awaits_others(self) -> bool:
        if self._match:
            return self._match.awaits_others
        return not self._hosted.may_deal(self._visit.person)

    async def _say(self, text: str) -> None:
        if text:
            self._actions.say(text)
        elif key := await self._context.pick(self._actions.phrases()):
            self._actions.say_phrase(key)

    def _nudge(self, _: str) -> None:
        self._actions.say_phrase(NUDGE)

    async def _table_menu(self, number: str) -> None:
        if not (actions := {action.key: action for action in self._actions.menu()}):
            raise Refused(msg("The table's menu has nothing for you just now."))
        key = await self._context.pick({key: one.label for key, one in actions.items()}, number)
        if key is None:
            return
        question = actions[key].question
        if question is None or await self._console.confirm(question):
            self._actions.act(key)
            if not self._tell_talk():
                self._console.say(msg("Done: {action}.", action=actions[key].label))

    def _who(self, _: str) -> None:
        hosted = self._hosted
        self._console.say(words.heading(hosted, self._visit.person), words.seats(hosted))
        if onlookers := [one.name for one in hosted.company if hosted.seat_of(one) is None]:
            self._console.say(msg("Watching: {names}.", names=joined(onlookers)))
        self._console.say(*filter(None, [self._actions.status()]))

    def _invite(self, _: str = "") -> None:
        console = self._console
        console.say(*words.invitation(self._context.host.invitation(self._visit), console.language))

    def _standings(self, game: str) -> None:
        host, visit, hosted = self._context.host, self._visit, self._hosted
        self._console.say(
            *words.all_standings(host, visit, game or hosted.setup.game),
            *words.tally(host, hosted.seated, visit),
        )

    async def _join(self, code: str) -> None:
        await go_by_code(self._context, code)

    async def _give_up(self, _: str) -> None:
        if await self._context.give_up_seat():
            raise BackToMenu
