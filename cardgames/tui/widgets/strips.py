"""Turns a canvas's rows into Textual's strips. A row that was drawn before costs a look-up."""

from functools import cache, lru_cache

from rich.segment import Segment
from rich.style import Style

from cardgames.tui.paint.canvas import Canvas, runs_of
from cardgames.tui.paint.ink import Ink, Look
from cardgames.tui.paint.themes import style
from cardgames.tui.terminal.screen_diff import SharedStrip

_BETWEEN_CELLS = "\0"


class _Styles(dict[Ink, Style]):
    """One look's, found without hashing the look for each stretch of each line."""

    def __init__(self, look: Look) -> None:
        self._look = look

    def __missing__(self, ink: Ink) -> Style:
        return self.setdefault(ink, style(self._look, ink))


_styles_of = cache(_Styles)


def line_of(canvas: Canvas, y: int) -> SharedStrip:
    return _strip(canvas.look, _BETWEEN_CELLS.join(canvas.shown_chars(y)), *canvas.inks[y])


@lru_cache(maxsize=64)
def bare_felt(width: int, look: Look) -> SharedStrip:
    return line_of(Canvas(width, 1, look), 0)


@lru_cache(maxsize=2048)
def _strip(look: Look, chars: str, *inks: Ink) -> SharedStrip:
    """For all guests together."""
    styles, runs = _styles_of(look), runs_of(chars.split(_BETWEEN_CELLS), inks)
    return SharedStrip([Segment(text, styles[ink]) for text, ink in runs], len(inks))
