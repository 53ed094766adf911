"""A screen that is a list of lettered entries: things to do, to choose or to type."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cardgames.engine.players import is_printable
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT
from cardgames.tui.paint.text import clipped, wrapped
from cardgames.tui.screens.page import Page

if TYPE_CHECKING:
    from cardgames.tui.app import CardGamesApp

T = TypeVar("T")

_WIDTH = 72


class Field(NamedTuple):
    """Text to type. `accept` raises ValueError to refuse it."""

    accept: Callable[[str], object]
    limit: int


class Entry(NamedTuple):
    """Picking it does `act`, or takes one `step` through its values, or opens its `field`."""

    label: str
    value: str = ""
    note: str = ""
    act: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None
    field: Field | None = None

    @property
    def works(self) -> bool:
        return bool(self.act or self.step or self.field)


def stepped(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)]


class Form(Page):
    heading = ("", "")
    label_width = 18

    def __init__(self, app: "CardGamesApp") -> None:
        super().__init__(app)
        self.cursor = 0
        self._typed: str | None = None

    @property
    def is_typing(self) -> bool:
        return self._typed is not None

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def footer_keys(self) -> Sequence[Key]:
        if self._typed is not None:
            return [Key("Enter", "done", "enter"), Key("Esc", "cancel", "escape")]
        entries = self.entries()
        entry = entries[min(self.cursor, len(entries) - 1)]
        keys = [Key(letter_range(len(entries)), "pick"), Key("▲▼", "move")]
        if entry.step:
            keys.append(Key("◀▶", "change", "right"))
        elif entry.works:
            keys.append(Key("Enter", "type" if entry.field else entry.label.lower()[:24], "enter"))
        return [*keys, BACK, HELP]

    def draw(self, canvas: Canvas, body: Area) -> None:
        title_bar(canvas, *self.heading)
        self.draw_entries(canvas, body)
        self.draw_notice(canvas, body)

    def draw_entries(self, canvas: Canvas, area: Area) -> None:
        entries = self.entries()
        self.cursor = min(self.cursor, len(entries) - 1)
        pitch = 2 if area.height >= 2 * len(entries) + 3 else 1
        left = area.x + (area.width - _WIDTH) // 2
        top = area.y + max(0, (area.height - pitch * len(entries) - 3) // 2) + pitch - 1
        for place, entry in enumerate(entries):
            self.draw_entry(canvas, Area(left, top + pitch * place, _WIDTH, 1), place, entry)
        note = wrapped(entries[self.cursor].note, _WIDTH - 2)[:2]
        for y, line in enumerate(note, top + pitch * (len(entries) - 1) + 2):
            canvas.write(left + 2, y, line, SOFT)

    def draw_entry(self, canvas: Canvas, row: Area, place: int, entry: Entry) -> None:
        is_here = place == self.cursor
        if entry.works:
            canvas.write(row.x + 2, row.y, ascii_lowercase[place].upper(), ACCENT)
            canvas.button(*row, ascii_lowercase[place])
        if is_here:
            canvas.write(row.x, row.y, "▶", ACCENT)
        ink = SOFT if not entry.works else LIT if is_here else STRONG
        canvas.write(row.x + 4, row.y, f" {clipped(entry.label, self.label_width - 2)} ", ink)
        x, room = row.x + 5 + self.label_width, row.width - 7 - self.label_width
        if is_here and self._typed is not None:
            canvas.write(x + 2, row.y, f"{self._typed[1 - room :]}_".ljust(17), LIT)
        elif is_here and entry.step:
            canvas.spans(x, row.y, ("◀ ", ACCENT), (entry.value, STRONG), (" ▶", ACCENT))
        else:
            ink = TEXT if entry.step or entry.field else SOFT
            canvas.write(x + 2, row.y, clipped(entry.value, room), ink)

    def take_text(self, text: str) -> bool:
        if self._typed is None or (field := self.entries()[self.cursor].field) is None:
            return False
        typed = self._typed + "".join(filter(is_printable, text))
        self._typed = typed[: field.limit]
        self.notice = f"At most {field.limit} characters." if typed != self._typed else ""
        if text.endswith(("\r", "\n")) and not self.notice:
            self.respond("enter")
        return True

    def respond(self, key: str) -> None:
        entries = self.entries()
        self.cursor = min(self.cursor, len(entries) - 1)
        entry = entries[self.cursor]
        if self._typed is not None and entry.field:
            self._edit(key, self._typed, entry.field)
        elif key in ("up", "down", "wheel-up", "wheel-down"):
            self.cursor = (self.cursor + (1 if key.endswith("down") else -1)) % len(entries)
        elif key in ("left", "right") and entry.step:
            entry.step(1 if key == "right" else -1)
        elif key in ("enter", "space"):
            self.pick(entry)
        elif len(key) == 1 and key in ascii_lowercase[: len(entries)]:
            self.cursor = ascii_lowercase.index(key)
            self.pick(entries[self.cursor])
        else:
            super().respond(key)

    def pick(self, entry: Entry) -> None:
        if entry.act:
            entry.act()
        elif entry.step:
            entry.step(1)
        elif entry.field:
            self._typed = ""

    def _edit(self, key: str, typed: str, field: Field) -> None:
        if key == "backspace":
            self._typed = typed[:-1]
        elif key == "escape" or (key == "enter" and not typed):
            self._typed = None
        elif key == "enter":
            try:
                field.accept(typed)
                self._typed = None
            except ValueError as error:
                self.notice, self._typed = as_sentence(error), ""


def letter_range(count: int) -> str:
    return "A" if count == 1 else f"A-{ascii_lowercase[count - 1].upper()}"


def as_sentence(error: Exception) -> str:
    text = str(error)
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."
