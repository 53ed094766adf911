"""What each colour looks like, by theme and by how many colours a terminal has.

Every shade is chosen for each depth, since the nearest of 16 colours to green felt is grey.
"""

from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from cardgames.tui.paint.ink import Colour, Ink, Look


class Shade(NamedTuple):
    """A colour at each of a terminal's depths."""

    rgb: str
    of_256: int
    of_16: int


def _shades(**shades: tuple[str, int, int]) -> dict[Colour, Shade]:
    return {Colour[name]: Shade(*shade) for name, shade in shades.items()}


# The suits differ in lightness as well as in hue, so that colour-blind players can tell them apart.
_CARDS = _shades(
    PAPER=("#fbf8ef", 231, 15),
    PAPER_DULL=("#b9c2b8", 250, 7),
    PAPER_LIT=("#ffeea6", 229, 11),
    SMALL_PRINT=("#55584f", 240, 0),
    BLACK=("#17171c", 16, 0),
    RED=("#c41e1e", 124, 1),
    BLUE=("#1660d8", 21, 4),
    GOLD=("#c98a00", 172, 5),
    GREEN=("#06332a", 23, 0),
    OCHRE=("#8c5f00", 94, 5),
    DEEP_RED=("#7d0c0c", 52, 1),
    DEEP_BLUE=("#0a348a", 19, 4),
    DEEP_GOLD=("#543900", 236, 5),
    SHINE=("#ffd23f", 220, 3),
    SKIN=("#f2c39b", 223, 3),
    STEEL=("#8f9aa8", 246, 8),
    WOOD=("#7a4a21", 94, 8),
    LEAF=("#2f8f46", 28, 2),
    PURPLE=("#8a3fc4", 92, 5),
    NIGHT=("#24102f", 233, 0),
    BACK=("#8c1f2b", 88, 1),
    BACK_PATTERN=("#d9777f", 174, 7),
)

_ON_DARK = _shades(
    TEXT=("#f3f1e7", 255, 15),
    ACCENT=("#ffd75f", 221, 11),
    PANEL_TEXT=("#e9e7dc", 254, 7),
    KEY=("#ffd75f", 221, 11),
    ALERT=("#a82424", 124, 1),
    ALERT_TEXT=("#ffffff", 231, 15),
    SEAT_0=("#ffffff", 231, 15),
    SEAT_1=("#8fd8ff", 117, 14),
    SEAT_2=("#ffb98a", 223, 11),
    SEAT_3=("#f7b5f0", 219, 13),
    SEAT_4=("#cdf28a", 192, 10),
    SEAT_5=("#c3c3ff", 189, 7),
)

_FELT = _shades(
    FELT=("#17553a", 22, 2),
    TEXT=("#f3f1e7", 255, 0),
    SOFT=("#a5cdb4", 151, 0),
    ACCENT=("#ffd75f", 221, 15),
    TRACK=("#2f7554", 65, 0),
    BAR=("#0b2c1e", 234, 0),
    PANEL=("#0b2c1e", 234, 0),
    SEAT_0=("#ffffff", 231, 15),
    SEAT_1=("#8fd8ff", 117, 0),
    SEAT_2=("#ffb98a", 223, 4),
    SEAT_3=("#f7b5f0", 219, 15),
    SEAT_4=("#cdf28a", 192, 0),
    SEAT_5=("#c3c3ff", 189, 4),
)

_DARK = _shades(
    FELT=("#1b1e26", 234, 0),
    SOFT=("#9aa3b5", 247, 7),
    TRACK=("#3d4455", 239, 8),
    BAR=("#2e3442", 237, 4),
    PANEL=("#2e3442", 237, 4),
    PAPER=("#ebe8df", 255, 15),
    PAPER_DULL=("#a9adb3", 248, 7),
)

_LIGHT = _shades(
    FELT=("#ddd5c0", 187, 7),
    TEXT=("#22221f", 234, 0),
    SOFT=("#55523f", 239, 0),
    ACCENT=("#8a2b00", 88, 4),
    TRACK=("#b3aa92", 144, 8),
    BAR=("#4a4335", 238, 0),
    PANEL=("#4a4335", 238, 0),
    PAPER=("#ffffff", 231, 15),
    PAPER_DULL=("#c6c4bd", 250, 6),
    SEAT_0=("#17171c", 16, 0),
    SEAT_1=("#0b4fb3", 19, 4),
    SEAT_2=("#9c3d00", 124, 1),
    SEAT_3=("#80238f", 90, 5),
    SEAT_4=("#1c6320", 22, 0),
    SEAT_5=("#005f66", 23, 4),
)

_HIGH_CONTRAST = _shades(
    FELT=("#000000", 16, 0),
    TEXT=("#ffffff", 231, 15),
    SOFT=("#e0e0e0", 254, 7),
    ACCENT=("#ffff00", 226, 11),
    TRACK=("#808080", 244, 7),
    BAR=("#000080", 18, 4),
    PANEL=("#000080", 18, 4),
    PANEL_TEXT=("#ffffff", 231, 15),
    KEY=("#ffff00", 226, 11),
    PAPER=("#ffffff", 231, 15),
    PAPER_DULL=("#c8c8c8", 251, 7),
    SMALL_PRINT=("#000000", 16, 0),
    BLACK=("#000000", 16, 0),
)

THEMES = {
    "felt": _CARDS | _ON_DARK | _FELT,
    "dark": _CARDS | _ON_DARK | _DARK,
    "light": _CARDS | _ON_DARK | _LIGHT,
    "high-contrast": _CARDS | _ON_DARK | _HIGH_CONTRAST,
}

_REVERSED_IN_MONO = (Colour.BAR, Colour.ALERT)


@cache
def style(look: Look, ink: Ink) -> Style:
    if look.mono:
        return Style(bold=ink.bold, reverse=ink.on in _REVERSED_IN_MONO or _is_lit_text(ink))
    colour, on = (_colour(look, THEMES[look.theme][part]) for part in (ink.colour, ink.on))
    # With 16 colours, many terminals show bold black as grey.
    brightened = look.colours == "16" and (colour.number or 0) < 8
    return Style(color=colour, bgcolor=on, bold=ink.bold and not brightened)


def _is_lit_text(ink: Ink) -> bool:
    return ink.on is Colour.PAPER_LIT and ink.bold


def _colour(look: Look, shade: Shade) -> Color:
    if look.colours == "truecolor":
        return Color.parse(shade.rgb)
    return Color.from_ansi(shade.of_256 if look.colours == "256" else shade.of_16)
