"""The list of saved matches."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.language import Sayable, msg, term
from cardgames.presenters.saved import (
    NONE_SAVED,
    SAVED_MATCHES,
    SURE_TO_DELETE,
    columns_of,
    detail_of,
)
from cardgames.storage.files import cause
from cardgames.storage.matches import Saved
from cardgames.storage.summary import Summary
from cardgames.tui import requests
from cardgames.tui.bindings import KEEP, MOVE, PICK, REPLAY, WAYS_OUT, hidden, shown, span_of
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, TEXT
from cardgames.tui.screens.match_list import MatchListScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.line_view import LineView

_WIDEST = 110
_COLUMNS = (16, 5, 10, 17)
"""When, the game, the level and the standing. The scores have the rest."""

_DELETE = term("what a key does", "delete")
_WHILE_ASKING = ("delete", "keep")
_ALWAYS = ("back", "help", "menu")


class SavedScreen(MatchListScreen):
    """The list of saved matches, to resume, replay or delete."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("down", "move(1)", MOVE, "▲▼"),
        hidden("up", "move(-1)"),
        hidden("right,pagedown", "leaf(1)"),
        hidden("left,pageup", "leaf(-1)"),
        shown("enter", "open", term("what a key does", "resume")),
        shown("enter", "delete", _DELETE),
        shown("1", "replay", REPLAY),
        shown("2", "ask", _DELETE),
        shown("escape", "keep", KEEP),
        *WAYS_OUT,
    ]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._cursor = 0
        self._is_asking = False
        self._list = LineView(self._paint_line)
        self._detail = CanvasView(self._paint_detail, id="detail")

    @property
    def _saved(self) -> Sequence[Saved]:
        return self.loader.saved or ()

    @property
    def _summary(self) -> Summary | None:
        return self._saved[self._cursor].summary if self._saved else None

    @property
    def _letters(self) -> dict[str, int]:
        return dict(zip(ascii_lowercase, self._list.in_sight, strict=False))

    def heading(self) -> Heading:
        place: Sayable = ""
        if self._saved:
            place = msg("{number:,} of {total:,}", number=self._cursor + 1, total=len(self._saved))
        return Heading(SAVED_MATCHES, self.loader.progress or msg("newest first"), place)

    def compose_body(self) -> ComposeResult:
        yield self._list
        yield self._detail

    def update(self) -> None:
        self._list.show(len(self._saved))
        self._list.styles.height = max(1, min(len(self._saved), self.app.size.height - 6))
        self._detail.repaint()

    def unbound_keys(self) -> Iterable[Key]:
        if self._letters and not self._is_asking:
            yield Key(span_of(self._letters), PICK)

    def describe(self, binding: Binding) -> Sayable:
        is_over = self._summary is not None and self._summary.is_over
        return REPLAY if binding.action == "open" and is_over else super().describe(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._is_asking or action in _WHILE_ASKING:
            return self._is_asking and action in _WHILE_ASKING
        if action == "replay":
            return self._summary is not None and self.viewer.replays_unfinished
        return action in _ALWAYS or bool(self._saved)

    def is_in_footer(self, binding: Binding) -> bool:
        summary = self._summary
        if binding.action == "replay":
            return summary is not None and not summary.is_over and summary.deal > 1
        return binding.action != "open" or summary is not None

    def on_key(self, event: events.Key) -> None:
        if self._is_asking:
            if event.key != "enter":
                event.stop()
                self.action_keep()
        elif event.key in self._letters:
            self._move_to(self._letters[event.key])

    def on_line_view_clicked(self, click: LineView.Clicked) -> None:
        if self._is_asking:
            self.action_keep()
        elif click.line == self._cursor:
            self.action_open()
        else:
            self._move_to(click.line)

    def on_line_view_moved(self) -> None:
        """The wheel takes the cursor along, so that Enter never acts on a match out of sight."""
        if (lines := self._list.in_sight) and self._cursor not in lines:
            self._is_asking, self.notice = False, ""
            self._cursor = max(lines[0], min(self._cursor, lines[-1]))
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        if not self._is_asking:
            self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        if not self._is_asking:
            self.action_move(-1)

    def _move_to(self, place: int) -> None:
        self._cursor = max(0, min(place, len(self._saved) - 1))
        self._list.bring_into_sight(self._cursor)
        self.redraw()

    def action_move(self, by: int) -> None:
        self._move_to(self._cursor + by)

    def action_leaf(self, by: int) -> None:
        lines = by * len(self._list.in_sight)
        self._list.scroll_by(lines)
        self._move_to(self._cursor + lines)

    def action_open(self) -> None:
        self.post_message(requests.OpenMatch(self._saved[self._cursor].path))

    def action_replay(self) -> None:
        self.post_message(requests.OpenMatch(self._saved[self._cursor].path, replay=True))

    def action_ask(self) -> None:
        self._is_asking = True
        self.say(SURE_TO_DELETE)
        self.guard()

    def action_keep(self) -> None:
        self._is_asking = False
        self.redraw()

    def action_delete(self) -> None:
        self._is_asking = False
        try:
            self.loader.delete(self._saved[self._cursor].path)
        except OSError as error:
            self.say(msg("Not deleted: {cause}.", cause=cause(error)))
        self._move_to(self._cursor)

    def _paint_line(self, canvas: Canvas, line: int) -> None:
        if line >= len(self._saved):
            return
        saved, is_here, row = self._saved[line], line == self._cursor, line - self._list.in_sight[0]
        x, end = self._margins()
        letter = ascii_lowercase[row : row + 1].upper()
        canvas.write(x, 0, f"{'▶' if is_here else ' '} {letter}", ACCENT)
        ink = LIT if is_here else TEXT if saved.summary else SOFT
        canvas.fill(Area(x + 4, 0, end - x - 4, 1), ink)
        x += 5
        *columns, last = columns_of(saved)
        for said, width in zip(columns, _COLUMNS, strict=False):
            width += (end - x - 70) // 8 if end - x > 70 else 0
            canvas.write(x, 0, canvas.clipped(said, width - 1), ink)
            x += width
        canvas.write(x, 0, canvas.squeezed(end - x, last, canvas.say(last).replace(" ", "")), ink)

    def _paint_detail(self, canvas: Canvas, area: Area) -> None:
        x, end = self._margins()
        if self._saved:
            detail = canvas.wrapped(detail_of(self._saved[self._cursor]), end - x - 5)
            for y, line in enumerate(detail[:2], 1):
                canvas.write(x + 5, y, line, SOFT)
        elif self.loader.saved is not None:
            canvas.centre(area.width // 2, area.height // 2 - 1, (NONE_SAVED, TEXT))

    def _margins(self) -> tuple[int, int]:
        width = min(_WIDEST, self.app.size.width - 2)
        left = (self.app.size.width - width) // 2
        return left, left + width
