"""A long run of painted lines that scrolls. Only those in sight are ever drawn."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.terminal.app import TerminalApp
from cardgames.tui.widgets.strips import line_of


class LineView(ScrollView, can_focus=False, inherit_bindings=False):
    """A long run of painted lines that scrolls.

    For help and long lists: `Markdown` takes 455 ms to open, and 2,000 options take 800.
    """

    app: TerminalApp

    class Moved(Message):
        """The message that other lines are in sight."""

    class Clicked(Message):
        """The message that a line was clicked."""

        def __init__(self, line: int) -> None:
            super().__init__()
            self.line = line

    def __init__(self, painter: Callable[[Canvas, int], object]) -> None:
        super().__init__()
        self._painter = painter

    @property
    def in_sight(self) -> range:
        first = self.scroll_offset.y
        return range(first, min(first + self.size.height, self.virtual_size.height))

    def show(self, count: int) -> None:
        self.virtual_size = Size(1, count)
        self.refresh()

    def scroll_by(self, lines: int) -> None:
        self.scroll_to(y=self.scroll_offset.y + lines, animate=False, force=True)

    def bring_into_sight(self, line: int) -> None:
        self.scroll_to_region(Region(0, line, 1, 1), animate=False, force=True, immediate=True)

    def painted(self, line: int) -> Canvas:
        canvas = Canvas(self.scrollable_content_region.width, 1, self.app.look)
        if line < self.virtual_size.height:
            self._painter(canvas, line)
        return canvas

    def get_line_filters(self) -> tuple[()]:
        return ()

    def render_line(self, y: int) -> Strip:
        return line_of(self.painted(self.scroll_offset.y + y), 0)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.post_message(self.Moved())

    def on_resize(self) -> None:
        self.post_message(self.Moved())

    def on_click(self, click: events.Click) -> None:
        if click.widget is self and (line := self.scroll_offset.y + click.y) in self.in_sight:
            self.post_message(self.Clicked(line))
