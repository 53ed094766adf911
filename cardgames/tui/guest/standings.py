"""Who is ahead on this host, a game at a time."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames.daily.words import streak_of
from cardgames.host.host import Host
from cardgames.host.results.daily import TODAY, DailyRow
from cardgames.host.results.standings import Row, Standings
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import Sayable, joined, msg, term
from cardgames.presenters.fields import stepped
from cardgames.tui.bindings import WAYS_OUT, hidden, shown
from cardgames.tui.paint.canvas import Canvas, Phrase
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT, TRACK
from cardgames.tui.paint.text import clipped
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.line_view import LineView
from cardgames.words.games import GUIDES

_WIDTH = 74
_NAME = 20
_COLUMN_ENDS = (32, 42, 57, 74)
_HEADINGS = (
    term("heading in the standings", "Played"),
    term("heading in the standings", "Won"),
    # Translators: 14 cells.
    term("heading in the standings", "Recent form"),
    # Translators: 16 cells. How often the reader finished ahead of that player, and behind.
    term("heading in the standings", "You and them"),
)
_WON = term("one letter for a match won", "W")
_LOST = term("one letter for a match lost", "L")
_MOST_HEAD_TO_HEAD = 8
_SECONDS_BETWEEN_NEWS = 0.5

Cell = tuple[int, Phrase]
"""Words that start at a column, or end at it if the column is written as negative."""


class StandingsScreen(BaseScreen):
    """The standings, a game at a time."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("right", "turn(1)", term("what a key does", "game"), "◀▶"),
        hidden("left", "turn(-1)"),
        hidden("tab", "turn(1)", first=True),
        shown("down", "lines(1)", term("what a key does", "scroll"), "▲▼"),
        hidden("up", "lines(-1)"),
        hidden("pagedown,space", "lines(16)"),
        hidden("pageup", "lines(-16)"),
        *WAYS_OUT,
    ]

    help_page = "friends"

    def __init__(self, viewer: Viewer, host: Host, visit: Visit) -> None:
        super().__init__(viewer)
        self._host, self._visit = host, visit
        self._view = LineView(self._paint_line)
        self._lines: list[list[Cell]] = []
        self._made_for: object = None
        latest = max(
            (one for one in host.results_for(visit) if one.is_visible_to(visit.person.id)),
            key=lambda result: result.finished_at,
            default=None,
        )
        self._guide = next((g for g in GUIDES if latest and g.game == latest.game), GUIDES[0])

    def on_mount(self) -> None:
        self._host.lobby.browsing.add(self._visit)

    def on_unmount(self) -> None:
        self._host.lobby.browsing.discard(self._visit)

    def heading(self) -> Heading:
        detail = self._host.results.progress or msg("of the matches played on this host")
        return Heading(msg("Standings"), detail)

    def compose_body(self) -> ComposeResult:
        yield self._view

    def update(self) -> None:
        results = self._host.results
        if results.progress:
            self.set_timer(_SECONDS_BETWEEN_NEWS, self.redraw)
        daily = self._host.daily.rows(self._guide.game, self._visit)
        wanted = (self._guide, results.version, self._host.people.version, daily)
        if wanted != self._made_for:
            table = self._host.standings(self._guide, self._visit)
            self._made_for = wanted
            self._lines = [[], self._tabs(), [], *_daily_lines(daily), *_lines_of(table)]
            self._view.show(len(self._lines))

    def _tabs(self) -> list[Cell]:
        tabs: list[Cell] = []
        x = 0
        for guide in GUIDES:
            is_shown = guide is self._guide
            label = f"[{guide.game}]" if is_shown else f" {guide.game} "
            tabs.append((x, (label, LIT if is_shown else SOFT)))
            x += len(label) + 2
        return tabs

    def _paint_line(self, canvas: Canvas, line: int) -> None:
        left = (canvas.width - _WIDTH) // 2
        for column, (words, ink) in self._lines[line]:
            if column < 0:
                canvas.right(left - column, 0, words, ink)
            else:
                canvas.write(left + column, 0, words, ink)

    def action_turn(self, by: int) -> None:
        self._guide = stepped(GUIDES, self._guide, by)
        self._view.scroll_home(animate=False, immediate=True)

    def action_lines(self, count: int) -> None:
        self._view.scroll_by(count)


def _daily_lines(rows: list[DailyRow]) -> Iterator[list[Cell]]:
    if not rows:
        return
    yield [(0, (TODAY, ACCENT))]
    for row in rows:
        yield [
            (0, (_named(row.place, row), ACCENT if row.is_reader else STRONG)),
            (-32, (str(row.points), STRONG)),
            (35, (streak_of(row.streak), SOFT)),
        ]
    yield []


def _lines_of(table: Standings) -> Iterator[list[Cell]]:
    if not table.rows:
        yield [(0, (msg("No match of this game has been finished here yet."), TEXT))]
        return
    yield [(-end, (heading, SOFT)) for end, heading in zip(_COLUMN_ENDS, _HEADINGS, strict=True)]
    yield [(0, ("─" * _WIDTH, TRACK))]
    for place, row in enumerate(table.rows, 1):
        ink = ACCENT if row.is_reader else STRONG
        figures = zip(_COLUMN_ENDS, _figures(row), strict=True)
        yield [(0, (_named(place, row), ink)), *((-end, (one, TEXT)) for end, one in figures)]
    yield []
    yield [(0, (msg("Family records"), ACCENT))]
    for title, name, figure in table.records:
        yield [(0, (title, SOFT)), (-32, (str(figure), STRONG)), (35, (name, TEXT))]
    if len(leaders := table.rows[:_MOST_HEAD_TO_HEAD]) > 1:
        yield []
        yield [(0, (msg("Head to head: how often each finished ahead of the others"), ACCENT))]
        ends = [_NAME + 10 + 6 * other for other in range(len(leaders))]
        yield [(-end, (f"{other + 1}.", SOFT)) for other, end in enumerate(ends)]
        for one, row in enumerate(leaders):
            cells = (
                (-end, ("·" if one == other else str(table.ahead[one, other]), TEXT))
                for other, end in enumerate(ends)
            )
            yield [(0, (_named(one + 1, row), STRONG)), *cells]


def _named(place: int, row: Row | DailyRow) -> str:
    return f"{place}. {clipped(row.name, _NAME)}"


def _figures(row: Row) -> tuple[Sayable, ...]:
    form = joined((_WON if won else _LOST for won in row.form), " ")
    against = "{} - {}".format(*row.against) if any(row.against) else ""
    return str(row.played), str(row.won), form, against
