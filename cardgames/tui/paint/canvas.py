"""A grid of cells to paint on. Text is only ever text here: nothing is parsed as markup."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from cardgames.language import Sayable
from cardgames.tui.paint import text as measure
from cardgames.tui.paint.ink import TEXT, Ink, Look
from cardgames.tui.paint.text import WIDE_TAIL

Span = tuple[str, Ink]
Phrase = tuple[Sayable, Ink]
"""A span that is not yet in any reader's words."""


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


class Canvas:
    """Messages are put in the language of its look. Whatever falls outside is cut off."""

    def __init__(self, width: int, height: int, look: Look, ink: Ink = TEXT) -> None:
        self.width, self.height, self.look = width, height, look
        self.chars = [[" "] * width for _ in range(height)]
        self.inks = [[ink] * width for _ in range(height)]
        self.has_wide = False
        self._buttons: list[tuple[int, int, int, int, str]] = []

    def say(self, said: Sayable) -> str:
        return self.look.language(said)

    def worded(self, phrases: Iterable[Phrase]) -> list[Span]:
        return [(self.say(said), ink) for said, ink in phrases]

    def width_of(self, said: Sayable) -> int:
        return measure.width(self.say(said))

    def clipped(self, said: Sayable, most: int) -> str:
        return measure.clipped(self.say(said), most)

    def wrapped(self, said: Sayable, most: int) -> list[str]:
        return measure.wrapped(self.say(said), most)

    def fitted(self, most: int, *wordings: Sayable) -> str:
        """The first wording that fits, or nothing."""
        return measure.fitted(most, *map(self.say, wordings))

    def squeezed(self, most: int, *wordings: Sayable) -> str:
        """The first wording that fits, or else as much as fits of the last."""
        return self.fitted(most, *wordings) or self.clipped(wordings[-1], most)

    def write(self, x: int, y: int, said: Sayable, ink: Ink = TEXT) -> int:
        """Returns the column after the text."""
        text = self.say(said)
        cells = measure.cells(text)
        end = x + len(cells)
        if not text.isascii() and WIDE_TAIL in cells:
            self.has_wide = True
        if 0 <= y < self.height and x < self.width and end > 0:
            if x < 0 or end > self.width:
                cells, x = cells[max(0, -x) : self.width - x], max(0, x)
            self.chars[y][x:end] = cells
            self.inks[y][x:end] = [ink] * len(cells)
        return end

    def spans(self, x: int, y: int, *spans: Phrase) -> int:
        for text, ink in spans:
            x = self.write(x, y, text, ink)
        return x

    def right(self, end: int, y: int, said: Sayable, ink: Ink = TEXT) -> None:
        self.write(end - self.width_of(said), y, said, ink)

    def centre(self, middle: int, y: int, *spans: Phrase) -> None:
        self.spans(middle - sum(self.width_of(text) for text, _ in spans) // 2, y, *spans)

    def fill(self, area: Area, ink: Ink, char: str = " ") -> None:
        for y in range(area.y, area.bottom):
            self.write(area.x, y, char * area.width, ink)

    def frame(self, area: Area, ink: Ink) -> None:
        line = "─" * (area.width - 2)
        self.write(area.x, area.y, f"╭{line}╮", ink)
        self.write(area.x, area.bottom - 1, f"╰{line}╯", ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.write(area.x, y, "│", ink)
            self.write(area.right - 1, y, "│", ink)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        first, last = max(0, -x), min(other.width, self.width - x)
        if first >= last:
            return
        self.has_wide |= other.has_wide
        for row in range(max(0, -y), min(other.height, self.height - y)):
            self.chars[y + row][x + first : x + last] = other.chars[row][first:last]
            self.inks[y + row][x + first : x + last] = other.inks[row][first:last]

    def button(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A click here does what the key does."""
        self._buttons.append((x, y, width, height, key))

    def key_at(self, x: int, y: int) -> str | None:
        for left, top, width, height, key in reversed(self._buttons):
            if left <= x < left + width and top <= y < top + height:
                return key
        return None

    def runs(self, y: int, start: int = 0, end: int | None = None) -> Iterator[Span]:
        """Part of a row, as stretches of one ink."""
        chars = self.chars[y]
        if self.look.ascii:
            chars = list(map(measure.in_ascii, chars))
        elif self.has_wide:
            chars = measure.without_halves(chars)
        for ink, stretch in groupby(self.inks[y][start:end]):
            length = len(list(stretch))
            yield "".join(chars[start : start + length]), ink
            start += length

    def __str__(self) -> str:
        rows = ("".join(text for text, _ in self.runs(y)) for y in range(self.height))
        return "\n".join(row.rstrip() for row in rows)
