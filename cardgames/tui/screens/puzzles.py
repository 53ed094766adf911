"""The player's own mistakes, one position at a time."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames.coach.hints import AdviceWords
from cardgames.coach.pending_puzzles import PUZZLES
from cardgames.coach.puzzles import GO_ON, QUESTION, Puzzle, PuzzleResult, Puzzles
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import Problem, Sayable, joined, msg, term
from cardgames.presenters.turn import WHICH_WAY
from cardgames.tui.bindings import BACK, HELP, hidden, shown
from cardgames.tui.boards.board import MESSAGE_ROWS, Board, Scene
from cardgames.tui.boards.games import board_for
from cardgames.tui.overlays.commentary import advice_lines, paint_lines
from cardgames.tui.overlays.question import OptionMenu
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.driver import board_key
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt
from cardgames.words.guide import Option
from cardgames.words.levels import level_caption

_WIDTH = 72


class PuzzleScreen(BaseScreen):
    """The player's puzzles.

    A move is chosen with the table's own keys, and is judged instead of played.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "next", term("what a key does", "continue"), first=True),
        hidden("backspace", "back"),
        hidden("0", "menu"),
        BACK,
        HELP,
    ]

    help_page = "opponents"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._puzzles = Puzzles(viewer.profile.findings, viewer.thinker)
        self._felt = Felt(self._paint)
        self._question: OptionMenu[Option] | None = None
        self._farewell: Sayable = ""
        self._asked = QUESTION
        self._is_busy = True
        self.puzzle: Puzzle | None = None
        self.outcome: PuzzleResult | None = None
        self.board: Board[Any]

    @property
    def _is_asking(self) -> bool:
        return self.puzzle is not None and self.outcome is None and not self._is_busy

    def heading(self) -> Heading:
        if self.puzzle is None:
            return Heading(PUZZLES)
        seat, puzzles = self.puzzle.seat, self._puzzles
        place = msg("{number} of {total}", number=puzzles.number, total=puzzles.total)
        where = joined([place, seat.guide.game, seat.guide.words.moment(seat.view)], " · ")
        return Heading(PUZZLES, where, seat.terms)

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def unbound_keys(self) -> Iterable[Key]:
        if self._question:
            return self._question.keys()
        return self.board.keys(in_turn=True) if self._is_asking else ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or not (self._is_busy or self._is_asking)

    def on_mount(self) -> None:
        self._wait_for(self._begin)

    def action_next(self) -> None:
        if self.puzzle is None:
            self.action_back()
        else:
            self._wait_for(self._move_on)

    def action_back(self) -> None:
        if self._question:
            self._question = None
            self.redraw()
        else:
            super().action_back()

    def on_key(self, event: events.Key) -> None:
        if not self._is_asking or event.key in ("question_mark", "0", "escape", "backspace"):
            return
        event.stop()
        try:
            self._press(board_key(event))
        except IllegalMove as refusal:
            self.say(refusal.message)
        self.redraw()

    def _press(self, key: str) -> None:
        if self._question:
            choices = list(filter(None, [self._question.answer(key)]))
        else:
            choices = [] if self.board.browse(key) else self.board.press(key)
        if len(choices) > 1:
            self._question = OptionMenu(choices, WHICH_WAY)
            self.guard(only="enter")
        elif choices and self.puzzle:
            self._question = None
            if move := self.puzzle.take(choices[0].moves):
                self._wait_for(partial(self._judge, self.puzzle, move))
            else:
                self._asked = GO_ON
                self.board.presenter.follow(self.puzzle.seat.view)

    def _wait_for(self, job: Callable[[], Awaitable[None]]) -> None:
        async def attend() -> None:
            try:
                await job()
            except IllegalMove as failure:
                self.say(failure.message)
            except Problem as damage:
                self.puzzle, self._farewell = None, damage.message
            self._is_busy = False
            self.guard()
            self.redraw()

        self._is_busy = True
        self.redraw()
        self.work(attend)

    async def _begin(self) -> None:
        await self._puzzles.begin()
        await self._move_on()

    async def _move_on(self) -> None:
        if puzzle := await self._puzzles.next():
            self.board = board_for(puzzle.seat.guide.game, self.settings)
            self.board.presenter.follow(puzzle.seat.view)
        else:
            self._farewell = await self._puzzles.farewell()
        self.puzzle, self.outcome, self._asked = puzzle, None, QUESTION

    async def _judge(self, puzzle: Puzzle, move: Move) -> None:
        self.outcome = await self._puzzles.answer(puzzle, move)
        self.board.presenter.follow(puzzle.seat.view)
        self.board.presenter.suggest(self.outcome.best)
        self.say(self._puzzles.problem)

    def _paint(self, canvas: Canvas, body: Area) -> None:
        middle = canvas.width // 2
        if self.puzzle is None:
            lines = canvas.wrapped(self._farewell, _WIDTH)
            for row, line in enumerate(lines, body.y + (body.height - len(lines)) // 2):
                canvas.centre(middle, row, (line, STRONG))
            return
        seat = self.puzzle.seat
        captions = [level_caption(player.bot) for player in seat.table.match.players]
        said = self._commentary(canvas)
        rows = max(MESSAGE_ROWS, len(said))
        scene = Scene(seat.names, captions, recent=seat.recent(), in_turn=True, lines=rows)
        y = self.board.paint(canvas, body, scene)
        paint_lines(canvas, y, said)
        if self._question:
            self._question.paint(canvas, Area(0, y, canvas.width, body.bottom - y))

    def _commentary(self, canvas: Canvas) -> list[Span]:
        if outcome := self.outcome:
            return advice_lines(
                canvas, AdviceWords(outcome.verdict, outcome.reason, outcome.sequel)
            )
        if self._is_busy:
            return canvas.worded([(msg("Thinking…"), SOFT)])
        prompt = canvas.squeezed(canvas.width - 2, *self.board.prompt().wordings())
        return canvas.worded([(self._asked, STRONG), (prompt, ACCENT)])
