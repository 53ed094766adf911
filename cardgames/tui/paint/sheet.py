"""The score sheet: a row for each deal, the make-up of one of them, and the race."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.engine.events import DealEnded
from cardgames.table.sentences import signed
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chart import race
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK, seat_ink
from cardgames.tui.paint.text import clipped

_LABELS = 12
_LEAST_CHART = 7
_WIDEST_CHART = 120


class Sheet(NamedTuple):
    """`chosen` is the place in `results` of the deal whose make-up shows."""

    names: Sequence[str]
    results: Sequence[DealEnded]
    scores: Sequence[int]
    target: int
    deal_word: str
    chosen: int

    def paint(self, canvas: Canvas, area: Area) -> None:
        players = len(self.names)
        column = min(11 if area.width < 110 else 14, (area.width - _LABELS - 1) // players)
        across = _LABELS + column * players
        fixed = 3 + (len(self.results[0].parts) if self.results else 0)
        wanted = fixed + max(1, len(self.results))
        least_chart = max(
            players, min(max(_LEAST_CHART, area.height // 3), area.height - fixed - 3)
        )
        margin = min(2, max(0, area.height - wanted - least_chart - 1) // 2)
        down = min(wanted, area.height - least_chart - 1)
        table = Area(area.x + (area.width - across) // 2, area.y + margin, across, down)
        top, wide = table.bottom + 1, min(area.width - 4, _WIDEST_CHART)
        chart = Area(area.x + (area.width - wide) // 2, top, wide, area.bottom - top - margin)
        self._table(canvas, table, column, max(1, table.height - fixed))
        totals = [result.totals for result in self.results]
        if tuple(self.scores) != (totals[-1] if totals else None):
            totals.append(tuple(self.scores))
        if chart.height >= players:
            race(canvas, chart, self.names, totals, self.target)

    def _table(self, canvas: Canvas, area: Area, column: int, rows: int) -> None:
        ends = [area.x + _LABELS + column * (seat + 1) for seat in range(len(self.names))]
        for seat, (end, name) in enumerate(zip(ends, self.names, strict=True)):
            canvas.right(end, area.y, clipped(name, column - 1), seat_ink(seat, bold=True))
        y, word = area.y + 1, self.deal_word.capitalize()
        first = max(0, min(self.chosen, len(self.results) - rows))
        for place, result in list(enumerate(self.results))[first : first + rows]:
            ink = STRONG if place == self.chosen else TEXT
            canvas.write(area.x, y, f"{word} {result.number}", ink)
            for end, points, total in zip(ends, result.points, result.totals, strict=True):
                running = f" {total:4}"
                canvas.right(end, y, running, SOFT)
                if len(signed(points) + running) < column:
                    canvas.right(end - len(running), y, signed(points), ink)
            y += 1
            if place == self.chosen:
                y = self._make_up(canvas, area.x, y, ends, result)
        if not self.results:
            canvas.write(area.x, y, f"No {self.deal_word} is finished yet.", SOFT)
            y += 1
        canvas.write(area.x, y, "─" * area.width, TRACK)
        canvas.write(area.x, y + 1, "Total", STRONG)
        for end, score in zip(ends, self.scores, strict=True):
            canvas.right(end, y + 1, str(score), ACCENT if score == max(self.scores) else STRONG)

    def _make_up(self, canvas: Canvas, x: int, y: int, ends: list[int], result: DealEnded) -> int:
        for heading, points in result.parts:
            canvas.write(x + 1, y, heading, SOFT)
            for end, figure in zip(ends, points, strict=True):
                canvas.right(end - 5, y, signed(figure) if figure else "·", SOFT)
            y += 1
        return y
