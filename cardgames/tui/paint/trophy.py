"""The winner's banner."""

import random

from cardgames.language import Sayable
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.ink import ACCENT, TEXT, Colour, seat_ink
from cardgames.tui.paint.pixels import Pixels

ROWS = 4

_CUP = """
    ggyyyyygg
    g.yyyyy.g
    g.yyyyy.g
    .ggyyygg.
    ...yyy...
    ....g....
    ...ggg...
    ..wwwww..
"""
_ASCII_CUP = (" _______ ", "(|     |)", "  \\   /  ", "  _|_|_  ")


def celebrate(canvas: Canvas, area: Area, title: Sayable, line: Sayable, frame: int) -> None:
    """Confetti falls a row with each frame."""
    scatter = random.Random(area.width)
    for _ in range(area.width * area.height // 14):
        x, y = scatter.randrange(area.width), (scatter.randrange(area.height) + frame) % area.height
        canvas.write(area.x + x, area.y + y, scatter.choice("★·•·"), seat_ink(scatter.randrange(6)))
    scale = 1 if canvas.look.ascii else area.height // ROWS
    cup = 9 * scale
    lines: list[Phrase] = [
        *((part, ACCENT) for part in canvas.wrapped(title, area.width - cup - 5)),
        (line, TEXT),
    ]
    words = max(canvas.width_of(text) for text, _ in lines)
    x = area.x + (area.width - cup - words - 3) // 2
    canvas.fill(Area(x - 3, area.y, cup + words + 9, area.height), TEXT)
    if canvas.look.ascii:
        for y, row in enumerate(_ASCII_CUP, area.y + (area.height - ROWS) // 2):
            canvas.write(x, y, row, ACCENT)
    else:
        solid = _CUP.replace("y", "g") if canvas.look.mono else _CUP
        Pixels.of(solid).paint(canvas, x, area.y, Colour.FELT, Colour.GOLD, scale)
    for y, span in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.spans(x + cup + 3, y, span)
