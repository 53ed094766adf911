"""The player's own mistakes as puzzles, and the trend of what they cost."""

from collections.abc import Sequence
from contextlib import aclosing

from cardgames.coach.puzzles import GO_ON, QUESTION, Puzzle, Puzzles
from cardgames.coach.trend import LATELY, TREND, trends
from cardgames.coach.unreviewed import UnreviewedDeals
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import Problem, joined, msg
from cardgames.plain.console import Console
from cardgames.plain.play import HELP, LOOK, PlainMatch
from cardgames.plain.practice import STOP
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile
from cardgames.words.sentences import as_sentence, in_a_row


class _Asking(PlainMatch):
    """Reads a move as the table does, and keeps it instead of playing it."""

    def __init__(
        self, puzzle: Puzzle, profile: Profile, console: Console, thinker: Thinker
    ) -> None:
        super().__init__(puzzle.seat, profile, console, thinker)
        self._puzzle = puzzle
        self._chosen: Move | None = None
        self._commands = {HELP: self._help, LOOK: self._look}

    async def ask(self) -> Move | None:
        """None if the player has had enough."""
        seat, console = self._seat, self._console
        console.say(joined([self.totals(), as_sentence(seat.terms)], " "))
        console.say(*seat.lately())
        self._look()
        console.say(QUESTION)
        while self._chosen is None and not console.means(line := await console.ask(), STOP):
            try:
                await self.obey(line)
            except Problem as refusal:
                console.say(refusal.message)
        return self._chosen

    async def _move(self, line: str) -> None:
        """With no warning, which would give the answer away."""
        options = self._board.read(self._seat.view, line.split())
        if options is None:
            self._take([line])
        elif not options:
            self._describe(whole=False)
        elif option := await self._choose(options):
            self._take(option.moves)

    def _take(self, moves: Sequence[Move | str]) -> None:
        self._chosen = self._puzzle.take(moves)
        if self._chosen is None:
            self._look()
            self._console.say(GO_ON)

    async def _why_not(self, asked: str) -> None:
        raise IllegalMove(QUESTION)

    def _help(self) -> None:
        self._console.say(*self._board.help, msg("Type look for the table, or back to stop."))


async def ask_puzzles(profile: Profile, console: Console, thinker: Thinker) -> None:
    """Raises Problem."""
    puzzles = Puzzles(profile.findings, thinker)
    await puzzles.begin()
    while puzzle := await puzzles.next():
        title = msg(
            "Puzzle {number} of {total}, from {game}. Type back to stop.",
            number=puzzles.number,
            total=puzzles.total,
            game=puzzle.seat.guide.game,
        )
        console.say("", title)
        if (move := await _Asking(puzzle, profile, console, thinker).ask()) is None:
            return
        outcome = await puzzles.answer(puzzle, move)
        console.say(in_a_row([outcome.verdict, outcome.reason, puzzles.problem or outcome.sequel]))
    console.say(await puzzles.farewell())


async def tell_trend(profile: Profile, console: Console, thinker: Thinker) -> None:
    """Raises Problem."""
    await _tell(profile, console, thinker)
    if await console.confirm(msg("Review the recent deals that have no review yet?")):
        backlog, has_news = UnreviewedDeals(profile, thinker), False
        async with aclosing(backlog.work_off()) as working:
            async for _ in working:
                console.say(backlog.progress)
                has_news = True
        console.say(backlog.result)
        if has_news:
            await _tell(profile, console, thinker)


async def _tell(profile: Profile, console: Console, thinker: Thinker) -> None:
    console.say(as_sentence(TREND))
    for trend in trends(await thinker.think(profile.findings.load)):
        said = trend.sentences
        if len(trend.costs) > 1:
            each = joined([str(round(cost)) for cost in trend.costs[-LATELY:]])
            said.append(msg("The latest, in order: {costs}.", costs=each))
        console.say(joined([f"{trend.game}.", *said], " "))
