"""A list of lettered entries: things to do, to choose or to type."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_lowercase
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.widgets import OptionList

from cardgames.language import Sayable
from cardgames.presenters.fields import Field
from cardgames.tui.bindings import MOVE, shown
from cardgames.tui.paint.canvas import Span
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT
from cardgames.tui.paint.text import cells, clipped, width
from cardgames.tui.terminal.app import TerminalApp
from cardgames.tui.terminal.palette import in_ink

_LEAD = 4
"""The columns for the cursor and the letter."""
_LEAST_LABEL = 10


class TypedText(NamedTuple):
    """Text to type, starting from `text`. `accept` raises ValueError to refuse it."""

    accept: Callable[[str], object]
    limit: int
    text: str = ""


class ListEntry(NamedTuple):
    """An entry of a menu or a form.

    Picking it does `act`, or takes one `step` through its values, or opens its `field`. `verb` is
    what the footer says of Enter.
    """

    label: Sayable
    value: Sayable = ""
    note: Sayable = ""
    act: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None
    field: TypedText | None = None
    letter: str = ""
    verb: Sayable = ""

    @property
    def works(self) -> bool:
        return bool(self.act or self.step or self.field)


def lettered(entries: Iterable[ListEntry]) -> list[ListEntry]:
    """From A, in order. Any past Z are reached by the cursor."""
    letters = iter(ascii_lowercase)
    return [entry._replace(letter=next(letters, "")) for entry in entries]


def entry_for(field: Field) -> ListEntry:
    if field.choices:
        return ListEntry(field.label, field.shown, field.note, step=field.step)
    typed = TypedText(field.change, field.limit, field.value)
    return ListEntry(field.label, field.shown, field.note, field=typed)


class EntryList(OptionList):
    """A list of lettered entries.

    The cursor is a mark as well as a colour, so it is part of each option's text.
    """

    BINDINGS: ClassVar[list[BindingType]] = [shown("down", "cursor_down", MOVE, "▲▼")]

    app: TerminalApp

    class Resized(Message):
        """The message that the list has a new size."""

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._rows: list[list[Span]] = []
        self._label_width = _LEAST_LABEL
        self._pitch = 1

    def show(self, entries: Sequence[ListEntry], cursor: int | None, *, pitch: int) -> None:
        say = self.app.look.language
        self._label_width = max(_LEAST_LABEL, *(width(say(entry.label)) for entry in entries))
        rows = [self._row(entry, place == cursor) for place, entry in enumerate(entries)]
        is_same_shape = (len(rows), pitch) == (len(self._rows), self._pitch)
        old, self._rows, self._pitch = self._rows, rows, pitch
        with self.prevent(OptionList.OptionHighlighted):
            if is_same_shape:
                for place, row in enumerate(rows):
                    if row != old[place]:
                        self.replace_option_prompt_at_index(place, self._prompt(place))
            else:
                self.set_options(map(self._prompt, range(len(rows))))
            self.highlighted = cursor

    def _prompt(self, place: int) -> Content:
        """Built from parts, so that nobody's name is read as markup or reaches the screen raw."""
        parts = (("".join(cells(text)), in_ink(ink)) for text, ink in self._rows[place])
        gap = self._pitch - 1 if place + 1 < len(self._rows) else 0
        return Content.assemble(*parts, "\n " * gap)

    def width_for(self, entries: Sequence[ListEntry]) -> int:
        """The columns in which no value is shortened."""
        say = self.app.look.language
        return self._value_column + max(width(say(entry.value)) for entry in entries)

    @property
    def _value_column(self) -> int:
        return _LEAD + self._label_width + 5

    def value_region(self, place: int) -> Region:
        """Where on the screen an entry's value is."""
        x = self._value_column
        y = place * self._pitch - self.scroll_offset.y
        return Region(x, y, max(0, self.size.width - x), 1).translate(self.content_region.offset)

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def _row(self, entry: ListEntry, is_here: bool) -> list[Span]:
        say = self.app.look.language
        label, letter = say(entry.label), entry.letter.upper() if entry.works else ""
        room = (self.scrollable_content_region.width or 80) - self._value_column
        row = [
            (f"{'▶' if is_here else ' '} {letter:1} ", ACCENT),
            (f" {label} ", SOFT if not entry.works else LIT if is_here else STRONG),
            (" " * (self._label_width - width(label) + 1), TEXT),
        ]
        if is_here and entry.step:
            value = clipped(say(entry.value), room - 2)
            return [*row, ("◀ ", ACCENT), (value, STRONG), (" ▶", ACCENT)]
        ink = TEXT if entry.step or (entry.field and entry.field.text) else SOFT
        return [*row, (f"  {clipped(say(entry.value), max(0, room))}", ink)]
