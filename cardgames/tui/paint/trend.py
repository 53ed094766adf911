"""The cost of mistakes: a chart for each game, with a bar for each reviewed deal."""

from collections.abc import Sequence
from math import ceil

from cardgames.coach.trend import TREND, Trend
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK

_GAP, _NAME, _SCALE = 3, 4, 4
_LEAST_TOP = 10
_SENTENCES = 2


def paint_trends(canvas: Canvas, area: Area, trends: Sequence[Trend]) -> None:
    canvas.write(area.x, area.y, TREND, STRONG)
    pitch = (area.width + _GAP) // len(trends)
    for place, trend in enumerate(trends):
        x, width, rows = area.x + place * pitch, pitch - _GAP, area.height - 1 - _SENTENCES
        canvas.write(x, area.y + 1, trend.game, ACCENT)
        if trend.costs:
            _bars(canvas, Area(x + _NAME, area.y + 1, width - _NAME, rows), trend.costs)
        for y, said in enumerate(trend.sentences, area.y + 1 + (rows if trend.costs else 1)):
            canvas.write(x, y, canvas.clipped(said, width), TEXT if trend.costs else SOFT)


def _bars(canvas: Canvas, area: Area, costs: Sequence[float]) -> None:
    """The latest that fit. A deal with no mistake is a dot."""
    left, columns, floor = area.x + _SCALE, area.width - _SCALE, area.bottom - 1
    shown = costs[-columns:]
    pitch = 2 if 2 * len(shown) <= columns + 1 else 1
    top = max(_LEAST_TOP, ceil(max(shown)))
    canvas.fill(Area(left - 1, area.y, 1, area.height), TRACK, "│")
    canvas.right(left - 1, area.y, str(top), SOFT)
    canvas.right(left - 1, floor, "0", SOFT)
    for place, cost in enumerate(shown):
        x = left + place * pitch
        whole, half = divmod(ceil(2 * area.height * cost / top), 2)
        canvas.write(x, floor, "·", SOFT)
        canvas.fill(Area(x, area.bottom - whole, 1, whole), ACCENT, "█")
        if half:
            canvas.write(x, floor - whole, "▄", ACCENT)
