"""The race to the target: a line for each player, through their total after each deal."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, SOFT, TRACK, Ink, seat_ink
from cardgames.tui.paint.text import apart, clipped, width

_ROWS_WITH_NO_AXIS = 7

DEALS_BEFORE_CHART = 3
"""Fewer make no curve worth its rows."""


def race(
    canvas: Canvas, area: Area, names: Sequence[str], totals: Sequence[Sequence[int]], target: int
) -> None:
    """`totals` has every seat's total after each deal."""
    history = [[0] * len(names), *totals]
    high = max(target, *map(max, history))
    low = min(map(min, history))
    labels = [
        f"{clipped(name, area.width // 3)} {last}"
        for name, last in zip(names, history[-1], strict=True)
    ]
    left = area.x + max(len(str(high)), len(str(low))) + 2
    right = area.right - max(map(width, labels)) - 3

    columns, deals = right - left, len(totals)
    stops = [left + round(deal * (columns - 1) / deals) for deal in range(1, deals + 1)]
    if area.height > _ROWS_WITH_NO_AXIS:
        area = area._replace(height=area.height - 1)
        every = -(-5 * deals // columns)
        for deal in range(deals, 0, -every):
            canvas.centre(stops[deal - 1], area.bottom, (str(deal), SOFT))

    def row(points: float) -> int:
        return area.y + round((high - points) * (area.height - 1) / (high - low))

    canvas.fill(Area(left - 1, area.y, 1, area.height), TRACK, "│")
    for points in {row(points): points for points in (high, low, 0, target)}.values():
        ink = ACCENT if points == target else SOFT
        canvas.write(area.x, row(points), str(points).rjust(left - area.x - 2), ink)
        canvas.write(left - 1, row(points), "┤", TRACK)
    canvas.write(left, row(0), "─" * (right - left), TRACK)
    canvas.write(left, row(target), ("· " * area.width)[: right - left], ACCENT)

    by_place = sorted(range(len(names)), key=lambda seat: history[-1][seat])
    for seat in by_place:
        heights = tuple((high - one[seat]) * (area.height - 1) / (high - low) for one in history)
        _line(canvas, left, area.y, _levels(heights, columns), seat_ink(seat))
    if 3 * deals <= columns:
        for seat in by_place:
            for x, after in zip(stops, totals, strict=True):
                canvas.write(x, row(after[seat]), "•", seat_ink(seat, bold=True))
    leaders = by_place[::-1]
    wanted = [row(history[-1][seat]) for seat in leaders]
    for seat, y in zip(leaders, apart(wanted, [1] * len(wanted), area.bottom), strict=True):
        canvas.write(right + 1, y, labels[seat], seat_ink(seat, bold=True))


@lru_cache(maxsize=1024)
def _levels(heights: tuple[float, ...], columns: int) -> list[tuple[int, int]]:
    """The line through these heights as level stretches, each a row and a length."""
    last, rows = len(heights) - 1, []
    for x in range(columns):
        deal, part = divmod(x * last, columns - 1)
        before, after = heights[deal], heights[deal + (deal < last)]
        rows.append(round(before + (after - before) * part / (columns - 1)))
    return [(row, len(list(stretch))) for row, stretch in groupby(rows)]


def _line(canvas: Canvas, x: int, top: int, levels: Sequence[tuple[int, int]], ink: Ink) -> None:
    before = top + levels[0][0]
    for level, length in levels:
        end = canvas.write(x, row := top + level, "─" * length, ink)
        if row != before:
            canvas.fill(Area(x, min(before, row), 1, abs(row - before)), ink, "│")
            canvas.write(x, before, "╯" if row < before else "╮", ink)
            canvas.write(x, row, "╭" if row < before else "╰", ink)
        x, before = end, row
