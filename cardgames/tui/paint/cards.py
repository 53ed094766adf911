"""What the cards of any pack share: sizes, paper, backs, and how a hand is spread."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache

from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.ink import TRACK, Colour, Ink, Look


class Size(IntEnum):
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


def size_for(width: int, height: int) -> Size:
    fitting = (
        size for size, (across, down) in WINDOWS.items() if width >= across and height >= down
    )
    return max(fitting, default=Size.SMALL)


def blank(shape: tuple[int, int], look: Look, paper: Colour) -> Canvas:
    """With no colour to set it off from the table, a card needs an outline."""
    card = Canvas(*shape, look, Ink(Colour.BLACK, paper))
    if look.mono:
        card.frame(Area(0, 0, *shape), Ink(Colour.BLACK))
    return card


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


def chips(canvas: Canvas, area: Area, cards: Sequence[Span]) -> int:
    """One-line cards, wrapped in an area. Returns the number of rows used."""
    x, y = area.x, area.y
    for text, ink in cards:
        if x + len(text) > area.right:
            x, y = area.x, y + 1
        if y < area.bottom:
            x = canvas.write(x, y, text, ink) + 1
    return y - area.y + 1
