"""Help: the players' pages of the manual."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_lowercase
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames import manual
from cardgames.language import msg, term
from cardgames.presenters.fields import stepped
from cardgames.tui.bindings import BACK, hidden, shown, span_of
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TRACK
from cardgames.tui.paint.markdown import typeset
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.line_view import LineView

_WIDEST = 96
_PAGES = dict(zip(ascii_lowercase, manual.FOR_PLAYERS, strict=False))


@lru_cache(maxsize=16)
def _typeset(text: str, width: int) -> list[list[Span]]:
    return typeset(text, width)


class ManualScreen(BaseScreen):
    """The help: the players' pages of the manual."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(hidden(letter, f"open('{page}')") for letter, page in _PAGES.items()),
        hidden("left", "turn(-1)"),
        hidden("right", "turn(1)"),
        shown("down", "lines(1)", term("what a key does", "scroll"), "▲▼"),
        hidden("up", "lines(-1)"),
        shown("space", "leaves(1)", term("what a key does", "more")),
        hidden("pagedown", "leaves(1)"),
        hidden("pageup", "leaves(-1)"),
        hidden("home", "leaves(-1000)"),
        hidden("end", "leaves(1000)"),
        BACK,
        hidden("backspace,enter,?", "back"),
        hidden("0", "menu"),
    ]

    def __init__(self, viewer: Viewer, page: str) -> None:
        super().__init__(viewer)
        self._page = page
        self._lines: list[list[Span]] = []
        self._tabs = CanvasView(self._paint_tabs, id="tabs")
        self._text = LineView(self._paint_line)

    @property
    def _columns(self) -> range:
        width = min(_WIDEST, self.app.size.width - 4)
        left = (self.app.size.width - width) // 2
        return range(left, left + width)

    def heading(self) -> Heading:
        seen = 100 * self._text.in_sight.stop // max(1, len(self._lines))
        return Heading(msg("Help"), "", msg("{share}%", share=seen))

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield self._text

    def update(self) -> None:
        lines = _typeset(manual.read(self._page, self.app.look.language), len(self._columns))
        if lines is not self._lines:
            self._lines = lines
            self._text.show(len(lines))
            self._tabs.repaint()

    def unbound_keys(self) -> Iterable[Key]:
        yield Key(span_of(_PAGES), term("what a key does", "page"))

    def _paint_tabs(self, canvas: Canvas, area: Area) -> None:
        x = self._columns.start
        for letter, page in _PAGES.items():
            title = canvas.say(manual.FOR_PLAYERS[page])
            ink = LIT if page == self._page else SOFT
            end = canvas.spans(x, 0, (letter.upper(), ACCENT), (f" {title} ", ink))
            canvas.button(x, 0, end - x, 1, letter)
            x = end + 2
        canvas.write(self._columns.start, 1, "─" * len(self._columns), TRACK)

    def _paint_line(self, canvas: Canvas, line: int) -> None:
        canvas.spans(self._columns.start, 0, *self._lines[line])

    def on_line_view_moved(self) -> None:
        self.redraw()

    def action_open(self, page: str) -> None:
        self._page = page
        self._text.scroll_home(animate=False, immediate=True)

    def action_turn(self, by: int) -> None:
        self.action_open(stepped(list(_PAGES.values()), self._page, by))

    def action_lines(self, count: int) -> None:
        self._text.scroll_by(count)

    def action_leaves(self, count: int) -> None:
        self._text.scroll_by(count * (self._text.size.height - 2))
