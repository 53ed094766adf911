"""A link as a QR code, two modules to a cell."""

from cardgames.host.access.invitation import qr_code
from cardgames.tui.paint.canvas import Canvas
from cardgames.tui.paint.ink import Colour, Look
from cardgames.tui.paint.pixels import Pixels

_MARGIN = 2


def qr_picture(link: str, look: Look) -> Canvas:
    modules = qr_code(link)
    side = len(modules) + 2 * _MARGIN
    picture = Canvas(side, (side + 1) // 2, look)
    drawing = " ".join("".join("k" if is_dark else "." for is_dark in row) for row in modules)
    pixels = Pixels(side, 2 * picture.height).stamp(drawing, _MARGIN, _MARGIN)
    pixels.paint(picture, 0, 0, Colour.PAPER, Colour.BLACK)
    return picture
