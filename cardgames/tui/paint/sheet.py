"""The score sheet: a row for each deal, the make-up of one of them, and the race."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import DealEnded
from cardgames.language import Sayable, term
from cardgames.presenters.scores import SO_FAR, points_so_far
from cardgames.tui.paint.canvas import Area, Canvas, Phrase, Span
from cardgames.tui.paint.cards import chip_rows, chips
from cardgames.tui.paint.chart import DEALS_BEFORE_CHART, race
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK, seat_ink
from cardgames.tui.paint.text import width
from cardgames.words.guide import Guide
from cardgames.words.names import Names
from cardgames.words.sentences import capitalised, signed

_LEAST_LABELS = 12
_LEAST_CHART = 7
_WIDEST_CHART = 120
_LEAST_NAME = 10
_CHIPS_ROOM = 54


class Sheet(NamedTuple):
    """The score sheet.

    `chosen` is the place in `results` of the deal whose make-up and last cards show.
    """

    names: Names
    results: Sequence[DealEnded]
    scores: Sequence[int]
    target: int
    guide: Guide
    chosen: int
    chip: Callable[[BaseCard], Phrase]

    def paint(self, canvas: Canvas, area: Area) -> None:
        """Where rows are short the race gives way first, and then the other deals."""
        players, deals = len(self.names), max(1, len(self.results))
        parts = self.results[0].parts if self.results else ()
        headings = [self._deal(deals), *(self._part(heading) for heading, _ in parts)]
        labels = max(_LEAST_LABELS, *map(canvas.width_of, headings))
        names = [canvas.say(name) for name in self.names]
        column = max(11 if area.width < 110 else 14, max(map(width, names)) + 2)
        column = min(column, (area.width - labels - 1) // players)
        across = labels + column * players
        left = _LeftOver.of(self, canvas, area.width - 2)

        so_far = points_so_far(self.results, self.scores)
        fixed = 3 + len(parts) + bool(so_far)
        free = area.height - fixed - left.height
        gap = 1 if left.height and free > 1 else 0
        free -= gap
        for_chart = free - DEALS_BEFORE_CHART - 1
        has_chart = len(self.results) >= DEALS_BEFORE_CHART and for_chart >= max(players, 4)
        if not has_chart:
            rows = max(1, min(deals, free))
            margin = max(0, free - rows) // 2
        else:
            least_chart = max(players, min(max(_LEAST_CHART, area.height // 3), for_chart))
            rows = min(deals, free - least_chart - 1)
            margin = min(2, (free - rows - least_chart - 1) // 2)
        table = Area(area.x + (area.width - across) // 2, area.y + margin, across, fixed + rows)
        self._table(canvas, table, column, rows, so_far)
        left.paint(
            canvas, min(table.x, area.x + (area.width - left.width) // 2), table.bottom + gap
        )

        top, wide = table.bottom + gap + left.height + 1, min(area.width - 4, _WIDEST_CHART)
        chart = Area(area.x + (area.width - wide) // 2, top, wide, area.bottom - top - margin)
        totals = [result.totals for result in self.results]
        if tuple(self.scores) != (totals[-1] if totals else None):
            totals.append(tuple(self.scores))
        if has_chart:
            race(canvas, chart, names, totals, self.target)

    def _deal(self, number: int) -> Sayable:
        return capitalised(self.guide.deal_number(number))

    def _part(self, heading: str) -> Sayable:
        return capitalised(self.guide.words.parts[heading])

    def _table(self, canvas: Canvas, area: Area, column: int, rows: int, so_far: list[int]) -> None:
        ends = [area.right - column * seat for seat in reversed(range(len(self.names)))]
        for seat, (end, name) in enumerate(zip(ends, self.names, strict=True)):
            canvas.right(end, area.y, canvas.clipped(name, column - 1), seat_ink(seat, bold=True))
        y = area.y + 1
        first = max(0, min(self.chosen, len(self.results) - rows))
        for place, result in list(enumerate(self.results))[first : first + rows]:
            ink = STRONG if place == self.chosen else TEXT
            canvas.write(area.x, y, self._deal(result.number), ink)
            for end, points, total in zip(ends, result.points, result.totals, strict=True):
                running = f" {total:4}"
                canvas.right(end, y, running, SOFT)
                if len(signed(points) + running) < column:
                    canvas.right(end - len(running), y, signed(points), ink)
            y += 1
            if place == self.chosen:
                y = self._make_up(canvas, area.x, y, ends, result)
        if not self.results:
            canvas.write(area.x, y, self.guide.deals.none_finished, SOFT)
            y += 1
        if so_far:
            canvas.write(area.x, y, SO_FAR, TEXT)
            for end, points in zip(ends, so_far, strict=True):
                canvas.right(end - 5, y, signed(points), TEXT)
            y += 1
        canvas.write(area.x, y, "─" * area.width, TRACK)
        canvas.write(area.x, y + 1, term("on the score sheet", "Total"), STRONG)
        for end, score in zip(ends, self.scores, strict=True):
            canvas.right(end, y + 1, str(score), ACCENT if score == max(self.scores) else STRONG)

    def _make_up(self, canvas: Canvas, x: int, y: int, ends: list[int], result: DealEnded) -> int:
        for heading, points in result.parts:
            canvas.write(x + 1, y, self._part(heading), SOFT)
            for end, figure in zip(ends, points, strict=True):
                canvas.right(end - 5, y, signed(figure) if figure else "·", SOFT)
            y += 1
        return y


def _held_by(name: str) -> Sayable:
    return term("before the cards left in a hand", "{name} held", name=name)


class _LeftOver(NamedTuple):
    """The cards that each player still held, to the right of their name."""

    hands: Sequence[tuple[Span, Sequence[Span]]]
    indent: int
    room: int

    @classmethod
    def of(cls, sheet: Sheet, canvas: Canvas, across: int) -> "_LeftOver":
        left = sheet.results[sheet.chosen].left if sheet.results else ()
        most = max(_LEAST_NAME, across - _CHIPS_ROOM - canvas.width_of(_held_by("")) - 1)

        def label(seat: int) -> str:
            yours = term("before the cards left in a hand", "You held")
            theirs = _held_by(canvas.clipped(sheet.names[seat], most))
            return canvas.say(sheet.names.either(seat, yours, theirs))

        hands = [
            (
                (label(seat), seat_ink(seat)),
                canvas.worded(map(sheet.chip, sorted(cards))),
            )
            for seat, cards in enumerate(left)
            if cards
        ]
        indent = max((width(text) + 1 for (text, _), _ in hands), default=0)
        return cls(hands, indent, across - indent)

    @property
    def _rows(self) -> list[list[Span]]:
        return [row for _, cards in self.hands for row in chip_rows(cards, self.room)]

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        lengths = (sum(width(text) + 1 for text, _ in row) - 1 for row in self._rows)
        return self.indent + max(lengths, default=0)

    def paint(self, canvas: Canvas, x: int, y: int) -> None:
        for label, cards in self.hands:
            canvas.spans(x, y, label)
            y += chips(canvas, x + self.indent, y, self.room, cards)
