"""Half-block art: two square pixels to a cell.

A drawing is rows of letters, one for each pixel. `c` is the suit's colour and `.` is the paper.
"""

from typing import Self

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.ink import Colour, Ink

_COLOURS = {
    "k": Colour.BLACK,
    "r": Colour.RED,
    "b": Colour.BLUE,
    "g": Colour.GOLD,
    "y": Colour.SHINE,
    "s": Colour.SKIN,
    "t": Colour.STEEL,
    "w": Colour.WOOD,
    "l": Colour.LEAF,
    "p": Colour.PURPLE,
    "o": Colour.PAPER,
}
_BLANK_IN_MONO = ".ys"


class Pixels:
    """A small picture, with two pixels to a cell."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [["."] * width for _ in range(height)]

    @classmethod
    def of(cls, drawing: str) -> Self:
        rows = drawing.split()
        return cls(len(rows[0]), len(rows)).stamp(drawing, 0, 0)

    def stamp(self, drawing: str, x: int | None = None, y: int | None = None) -> Self:
        """Centred, where no place is given."""
        rows = drawing.split()
        left = (self.width - len(rows[0])) // 2 if x is None else x
        top = (self.height - len(rows)) // 2 if y is None else y
        for down, row in enumerate(rows):
            for across, letter in enumerate(row):
                if letter != ".":
                    self._rows[top + down][left + across] = letter
        return self

    def paint(
        self, canvas: Canvas, x: int, y: int, paper: Colour, suit: Colour, scale: int = 1
    ) -> None:
        colours = _COLOURS | {".": paper, "c": suit}
        rows = [[p for p in row for _ in range(scale)] for row in self._rows for _ in range(scale)]
        for line in range(len(rows) // 2):
            for across, (top, low) in enumerate(zip(*rows[2 * line : 2 * line + 2], strict=True)):
                if canvas.look.mono:
                    char = " ▄▀█"[2 * (top not in _BLANK_IN_MONO) + (low not in _BLANK_IN_MONO)]
                    canvas.write(x + across, y + line, char)
                else:
                    char = " " if top == low else "▀"
                    canvas.write(x + across, y + line, char, Ink(colours[top], colours[low]))
