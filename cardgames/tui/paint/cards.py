"""What the cards of any pack share: sizes, paper, backs, and how a hand is spread."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import Literal

from cardgames.language import Sayable
from cardgames.tui.paint.canvas import Area, Canvas, Phrase, Span
from cardgames.tui.paint.ink import TRACK, Colour, Ink, Look
from cardgames.tui.paint.text import width


class Size(IntEnum):
    """A size of card, which follows the size of the window."""

    SMALL = 0
    MEDIUM = 1
    LARGE = 2
    HUGE = 3

    @property
    def scale(self) -> int:
        """How many pixels across one pixel of a drawing is."""
        return 2 if self is Size.HUGE else 1


WINDOWS = {
    Size.SMALL: (80, 24),
    Size.MEDIUM: (100, 30),
    Size.LARGE: (120, 36),
    Size.HUGE: (170, 52),
}
"""The least window for each size of card."""


_SIGN = re.compile("([♠♥♦♣●∪†¦])")
_PRINT = {Colour.GOLD: Colour.OCHRE}
_PRINT_ON_DULL = {
    Colour.GOLD: Colour.DEEP_GOLD,
    Colour.RED: Colour.DEEP_RED,
    Colour.BLUE: Colour.DEEP_BLUE,
}


def size_for(columns: int, rows: int) -> Size:
    fitting = (
        size for size, (across, down) in WINDOWS.items() if columns >= across and rows >= down
    )
    return max(fitting, default=Size.SMALL)


def blank(shape: tuple[int, int], look: Look, paper: Colour) -> Canvas:
    """With no colour to set it off from the table, a card needs an outline."""
    card = Canvas(*shape, look, Ink(Colour.BLACK, paper))
    if look.mono:
        card.frame(Area(0, 0, *shape), Ink(Colour.BLACK))
    return card


def _readable(ink: Ink) -> Ink:
    if ink.on is Colour.PAPER_DULL:
        return ink._replace(colour=_PRINT_ON_DULL.get(ink.colour, Colour.BLACK))
    return ink._replace(colour=_PRINT.get(ink.colour, ink.colour))


def printed(text: str, ink: Ink) -> list[Span]:
    """A card in one line. It has no picture, so its sign keeps the colour that tells it apart."""
    dark = _readable(ink)
    return [(part, ink if _SIGN.match(part) else dark) for part in _SIGN.split(text) if part]


def in_sight(shape: tuple[int, int], step: int | None) -> range:
    """The columns of a card that show, in a row of cards that are `step` apart."""
    return range(shape[0]) if step is None or step > shape[0] else range(1, step)


def inscribe(
    card: Canvas,
    y: int,
    seen: range,
    ink: Ink,
    *wordings: Sayable,
    align: Literal["left", "centre", "right"] = "centre",
) -> int:
    """Prints the first wording that shows whole in the columns `seen`. Returns its end."""
    text = card.fitted(len(seen), *wordings)
    length = width(text)
    x = {"left": 1, "centre": card.width // 2 - length // 2, "right": card.width - 1 - length}
    return card.write(max(seen.start, min(x[align], seen.stop - length)), y, text, _readable(ink))


@cache
def back(shape: tuple[int, int], look: Look) -> Canvas:
    card = Canvas(*shape, look, Ink(Colour.BACK_PATTERN, Colour.BACK))
    ink = Ink(Colour.BACK_PATTERN, Colour.BACK)
    card.fill(Area(1, 1, shape[0] - 2, shape[1] - 2), ink, "░")
    card.frame(Area(0, 0, *shape), ink)
    return card


@cache
def empty_place(shape: tuple[int, int], look: Look) -> Canvas:
    place = Canvas(*shape, look)
    place.frame(Area(0, 0, *shape), TRACK)
    return place


def spread(count: int, card_width: int, room: int, breaks: Sequence[int] = ()) -> list[int]:
    """Where each card goes, centred in the room. They overlap if they must.

    Space to spare first opens a gap before each card whose place is in `breaks`.
    """
    if not count:
        return []
    step = min(card_width + 1, (room - card_width) // max(1, count - 1))
    used = step * (count - 1) + card_width
    gap = min(2, (room - used) // len(breaks)) if breaks and step > card_width else 0
    left = (room - used - gap * len(breaks)) // 2
    return [left + step * n + gap * sum(n >= place for place in breaks) for n in range(count)]


def lay_over(canvas: Canvas, x: int, y: int, card: Canvas, *, overlaps: bool) -> None:
    """A card that lies on another gets an edge, or the two would run together."""
    canvas.paste(x, y, card)
    if overlaps and not canvas.look.mono:
        edge = Ink(Colour.STEEL, card.inks[0][0].on)
        canvas.fill(Area(x, y, 1, card.height), edge, "│")


def row_of(cards: Sequence[Canvas], step: int) -> Canvas:
    """Cards side by side, as one picture."""
    row = Canvas(step * (len(cards) - 1) + cards[0].width, cards[0].height, cards[0].look)
    for place, card in enumerate(cards):
        lay_over(row, step * place, 0, card, overlaps=place > 0 and step <= card.width)
    return row


def chip_rows(cards: Sequence[Span], room: int) -> list[list[Span]]:
    """One-line cards, wrapped. There is always a row, if only an empty one."""
    rows: list[list[Span]] = [[]]
    used = 0
    for text, ink in cards:
        if used + width(text) > room:
            rows.append([])
            used = 0
        rows[-1].append((text, ink))
        used += width(text) + 1
    return rows


def chips(canvas: Canvas, x: int, y: int, room: int, cards: Sequence[Phrase]) -> int:
    """Returns the number of rows used."""
    rows = chip_rows(canvas.worded(cards), room)
    for line, row in enumerate(rows, y):
        left = x
        for chip in row:
            left = canvas.spans(left, line, *printed(*chip)) + 1
    return len(rows)
