"""Lets stock widgets be drawn in the game's named colours, at any terminal's depth.

Stylesheets and stock widgets use stand-ins, such as `$ink-felt`. On the way out a filter exchanges
each for the player's own shade of it, so a change of theme needs no new stylesheet, and no colour
or character that a terminal lacks can get through.
"""

from functools import cache, lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import Color
from textual.filter import LineFilter
from textual.style import Style

from cardgames.tui.paint.ink import Colour, Ink, Look
from cardgames.tui.paint.text import cells, in_ascii
from cardgames.tui.paint.themes import style

_STAND_INS = {colour: Color(1, 2, colour) for colour in Colour}
_MEANINGS = {stand_in.rgb: colour for colour, stand_in in _STAND_INS.items()}

VARIABLES = {
    f"ink-{colour.name.lower().replace('_', '-')}": stand_in.hex
    for colour, stand_in in _STAND_INS.items()
}

_WHOLE_CELLS = str.maketrans(dict.fromkeys("▁▂▃▄▅▆▇", " "))
"""A scrollbar ends in eighths of a cell, which ASCII and the Linux console lack."""


@cache
def in_ink(ink: Ink) -> Style:
    """For a part of a stock widget's text."""
    return Style(_STAND_INS[ink.on], _STAND_INS[ink.colour], bold=ink.bold)


class Palette(LineFilter):
    """A filter that gives stock widgets the player's own shades."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._spelt(text), _shade(self.look, drawn)) for text, drawn, _ in segments]

    def _spelt(self, text: str) -> str:
        if text.isascii():
            return text
        text = text.translate(_WHOLE_CELLS)
        return "".join(map(in_ascii, cells(text))) if self.look.ascii else text


@lru_cache(maxsize=2048)
def _shade(look: Look, drawn: RichStyle | None) -> RichStyle:
    drawn = drawn or RichStyle()
    colour, on = _meaning(drawn.color, Colour.TEXT), _meaning(drawn.bgcolor, Colour.FELT)
    if drawn.reverse:
        shade = RichStyle(reverse=True) if look.mono else style(look, Ink(on, colour))
    else:
        shade = style(look, Ink(colour, on, bool(drawn.bold)))
    # What a click on it does is kept in a style's meta.
    return shade + RichStyle.from_meta(meta) if (meta := drawn.meta) else shade


def _meaning(drawn: RichColor | None, otherwise: Colour) -> Colour:
    return _MEANINGS.get(drawn.triplet, otherwise) if drawn and drawn.triplet else otherwise
