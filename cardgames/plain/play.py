"""Plays one match, line by line."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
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
from cardgames.plain.commands import after
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.games import board_for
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
from cardgames.presenters.tips import next_tip
from cardgames.storage.profile import Profile
from cardgames.words.guide import Option
from cardgames.words.sentences import as_sentence, in_a_row, listed_under, narrate

# Translators: commands are typed words with commas between. A single letter is a card's.
HELP = term("typed: command", "help")
LOOK = term("typed: command", "look, table, hand")

_HELP = msg(
    "Other commands: look (the table again), scores, rules, hint, undo, review (the last deal),\n"
    "save, help and quit."
)
_REVIEW = term("typed: command", "review")
_SAVE = term("typed: command", "save")
_WHY = term("typed: command, before a card", "why, why not")
_HOW_TO_ASK = msg("To ask the coach about a card, type why and its letter or name.")
_SIGNS = {"?": "help", "!": "hint", "<": "undo"}
_NOTHING_PLAYED = msg("Nothing was played.")
_CURTAIN_LINES = 60

Command = Callable[[], Awaitable[None] | None]


class PlainMatch:
    def __init__(self, seat: Seat, profile: Profile, console: Console, thinker: Thinker) -> None:
        self._profile, settings = profile, profile.settings
        self._seat, self._thinker = seat, thinker
        self._settings, self._console = settings, console
        self._board = board_for(self._seat.guide.game, settings, console.language)
        self._warned: Message | None = None
        self._last_result: list[Sayable] = []
        self._commands: dict[Message, Command] = {
            HELP: self._help,
            LOOK: self._look,
            term("typed: command", "scores, score"): self._scores,
            term("typed: command", "rules"): self._rules,
            term("typed: command", "hint"): self._hint,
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
        return cls(Seat(table, table.humans), profile, console, table.thinker)

    async def run(self) -> None:
        """Until the match is won or the input ends."""
        try:
            await self._play_out()
        except (EndOfInput, KeyboardInterrupt):
            self._retry_saving()
            if not self._profile.retry_queue.unsaved():
                self._console.say(joined([self._assurance(), self._way_back()], " "))
            return
        with suppress(EndOfInput):
            await self._offer_review()

    async def obey(self, line: str) -> None:
        """A command or a move. Raises Problem to refuse it."""
        self._board.language = self._console.language
        if command := self._command(_SIGNS.get(line, line)):
            if doing := command():
                await doing
        elif (asked := after(self._console, line.rstrip("?"), _WHY)) is not None:
            await self._why_not(asked)
        elif line and not PlainSettings(self._settings, self._console).take_anywhere(line):
            await self._move(line)

    def totals(self) -> Message:
        return scores.totals(self._seat.names, self._seat.view.scores)

    async def _play_out(self) -> None:
        self._introduce()
        while await self._catch_up():
            await self._take_turn()
        self._console.say(self.totals())

    def _introduce(self) -> None:
        seat = self._seat
        self._console.say(
            plural(
                "{game}, to {count} point. Type help for the commands.",
                "{game}, to {count} points. Type help for the commands.",
                seat.target,
                game=seat.guide.game,
            ),
            joined([as_sentence(seat.guide.deal_number(seat.view.deal)), self.totals()], " "),
        )

    def _way_back(self) -> Message:
        return msg("Go on with: cardgames resume")

    async def _offer_review(self) -> None:
        seat, console = self._seat, self._console
        is_asked = console.is_live and len(seat.players) == 1
        if is_asked and await console.confirm(seat.guide.deals.review_last):
            await self._review()
            while await console.confirm(msg("Try it again, as practice?")):
                await self._again()

    async def _catch_up(self) -> bool:
        """Tells what the others do, until a human must move. False once the match is over."""
        seat = self._seat
        while True:
            self._tell_frames()
            if seat.forced_move(self._settings):
                seat.play_forced()
            elif not await self._move_bot():
                return seat.to_move is not None

    async def _move_bot(self) -> bool:
        return self._seat.table.move_bot()

    def _tell_frames(self) -> None:
        if (warning := self._seat.table.warning) and warning != self._warned:
            self._console.say(warning)
        self._warned = warning
        while frame := self._seat.next_frame():
            self._tell(frame)

    def _tell(self, frame: Frame) -> None:
        seat = self._seat
        for event in frame.events:
            if isinstance(event, DealEnded):
                self._last_result = scores.result(seat.guide, seat.names, event)
                self._console.say("", *self._last_result, "")
            self._console.say(*narrate(seat.guide, [event], frame.names))

    async def _take_turn(self) -> None:
        seat = self._seat
        if seat.number != seat.to_move:
            await self._change_player()
        self._open_turn()
        while not seat.is_behind:
            line = await self._console.ask()
            try:
                await self.obey(line)
            except Problem as refusal:
                self._console.say(refusal.message)

    def _open_turn(self) -> None:
        self._last_result = []
        self._describe(whole=False)
        if tip := next_tip(self._seat.guide, self._seat.view, self._settings):
            self._console.say(msg("Tip: {tip}", tip=tip))

    def _command(self, line: str) -> Command | None:
        meant = (act for words, act in self._commands.items() if self._console.means(line, words))
        return next(meant, None)

    async def _change_player(self) -> None:
        """With no escape codes, the only curtain is to scroll the last hand out of sight."""
        seat = self._seat
        assert seat.to_move is not None
        seat.number = None
        name = seat.names[seat.to_move]
        if self._console.is_live:
            self._console.forget_history()
            self._console.say(*[""] * _CURTAIN_LINES, *self._last_result, *seat.lately())
            await self._console.ask(msg("Pass the keyboard to {name}, and press Enter.", name=name))
        self._console.say(
            seat.names.either(seat.to_move, msg("Your turn."), msg("{name} to play.", name=name))
        )
        seat.number = seat.to_move

    async def _move(self, line: str) -> None:
        """Notation is played as given, so that a script is never asked a question."""
        options = self._board.read(self._seat.view, line.split())
        if options is None:
            self._play([line])
        elif not options:
            self._describe(whole=False)
        elif option := await self._choose(options):
            warning = self._seat.guide.words.warning(self._seat.view, option.moves[0])
            if not warning or await self._console.confirm(joined([warning, msg("Go ahead?")], " ")):
                self._play(option.moves)
            else:
                self._console.say(_NOTHING_PLAYED)

    def _play(self, moves: Sequence[Move | str]) -> None:
        self._seat.play(moves)

    async def _choose(self, options: list[Option]) -> Option | None:
        if len(options) == 1:
            return options[0]
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        self._console.say(*(listed_under(number, one.label) for number, one in numbered.items()))
        chosen = numbered.get(await self._console.ask(msg("Which way? Type its number.")))
        if chosen is None:
            self._console.say(_NOTHING_PLAYED)
        return chosen

    def _describe(self, *, whole: bool) -> None:
        seat = self._seat
        self._console.say("", *self._board.describe(seat.view, seat.names, whole=whole))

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

    async def _hint(self) -> None:
        hint = await hints.consult(self._thinker, hints.hint_job(self._seat))
        label = self._seat.guide.words.move
        self._console.say(in_a_row(hints.hint_in_words(hint, label(hint.move), label)))

    async def _why_not(self, asked: str) -> None:
        seat = self._seat
        hints.check_may_ask(seat)
        options = self._board.read_question(seat.view, asked.split()) if asked else []
        if options is None:
            options = [Option((seat.table.match.game.parse_move(asked),), asked)]
        if not options:
            raise IllegalMove(_HOW_TO_ASK)
        if option := await self._choose(options):
            job = hints.why_not_job(seat, option.moves[0])
            answer = await hints.consult(self._thinker, job)
            self._console.say(in_a_row(hints.answer_in_words(answer, seat.guide.words.move)))

    def _undo(self) -> None:
        self._seat.undo()
        self._console.say(msg("Your last move is taken back."))
        self._describe(whole=True)

    def _last_deal(self) -> tuple[Reviewer, int]:
        seat = self._seat
        if not (results := seat.results()):
            raise IllegalMove(seat.guide.deals.none_finished)
        if seat.number is None:
            raise IllegalMove(msg("You had no real choice to make."))
        return Reviewer.at(seat, self._thinker, self._profile), results[-1].number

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
            self._console.say(_NOTHING_PLAYED)
            return
        await self._alone_at(practice.sit_down())._practise(practice)
        self._console.say(msg("The practice is over."))
        if self._seat.to_move is not None:
            self._describe(whole=True)

    def _alone_at(self, seat: Seat) -> "PlainMatch":
        return PlainMatch(seat, self._profile, self._console, self._thinker)

    async def _practise(self, practice: Practice) -> None:
        for command in (_REVIEW, _SAVE, AGAIN):
            del self._commands[command]
        self._commands[STOP], self._more_help = stop, (PRACTICE_HELP,)
        seat = self._seat
        self._console.say("", COUNTS_NOWHERE, PRACTICE_HELP, *seat.lately())
        with suppress(Stopped):
            while await self._catch_up():
                await self._take_turn()
            self._console.say(*comparison(practice, seat))

    def _save(self) -> None:
        self._retry_saving()
        self._warned = self._seat.table.warning
        self._console.say(self._warned or self._assurance())

    def _retry_saving(self) -> None:
        self._profile.retry_queue.retry()

    def _assurance(self) -> Message:
        return self._profile.retry_queue.assurance(self._profile.matches.path, briefly=True)
