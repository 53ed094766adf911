"""Shows what is painted on a Canvas, through Textual's line API."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import is_large_enough
from cardgames.tui.paint.ink import Ink, Look
from cardgames.tui.paint.themes import style
from cardgames.tui.terminal.app import TerminalApp

Painter = Callable[[Canvas, Area], object]


class KeyClicked(Message):
    """A click on something that stands for a key."""

    def __init__(self, key: str, time: float) -> None:
        super().__init__()
        self.key, self.time = key, time


class CanvasStrip(Strip):
    """A strip that is freed as soon as it is replaced.

    Textual's own caches itself when asked to stay whole, so old frames would wait for a full
    garbage collection: 5 MiB for each guest.
    """

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        places = list(cuts)
        return [self] if places == [self.cell_length] else super().divide(places)


class _Styles(dict[Ink, Style]):
    """One look's, found without hashing the look for each stretch of each line."""

    def __init__(self, look: Look) -> None:
        self._look = look

    def __missing__(self, ink: Ink) -> Style:
        return self.setdefault(ink, style(self._look, ink))


_styles_of = cache(_Styles)


def line_of(canvas: Canvas, y: int) -> CanvasStrip:
    styles = _styles_of(canvas.look)
    return CanvasStrip([Segment(text, styles[ink]) for text, ink in canvas.runs(y)], canvas.width)


class CanvasView(Widget):
    """`repaint` calls the painter again, and refreshes the lines that come out differently."""

    app: TerminalApp
    top = 0
    """The row of the canvas that is this widget's first."""

    def __init__(self, painter: Painter, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.canvas: Canvas | None = None
        self._painter = painter
        self._painted_for: object = None
        self._lines: dict[int, Strip] = {}

    @property
    def can_paint(self) -> bool:
        return is_large_enough(*self.app.size)

    def blank_canvas(self) -> Canvas:
        return Canvas(*self.outer_size, self.app.look)

    def repaint(self) -> None:
        if self.outer_size and (changed := self._paint()):
            width = self.outer_size.width
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _paint(self) -> list[int]:
        old, new = self.canvas, self.blank_canvas()
        width, height = self.outer_size
        if self.can_paint:
            self._painter(new, Area(0, self.top, width, height))
        if self._painted_for != self._conditions:
            old, self._painted_for = None, self._conditions
        self.canvas = new
        changed = [y for y in range(height) if not _is_same_row(old, new, y + self.top)]
        for y in changed:
            self._lines.pop(y, None)
        return changed

    @property
    def _conditions(self) -> object:
        return self.outer_size, self.app.size, self.app.look

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas is in its final colours and has no border, so no styles are applied."""
        if self._painted_for != self._conditions:
            self._paint()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if (line := self._lines.get(y)) is None:
            if self.canvas is None or y + self.top >= self.canvas.height:
                return Strip.blank(self.outer_size.width)
            line = self._lines[y] = line_of(self.canvas, y + self.top)
        return line

    def on_click(self, click: events.Click) -> None:
        if self.canvas and (key := self.canvas.key_at(click.x, click.y + self.top)):
            self.post_message(KeyClicked(key, click.time))


class Felt(CanvasView):
    """All between the title bar and the footer. Its canvas is the window, which sizes the cards."""

    top = 1

    def blank_canvas(self) -> Canvas:
        return Canvas(*self.app.size, self.app.look)


def _is_same_row(old: Canvas | None, new: Canvas, y: int) -> bool:
    if old is None or y >= new.height:
        return False
    return old.chars[y] == new.chars[y] and old.inks[y] == new.inks[y]
