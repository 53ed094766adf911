"""One score pad: its sheet, and under it whatever the pad asks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from cardgames.language import Problem, Sayable, joined, msg, plural, term
from cardgames.scorepad import words
from cardgames.scorepad.counting import PadEntry
from cardgames.scorepad.lines import MAX_LINE, read_entry, written
from cardgames.scorepad.pad import AskEntry, AskIfSure, AskWhoWasFirst, Pad, Won
from cardgames.scorepad.picking import Picking
from cardgames.scorepad.tally import Cell
from cardgames.tui.bindings import BACK, CANCEL, KEEP, hidden, shown, span_of
from cardgames.tui.paint import trophy
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, ALERT, SOFT, STRONG, TEXT, seat_ink
from cardgames.tui.paint.pad import paint_pad
from cardgames.tui.paint.text import width, wrapped
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.screens.pad.picker import PickerScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.map_view import MapView
from cardgames.tui.widgets.text_field import TextField

_WIDTH = 76
_LONGEST_NAME = 20
_MOST_DOUBT_LINES = 6


class _EntryField(TextField):
    """Leaves to the screen the signs that are part of no entry."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character not in ("?", "<") and super().check_consume_key(key, character)


class PadScreen(BaseScreen):
    """One score pad: its sheet, and under it whatever the pad asks."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "enter", term("what a key does", "done"), first=True),
        shown("enter", "insist", KEEP, first=True),
        shown("tab", "pick", term("what a key does", "pick cards"), first=True),
        shown("up", "move(-1, 0)", term("what a key does", "correct"), "▲▼◀▶", first=True),
        hidden("down", "move(1, 0)", first=True),
        hidden("left", "move(0, -1)", first=True),
        hidden("right", "move(0, 1)", first=True),
        shown("less_than_sign", "undo", term("what a key does", "undo"), first=True),
        shown("escape", "cancel", CANCEL),
        hidden("backspace", "cancel"),
        BACK,
        shown("question_mark", "help", term("what a key does", "help"), first=True),
        hidden("0", "menu"),
    ]

    def __init__(self, viewer: Viewer, pad: Pad) -> None:
        super().__init__(viewer)
        self.pad = pad
        self.notice = pad.warning or ""
        self._field = _EntryField("", MAX_LINE)
        self._field.select_on_focus = False
        self._question = CanvasView(self._paint_question, id="question")
        self._name_view = CanvasView(self._paint_name, id="name")
        self._line = Container(self._name_view, self._field, id="line")

    def heading(self) -> Heading:
        return Heading(words.PAD, words.goal(self.pad.tally))

    def compose_body(self) -> ComposeResult:
        yield MapView(self._paint_sheet, self._go_to)
        yield self._question
        yield self._line
        yield CanvasView(self._paint_count, id="count")

    def update(self) -> None:
        asking = self.pad.asking
        is_won, is_typed = isinstance(asking, Won), isinstance(asking, AskEntry | AskIfSure)
        self._question.styles.height = 1 + (trophy.ROWS if is_won else len(self._lines()))
        self._line.display = is_typed
        self._line.styles.padding = (0, self._margin)
        self._name_view.styles.width = min(_LONGEST_NAME, width(self._whose())) + 1
        self.set_focus(self._field if isinstance(asking, AskEntry) else None, scroll_visible=False)
        for view in self.query("MapView, #question, #name, #count").results(CanvasView):
            view.repaint()

    def unbound_keys(self) -> Iterable[Key]:
        if seats := self._answers:
            yield Key(span_of(seats), term("what a key does", "choose"))

    def is_in_footer(self, binding: Binding) -> bool:
        return binding.action != "enter" or bool(self._field.value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        asking, is_busy = self.pad.asking, bool(self._field.value)
        can_cancel = is_busy or self.pad.is_correcting or isinstance(asking, AskIfSure)
        return {
            "enter": isinstance(asking, AskEntry),
            "pick": isinstance(asking, AskEntry | AskIfSure),
            "insist": isinstance(asking, AskIfSure),
            "move": bool(self.pad.tally.deals) and not is_busy,
            "undo": bool(self.pad.tally.deals) and not can_cancel,
            "cancel": can_cancel,
            "back": not can_cancel,
            "menu": not can_cancel,
        }.get(action, True)

    def on_key(self, event: events.Key) -> None:
        if event.key in self._answers:
            with self._writing():
                self.pad.name_first(self._answers[event.key])

    def on_input_changed(self) -> None:
        self.redraw()

    def on_input_submitted(self) -> None:
        self.action_enter()

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_text_field_overflowed(self, event: TextField.Overflowed) -> None:
        self.say(plural("At most {count} character.", "At most {count} characters.", event.limit))

    def action_enter(self) -> None:
        if self._field.value.strip():
            with self._writing():
                self.pad.type_in(self._field.value, self.app.look.language)

    def action_insist(self) -> None:
        with self._writing():
            self.pad.insist()

    def action_undo(self) -> None:
        """What is taken back is left in the line, so that Enter restores it."""
        before = self.pad.tally
        with self._writing():
            self.pad.undo()
        if (cell := self.pad.cell) and (entry := before.entry(cell)) is not None:
            self._fill(written(entry))

    def action_move(self, deals: int, seats: int) -> None:
        self.pad.move(deals, seats)

    def action_cancel(self) -> None:
        if isinstance(self.pad.asking, AskIfSure):
            self.pad.withdraw()
        elif self._field.value:
            self._fill("")
        else:
            self.pad.go_to(None)

    def action_pick(self) -> None:
        self.pad.withdraw()
        tally, cell = self.pad.tally, self.pad.cell
        assert cell is not None
        picking = Picking(tally, cell, self._typed() or tally.entry(cell))
        self.app.push_screen(PickerScreen(self.viewer, tally, picking, self._enter_picked))

    def _enter_picked(self, entry: PadEntry) -> None:
        self._fill(written(entry))
        with self._writing():
            self.pad.enter(entry)

    def _go_to(self, cell: Cell) -> None:
        if not self._field.value:
            self.pad.go_to(cell)
            self.redraw()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """What is refused or doubted stays in the line, to be corrected."""
        try:
            yield
        except Problem as refusal:
            self.say(refusal.message)
            return
        if not isinstance(self.pad.asking, AskEntry):
            self.guard()
        if not isinstance(self.pad.asking, AskIfSure):
            self._fill("")
        self.say(self.pad.warning or "")

    def _fill(self, text: str) -> None:
        self._field.value = text
        self._field.cursor_position = len(text)

    def _typed(self) -> PadEntry | None:
        with suppress(Problem):
            return read_entry(self.pad.tally.counting, self._field.value, self.app.look.language)
        return None

    @property
    def _answers(self) -> dict[str, int]:
        seats = asking.seats if isinstance(asking := self.pad.asking, AskWhoWasFirst) else ()
        return {str(number): seat for number, seat in enumerate(seats, 1)}

    @property
    def _margin(self) -> int:
        return (self.app.size.width - _WIDTH) // 2

    def _whose(self) -> str:
        cell = self.pad.cell
        return self.app.look.language(self.pad.tally.names[cell.seat]) if cell else ""

    def _lines(self) -> list[Span]:
        tally, say = self.pad.tally, self.app.look.language
        match self.pad.asking:
            case AskEntry(cell, was):
                said = words.dealer(tally, cell.deal)
                if tally.is_tied and was is None:
                    said = joined([words.TIED, said], " ")
                return [(line, TEXT) for line in wrapped(say(said), _WIDTH)]
            case AskIfSure(doubts=doubts):
                lines = wrapped(say(joined((doubt.text for doubt in doubts), " ")), _WIDTH)
                return [(line, ALERT) for line in (*lines[:_MOST_DOUBT_LINES], say(words.KEEP_IT))]
        names = (f"  {key}  {say(tally.names[seat])}" for key, seat in self._answers.items())
        return [(say(words.who_was_first(tally)), ACCENT), *((name, STRONG) for name in names)]

    def _paint_sheet(self, canvas: Canvas, area: Area) -> dict[Area, Cell]:
        return paint_pad(canvas, area, self.pad.tally, self.pad.cell)

    def _paint_question(self, canvas: Canvas, area: Area) -> None:
        tally = self.pad.tally
        if isinstance(asking := self.pad.asking, Won):
            points = plural("{count} point", "{count} points", tally.totals[asking.seat])
            banner = area._replace(y=1, height=trophy.ROWS)
            trophy.celebrate(canvas, banner, words.won(tally, asking.seat), points, 0)
            return
        for y, (line, ink) in enumerate(self._lines(), 1):
            canvas.fill(Area(0, y, area.width, 1), ink)
            canvas.write(self._margin, y, line, ink)
            if str(y - 1) in self._answers:
                canvas.button(0, y, area.width, 1, str(y - 1))

    def _paint_name(self, canvas: Canvas, area: Area) -> None:
        if cell := self.pad.cell:
            name = canvas.clipped(self._whose(), area.width - 1)
            canvas.write(0, 0, name, seat_ink(cell.seat, bold=True))

    def _paint_count(self, canvas: Canvas, area: Area) -> None:
        for y, line in enumerate(canvas.wrapped(self._count(), _WIDTH)[: area.height]):
            canvas.write(self._margin, y, line, SOFT)

    def _count(self) -> Sayable:
        """What the line comes to as it is typed, or else what could be typed."""
        tally, cell = self.pad.tally, self.pad.cell
        if cell is None:
            is_cut_short = not all(row.counts for row in tally.rows)
            return (
                msg("What was entered after the match ended is not counted.")
                if is_cut_short
                else ""
            )
        if isinstance(typed := self._typed(), tuple):
            return words.counted(tally.counting, typed)
        if (was := tally.entry(cell)) is not None:
            return msg(
                "The entry is now {entry}. Type the right points, or pick the cards.",
                entry=written(was),
            )
        return tally.counting.how_to_type
