"""The player's own mistakes as puzzles, and the trend of what they cost."""

from collections.abc import Sequence
from contextlib import aclosing

from cardgames.coach.puzzles import GO_ON, QUESTION, Puzzle, Puzzles
from cardgames.coach.trend import LATELY, TREND, trends
from cardgames.coach.unreviewed import UnreviewedDeals
from cardgames.engine.game import Move
from cardgames.language import Problem, joined, msg
from cardgames.plain import scores
from cardgames.plain.choosing import choose
from cardgames.plain.console import Console
from cardgames.plain.games import board_on
from cardgames.plain.play import HELP, LOOK
from cardgames.plain.practice import STOP
from cardgames.play.thinking import Thinker
from cardgames.presenters.games import board_presenter
from cardgames.storage.profile import Profile
from cardgames.storage.settings import Settings
from cardgames.words.sentences import as_sentence, in_a_row


class _Asking:
    """Reads a move as the table does, but with no warning, which would give the answer away."""

    def __init__(self, puzzle: Puzzle, settings: Settings, console: Console) -> None:
        self._puzzle, self._seat, self._console = puzzle, puzzle.seat, console
        self._board = board_on(board_presenter(self._seat.guide.game, settings), console.language)

    async def ask(self) -> Move | None:
        """None if the player has had enough."""
        seat, console = self._seat, self._console
        totals = scores.totals(seat.names, seat.view.scores)
        console.say(joined([totals, as_sentence(seat.terms)], " "), *seat.lately())
        self._look()
        console.say(QUESTION)
        while not console.means(line := await console.ask(), STOP):
            try:
                if move := await self._obey(line):
                    return move
            except Problem as refusal:
                console.say(refusal.message)
        return None

    async def _obey(self, line: str) -> Move | None:
        console = self._console
        if line == "?" or console.means(line, HELP):
            console.say(*self._board.help, msg('Type "look" to see the table, or "back" to stop.'))
        elif not line or console.means(line, LOOK):
            self._look()
        elif (options := self._board.read(line.split())) is None:
            return self._take([line])
        elif not options:
            self._look()
        elif option := await choose(console, options):
            return self._take(option.moves)
        return None

    def _take(self, moves: Sequence[Move | str]) -> Move | None:
        if (move := self._puzzle.take(moves)) is None:
            self._look()
            self._console.say(GO_ON)
        return move

    def _look(self) -> None:
        self._board.presenter.follow(self._seat.view)
        self._console.say("", *self._board.describe(self._seat.names, whole=True))


async def ask_puzzles(profile: Profile, console: Console, thinker: Thinker) -> None:
    """Raises Problem."""
    puzzles = Puzzles(profile.findings, thinker)
    await puzzles.begin()
    while puzzle := await puzzles.next():
        title = msg(
            'Puzzle {number} of {total}, from {game}. Type "back" to stop.',
            number=puzzles.number,
            total=puzzles.total,
            game=puzzle.seat.guide.game,
        )
        console.say("", title)
        if (move := await _Asking(puzzle, profile.settings, console).ask()) is None:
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
            said.append(msg("Points lost in the latest deals, oldest first: {costs}.", costs=each))
        console.say(joined([f"{trend.game}.", *said], " "))
