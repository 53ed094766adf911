"""Plays one match, line by line."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from typing import Self

from cardgames import manual
from cardgames.coach import hints
from cardgames.coach.comments import AT_WORK, in_lines
from cardgames.coach.practice import COUNTS_NOWHERE, Practice
from cardgames.coach.review import Review, Reviewer
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded
from cardgames.engine.game import Move
from cardgames.language import Message, Problem, Sayable, joined, msg, plural, term
from cardgames.plain import scores
from cardgames.plain.choosing import NOTHING_PLAYED, choose
from cardgames.plain.commands import after
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.games import board_on
from cardgames.plain.practice import (
    AGAIN,
    HOW_TO_TRY,
    PRACTICE_HELP,
    STOP,
    Stopped,
    ask_for_practice,
    comparison,
    stop,
)
from cardgames.plain.settings import PlainSettings
from cardgames.play.seat import Frame, Seat
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import Question, State
from cardgames.storage.profile import Profile
from cardgames.words.guide import Option
from cardgames.words.sentences import as_sentence, in_a_row, narrate

# Translators: commands are typed words with commas between. A single letter is a card's.
HELP = term("typed: command", "help")
LOOK = term("typed: command", "look, table, hand")

_HELP = msg(
    'Type "look" to see the table again, or "review" for the coach\'s review of the last '
    "deal.\n"
    'Other commands: "scores", "rules", "hint", "undo", "save", "help" and "quit".'
)
_REVIEW = term("typed: command", "review")
_SAVE = term("typed: command", "save")
_WHY = term("typed: command, before a card", "why, why not")
_HOW_TO_ASK = msg('To ask the coach about a card, type "why" and the card\'s letter or name.')
_SIGNS = {"?": "help", "!": "hint", "<": "undo"}
_CURTAIN_LINES = 60

Command = Callable[[], Awaitable[None] | None]


class PlainMatch:
    """A match in lines of text: it tells a table's presenter, and passes on what is typed."""

    can_see_table = True

    def __init__(self, presenter: TablePresenter, console: Console) -> None:
        self._presenter, self._seat, self._profile = presenter, presenter.seat, presenter.profile
        self._console, self._board = console, board_on(presenter.board, console.language)
        self._changed = asyncio.Event()
        self._described: int | None = None
        self._last_result: list[Sayable] = []
        self._commands: dict[Message, Command] = {
            HELP: self._help,
            LOOK: self._look,
            term("typed: command", "scores, score"): self._scores,
            term("typed: command", "rules"): self._rules,
            term("typed: command", "hint"): self._consult,
            term("typed: command", "undo"): self._undo,
            _REVIEW: self._review_and_offer,
            _SAVE: self._save,
            AGAIN: self._again,
        }
        self._more_help: tuple[Message, ...] = (_HELP, HOW_TO_TRY)
        self._reviewed: Review | None = None

    @classmethod
    def at(cls, table: Table, profile: Profile, console: Console) -> Self:
        """For whoever is at this keyboard, in every seat that no bot has."""
        return cls(TablePresenter(Seat(table, table.humans), profile), console)

    # What the presenter asks of a front end

    def table_changed(self) -> None:
        self._changed.set()

    def show_move(self, frame: Frame) -> None:
        seat = self._seat
        for event in frame.events:
            if isinstance(event, DealEnded):
                self._last_result = scores.result(seat.guide, seat.names, event)
                self._console.say("", *self._last_result, "")
            self._console.say(*narrate(seat.guide, [event], frame.names))

    def show_state(self, state: State) -> None:
        """A position is described only once nothing more is to be told before it."""

    def ring(self) -> None:
        """Nobody else waits for someone who plays alone."""

    # The match

    async def run(self) -> None:
        """Until the match is won or the input ends."""
        try:
            await self._play_out()
        except (EndOfInput, KeyboardInterrupt):
            self._retry_saving()
            if not self._profile.retry_queue.unsaved():
                self._console.say(joined([self._save_status(), self._way_back()], " "))
            return
        with suppress(EndOfInput):
            await self._offer_review()

    def follow(self) -> None:
        """Tells what has happened, and describes a position in which the player must move."""
        presenter = self._presenter
        presenter.advance()
        while presenter.state is State.DEAL_OVER and not presenter.is_over:
            presenter.go_on()
        if notice := presenter.notice.words:
            presenter.notice.dismiss()
            self._console.say(notice)
        if not presenter.in_turn:
            self._described = None
        elif self._described != presenter.position:
            self._described, self._last_result = presenter.position, []
            self._open_turn()

    async def obey(self, line: str) -> None:
        """A command or a move. Raises Problem to refuse it."""
        self._board.language = self._console.language
        if command := self._command(_SIGNS.get(line, line)):
            if doing := command():
                await doing
        elif (asked := after(self._console, line.rstrip("?"), _WHY)) is not None:
            await self._why_not(asked)
        elif line and not PlainSettings(self._profile.settings, self._console).take_anywhere(line):
            await self._move(line)

    def totals(self) -> Message:
        return scores.totals(self._seat.names, self._seat.view.scores)

    async def _play_out(self) -> None:
        self._introduce()
        await self._play_to_the_end()
        self._console.say(self.totals())

    async def _play_to_the_end(self) -> None:
        presenter = self._presenter
        presenter.start(self, pace=None)
        with closing(presenter):
            while True:
                self._changed.clear()
                self.follow()
                if presenter.is_over:
                    return
                if presenter.state is State.CURTAIN:
                    await self._change_player()
                elif presenter.in_turn:
                    await self._take_line()
                else:
                    await self._changed.wait()

    async def _take_line(self) -> None:
        line = await self._console.ask()
        try:
            await self.obey(line)
        except Problem as refusal:
            self._console.say(refusal.message)

    def _introduce(self) -> None:
        seat = self._seat
        self._console.say(
            plural(
                '{game}, to {count} point. Type "help" for the commands.',
                '{game}, to {count} points. Type "help" for the commands.',
                seat.target,
                game=seat.guide.game,
            ),
            joined([as_sentence(seat.guide.deal_number(seat.view.deal)), self.totals()], " "),
        )

    def _way_back(self) -> Message:
        return msg("To continue, run: cardgames resume")

    def _open_turn(self) -> None:
        self._describe(whole=False)
        if tip := self._presenter.tip():
            self._console.say(msg("Tip: {tip}", tip=tip))

    def _describe(self, *, whole: bool) -> None:
        self._console.say("", *self._board.describe(self._seat.names, whole=whole))

    async def _change_player(self) -> None:
        """With no escape codes, the only curtain is to scroll the last hand out of sight."""
        seat = self._seat
        assert seat.to_move is not None
        name = seat.names[seat.to_move]
        if self._console.is_live:
            self._console.forget_history()
            self._console.say(*[""] * _CURTAIN_LINES, *self._last_result, *seat.lately())
            await self._console.ask(msg("Pass the keyboard to {name}, and press Enter.", name=name))
        self._console.say(
            seat.names.either(seat.to_move, msg("Your turn."), msg("{name} to play.", name=name))
        )
        self._presenter.lift_curtain()

    async def _move(self, line: str) -> None:
        """Notation is played as given, so that a script is never asked a question."""
        presenter, options = self._presenter, self._board.read(line.split())
        if options is None:
            presenter.play([line])
        elif not options:
            self._describe(whole=False)
        else:
            presenter.propose(options)
        while presenter.question:
            if option := await self._ask(presenter.question):
                presenter.answer(option)
            else:
                presenter.cancel()

    async def _ask(self, question: Question) -> Option | None:
        if (option := question.to_confirm) is None:
            return await choose(self._console, question.options)
        doubt = question.warning or as_sentence(option.label)
        if await self._console.confirm(joined([doubt, msg("Go ahead?")], " ")):
            return option
        self._console.say(NOTHING_PLAYED)
        return None

    # Commands

    def _command(self, line: str) -> Command | None:
        meant = (act for words, act in self._commands.items() if self._console.means(line, words))
        return next(meant, None)

    def _help(self) -> None:
        self._console.say(*self._board.help, _HOW_TO_ASK, *self._more_help)

    def _look(self) -> None:
        self._describe(whole=True)

    def _scores(self) -> None:
        seat = self._seat
        for ended in seat.results():
            self._console.say(*scores.result(seat.guide, seat.names, ended))
        self._console.say(self.totals())

    def _rules(self) -> None:
        self._console.say(manual.read(self._seat.guide.game, self._console.language))

    async def _consult(self, about: Move | None = None) -> None:
        advice = self._presenter.advice
        await advice.ask(about)()
        self._console.say(in_a_row(advice.words or ()))

    async def _why_not(self, asked: str) -> None:
        hints.check_may_ask(self._seat)
        options = self._board.read_question(asked.split()) if asked else []
        if options is None:
            options = [Option((self._seat.table.match.game.parse_move(asked),), asked)]
        if not options:
            raise IllegalMove(_HOW_TO_ASK)
        if option := await choose(self._console, options):
            await self._consult(option.moves[0])

    def _undo(self) -> None:
        self._presenter.undo()
        self._console.say(self._presenter.story)
        self._described = self._presenter.position
        self._describe(whole=True)

    def _save(self) -> None:
        self._retry_saving()
        self._console.say(self._seat.table.warning or self._save_status())

    def _retry_saving(self) -> None:
        self._profile.retry_queue.retry()

    def _save_status(self) -> Message:
        return self._profile.retry_queue.save_status(self._profile.matches.path, briefly=True)

    # Reviews and practice

    async def _offer_review(self) -> None:
        seat, console = self._seat, self._console
        is_asked = console.is_live and len(seat.players) == 1
        if is_asked and await console.confirm(seat.guide.deals.review_last):
            await self._review()
            while await console.confirm(msg("Try it again, as practice?")):
                await self._again()

    def _last_deal(self) -> tuple[Reviewer, int]:
        seat = self._seat
        if not (results := seat.results()):
            raise IllegalMove(seat.guide.deals.none_finished)
        if seat.number is None:
            raise IllegalMove(msg("You had no hard choice to make."))
        return Reviewer.at(seat, self._thinker, self._profile), results[-1].number

    @property
    def _thinker(self) -> Thinker:
        return self._seat.table.thinker

    async def _review(self) -> None:
        reviewer, deal = self._last_deal()
        if self._console.is_live:
            self._console.say(AT_WORK)
        self._reviewed = await reviewer.review(deal)
        self._console.say(*in_lines(self._reviewed, self._seat.guide))

    async def _review_and_offer(self) -> None:
        await self._review()
        self._console.say(HOW_TO_TRY)

    async def _again(self) -> None:
        practice = await ask_for_practice(self._console, *self._last_deal(), self._reviewed)
        if practice is None:
            self._console.say(NOTHING_PLAYED)
            return
        await self._alone_at(TablePresenter(practice.sit_down(), self._profile))._practise(practice)
        self._console.say(msg("The practice is over."))
        if self._presenter.in_turn:
            self._describe(whole=True)

    def _alone_at(self, presenter: TablePresenter) -> "PlainMatch":
        return PlainMatch(presenter, self._console)

    async def _practise(self, practice: Practice) -> None:
        for command in (_REVIEW, _SAVE, AGAIN):
            del self._commands[command]
        self._commands[STOP], self._more_help = stop, (PRACTICE_HELP,)
        self._console.say("", COUNTS_NOWHERE, PRACTICE_HELP, *self._seat.lately())
        with suppress(Stopped):
            await self._play_to_the_end()
            self._console.say(*comparison(practice, self._seat))
