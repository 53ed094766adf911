"""The lines under the table: what has happened, and what to do."""

from collections.abc import Sequence
from typing import Any

from cardgames.coach.hints import AdviceWords
from cardgames.language import Sayable, msg
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import State
from cardgames.tui.boards.board import MESSAGE_ROWS, Board
from cardgames.tui.paint.canvas import Canvas, Phrase, Span
from cardgames.tui.paint.ink import ACCENT, ALERT, PANEL_KEY, SOFT, STRONG, TEXT, Ink
from cardgames.words.sentences import in_a_row

_WIDEST = 100
_TIP = PANEL_KEY._replace(bold=False)


def lines_of(canvas: Canvas, presenter: TablePresenter, board: Board[Any]) -> list[Span]:
    """A move to confirm comes before a hint, that before a tip, and that before the story."""
    if (question := presenter.question) and question.to_confirm:
        asking = msg("Enter: {move}.  Esc: think again.", move=question.to_confirm.label)
        warning = _on_a_band(canvas, question.warning, ALERT) if question.warning else [("", TEXT)]
        return canvas.worded([*warning, (asking, ACCENT)])
    if advice := presenter.advice.words:
        return advice_lines(canvas, advice)
    first: Sequence[Phrase] = [(presenter.story, TEXT)]
    if tip := presenter.tip():
        first = _on_a_band(canvas, tip, _TIP)
    return canvas.worded([*first, _prompt(canvas, presenter, board)])


def _on_a_band(canvas: Canvas, said: Sayable, ink: Ink) -> list[Span]:
    return [(f" {line} ", ink) for line in canvas.wrapped(said, canvas.width - 4)]


def subject_of(presenter: TablePresenter) -> object:
    """All that `lines_of` depends on, besides the position and the picked cards."""
    said = presenter.story, presenter.tip(), presenter.advice.words, presenter.question
    waits = presenter.waiting_for, presenter.overdue_player, presenter.seat.table.is_paused
    return presenter.state, said, waits


def under_notice(canvas: Canvas, lines: list[Span], notice: Sayable) -> list[Span]:
    alert = _on_a_band(canvas, notice, ALERT)
    # Half of a tip would make no sense, so its other lines go too.
    rest = [("", TEXT) if alert and ink == _TIP else (text, ink) for text, ink in lines]
    return [*alert, *rest[len(alert) :]][: max(len(lines), MESSAGE_ROWS)]


def _prompt(canvas: Canvas, presenter: TablePresenter, board: Board[Any]) -> Phrase:
    seat, turn = presenter.seat, board.view.turn
    if seat.table.is_paused and seat.players:
        return msg("The table is paused. Press 5 to continue."), ACCENT
    if name := presenter.overdue_player:
        return msg("Press 5 to let the computer play for {name}.", name=name), ACCENT
    if turn is not None and presenter.state is State.CURTAIN:
        return msg("Pass the keyboard to {name}.", name=seat.names[turn]), ACCENT
    if turn is not None and presenter.in_turn:
        wordings = board.prompt().wordings(seat.names[turn] if seat.is_shared else None)
        return canvas.squeezed(canvas.width - 2, *wordings), ACCENT
    return presenter.waiting_for, SOFT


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
