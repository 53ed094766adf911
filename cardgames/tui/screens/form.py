"""A screen that is a list of lettered entries."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import OptionList

from cardgames.language import Sayable, message_of, plural, term
from cardgames.tui.bindings import BACK, CANCEL, HELP, PICK, hidden, shown, span_of
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import SOFT
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import EntryList, ListEntry, TypedText

if TYPE_CHECKING:
    from cardgames.tui.widgets.text_field import TextField

_BARS_AND_NOTE = 5
_LEAST_FIELD = 18
_CARDS_MARGIN = 4
_WHILE_TYPING = ("submit", "stop_typing")

FORM_BINDINGS: list[BindingType] = [
    shown("right", "step(1)", term("what a key does", "change"), "◀▶", first=True),
    hidden("left", "step(-1)"),
    shown("enter", "pick", term("what a key does", "open"), first=True),
    shown("enter", "submit", term("what a key does", "done"), first=True),
    hidden("enter", "step(1)", first=True),
    hidden("space", "step(1)"),
    hidden("space", "pick"),
    shown("escape", "stop_typing", CANCEL),
    BACK,
    hidden("backspace", "back"),
    HELP,
    hidden("0", "menu"),
]


class FormScreen(BaseScreen):
    """A screen that is a list of lettered entries.

    A subclass gives `entries`, which are asked for afresh whenever they are needed.
    """

    AUTO_FOCUS = "EntryList"
    BINDINGS: ClassVar[list[BindingType]] = FORM_BINDINGS

    rows_above = 0

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.cursor = 0
        self.list = EntryList()
        self._typing: tuple[TextField, TypedText] | None = None

    def entries(self) -> Sequence[ListEntry]:
        raise NotImplementedError

    def cards(self) -> Canvas | None:
        """A picture for the right of the list."""
        return None

    @property
    def entry(self) -> ListEntry:
        entries = self.entries()
        return entries[min(self.cursor, len(entries) - 1)]

    def compose_body(self) -> ComposeResult:
        with Container(id="body"):
            yield from self.compose_above()
            with Container(id="form"):
                yield self.list
                yield CanvasView(self._paint_cards, id="cards")
            yield CanvasView(self._paint_note, id="note")

    def compose_above(self) -> ComposeResult:
        yield from ()

    def update(self) -> None:
        self.cursor = min(self.cursor, len(self.entries()) - 1)
        self.lay_out(self.entries())
        for view in self.query("#body CanvasView").results(CanvasView):
            view.repaint()
        if self._typing:
            field, limit = self._typing[0], self._typing[1].limit
            place = self.list.value_region(self.list.highlighted or 0)
            field.styles.offset = place.offset
            covered = cell_len(self.app.look.language(self.entry.value))
            field.styles.width = min(place.width, max(_LEAST_FIELD, 2 * limit + 1, covered))

    def lay_out(self, entries: Sequence[ListEntry]) -> None:
        rows = self.app.size.height - _BARS_AND_NOTE - self.rows_above
        pitch = 2 if rows >= 2 * len(entries) else 1
        self.list.show(entries, self.cursor, pitch=pitch)
        cards = self.cards()
        height = max(pitch * (len(entries) - 1) + 1, cards.height if cards else 0)
        self.query_one("#form").styles.height = min(rows, height)
        self.query_one("#cards").styles.width = cards.width + _CARDS_MARGIN if cards else 0

    def _paint_cards(self, canvas: Canvas, area: Area) -> None:
        if cards := self.cards():
            canvas.paste(0, (area.height - cards.height) // 2, cards)

    def _paint_note(self, canvas: Canvas, area: Area) -> None:
        for y, line in enumerate(canvas.wrapped(self.entry.note, area.width - 2)[:2], 1):
            canvas.write(2, y, line, SOFT)

    def unbound_keys(self) -> Iterable[Key]:
        if not self._typing:
            yield Key(span_of(entry.letter for entry in self.entries()), PICK)

    def describe(self, binding: Binding) -> Sayable:
        if binding.action != "pick":
            return super().describe(binding)
        entry = self.entry
        return (
            term("what a key does", "type")
            if entry.field
            else entry.verb or super().describe(binding)
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._typing or action in _WHILE_TYPING:
            return bool(self._typing) and action in _WHILE_TYPING
        if action == "step":
            return self.entry.step is not None
        if action == "pick":
            return bool(self.entry.act or self.entry.field)
        return True

    def on_key(self, event: events.Key) -> None:
        letters = [entry.letter for entry in self.entries()]
        if event.key in letters and not self._typing:
            event.stop()
            self.choose(letters.index(event.key))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.move_to(self.place_of(event.option_index))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.choose(self.place_of(event.option_index))

    def on_entry_list_resized(self) -> None:
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if self._typing and self.focused is self.list:
            self.action_stop_typing()

    def place_of(self, option: int) -> int:
        return option

    def move_to(self, place: int) -> None:
        self.cursor = place
        self.redraw()

    def choose(self, place: int) -> None:
        self.move_to(place)
        self.action_stop_typing()
        if self.entry.step:
            self.action_step(1)
        else:
            self.action_pick()

    def action_move(self, by: int) -> None:
        if not self._typing:
            self.move_to((self.cursor + by) % len(self.entries()))

    def action_step(self, by: int) -> None:
        if step := self.entry.step:
            step(by)

    def action_pick(self) -> None:
        entry = self.entry
        if entry.act:
            entry.act()
        elif entry.field:
            from cardgames.tui.widgets.text_field import TextField

            field = TextField(entry.field.text, entry.field.limit)
            self._typing = (field, entry.field)
            self.lay_over(field)
            self.set_focus(field, scroll_visible=False)

    def action_submit(self) -> None:
        """What is refused stays, to be corrected."""
        if self._typing is None:
            return
        typed, field = self._typing[0].value, self._typing[1]
        try:
            if typed:
                field.accept(typed)
        except ValueError as refusal:
            self.say(message_of(refusal))
        else:
            self.action_stop_typing()

    def on_input_submitted(self) -> None:
        self.action_submit()

    def on_text_field_overflowed(self, event: "TextField.Overflowed") -> None:
        self.say(plural("At most {count} character.", "At most {count} characters.", event.limit))

    def action_stop_typing(self) -> None:
        if self._typing:
            (field, _), self._typing = self._typing, None
            self.set_focus(self.list, scroll_visible=False)
            field.remove()
            self.redraw()
