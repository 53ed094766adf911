"""The score sheet: on Tab, after each deal, and under the winner's banner."""

from collections.abc import Sequence

from cardgames.language import Sayable, msg, term
from cardgames.play.seat import Seat
from cardgames.tui.boards.games import chip_of
from cardgames.tui.paint import trophy
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT
from cardgames.tui.paint.sheet import Sheet


class Scores:
    """One that `is_result` came by itself when a deal ended, so only Enter goes on from it."""

    def __init__(self, seat: Seat, *, is_result: bool) -> None:
        self.is_result = is_result
        self.results, self.view = seat.results(), seat.view
        self.confetti = 0
        self.remarks: Sequence[Sayable] = ()
        self._seat = seat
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
        return term("title of the score sheet", "scores")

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
