"""The lines under the table: what has happened, and what to do."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgames.coach.hints import AdviceWords
from cardgames.engine.game import Move
from cardgames.language import Sayable, msg
from cardgames.tui.boards.board import MESSAGE_ROWS
from cardgames.tui.paint.canvas import Canvas, Phrase, Span
from cardgames.tui.paint.ink import ACCENT, ALERT, PANEL_KEY, STRONG, TEXT
from cardgames.words.guide import Option
from cardgames.words.sentences import in_a_row

_WIDEST = 100


class Doubt(NamedTuple):
    """A move that waits for Enter."""

    choice: Option
    warning: Sayable | None


@dataclass
class Commentary:
    """A doubt comes before a hint, that before a tip, and that before the story of play."""

    story: Sayable = ""
    tip: Sayable | None = None
    hint: AdviceWords | None = None
    hinted: Move | None = None
    doubt: Doubt | None = None

    def rows(self, canvas: Canvas) -> int:
        return len(advice_lines(canvas, self.hint)) if self.hint else MESSAGE_ROWS

    def paint(self, canvas: Canvas, y: int, prompt: Phrase, notice: Sayable) -> None:
        room = canvas.width - 2
        if self.hint and not self.doubt:
            lines = advice_lines(canvas, self.hint)
        else:
            lines = canvas.worded([self._first_line(canvas), self._second_line() or prompt])
        alert: list[Span] = [(f" {line} ", ALERT) for line in canvas.wrapped(notice, room - 2)]
        rows = max(len(lines), MESSAGE_ROWS)
        lines[: len(alert)] = alert
        paint_lines(canvas, y, lines[:rows])

    def _first_line(self, canvas: Canvas) -> Phrase:
        if self.doubt:
            warning = self.doubt.warning
            return (f" {canvas.say(warning)} ", ALERT) if warning else ("", TEXT)
        if self.tip:
            return f" {canvas.say(self.tip)} ", PANEL_KEY._replace(bold=False)
        return self.story, TEXT

    def _second_line(self) -> Phrase | None:
        if self.doubt:
            return msg("Enter: {move}.  Esc: think again.", move=self.doubt.choice.label), ACCENT
        return None


def advice_lines(canvas: Canvas, advice: AdviceWords) -> list[Span]:
    room = min(canvas.width - 2, _WIDEST)
    headline, reason, comparison = advice
    moves = side_by_side(canvas, room, headline, comparison)
    why: list[Span] = [(line, STRONG) for line in canvas.wrapped(reason, room)]
    return [(moves[0], ACCENT), *((line, TEXT) for line in moves[1:]), *why]


def side_by_side(canvas: Canvas, room: int, *sentences: Sayable) -> list[str]:
    """On one line if they fit, and else each on its own."""
    if line := canvas.fitted(room, in_a_row(sentences, "  ")):
        return [line]
    return [line for said in sentences for line in canvas.wrapped(said, room)]


def paint_lines(canvas: Canvas, y: int, lines: list[Span]) -> None:
    for row, (text, ink) in enumerate(lines, y):
        canvas.centre(canvas.width // 2, row, (canvas.clipped(text, canvas.width - 2), ink))
