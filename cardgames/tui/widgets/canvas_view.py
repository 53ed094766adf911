"""Shows what is painted on a Canvas, through Textual's line API."""

from collections.abc import Callable
from itertools import compress, count, starmap, zip_longest
from operator import is_not
from typing import NamedTuple

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import is_large_enough
from cardgames.tui.paint.ink import Look
from cardgames.tui.terminal.app import TerminalApp
from cardgames.tui.widgets.strips import line_of

Painter = Callable[[Canvas, Area], object]


class KeyClicked(Message):
    """A click on something that stands for a key."""

    def __init__(self, key: str, time: float) -> None:
        super().__init__()
        self.key, self.time = key, time


class _Painting(NamedTuple):
    subject: object
    canvas: Canvas
    lines: list[Strip]


class CanvasView(Widget):
    """A widget that a painter draws. Only the lines that come out differently are refreshed."""

    app: TerminalApp
    top = 0
    """The row of the canvas that is this widget's first."""
    paintings_kept = 2

    def __init__(self, painter: Painter, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._painter = painter
        self._painted_for: object = None
        self._paintings: list[_Painting] = []
        """The one on show, and then earlier ones."""

    @property
    def canvas(self) -> Canvas | None:
        return self._paintings[0].canvas if self._paintings else None

    @property
    def can_paint(self) -> bool:
        return is_large_enough(*self.app.size)

    def canvas_size(self, own: Size, window: Size) -> Size:
        return own

    def repaint(self, subject: object = None) -> None:
        """Calls the painter, unless `subject` is that of a painting that is still kept.

        A subject is a value that holds all on which the painting depends, but for size and look.
        """
        if not self.outer_size:
            return
        old = self._paintings[0].lines if self._paintings else []
        new = self._paint(subject)
        if changed := [*compress(count(), starmap(is_not, zip_longest(old, new)))]:
            rows = changed[-1] + 1 - changed[0]
            self.app.refresh_part(self, Region(0, changed[0], self.outer_size.width, rows))

    def _paint(self, subject: object = None) -> list[Strip]:
        size, window, look = conditions = self._conditions
        if self._painted_for != conditions:
            self._painted_for, self._paintings = conditions, []
        kept = self._paintings
        for place, painting in enumerate(kept if subject is not None else ()):
            if painting.subject == subject:
                kept.insert(0, kept.pop(place))
                return painting.lines
        canvas = Canvas(*self.canvas_size(size, window), look)
        if self.can_paint:
            self._painter(canvas, Area(0, self.top, *size))
        lines: list[Strip] = []
        for place, y in enumerate(range(self.top, min(self.top + size.height, canvas.height))):
            is_same = kept and canvas.has_same_row(kept[0].canvas, y)
            lines.append(kept[0].lines[place] if is_same else line_of(canvas, y))
        kept.insert(0, _Painting(subject, canvas, lines))
        del kept[1 if subject is None else self.paintings_kept :]
        return lines

    @property
    def _conditions(self) -> tuple[Size, Size, Look]:
        app = self.app
        return self.outer_size, app.size, app.look

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas is in its final colours and has no border, so no styles are applied."""
        is_painted = self._painted_for == self._conditions
        lines = (self._paintings[0].lines if is_painted else self._paint())[crop.y : crop.bottom]
        if crop.x == 0 and lines and crop.width == lines[0].cell_length:
            return lines
        return [line.crop(crop.x, crop.right) for line in lines]

    def on_click(self, click: events.Click) -> None:
        if self.canvas and (key := self.canvas.key_at(click.x, click.y + self.top)):
            self.post_message(KeyClicked(key, click.time))


class Felt(CanvasView):
    """All between the title bar and the footer. Its canvas is the window, which sizes the cards."""

    top = 1

    def canvas_size(self, own: Size, window: Size) -> Size:
        return window
