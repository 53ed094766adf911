"""Turns one canvas into the next in few bytes, for slow links.

Textual redraws a changed line from its first column, and caches escape codes on styles that
guests with different terminals share. Here only changed cells are sent, in each look's own codes.
"""

import re
from collections.abc import Iterator
from functools import cache
from operator import ne, or_

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.ink import Ink, Look
from cardgames.tui.paint.themes import style

_CHANGED = re.compile(b"\1+(?:\0{1,5}\1+)*")
"""Changed cells, and any gap between them that is cheaper to rewrite than to jump over."""

_BRIGHT = frozenset(map(str, range(90, 98)))
"""The Linux console shows these colours by turning bold on, so weight and colour go together."""


def changes(old: Canvas | None, new: Canvas) -> str:
    """What to send to a terminal that shows `old`. It is empty if nothing has changed."""
    if old and (old.width, old.height, old.look) != (new.width, new.height, new.look):
        old = None
    sent: list[str] = []
    pen = None
    for y in range(new.height):
        for start, end in _stretches(old, new, y):
            sent.append(f"\x1b[{y + 1};{start + 1}H")
            for text, ink in new.runs(y, start, end):
                sent += (_switch(new.look, pen, ink), text)
                pen = ink
    return "".join(sent)


def _stretches(old: Canvas | None, new: Canvas, y: int) -> Iterator[tuple[int, int]]:
    chars, inks = new.chars[y], new.inks[y]
    if old and chars == old.chars[y] and inks == old.inks[y]:
        return
    if old is None or old.has_wide or new.has_wide:
        yield 0, new.width
        return
    differs = bytes(map(or_, map(ne, chars, old.chars[y]), map(ne, inks, old.inks[y])))
    for stretch in _CHANGED.finditer(differs):
        yield stretch.span()


@cache
def _switch(look: Look, old: Ink | None, new: Ink) -> str:
    wanted = _codes(look, new)
    if old is None:
        return f"\x1b[{';'.join(('0', *wanted))}m"
    had = _codes(look, old)
    needed = [code for code, was in zip(wanted, had, strict=True) if code != was]
    if had[:2] != wanted[:2] and _BRIGHT.intersection((had[1], wanted[1])):
        needed = list(dict.fromkeys((*wanted[:2], *needed)))
    return f"\x1b[{';'.join(needed)}m" if needed else ""


def _codes(look: Look, ink: Ink) -> tuple[str, ...]:
    shown = style(look, ink)
    weight = "1" if shown.bold else "22"
    if shown.color is None or shown.bgcolor is None:
        return weight, "7" if shown.reverse else "27"
    colour, on = shown.color.get_ansi_codes(), shown.bgcolor.get_ansi_codes(foreground=False)
    return weight, ";".join(colour), ";".join(on)
