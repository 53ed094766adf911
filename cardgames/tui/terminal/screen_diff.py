"""Sends what Textual has composed in few bytes, for slow links.

Textual redraws a changed line from its first column, and caches escape codes on styles that
guests with different terminals share. Here only changed cells are sent, in each style's own depth.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, count, groupby, repeat
from operator import mul, sub
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from cardgames.tui.paint.text import WIDE_TAIL, cells, without_halves

Pen = str
"""Weight, colour and background as their codes, with spaces between."""

_CELL = 4
"""Bytes, in the numbers by which rows are compared."""
_CHANGED = re.compile(b"[^\0]+(?:\0{1,5}[^\0]+)*")
"""Changed cells, and any gap between them that is cheaper to rewrite than to jump over."""

_BRIGHT = frozenset(map(str, range(90, 98)))
"""The Linux console shows these colours by turning bold on, so weight and colour go together."""

_PLAIN = "22 27"
_pen_numbers = count()


class _Update(NamedTuple):
    """Stretches to write, each from a column, and the pens that the first and last are in."""

    stretches: list[tuple[int, str]]
    first_pen: Pen
    last_pen: Pen


class Row:
    """A line of the screen as a terminal needs it: runs of text, each in one pen."""

    __slots__ = ("_chars", "_ends", "_inks", "_pens", "_text")

    def __init__(self, texts: Sequence[str], pens: Sequence[Pen], width: int) -> None:
        self._pens = tuple(pens)
        self._chars: int | None = None
        text, lengths = "".join(texts), list(map(len, texts))
        self._text: Sequence[str] = text
        if len(text) == width and _is_one_cell_each(text):
            self._chars = int.from_bytes(text.encode("utf-32-le"))
        else:
            runs = list(map(cells, texts))
            self._text, lengths = [cell for run in runs for cell in run], list(map(len, runs))
        self._ends = tuple(accumulate(lengths))
        self._inks = int.from_bytes(b"".join(map(mul, map(_number_of, pens), lengths)))

    @classmethod
    def of_cells(cls, chars: list[str], pens: list[Pen]) -> "Row":
        chars, texts, x = without_halves(chars) if WIDE_TAIL in chars else chars, [], 0
        runs = [(pen, len(list(run))) for pen, run in groupby(pens)]
        for _, length in runs:
            texts.append("".join(chars[x : (x := x + length)]))
        return cls(texts, [pen for pen, _ in runs], len(chars))

    def cells(self) -> tuple[list[str], list[Pen]]:
        lengths = map(sub, self._ends, [0, *self._ends])
        return list(self._text), list(chain(*map(repeat, self._pens, lengths)))

    def update_from(self, old: "Row | None") -> _Update | None:
        return self._update(self._differences_from(old) if old else [(0, len(self._text))])

    def _differences_from(self, old: "Row") -> list[tuple[int, int]]:
        width = len(self._text)
        if self._chars is None or old._chars is None:
            return [] if (self._text, self._inks) == (old._text, old._inks) else [(0, width)]
        differs = self._chars ^ old._chars | self._inks ^ old._inks
        # Each cell's bytes are gathered into its last.
        differs |= differs >> 16
        by_cell = (differs | differs >> 8).to_bytes(_CELL * width)[_CELL - 1 :: _CELL]
        return [stretch.span() for stretch in _CHANGED.finditer(by_cell)]

    def _update(self, spans: Iterable[tuple[int, int]]) -> _Update | None:
        text, ends, pens = self._text, self._ends, self._pens
        stretches: list[tuple[int, str]] = []
        first = held = ""
        for start, end in spans:
            run, x, written = bisect_right(ends, start), start, ""
            if not first:
                first = held = pens[run]
            while x < end:
                stop, pen = ends[run], pens[run]
                if pen is not held:
                    written, held = written + _switch(held, pen), pen
                part = text[x : stop if stop < end else end]
                written += part if type(part) is str else "".join(part)
                x, run = stop, run + 1
            stretches.append((start, written))
        return _Update(stretches, first, held) if stretches else None


class SharedStrip(Strip):
    """A strip that never changes, and so may be shown to many guests and turned into a row once.

    Textual's own caches itself when asked to stay whole, so old frames would wait for a full
    garbage collection: 5 MiB for each guest.
    """

    __slots__ = ("row",)

    def __init__(self, segments: Iterable[Segment], cell_length: int) -> None:
        super().__init__(segments, cell_length)
        self.row: Row | None = None

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        places = list(cuts)
        return [self] if places == [self.cell_length] else super().divide(places)


class ScreenDiff:
    """What a terminal should show, and which rows of that it has yet to be sent."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._blank = Row([" " * width], [_PLAIN], width)
        self._rows: dict[int, Row] = {}
        self._outdated: dict[int, Row | None] = {}
        self._patched: dict[int, tuple[list[str], list[Pen]]] = {}
        """Rows that are coming in several pieces."""

    def put(self, x: int, y: int, strip: Strip) -> None:
        if y >= self.height or x >= self.width:
            return
        row, old = _row_of(strip), self._rows.get(y)
        self._outdated.setdefault(y, old)
        if x == 0 and strip.cell_length == self.width:
            self._rows[y] = row
            self._patched.pop(y, None)
            return
        if y not in self._patched:
            self._patched[y] = (old or self._blank).cells()
        for whole, piece in zip(self._patched[y], row.cells(), strict=True):
            whole[x : x + len(piece)] = piece[: self.width - x]

    def forget(self) -> None:
        """The terminal may show anything, so all is sent again."""
        self._outdated = dict.fromkeys([*self._rows, *self._patched])

    def changes(self) -> str:
        """Empty if nothing has changed since the last call."""
        while self._patched:
            y, patched = self._patched.popitem()
            self._rows[y] = Row.of_cells(*patched)
        sent: list[str] = []
        held = None
        for y, old in sorted(self._outdated.items()):
            if update := old is not self._rows[y] and _update_between(old, self._rows[y]):
                pen = _switch(held, update.first_pen)
                for x, text in update.stretches:
                    sent.append(f"\x1b[{y + 1};{x + 1}H{pen}{text}")
                    pen = ""
                held = update.last_pen
        self._outdated.clear()
        return "".join(sent)


@lru_cache(maxsize=4096)
def _update_between(old: Row | None, new: Row) -> _Update | None:
    """Players flip back and forth between the table and the scores."""
    return new.update_from(old)


def _row_of(strip: Strip) -> Row:
    if isinstance(strip, SharedStrip) and strip.row:
        return strip.row
    row = Row([one.text for one in strip], [_pen(one.style) for one in strip], strip.cell_length)
    if isinstance(strip, SharedStrip):
        strip.row = row
    return row


def _is_one_cell_each(text: str) -> bool:
    return text.isprintable() if text.isascii() else all(map(_is_one_cell, set(text)))


@lru_cache(maxsize=1024)
def _is_one_cell(char: str) -> bool:
    return cells(char) == (char,)


@cache
def _number_of(pen: Pen) -> bytes:
    return next(_pen_numbers).to_bytes(_CELL)


@cache
def _switch(old: Pen | None, new: Pen) -> str:
    wanted, had = new.split(), (old or "").split()
    if len(had) != len(wanted):
        return f"\x1b[{';'.join(('0', *wanted))}m"
    needed = [code for code, was in zip(wanted, had, strict=True) if code != was]
    if had[:2] != wanted[:2] and _BRIGHT.intersection((had[1], wanted[1])):
        needed = list(dict.fromkeys((*wanted[:2], *needed)))
    return f"\x1b[{';'.join(needed)}m" if needed else ""


@lru_cache(maxsize=4096)
def _pen(style: Style | None) -> Pen:
    if style is None:
        return _PLAIN
    weight = "1" if style.bold else "22"
    if style.color is None or style.bgcolor is None:
        return f"{weight} {'7' if style.reverse else '27'}"
    colour, on = style.color.get_ansi_codes(), style.bgcolor.get_ansi_codes(foreground=False)
    return f"{weight} {';'.join(colour)} {';'.join(on)}"
