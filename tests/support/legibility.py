"""Finds words that are cut or collide, on any canvas.

    with watching():
        ...paint, or run the app...
        assert faults(canvas, names) == []

While it watches, each cell remembers which piece of text it is part of.
"""

import re
import sys
from contextlib import contextmanager
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple
from unittest.mock import patch

from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.ink import Colour
from cardgames.tui.paint.text import cells, width

LINES = frozenset("─━│┃╭╮╰╯┼┤┬┴╋█▀▄▌░▒▟▙▜▛")
WORDY = re.compile(r"[^\W_]|[♠♥♦♣●∪†¦]")
SLACK = 8
"""So many blank cells may follow a shortened name, since columns have to line up."""

SHARE = 6
"""A name that got this fraction of the width had its share: the blanks may be a card's place."""


class Cell(NamedTuple):
    """`stroke` tells one writing of a text from another, and `place` is the cell's place in it."""

    stroke: object
    text: str
    place: int


def _cells_of(canvas):
    return vars(canvas).setdefault("watched_cells", {})


def _lost_from(canvas):
    return vars(canvas).setdefault("watched_losses", [])


def _put(canvas, x, y, cell):
    if not (0 <= x < canvas.width and 0 <= y < canvas.height):
        if cell:
            _lost_from(canvas).append(f"{cell.text!r} runs off the edge")
    elif cell:
        _cells_of(canvas)[x, y] = cell
    else:
        _cells_of(canvas).pop((x, y), None)


def _note(canvas, x, y, text):
    """Lines and blocks are drawing. What stands between them is text, if it has a word in it."""
    for is_drawing, group in groupby(cells(text), key=LINES.__contains__):
        stretch = list(group)
        whole, stroke = "".join(stretch), object()
        words = "" if is_drawing or not WORDY.search(whole) else whole.strip(" ")
        first, length = len(whole) - len(whole.lstrip(" ")), width(words)
        for place in range(-first, len(stretch) - first):
            _put(canvas, x, y, Cell(stroke, words, place) if 0 <= place < length else None)
            x += 1


def _forget_pictures():
    """A picture from a cache was painted while nobody watched."""
    for name, module in list(sys.modules.items()):
        if name.startswith("cardgames.tui."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


@contextmanager
def watching():
    write, spans, paste = Canvas.write, Canvas.spans, Canvas.paste

    def watched_write(canvas, x, y, text, *ink, **named):
        _note(canvas, x, y, canvas.say(text))
        return write(canvas, x, y, text, *ink, **named)

    def watched_spans(canvas, x, y, *parts):
        end = spans(canvas, x, y, *parts)
        _note(canvas, x, y, "".join(canvas.say(text) for text, _ in parts))
        return end

    def watched_paste(canvas, x, y, other):
        paste(canvas, x, y, other)
        _lost_from(canvas).extend(_lost_from(other))
        source, pasting = _cells_of(other), object()
        for down in range(other.height):
            for across in range(other.width):
                cell = source.get((across, down))
                _put(canvas, x + across, y + down, cell and Cell((pasting, cell[0]), *cell[1:]))

    _forget_pictures()
    with patch.multiple(Canvas, write=watched_write, spans=watched_spans, paste=watched_paste):
        yield


def faults(canvas, names=(), trailing=()):
    """What is wrong with a canvas that was painted under watch.

    A name in `names` may end in "…" where it has no room. `trailing` has patterns for the
    sentences that are meant to trail off. A framed panel may lie over anything.
    """
    noted = _cells_of(canvas)
    assert noted, "this canvas has no text, or was not painted under watching()"
    found = list(_lost_from(canvas))
    for y in range(canvas.height):
        pieces = []
        for stroke, group in groupby(
            range(canvas.width), key=lambda x, y=y: (x, y) in noted and noted[x, y].stroke
        ):
            if stroke:
                columns = list(group)
                pieces.append((columns[0], columns[-1] + 1, noted[columns[0], y].text))
        for start, end, text in pieces:
            if end - start < width(text):
                if not (_is_panel_edge(canvas, start - 1, y) or _is_panel_edge(canvas, end, y)):
                    found.append(f"{text!r} is cut to {''.join(canvas.chars[y][start:end])!r}")
            elif "…" in text and not any(re.search(pattern, text) for pattern in trailing):
                found += _shortened(text, names, _blanks(canvas, end, y), canvas.width // SHARE)
        for (_, end, left), (start, _, right) in pairwise(pieces):
            if end == start:
                found.append(f"{left!r} touches {right!r}")
    return list(dict.fromkeys(found))


def _is_panel_edge(canvas, x, y):
    return (
        0 <= x < canvas.width
        and canvas.chars[y][x] in LINES
        and canvas.inks[y][x].on is Colour.PANEL
    )


def _blanks(canvas, x, y):
    paper = canvas.inks[y][x - 1].on
    rest = zip(canvas.chars[y][x:], canvas.inks[y][x:], strict=True)
    return len(list(takewhile(lambda cell: cell[0] == " " and cell[1].on is paper, rest)))


def _shortened(text, names, blanks, share):
    for before in text.split("…")[:-1]:
        kept = [
            (length, name)
            for name in names
            for length in range(2, len(name))
            if before.endswith(name[:length])
        ]
        if not kept:
            yield f"{text!r} is shortened"
            continue
        length, name = max(kept)
        if width(name[:length]) < share and width(name[length:]) + SLACK <= blanks:
            yield f"{text!r} is shortened, though {name!r} has room"
