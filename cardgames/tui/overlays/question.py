"""A short list to choose from at the table: which meld, or what a joker is."""

from collections.abc import Sequence

from cardgames.language import msg, term
from cardgames.table.guide import Option
from cardgames.table.sentences import capitalised
from cardgames.tui.bindings import MOVE, span_of
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import ENTER, Key
from cardgames.tui.paint.ink import LIT, PANEL, PANEL_KEY, TEXT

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

    @property
    def _digits(self) -> dict[str, int]:
        return {str(row): number for row, number in enumerate(self._page, 1)}

    def keys(self) -> list[Key]:
        keys = [
            Key(span_of(self._digits), term("what a key does", "choose")),
            Key("▲▼", MOVE),
            Key(ENTER, term("what a key does", "this one"), "enter"),
        ]
        if len(self._choices) > _ROWS:
            keys.append(Key("◀▶", term("what a key does", "more"), "right"))
        return keys

    def answer(self, key: str) -> Option | None:
        page, count = self._page, len(self._choices)
        if key == "enter":
            return self._choices[self._cursor]
        if key in self._digits:
            return self._choices[self._digits[key]]
        if key in ("left", "right") and count > _ROWS:
            self._cursor = page.stop % count if key == "right" else (page.start - 1) % count
        elif key in ("up", "down", "left", "right"):
            self._cursor = (self._cursor + (1 if key in ("down", "right") else -1)) % count
        return None

    def paint(self, canvas: Canvas, area: Area) -> None:
        widths = (canvas.width_of(one.label) + 10 for one in self._choices)
        across, down = min(canvas.width, max(44, *widths)), len(self._page) + 2
        top = area.bottom - max(down, (area.height + down) // 2)
        canvas.fill(area, TEXT)
        box = Area((canvas.width - across) // 2, top, across, down)
        canvas.fill(box, PANEL)
        canvas.frame(box, PANEL_KEY)
        title = msg("Which way?")
        if (total := len(self._choices)) > _ROWS:
            title = msg("Which way? {number} of {total}", number=self._cursor + 1, total=total)
        canvas.write(box.x + 2, top, f" {canvas.say(title)} ", PANEL_KEY)
        for row, number in enumerate(self._page, 1):
            is_here, label = number == self._cursor, self._choices[number].label
            canvas.write(box.x + 2, top + row, f"{'▶' if is_here else ' '} {row}", PANEL_KEY)
            text = canvas.clipped(capitalised(label), across - 10)
            canvas.write(box.x + 6, top + row, f" {text} ", LIT if is_here else PANEL)
            canvas.button(box.x, top + row, across, 1, str(row))
