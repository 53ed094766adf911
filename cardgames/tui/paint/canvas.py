"""A grid of cells to paint on. Text is only ever text here: nothing is parsed as markup."""

from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from operator import ne
from typing import NamedTuple

from cardgames.language import Sayable
from cardgames.tui.paint import text as measure
from cardgames.tui.paint.ink import TEXT, Ink, Look
from cardgames.tui.paint.text import WIDE_TAIL

Span = tuple[str, Ink]
Phrase = tuple[Sayable, Ink]
"""A span that is not yet in any reader's words."""


class Area(NamedTuple):
    """A rectangle of cells."""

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
    """A grid of cells to paint on.

    Messages are put in the language of its look. Whatever falls outside is cut off.
    """

    def __init__(self, width: int, height: int, look: Look, ink: Ink = TEXT) -> None:
        self.width, self.height, self.look = width, height, look
        self.chars = list(map(list, [[" "] * width] * height))
        self.inks = list(map(list, [[ink] * width] * height))
        self.has_wide = False
        self._buttons: list[tuple[int, int, int, int, str]] = []

    def say(self, said: Sayable) -> str:
        return said if type(said) is str else self.look.language(said)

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
        return next((text for text in map(self.say, wordings) if measure.width(text) <= most), "")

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
        text = self.say(said)
        self.write(end - measure.width(text), y, text, ink)

    def centre(self, middle: int, y: int, *spans: Phrase) -> None:
        worded = self.worded(spans)
        self.spans(middle - sum([measure.width(text) for text, _ in worded]) // 2, y, *worded)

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
        top, place, part = max(0, -y), slice(x + first, x + last), slice(first, last)
        for chars, new_chars in zip(self.chars[y + top :], other.chars[top:], strict=False):
            chars[place] = new_chars[part]
        for inks, new_inks in zip(self.inks[y + top :], other.inks[top:], strict=False):
            inks[place] = new_inks[part]

    def button(self, x: int, y: int, width: int, height: int, key: str) -> None:
        """A click here does what the key does."""
        self._buttons.append((x, y, width, height, key))

    def key_at(self, x: int, y: int) -> str | None:
        for left, top, width, height, key in reversed(self._buttons):
            if left <= x < left + width and top <= y < top + height:
                return key
        return None

    def has_same_row(self, other: "Canvas", y: int) -> bool:
        return self.chars[y] == other.chars[y] and self.inks[y] == other.inks[y]

    def shown_chars(self, y: int) -> list[str]:
        """A row as the terminal can show it."""
        if self.look.ascii:
            return list(map(measure.in_ascii, self.chars[y]))
        return measure.without_halves(self.chars[y]) if self.has_wide else self.chars[y]

    def __str__(self) -> str:
        return "\n".join("".join(self.shown_chars(y)).rstrip() for y in range(self.height))


def runs_of(chars: Sequence[str], inks: Sequence[Ink]) -> list[Span]:
    """A row, as stretches of one ink."""
    starts = [*compress(range(len(inks)), map(ne, [None, *inks], inks)), len(inks)]
    return [("".join(chars[x:end]), inks[x]) for x, end in pairwise(starts)]
