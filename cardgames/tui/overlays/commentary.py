"""The two lines under the table: what has happened, and what to do."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgames.engine.game import Move
from cardgames.language import Sayable, msg
from cardgames.table.guide import Option
from cardgames.tui.boards.board import MESSAGE_ROWS
from cardgames.tui.paint.canvas import Canvas, Phrase, Span
from cardgames.tui.paint.ink import ACCENT, ALERT, PANEL_KEY, STRONG, TEXT


class Doubt(NamedTuple):
    """A move that waits for Enter."""

    choice: Option
    warning: Sayable | None


class Advice(NamedTuple):
    """A hint as the table shows it. It has no move while the coach is thinking."""

    words: Sayable
    reason: Sayable = ""
    move: Move | None = None


@dataclass
class Commentary:
    """A doubt comes before a hint, that before a tip, and that before the story of play."""

    story: Sayable = ""
    tip: Sayable | None = None
    hint: Advice | None = None
    doubt: Doubt | None = None

    def paint(self, canvas: Canvas, y: int, prompt: Phrase, notice: Sayable) -> None:
        room = canvas.width - 2
        lines = canvas.worded([self._first_line(canvas), self._second_line() or prompt])
        alert: list[Span] = [(f" {line} ", ALERT) for line in canvas.wrapped(notice, room - 2)]
        lines[: len(alert)] = alert
        if self.hint and not (self.doubt or alert):
            # A long reason borrows the rows above, for as long as the hint is shown.
            *above, last = canvas.wrapped(self.hint.reason, room) or [""]
            lines[0] = last, STRONG
            for row, text in enumerate(above, y - len(above)):
                canvas.write(0, row, " " * canvas.width, STRONG)
                canvas.centre(canvas.width // 2, row, (text, STRONG))
        for row, (text, ink) in enumerate(lines[:MESSAGE_ROWS], y):
            canvas.centre(canvas.width // 2, row, (canvas.clipped(text, room), ink))

    def _first_line(self, canvas: Canvas) -> Phrase:
        if self.doubt:
            warning = self.doubt.warning
            return (f" {canvas.say(warning)} ", ALERT) if warning else ("", TEXT)
        if self.hint:
            return self.hint.reason, STRONG
        if self.tip:
            return f" {canvas.say(self.tip)} ", PANEL_KEY._replace(bold=False)
        return self.story, TEXT

    def _second_line(self) -> Phrase | None:
        if self.doubt:
            return msg("Enter: {move}.  Esc: think again.", move=self.doubt.choice.label), ACCENT
        return (self.hint.words, ACCENT) if self.hint else None
