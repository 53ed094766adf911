"""The score pad, line by line."""

from collections.abc import Callable
from contextlib import suppress

from cardgames.language import Message, Problem, any_of, joined, msg, term
from cardgames.plain.console import YES, Console, EndOfInput
from cardgames.scorepad import words
from cardgames.scorepad.lines import written
from cardgames.scorepad.pad import AskEntry, AskIfSure, AskWhoWasFirst, Pad, Won
from cardgames.scorepad.store import latest_pad, names_in, new_pad
from cardgames.scorepad.tally import Cell, Row
from cardgames.storage.profile import Profile
from cardgames.words.games import guide_for
from cardgames.words.sentences import as_sentence, listed_under, signed

_HELP = msg(
    'Type "undo" to delete the last entry, or "correct 2 Ann" to change Ann\'s second '
    "entry.\n"
    'Other commands: "scores", "help" and "quit".'
)
_CORRECT = term("typed: command", "correct, fix, edit")
_NO = term("typed: to refuse", "n, no")
_SIGNS = {"?": "help", "<": "undo"}


class PlainPad:
    """A score pad in lines of text."""

    def __init__(self, pad: Pad, console: Console) -> None:
        self._pad, self._console = pad, console
        self._guide = guide_for(pad.tally.game)
        self._warned: Message | None = None
        self._commands: dict[Message, Callable[[], None]] = {
            term("typed: command", "help"): self._help,
            term("typed: command", "scores, score"): self._scores,
            term("typed: command", "undo"): self._undo,
        }

    async def run(self) -> None:
        """Until the input ends, since even the entry that won may need correcting."""
        pad = self._pad
        with suppress(EndOfInput, KeyboardInterrupt):
            await self.keep_score()
        pad.file.quota.retry_queue.retry()
        if pad.file.unsaved is None:
            self._console.say(
                msg("Saved. To continue, run: cardgames pad {game}", game=pad.tally.game)
            )

    async def keep_score(self) -> None:
        """Ends only by what the console raises."""
        pad, say = self._pad, self._console.say
        say(listed_under(words.PAD, words.goal(pad.tally)))
        self._help()
        if pad.tally.deals:
            self._scores()
        self._tell_what_is_next(is_fresh=True)
        while True:
            self._warn()
            try:
                await self._take_line()
            except Problem as refusal:
                say(refusal.message)

    def _warn(self) -> None:
        if (warning := self._pad.warning) and warning != self._warned:
            self._console.say(warning)
        self._warned = warning

    async def _take_line(self) -> None:
        line = await self._console.read(self._question())
        verb, _, rest = line.partition(" ")
        for accepted, command in self._commands.items():
            if self._console.means(_SIGNS.get(line, line), accepted):
                command()
                return
        if self._console.means(verb, _CORRECT):
            self._correct(rest)
        else:
            self._answer(line)

    def _question(self) -> Message | str:
        match self._pad.asking:
            case AskEntry(cell):
                return joined([self._pad.tally.names[cell.seat], ":"], "")
            case AskIfSure():
                return msg("{question} (y/n)", question=words.KEEP_IT)
            case AskWhoWasFirst():
                return words.who_was_first(self._pad.tally)
        return ">"

    def _answer(self, line: str) -> None:
        pad, console = self._pad, self._console
        asking, cell = pad.asking, pad.cell
        if isinstance(asking, AskWhoWasFirst):
            by_number = {str(number): seat for number, seat in enumerate(asking.seats, 1)}
            pad.name_first(by_number.get(line) if line.isdigit() else pad.tally.seat_called(line))
            self._tell_what_is_next()
        elif isinstance(asking, AskIfSure) and console.means(line, YES):
            pad.insist()
            self._tell_entry(asking.cell)
        elif isinstance(asking, AskIfSure) and (not line or console.means(line, _NO)):
            pad.withdraw()
        elif line:
            pad.type_in(line, console.language)
            if cell and self._is_kept():
                self._tell_entry(cell)
        elif pad.is_correcting:
            pad.go_to(None)
            self._tell_what_is_next(is_fresh=True)

    def _is_kept(self) -> bool:
        """A script's lines would go to the wrong players if a slight doubt took one up."""
        if not isinstance(asking := self._pad.asking, AskIfSure):
            return True
        self._console.say(*(doubt.text for doubt in asking.doubts))
        if self._console.is_live or not all(doubt.is_slight for doubt in asking.doubts):
            return False
        self._pad.insist()
        return True

    def _tell_entry(self, cell: Cell) -> None:
        tally = self._pad.tally
        entry = tally.entry(cell)
        assert entry is not None
        self._console.say(
            msg(
                "{name}: {points}. Total {total}.",
                name=tally.names[cell.seat],
                points=words.counted(tally.counting, entry),
                total=tally.totals[cell.seat],
            )
        )
        if tally.rows[cell.deal - 1].is_complete:
            self._totals()
        self._tell_what_is_next(is_fresh=cell != tally.last_cell)

    def _tell_what_is_next(self, *, is_fresh: bool = False) -> None:
        tally, say = self._pad.tally, self._console.say
        match self._pad.asking:
            case AskEntry(cell) if is_fresh or cell.seat == 0:
                if tally.is_tied:
                    say(words.TIED)
                say(words.dealer(tally, cell.deal))
            case AskWhoWasFirst(seats):
                say(*(listed_under(str(n), tally.names[seat]) for n, seat in enumerate(seats, 1)))
            case Won(seat):
                say(words.won(tally, seat))
                if self._console.is_live:
                    say(msg('Type "quit", or correct an entry.'))

    def _correct(self, rest: str) -> None:
        """With no number, it is that player's latest entry."""
        tally = self._pad.tally
        number, _, name = rest.partition(" ")
        has_number = bool(name) and number.isascii() and number.isdigit()
        if (seat := tally.seat_called(name if has_number else rest)) is None:
            raise Problem(
                msg('Say which entry, such as "correct 1 {name}".', name=tally.players[0])
            )
        latest = len(tally.deals) - (seat >= len(tally.entries(len(tally.deals))))
        cell = Cell(int(number) if has_number else latest, seat)
        self._pad.go_to(cell)
        if (entry := tally.entry(cell)) is not None:
            self._console.say(
                words.dealer(tally, cell.deal),
                msg(
                    "The entry is now {entry}. To keep it, just press Enter.", entry=written(entry)
                ),
            )

    def _undo(self) -> None:
        self._pad.undo()
        self._totals()
        self._tell_what_is_next(is_fresh=True)

    def _help(self) -> None:
        counting = self._pad.tally.counting
        self._console.say(counting.how_to_type, counting.examples, _HELP)

    def _scores(self) -> None:
        self._console.say(*map(self._row, self._pad.tally.rows))
        self._totals()

    def _row(self, row: Row) -> Message:
        pairs = zip(self._pad.tally.names, map(signed, row.points), strict=False)
        deal, points = self._guide.deal_number(row.number), joined(joined(p, " ") for p in pairs)
        if not row.counts:
            return msg("{deal!c}, not counted: {points}.", deal=deal, points=points)
        return as_sentence(joined([deal, points], ": "))

    def _totals(self) -> None:
        self._console.say(msg("Scores: {scores}.", scores=words.standing(self._pad.tally)))


async def ask_for_pad(profile: Profile, console: Console, games: tuple[str, ...]) -> PlainPad:
    """Asks what the command is told by its arguments."""
    while (
        game := await console.ask(msg("Which game: {games}?", games=any_of(games)))
    ) not in games:
        pass
    latest = None
    try:
        latest = latest_pad(profile.pads, game)
    except Problem as error:
        console.say(msg("Cannot open {problem}", problem=error.message))
    console.say(words.ASK_NAMES)
    if latest:
        standing = words.standing(latest.tally)
        console.say(
            msg("Just press Enter to continue the latest score pad: {scores}.", scores=standing)
        )
    while True:
        try:
            names = names_in(await console.read())
            pad = latest if latest and not names else new_pad(profile.pads, game, names, {})
        except Problem as refusal:
            console.say(as_sentence(refusal.message))
        else:
            return PlainPad(pad, console)
