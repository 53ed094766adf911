"""What frames a screen: the title bar, the footer, a notice, and the cover for a small window."""

from typing import NamedTuple

from cardgames.language import Sayable
from cardgames.tui.paint import chrome
from cardgames.tui.paint.chrome import KeyRows
from cardgames.tui.widgets.canvas_view import CanvasView


class Heading(NamedTuple):
    """What the title bar says.

    An `alert` takes the place of the detail, and `news` that of the corner.
    """

    title: Sayable
    detail: Sayable = ""
    corner: Sayable = ""
    news: Sayable = ""
    alert: Sayable = ""


class TitleBar(CanvasView):
    """The top row of a screen."""

    def __init__(self) -> None:
        super().__init__(lambda canvas, _: chrome.title_bar(canvas, *self.heading))
        self.heading = Heading("")

    def show(self, heading: Heading) -> None:
        if heading != self.heading:
            self.heading = heading
            self.repaint(heading)


class KeyBar(CanvasView):
    """The footer. Textual's own takes 53 ms whenever its keys change, which is at most moves."""

    paintings_kept = 6

    def __init__(self) -> None:
        super().__init__(lambda canvas, _: chrome.footer(canvas, self.rows))
        self.rows: KeyRows = [[]]

    def show(self, rows: KeyRows) -> None:
        old, self.rows = self.rows, rows
        if len(self.rows) != len(old):
            self.styles.height = len(self.rows)
        if self.rows != old:
            self.repaint(self.rows)


class NoticeBar(CanvasView):
    """A notice, which lies over the last rows above the footer."""

    def __init__(self) -> None:
        super().__init__(lambda canvas, area: chrome.notice(canvas, area, self.notice))
        self.notice: Sayable = ""

    def show(self, notice: Sayable, *, above: int) -> None:
        self.notice, self.display = notice, bool(notice)
        if notice:
            self.styles.height = len(
                chrome.notice_lines(self.app.look, self.app.size.width, notice)
            )
            self.styles.offset = (0, -above)
            self.repaint()


class TooSmall(CanvasView):
    """The cover over a window that is too small."""

    can_paint = True

    def __init__(self) -> None:
        super().__init__(lambda canvas, _: chrome.too_small(canvas))
