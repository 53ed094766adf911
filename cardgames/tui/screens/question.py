"""A short list to choose from at the table: which meld, or what a joker is."""

from collections.abc import Sequence

from cardgames.table.guide import Option
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import LIT, PANEL, PANEL_KEY, TEXT
from cardgames.tui.paint.text import clipped

_ROWS = 6


class Question:
    """It lies over the hand, whose chosen cards it names, so that the melds stay in sight."""

    def __init__(self, choices: Sequence[Option]) -> None:
        self._choices = choices
        self._cursor = 0

    @property
    def _page(self) -> range:
        first = self._cursor // _ROWS * _ROWS
        return range(first, min(first + _ROWS, len(self._choices)))

    def keys(self) -> list[Key]:
        digits = Key(f"1-{len(self._page)}" if len(self._page) > 1 else "1", "choose")
        keys = [digits, Key("▲▼", "move"), Key("Enter", "this one", "enter")]
        if len(self._choices) > _ROWS:
            keys.append(Key("◀▶", "more", "right"))
        return [*keys, Key("Esc", "cancel", "escape")]

    def answer(self, key: str) -> Option | None:
        page, count = self._page, len(self._choices)
        if key == "enter":
            return self._choices[self._cursor]
        if key in [str(number + 1) for number in range(len(page))]:
            return self._choices[page[int(key) - 1]]
        if key in ("left", "right") and count > _ROWS:
            self._cursor = page.stop % count if key == "right" else (page.start - 1) % count
        elif key in ("up", "down", "left", "right"):
            self._cursor = (self._cursor + (1 if key in ("down", "right") else -1)) % count
        return None

    def paint(self, canvas: Canvas, area: Area) -> None:
        across = min(
            canvas.width, max(44, *(canvas.width_of(one.label) + 10 for one in self._choices))
        )
        down = len(self._page) + 2
        top = area.bottom - max(down, (area.height + down) // 2)
        canvas.fill(area, TEXT)
        box = Area((canvas.width - across) // 2, top, across, down)
        canvas.fill(box, PANEL)
        canvas.frame(box, PANEL_KEY)
        more = f" {self._cursor + 1} of {len(self._choices)}" * (len(self._choices) > _ROWS)
        canvas.write(box.x + 2, top, f" Which way?{more} ", PANEL_KEY)
        for row, number in enumerate(self._page, 1):
            is_here, label = number == self._cursor, canvas.say(self._choices[number].label)
            canvas.write(box.x + 2, top + row, f"{'▶' if is_here else ' '} {row}", PANEL_KEY)
            text = clipped(label[:1].upper() + label[1:], across - 10)
            canvas.write(box.x + 6, top + row, f" {text} ", LIT if is_here else PANEL)
            canvas.button(box.x, top + row, across, 1, str(row))
