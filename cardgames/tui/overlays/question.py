"""A short list to choose from at the table: which meld, what a joker is, or whom to mute."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from cardgames.language import Sayable, msg, term
from cardgames.tui.bindings import MOVE, span_of
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import ENTER, Key
from cardgames.tui.paint.ink import LIT, PANEL, PANEL_KEY, TEXT
from cardgames.words.sentences import capitalised

ROWS = 6


class Labelled(Protocol):
    """Anything that can be an entry of an option menu."""

    @property
    def label(self) -> Sayable: ...


C = TypeVar("C", bound=Labelled)


class OptionMenu(Generic[C]):
    """A numbered list in a frame. It lies over the hand, so that the melds stay in sight."""

    def __init__(self, choices: Sequence[C], title: Sayable) -> None:
        self._choices, self._title = choices, title
        self._cursor = 0

    @property
    def _page(self) -> range:
        first = self._cursor // ROWS * ROWS
        return range(first, min(first + ROWS, len(self._choices)))

    @property
    def _digits(self) -> dict[str, int]:
        return {str(row): number for row, number in enumerate(self._page, 1)}

    def keys(self) -> list[Key]:
        keys = [
            Key(span_of(self._digits), term("what a key does", "choose")),
            Key("▲▼", MOVE),
            Key(ENTER, term("what a key does", "this one"), "enter"),
        ]
        if len(self._choices) > ROWS:
            keys.append(Key("◀▶", term("what a key does", "more"), "right"))
        return keys

    def answer(self, key: str) -> C | None:
        page, count = self._page, len(self._choices)
        if key == "enter":
            return self._choices[self._cursor]
        if key in self._digits:
            return self._choices[self._digits[key]]
        if key in ("left", "right") and count > ROWS:
            self._cursor = page.stop % count if key == "right" else (page.start - 1) % count
        elif key in ("up", "down", "left", "right"):
            self._cursor = (self._cursor + (1 if key in ("down", "right") else -1)) % count
        return None

    def paint(self, canvas: Canvas, area: Area) -> None:
        widths = (canvas.width_of(one.label) + 10 for one in self._choices)
        least = max(44, canvas.width_of(self._title) + 6)
        across, down = min(canvas.width, max(least, *widths)), len(self._page) + 2
        top = area.bottom - max(down, (area.height + down) // 2)
        canvas.fill(area, TEXT)
        box = Area((canvas.width - across) // 2, top, across, down)
        canvas.fill(box, PANEL)
        canvas.frame(box, PANEL_KEY)
        canvas.write(box.x + 2, top, f" {canvas.say(self._title)} ", PANEL_KEY)
        if (total := len(self._choices)) > ROWS:
            place = msg("{number} of {total}", number=self._cursor + 1, total=total)
            canvas.right(box.right - 2, box.bottom - 1, f" {canvas.say(place)} ", PANEL_KEY)
        for row, number in enumerate(self._page, 1):
            is_here, label = number == self._cursor, self._choices[number].label
            canvas.write(box.x + 2, top + row, f"{'▶' if is_here else ' '} {row}", PANEL_KEY)
            text = canvas.clipped(capitalised(label), across - 10)
            canvas.write(box.x + 6, top + row, f" {text} ", LIT if is_here else PANEL)
            canvas.button(box.x, top + row, across, 1, str(row))
