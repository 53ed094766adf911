"""The race to the target: a line for each player, through their total after each deal."""

from collections.abc import Sequence
from itertools import pairwise

from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, SOFT, TRACK, Ink, seat_ink
from cardgames.tui.paint.text import clipped, width

_NAME = 8


def race(
    canvas: Canvas, area: Area, names: Sequence[str], totals: Sequence[Sequence[int]], target: int
) -> None:
    """`totals` has every seat's total after each deal."""
    history = [[0] * len(names), *totals]
    high = max(target, *map(max, history))
    low = min(map(min, history))
    labels = [clipped(name, _NAME) for name in names]
    left = area.x + max(len(str(high)), len(str(low))) + 2
    right = area.right - max(map(width, labels)) - 3

    def row(points: float) -> int:
        return area.y + round((high - points) * (area.height - 1) / (high - low))

    canvas.fill(Area(left - 1, area.y, 1, area.height), TRACK, "│")
    for points, ink in ((high, SOFT), (low, SOFT), (0, SOFT), (target, ACCENT)):
        canvas.write(area.x, row(points), str(points).rjust(left - area.x - 2), ink)
        canvas.write(left - 1, row(points), "┤", TRACK)
    canvas.write(left, row(0), "─" * (right - left), TRACK)
    canvas.write(left, row(target), ("· " * area.width)[: right - left], ACCENT)

    columns = right - left
    by_place = sorted(range(len(names)), key=lambda seat: history[-1][seat])
    for seat in by_place:
        line = [_between(history, seat, x / (columns - 1)) for x in range(columns)]
        _line(canvas, left, [row(points) for points in line], seat_ink(seat))
    leaders = by_place[::-1]
    wanted = [row(history[-1][seat]) for seat in leaders]
    for seat, y in zip(leaders, _apart(wanted, area.bottom - 1), strict=True):
        canvas.write(right + 1, y, labels[seat], seat_ink(seat, bold=True))


def _between(history: Sequence[Sequence[int]], seat: int, progress: float) -> float:
    deal, part = divmod(progress * (len(history) - 1), 1)
    before = history[int(deal)][seat]
    return before + part * (history[min(int(deal) + 1, len(history) - 1)][seat] - before)


def _line(canvas: Canvas, left: int, rows: Sequence[int], ink: Ink) -> None:
    for x, (before, after) in enumerate(pairwise([rows[0], *rows]), left):
        top, bottom = sorted((before, after))
        canvas.fill(Area(x, top, 1, bottom - top + 1), ink, "│" if top < bottom else "─")
        if top < bottom:
            canvas.write(x, before, "╯" if after < before else "╮", ink)
            canvas.write(x, after, "╭" if after < before else "╰", ink)


def _apart(rows: Sequence[int], last: int) -> list[int]:
    """Rising row numbers, nudged so that no two are the same and none is past the last."""
    placed: list[int] = []
    for row in rows:
        placed.append(max(row, placed[-1] + 1) if placed else row)
    return [min(row, last - (len(placed) - 1 - place)) for place, row in enumerate(placed)]
