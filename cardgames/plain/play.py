"""Plays one match, line by line."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from cardgames import manual
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded, Event
from cardgames.language import Message
from cardgames.plain import scores
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.voice import voice_for
from cardgames.storage.profile import Profile
from cardgames.table import coaching
from cardgames.table.guide import Option
from cardgames.table.seat import Seat
from cardgames.table.sentences import narrate
from cardgames.table.table import Table
from cardgames.table.tips import next_tip

_HELP = (
    "Other commands: look (the table again), scores, rules, hint, undo, review (the last deal),",
    "save, help and quit.",
)
_CURTAIN_LINES = 60


class PlainMatch:
    def __init__(self, table: Table, profile: Profile, console: Console) -> None:
        self._profile, settings = profile, profile.settings
        self._seat = Seat(table, table.humans)
        self._settings, self._console = settings, console
        self._voice = voice_for(self._seat.guide.game, settings)
        self._warned: Message | None = None
        self._last_result: list[str] = []
        self._commands: dict[str, Callable[[], None]] = {
            alias: command
            for aliases, command in (
                (("help", "?"), lambda: console.say(*self._voice.help, *_HELP)),
                (("look", "table", "hand"), lambda: self._describe(whole=True)),
                (("scores", "score"), self._scores),
                (("rules",), lambda: console.say(manual.read(self._seat.guide.game))),
                (("hint", "!"), self._hint),
                (("undo", "<"), self._undo),
                (("review",), self._review),
                (("save",), self._save),
            )
            for alias in aliases
        }

    def run(self) -> None:
        """Until the match is won or the input ends."""
        seat, say = self._seat, self._console.say
        say(f"{seat.guide.game}, to {seat.target} points. Type help for the commands.")
        say(f"{seat.guide.deal_word.capitalize()} {seat.view.deal}. {self._totals()}")
        try:
            while self._catch_up():
                self._take_turn()
        except (EndOfInput, KeyboardInterrupt):
            self._profile.keeper.retry()
            if not self._profile.keeper.unsaved():
                say(f"{self._assurance()} Go on with: cardgames resume")
            return
        say(self._totals())
        if self._console.is_live and len(seat.players) == 1:
            with suppress(EndOfInput):
                if self._console.confirm(f"Review the last {seat.guide.deal_word}?"):
                    self._review()

    def _catch_up(self) -> bool:
        """Tells what the others do, until a human must move. False once the match is over."""
        seat, table = self._seat, self._seat.table
        while True:
            if table.warning and table.warning != self._warned:
                self._console.say(str(table.warning))
            self._warned = table.warning
            while frame := seat.next_frame():
                self._tell(frame.events)
            if seat.forced_move(self._settings):
                seat.play_forced()
            elif not table.move_bot():
                return seat.to_move is not None

    def _tell(self, events: Sequence[Event]) -> None:
        seat = self._seat
        for event in events:
            if isinstance(event, DealEnded):
                self._last_result = scores.result(seat.guide.deal_word, seat.names, event)
                self._console.say("", *self._last_result, "")
            self._console.say(*narrate(seat.guide, [event], seat.called))

    def _take_turn(self) -> None:
        seat = self._seat
        if seat.number != seat.to_move:
            self._change_player()
        self._last_result = []
        self._describe(whole=False)
        if tip := next_tip(seat.guide, seat.view, self._settings):
            self._console.say(f"Tip: {tip}")
        while not seat.is_behind:
            line = self._console.ask()
            try:
                if line in self._commands:
                    self._commands[line]()
                elif line:
                    self._move(line)
            except IllegalMove as refusal:
                self._console.say(str(refusal))

    def _change_player(self) -> None:
        """With no escape codes, the only curtain is to scroll the last hand out of sight."""
        seat = self._seat
        assert seat.to_move is not None
        seat.number = None
        name = seat.names[seat.to_move]
        if self._console.is_live:
            self._console.forget_history()
            lately = narrate(seat.guide, seat.recent(), seat.names)
            self._console.say(*[""] * _CURTAIN_LINES, *self._last_result, *lately)
            self._console.ask(f"Pass the keyboard to {name}, and press Enter.")
        self._console.say(f"{name} to play.")
        seat.number = seat.to_move

    def _move(self, line: str) -> None:
        """Notation is played as given, so that a script is never asked a question."""
        options = self._voice.read(self._seat.view, line.split())
        if options is None:
            self._seat.play([line])
        elif not options:
            self._describe(whole=False)
        elif option := self._choose(options):
            warning = self._seat.guide.words.warning(self._seat.view, option.moves[0])
            if not warning or self._console.confirm(f"{warning} Go ahead?"):
                self._seat.play(option.moves)
            else:
                self._console.say("Nothing was played.")

    def _choose(self, options: list[Option]) -> Option | None:
        if len(options) == 1:
            return options[0]
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        self._console.say(*(f"{number}: {option.label}." for number, option in numbered.items()))
        chosen = numbered.get(self._console.ask("Which way? Type its number."))
        if chosen is None:
            self._console.say("Nothing was played.")
        return chosen

    def _describe(self, *, whole: bool) -> None:
        seat = self._seat
        self._console.say("", *self._voice.describe(seat.view, seat.called, whole=whole))

    def _totals(self) -> str:
        return scores.totals(self._seat.names, self._seat.view.scores)

    def _scores(self) -> None:
        seat = self._seat
        for ended in seat.results():
            self._console.say(*scores.result(seat.guide.deal_word, seat.names, ended))
        self._console.say(self._totals())

    def _hint(self) -> None:
        hint = coaching.consult_now(coaching.hint_job(self._seat))
        self._console.say(f"Hint: {self._seat.guide.words.move(hint.move)}. {hint.reason}")

    def _undo(self) -> None:
        self._seat.undo()
        self._console.say("Your last move is taken back.")
        self._describe(whole=True)

    def _review(self) -> None:
        seat = self._seat
        if not (results := seat.results()):
            raise IllegalMove(f"No {seat.guide.deal_word} is finished yet.")
        jobs = coaching.review_jobs(seat, results[-1].number)
        mistakes = coaching.costliest(map(coaching.consult_now, jobs))
        for mistake in mistakes:
            heading, *rest = coaching.in_words(seat.guide, mistake)
            self._console.say(f"{heading}. {' '.join(rest)}")
        if not mistakes:
            self._console.say(coaching.NO_MISTAKES)

    def _save(self) -> None:
        self._profile.keeper.retry()
        self._warned = self._seat.table.warning
        self._console.say(str(self._warned or self._assurance()))

    def _assurance(self) -> Message:
        return self._profile.keeper.assurance(self._profile.matches.path, briefly=True)
