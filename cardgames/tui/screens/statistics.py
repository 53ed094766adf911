"""A player's record, by game and level."""

from collections.abc import Iterator, Sequence
from contextlib import aclosing
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.widgets import DataTable

from cardgames.coach.trend import Trend, trends
from cardgames.coach.unreviewed import UnreviewedDeals
from cardgames.language import Problem, Sayable, msg, term
from cardgames.presenters.statistics import ABOUT_ASSISTED, STATISTICS, by_level, headings
from cardgames.storage.summary import Summary
from cardgames.tui.bindings import WAYS_OUT, shown
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK
from cardgames.tui.paint.trend import paint_trends
from cardgames.tui.screens.match_list import MatchListScreen
from cardgames.tui.terminal.palette import in_ink
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.words.games import GUIDES
from cardgames.words.guide import Guide

_WIDTHS = (8, 10, 11, 11, 13, 23)
_TREND_ROWS = (7, 12)


class StatisticsScreen(MatchListScreen):
    """A player's record by game and level, and the trend of their mistakes."""

    AUTO_FOCUS = "DataTable"
    BINDINGS: ClassVar[list[BindingType]] = [
        shown("!", "review", term("what a key does", "review recent deals")),
        *WAYS_OUT,
    ]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._table: DataTable[Text] = DataTable(
            show_header=False, cursor_type="none", cell_padding=0
        )
        self._rows: list[list[tuple[str, object]]] = []
        self._chart = CanvasView(self._paint_trends, id="trends")
        self._trends: list[Trend] = []
        self._damage: Sayable = ""
        self._backlog: UnreviewedDeals | None = None

    def heading(self) -> Heading:
        progress = self._backlog.progress if self._backlog else self.loader.progress
        return Heading(STATISTICS, progress or msg("from your saved matches"))

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            yield self._table
            yield CanvasView(
                lambda canvas, _: canvas.write(0, 1, ABOUT_ASSISTED, SOFT), id="footnote"
            )
            yield self._chart

    def on_mount(self) -> None:
        self.run_worker(self._read_trends(), group="trends")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or not (self._backlog or self._damage)

    def action_review(self) -> None:
        self._backlog = UnreviewedDeals(self.viewer.profile, self.viewer.thinker)
        self.run_worker(self._review(self._backlog), group="trends")

    async def _review(self, backlog: UnreviewedDeals) -> None:
        try:
            async with aclosing(backlog.work_off()) as working:
                async for _ in working:
                    await self._read_trends()
            self.say(backlog.result)
        except Problem as failure:
            self.say(failure.message)
        self._backlog = None

    async def _read_trends(self) -> None:
        try:
            self._trends = trends(
                await self.viewer.thinker.think(self.viewer.profile.findings.load)
            )
        except Problem as damage:
            self._damage = damage.message
        self.redraw()

    def _paint_trends(self, canvas: Canvas, area: Area) -> None:
        area = area._replace(y=area.y + 1, height=area.height - 1)
        if self._damage:
            for row, line in enumerate(canvas.wrapped(self._damage, area.width), area.y):
                canvas.write(0, row, line, STRONG)
        elif self._trends:
            paint_trends(canvas, area, self._trends)

    def update(self) -> None:
        summaries = [saved.summary for saved in self.loader.saved or () if saved.summary]
        rows = [row for guide in GUIDES for row in _rows_of(guide, summaries)][1:]
        say = self.app.look.language
        worded: list[list[tuple[str, object]]] = [
            [(say(said), ink) for said, ink in row] for row in rows
        ]
        spare = self.app.size.height - 4 - len(rows)
        self._chart.styles.height = max(_TREND_ROWS[0], min(_TREND_ROWS[1], spare))
        self._chart.repaint()
        if worded == self._rows:
            return
        self._rows = worded
        self._table.styles.height = min(len(rows), self.app.size.height - 4 - _TREND_ROWS[0])
        self._table.clear(columns=True)
        for width in _WIDTHS:
            self._table.add_column("", width=width)
        for row in rows:
            self._table.add_row(
                *(
                    Text(say(said), in_ink(ink).rich_style, justify="right" if place else "left")
                    for place, (said, ink) in enumerate(row)
                )
            )


def _rows_of(guide: Guide, summaries: Sequence[Summary]) -> Iterator[list[Phrase]]:
    yield [("", TEXT)] * len(_WIDTHS)
    yield [(guide.game, ACCENT), *((heading, SOFT) for heading in headings(guide))]
    yield [("─" * width, TRACK) for width in _WIDTHS]
    for name, figures in by_level(guide, summaries):
        if figures:
            yield [(name, STRONG), *((figure, TEXT) for figure in figures)]
        else:
            yield [(name, SOFT), *[("-", SOFT)] * (len(_WIDTHS) - 1)]
