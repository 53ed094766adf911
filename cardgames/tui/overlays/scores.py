"""The score sheet: on Tab, after each deal, and under the winner's banner."""

from cardgames.language import Sayable, msg, term
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import State
from cardgames.tui.boards.games import chip_of
from cardgames.tui.paint import trophy
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT
from cardgames.tui.paint.sheet import Sheet
from cardgames.tui.viewer import Viewer


class Scores:
    """The sheet over a table. One that `is_result` came when a deal ended, and waits for Enter."""

    def __init__(self, presenter: TablePresenter, viewer: Viewer) -> None:
        self._presenter, self._seat, self._viewer = presenter, presenter.seat, viewer
        self.is_result = presenter.state is State.DEAL_OVER
        self.results, self.view = self._seat.results(), self._seat.view
        self.confetti = 0
        self.remarks = () if self.winner is None else presenter.remarks()
        self._chosen = len(self.results) - 1

    @property
    def deal(self) -> int:
        """The one whose make-up shows."""
        return self.results[self._chosen].number

    @property
    def winner(self) -> int | None:
        return self.view.winner if self.is_result else None

    @property
    def title(self) -> Sayable:
        if self.winner is not None:
            return msg("the match is over")
        if self.is_result:
            return self._seat.guide.deals.is_over(self.view.deal)
        return term("title of the score sheet", "score sheet")

    @property
    def subject(self) -> object:
        """All that its picture depends on."""
        figures = self.results, self.view.scores, self._chosen
        return self._seat.names, figures, self.winner, self.confetti, self.remarks

    def allows(self, action: str) -> bool:
        """Of the table screen's."""
        match action:
            case "close_scores":
                return not self.is_result
            case "go_on":
                return self.is_result and self.winner is None
            case "rematch":
                return self.winner is not None and self._presenter.may_rematch
            case "turn_sheet":
                return len(self.results) > 1
            case "review":
                return bool(self.results) and len(self._seat.players) == 1
            case "replay":
                is_over = self.view.winner is not None
                return bool(self.results) and (is_over or self._viewer.replays_unfinished)
        return False

    def turn_to(self, by: int) -> None:
        self._chosen = (self._chosen + by) % max(1, len(self.results))

    def paint(self, canvas: Canvas, area: Area) -> None:
        seat = self._seat
        if self.winner is not None:
            area = self._celebrate(canvas, area, self.winner)
        for said in reversed(self.remarks):
            area = area._replace(height=area.height - 1)
            remark = canvas.clipped(said, area.width - 2)
            canvas.centre(area.width // 2, area.bottom, (remark, ACCENT))
        chip, scores = chip_of(seat.guide.game), self.view.scores
        sheet = Sheet(seat.names, self.results, scores, seat.target, seat.guide, self._chosen, chip)
        sheet.paint(canvas, area)

    def _celebrate(self, canvas: Canvas, area: Area, winner: int) -> Area:
        """Returns what is left of the area."""
        seat, is_tall = self._seat, area.height >= 32
        top = Area(0, area.y + is_tall, canvas.width, trophy.ROWS * (1 + is_tall))
        title = seat.names.either(
            winner,
            msg("You win the match!"),
            msg("{name} wins the match!", name=seat.names[winner]),
        )
        line = seat.guide.deals.points_in(self.view.scores[winner], self.view.deal)
        trophy.celebrate(canvas, top, title, line, self.confetti)
        gap = len(seat.names) < 5 or is_tall
        return Area(0, top.bottom + gap, area.width, area.bottom - top.bottom - gap)
