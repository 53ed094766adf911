"""The talk line, under what has been said and the stock phrases."""

from typing import ClassVar

from rich.cells import chop_cells
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input

from cardgames.host.errors import Refused
from cardgames.host.tables.table_actions import TableActions
from cardgames.host.tables.talk import MOST_CHARACTERS, TalkLine
from cardgames.language import Sayable, msg, plural, term
from cardgames.tui.bindings import hidden, shown
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.ink import ALERT, LIT, PANEL, PANEL_KEY
from cardgames.tui.paint.text import cells, clipped, wrapped
from cardgames.tui.widgets.canvas_view import CanvasView, KeyClicked
from cardgames.tui.widgets.line_view import LineView
from cardgames.tui.widgets.panel import Panel
from cardgames.tui.widgets.text_field import TextField

_PHRASE = "phrase "
_LEAST_ROWS = 6
"""As many as the stylesheet shows, so that the latest is always at the bottom."""


class TalkPanel(Panel):
    """The talk line, with what has been said above it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "send", term("what a key does", "send"), first=True),
        shown("tab", "next_phrase", term("what a key does", "phrase"), first=True),
        shown("up", "earlier(1)", term("what a key does", "earlier"), "▲▼", first=True),
        hidden("down", "earlier(-1)", first=True),
        hidden("pageup", "earlier(5)", first=True),
        hidden("pagedown", "earlier(-5)", first=True),
        shown("escape", "close", term("what a key does", "close"), first=True),
    ]

    takes_text = is_reused = True

    def __init__(self, actions: TableActions, draft: str = "") -> None:
        super().__init__()
        self._actions = actions
        self._said = LineView(self._paint_said)
        self._phrases = CanvasView(self._paint_phrases, id="phrases")
        self.field = TextField(draft, MOST_CHARACTERS)
        self.field.select_on_focus = False
        self._rows: list[list[Span]] = []
        self._phrase: str | None = None
        self._refusal: Sayable = ""

    def compose(self) -> ComposeResult:
        yield self._said
        yield self._phrases
        yield self.field

    def clear(self) -> None:
        self.field.clear()
        self._phrase, self._refusal = None, ""

    def opened(self) -> None:
        self.field.cursor_position = len(self.field.value)
        self.screen.set_focus(self.field, scroll_visible=False)
        self._said.anchor()
        self.update()

    def update(self) -> None:
        rows = [row for line in self._actions.lines() for row in self._rows_of(line)]
        rows = rows or [[(self.app.look.language(msg("Nothing has been said yet.")), PANEL)]]
        rows = [[]] * (_LEAST_ROWS - len(rows)) + rows
        if rows != self._rows:
            self._rows = rows
            self._said.show(len(rows))
        self._phrases.repaint()

    def _rows_of(self, line: TalkLine) -> list[list[Span]]:
        words, room = self.app.look.language(line.words), self.app.size.width - 3
        if line.speaker is None:
            return [[(row, PANEL)] for row in wrapped(words, room)]
        name = f"{clipped(line.speaker, room // 2)}: "
        indent = len(cells(name))
        first, *rest = _in_rows(words, room - indent)
        return [[(name, PANEL_KEY), (first, PANEL)], *([(" " * indent + r, PANEL)] for r in rest)]

    def _paint_said(self, canvas: Canvas, row: int) -> None:
        canvas.fill(Area(0, 0, canvas.width, 1), PANEL)
        canvas.spans(1, 0, *self._rows[row])

    def _paint_phrases(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, PANEL)
        if self._refusal:
            canvas.write(1, 1, f" {canvas.say(self._refusal)} ", ALERT)
            return
        x, y = 1, 0
        for key, words in self._actions.phrases().items():
            label = f"[{canvas.say(words)}]"
            if x + canvas.width_of(label) >= area.width:
                x, y = 1, y + 1
            end = canvas.write(x, y, label, LIT if key == self._phrase else PANEL_KEY)
            canvas.button(x, y, end - x, 1, _PHRASE + key)
            x = end + 1

    def on_key_clicked(self, clicked: KeyClicked) -> None:
        clicked.stop()
        self._phrase = clicked.key.removeprefix(_PHRASE)
        self.action_send()

    def on_input_changed(self, changed: Input.Changed) -> None:
        self._phrase = None
        if len(changed.value) < MOST_CHARACTERS:
            self._refusal = ""
        self._phrases.repaint()

    def on_input_submitted(self) -> None:
        self.action_send()

    def on_text_field_overflowed(self) -> None:
        self._refusal = plural(
            "A message can have {count} character at most.",
            "A message can have {count} characters at most.",
            MOST_CHARACTERS,
        )
        self._phrases.repaint()

    def action_next_phrase(self) -> None:
        keys = [None, *self._actions.phrases()]
        place = keys.index(self._phrase) if self._phrase in keys else 0
        self._phrase, self._refusal = keys[(place + 1) % len(keys)], ""

    def action_earlier(self, rows: int) -> None:
        self._said.release_anchor()
        self._said.scroll_by(-rows)

    def action_send(self) -> None:
        try:
            if self._phrase:
                self._actions.say_phrase(self._phrase)
            else:
                self._actions.say(self.field.value)
        except Refused as refusal:
            self._refusal = refusal.message
            self._phrases.repaint()
        else:
            self.action_close()


def _in_rows(words: str, room: int) -> list[str]:
    """A word that is longer than a row goes on in the next, so that nothing said is lost."""
    pieces = (piece for word in words.split() for piece in chop_cells(word, room))
    return wrapped(" ".join(pieces), room) or [""]
