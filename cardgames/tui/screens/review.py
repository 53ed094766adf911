"""The coach's review of one deal."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames.engine.errors import IllegalMove
from cardgames.language import joined, message_of, msg, term
from cardgames.table import coaching
from cardgames.table.coaching import Mistake
from cardgames.table.seat import Seat
from cardgames.tui.bindings import WAYS_OUT, hidden, span_of
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.furniture import progress
from cardgames.tui.boards.games import board_for
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt

_WIDTH = 76


class ReviewScreen(BaseScreen):
    """Lists the costliest decisions. A digit shows the table as it stood at one of them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(hidden(str(place + 1), f"see({place})") for place in range(coaching.MOST_MISTAKES)),
        hidden("enter,!", "back"),
        *WAYS_OUT,
    ]

    help_page = "opponents"

    def __init__(self, viewer: Viewer, seat: Seat, deal: int) -> None:
        super().__init__(viewer)
        self._seat, self._deal = seat, deal
        self._jobs = coaching.review_jobs(seat, deal)
        self._judged = 0
        self._felt = Felt(self._paint)
        self.mistakes: list[Mistake] | None = None

    def heading(self) -> Heading:
        guide = self._seat.guide
        return Heading(msg("Review"), joined([guide.game, guide.deal_number(self._deal)]))

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def unbound_keys(self) -> list[Key]:
        digits = [str(place + 1) for place in range(len(self.mistakes or ()))]
        return (
            [Key(span_of(digits), term("what a key does", "see the table then"), "1")]
            if digits
            else []
        )

    def on_mount(self) -> None:
        self.work(self._judge)

    async def _judge(self) -> None:
        found = []
        try:
            for job in self._jobs:
                found.append(await coaching.consult(self.viewer.thinker, job))
                self._judged += 1
                self.redraw()
        except IllegalMove as failure:
            self.say(message_of(failure))
        else:
            self.mistakes = coaching.costliest(found)
            self.redraw()

    def action_see(self, place: int) -> None:
        if self.mistakes and place < len(self.mistakes):
            self.app.push_screen(MistakeScreen(self.viewer, self._seat, self.mistakes[place]))

    def _paint(self, canvas: Canvas, body: Area) -> None:
        middle = canvas.width // 2
        y = body.y + body.height // 2 - 1
        if self.mistakes is None:
            canvas.centre(middle, y, (msg("The coach is going through your moves…"), TEXT))
            progress(canvas, middle - 15, y + 2, 30, 0, self._judged / max(1, len(self._jobs)))
            return
        if not self.mistakes:
            for row, part in enumerate(canvas.wrapped(coaching.NO_MISTAKES, _WIDTH), y):
                canvas.centre(middle, row, (part, STRONG))
        left, y = middle - _WIDTH // 2, body.y + max(1, (body.height - 6 * len(self.mistakes)) // 2)
        for number, mistake in enumerate(self.mistakes, 1):
            heading, *lines = coaching.in_words(self._seat.guide, mistake)
            canvas.spans(left, y, (f"{number}  ", ACCENT), (heading, ACCENT))
            canvas.button(left, y, _WIDTH, 4, str(number))
            for line, ink in zip(lines, (TEXT, STRONG, SOFT), strict=True):
                for part in canvas.wrapped(line, _WIDTH - 2):
                    y += 1
                    canvas.write(left + 3, y, part, ink)
            y += 2
        footnote = msg("Judged on what you could know at the time.")
        canvas.centre(middle, body.bottom - 1, (footnote, SOFT))


class MistakeScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [hidden("enter", "back"), *WAYS_OUT]

    def __init__(self, viewer: Viewer, seat: Seat, mistake: Mistake) -> None:
        super().__init__(viewer)
        self._names = seat.names
        self._when, self._played, self._better, _ = coaching.in_words(seat.guide, mistake)
        self._board = board_for(seat.guide.game, self.settings)
        self._board.follow(mistake.view)
        self._board.suggest(mistake.verdict.better)

    def heading(self) -> Heading:
        return Heading(msg("Review"), self._when)

    def compose_body(self) -> ComposeResult:
        yield Felt(self._paint)

    def _paint(self, canvas: Canvas, body: Area) -> None:
        scene = Scene(self._names, [""] * len(self._names), in_turn=True)
        y = self._board.paint(canvas, body, scene)
        for row, (said, ink) in enumerate(((self._played, TEXT), (self._better, ACCENT)), y):
            line = canvas.clipped(said, canvas.width - 2)
            canvas.centre(canvas.width // 2, row, (line, ink))
