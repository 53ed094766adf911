"""A finished deal, played again."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.coach.practice import COUNTS_NOWHERE, HEADINGS, PRACTICE, Practice
from cardgames.language import Sayable, term
from cardgames.play.seat import Seat
from cardgames.presenters.table import TablePresenter
from cardgames.tui.bindings import BACK, HELP, hidden, shown
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK, seat_ink
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt

_NAMES, _COLUMN = 18, 14


class PracticeScreen(TableScreen):
    """The table of a deal that is played again. Its way out leads back to the review."""

    def __init__(self, viewer: Viewer, practice: Practice) -> None:
        super().__init__(viewer, TablePresenter(practice.sit_down(), viewer.profile))
        self._practice = practice
        self.presenter.story = COUNTS_NOWHERE

    def heading(self) -> Heading:
        return super().heading()._replace(corner=PRACTICE)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scores" and super().check_action(action, parameters)

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "menu":
            return term("what a key does", "back")
        return super().describe(binding)

    def action_menu(self) -> None:
        self.action_back()

    def show_result(self) -> None:
        self.app.switch_screen(ComparisonScreen(self.viewer, self._practice, self.seat))


class ComparisonScreen(BaseScreen):
    """The end of practice: each player's points, the first time and this time."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("6", "again", term("what a key does", "try again")),
        hidden("enter,backspace,0", "back"),
        BACK,
        HELP,
    ]

    help_page = "opponents"

    def __init__(self, viewer: Viewer, practice: Practice, seat: Seat) -> None:
        super().__init__(viewer)
        self._practice, self._own = practice, seat.number
        self._lines, self._verdict = practice.lines(seat), practice.verdict(seat)
        self.guard()

    def heading(self) -> Heading:
        guide = self._practice.guide
        return Heading(guide.game, guide.deals.is_over(self._practice.deal), PRACTICE)

    def compose_body(self) -> ComposeResult:
        yield Felt(self._paint)

    def action_again(self) -> None:
        self.app.switch_screen(PracticeScreen(self.viewer, self._practice))

    def _paint(self, canvas: Canvas, body: Area) -> None:
        middle, width = canvas.width // 2, _NAMES + 3 * _COLUMN
        left, y = middle - width // 2, body.y + (body.height - len(self._lines) - 6) // 2
        ends = [left + _NAMES + column * _COLUMN for column in (1, 2, 3)]
        canvas.centre(middle, y, (self._verdict, ACCENT))
        for end, heading in zip(ends, HEADINGS, strict=True):
            canvas.right(end, y + 2, heading, SOFT)
        canvas.write(left, y + 3, "─" * width, TRACK)
        for row, line in enumerate(self._lines, y + 4):
            is_own = line.seat == self._own
            name = canvas.clipped(line.name, _NAMES)
            canvas.write(left, row, name, seat_ink(line.seat, bold=is_own))
            for end, figure in zip(ends, line.figures, strict=True):
                canvas.right(end, row, figure, STRONG if is_own else TEXT)
        canvas.centre(middle, y + len(self._lines) + 5, (COUNTS_NOWHERE, SOFT))
