"""The whole pack, for picking a score pad's cards from."""

from collections.abc import Callable
from string import ascii_uppercase

from cardgames.engine.cards import BaseCard
from cardgames.language import term
from cardgames.scorepad.picking import Picking, Spot
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.cards import chips
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TRACK, Colour, Ink, seat_ink
from cardgames.words.names import Names
from cardgames.words.sentences import signed

_ROWS_A_SUIT = 3
_WIDEST_PITCH = 7


def paint_pack(
    canvas: Canvas,
    area: Area,
    picking: Picking,
    lettered: int,
    names: Names,
    chip: Callable[[BaseCard], Phrase],
) -> dict[Area, Spot]:
    """Returns where each card is. Under it are its points once picked, or who else has it."""
    rows, places = picking.rows, {}
    longest = max(map(len, rows))
    pitch = min(_WIDEST_PITCH, (area.width - 4) // longest)
    across, down = pitch * longest - 1, _ROWS_A_SUIT * len(rows)
    left = area.x + (area.width - across) // 2
    top = area.y + max(0, (area.height - down - len(picking.entry) - 3) // 2)
    canvas.write(left - 2, top + _ROWS_A_SUIT * lettered + 1, "▶", ACCENT)
    for row, cards in enumerate(rows):
        y = top + _ROWS_A_SUIT * row
        for column, one in enumerate(cards):
            x = left + pitch * column
            text, ink = chip(one.card)
            if one.part is not None:
                ink = _on(Colour.PAPER_LIT, ink)
                canvas.centre(x + 2, y + 2, (signed(one.points), STRONG))
            elif one.holder is not None:
                ink = _on(Colour.PAPER_DULL, ink)
                name = canvas.clipped(names[one.holder], pitch - 1)
                if name != canvas.say(names[one.holder]):
                    name = f"{name[0]}."
                canvas.centre(x + 2, y + 2, (name, seat_ink(one.holder)))
            chips(canvas, x, y + 1, pitch, [(text, ink)])
            if row == lettered:
                canvas.write(x + 1, y, ascii_uppercase[column], ACCENT)
            places[Area(x, y, pitch - 1, _ROWS_A_SUIT)] = (row, column)
    _sum(canvas, area.x + area.width // 2, top + down + 1, picking)
    return places


def _on(paper: Colour, ink: Ink) -> Ink:
    """A card that is printed light on dark would vanish on light paper."""
    return Ink(ink.colour if ink.on is Colour.PAPER else Colour.BLACK, paper, ink.bold)


def _sum(canvas: Canvas, middle: int, top: int, picking: Picking) -> None:
    parts, total = picking.counting.parts, term("on the score sheet", "Total")
    across = max(canvas.width_of(part.label) for part in parts) + 12
    x = middle - across // 2
    for place, (part, value) in enumerate(zip(parts, picking.entry, strict=True)):
        y, is_here = top + place, place == picking.part
        canvas.write(x - 2, y, "▶" if is_here else "", ACCENT)
        canvas.spans(x, y, *((said, LIT if is_here else SOFT) for said in (" ", part.label, " ")))
        canvas.right(x + across, y, signed(part.points(value)), STRONG)
        if part.step:
            canvas.write(x + across + 2, y, "◀ ▶", ACCENT)
            canvas.button(x + across + 1, y, 2, 1, "left")
            canvas.button(x + across + 4, y, 2, 1, "right")
        elif not is_here:
            canvas.button(x, y, across, 1, "tab")
    y = top + len(parts)
    canvas.write(x, y, "─" * across, TRACK)
    canvas.write(x + 1, y + 1, total, STRONG)
    canvas.right(x + across, y + 1, signed(picking.counting.points(picking.entry)), ACCENT)
