"""Sends what Textual has composed in few bytes, for slow links.

Textual redraws a changed line from its first column, and caches escape codes on styles that
guests with different terminals share. Here only changed cells are sent, in each style's own depth.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import ne, or_

from rich.segment import Segment
from rich.style import Style

from cardgames.tui.paint.text import WIDE_TAIL, cells

Pen = str
"""Weight, colour and background as their codes, with spaces between."""

Row = tuple[list[str], list[Pen]]

_CHANGED = re.compile(b"\1+(?:\0{1,5}\1+)*")
"""Changed cells, and any gap between them that is cheaper to rewrite than to jump over."""

_BRIGHT = frozenset(map(str, range(90, 98)))
"""The Linux console shows these colours by turning bold on, so weight and colour go together."""

_PLAIN = "22 27"


class ScreenDiff:
    """Knows what a terminal should show, and which rows of that it has yet to be sent."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows: dict[int, Row] = {}
        self._outdated: dict[int, Row | None] = {}

    def put(self, x: int, y: int, segments: Iterable[Segment]) -> None:
        if y >= self.height or x >= self.width:
            return
        chars: list[str] = []
        pens: list[Pen] = []
        for text, style, _ in segments:
            found = cells(text)
            chars += found
            pens += [_pen(style)] * len(found)
        old = self._rows.get(y)
        self._outdated.setdefault(y, old)
        old_chars, old_pens = old or ([" "] * self.width, [_PLAIN] * self.width)
        end = x + len(chars)
        self._rows[y] = (
            (old_chars[:x] + chars + old_chars[end:])[: self.width],
            (old_pens[:x] + pens + old_pens[end:])[: self.width],
        )

    def forget(self) -> None:
        """The terminal may show anything, so all is sent again."""
        self._outdated = dict.fromkeys(self._rows)

    def changes(self) -> str:
        """Empty if nothing has changed since the last call."""
        sent: list[str] = []
        held = None
        for y, old in sorted(self._outdated.items()):
            chars, pens = row = self._rows[y]
            for start, end in _stretches(old, row):
                sent.append(f"\x1b[{y + 1};{start + 1}H")
                for pen, stretch in groupby(pens[start:end]):
                    length = len(list(stretch))
                    sent += (_switch(held, pen), "".join(chars[start : start + length]))
                    held, start = pen, start + length
        self._outdated.clear()
        return "".join(sent)


def _stretches(old: Row | None, new: Row) -> Iterator[tuple[int, int]]:
    if old == new:
        return
    if old is None or WIDE_TAIL in old[0] or WIDE_TAIL in new[0]:
        yield 0, len(new[0])
        return
    differs = bytes(map(or_, map(ne, new[0], old[0]), map(ne, new[1], old[1])))
    for stretch in _CHANGED.finditer(differs):
        yield stretch.span()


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
