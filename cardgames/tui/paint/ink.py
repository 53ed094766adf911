"""Colours by what they are for. A theme says what each looks like."""

from enum import IntEnum, auto
from typing import NamedTuple

from cardgames.language import ENGLISH, Language


class Colour(IntEnum):
    """A colour, by what it is for."""

    FELT = auto()
    TEXT = auto()
    SOFT = auto()
    ACCENT = auto()
    TRACK = auto()
    BAR = auto()
    PANEL = auto()
    PANEL_TEXT = auto()
    KEY = auto()
    ALERT = auto()
    ALERT_TEXT = auto()
    SEAT_0 = auto()
    SEAT_1 = auto()
    SEAT_2 = auto()
    SEAT_3 = auto()
    SEAT_4 = auto()
    SEAT_5 = auto()

    PAPER = auto()
    PAPER_DULL = auto()
    PAPER_LIT = auto()
    SMALL_PRINT = auto()
    BLACK = auto()
    RED = auto()
    BLUE = auto()
    GOLD = auto()
    GREEN = auto()
    OCHRE = auto()
    DEEP_RED = auto()
    DEEP_BLUE = auto()
    DEEP_GOLD = auto()
    SHINE = auto()
    SKIN = auto()
    STEEL = auto()
    WOOD = auto()
    LEAF = auto()
    PURPLE = auto()
    NIGHT = auto()
    BACK = auto()
    BACK_PATTERN = auto()


class Ink(NamedTuple):
    """The colour, background and weight of a cell."""

    colour: Colour
    on: Colour = Colour.FELT
    bold: bool = False


class Look(NamedTuple):
    """A reader's theme, colour depth and language.

    `colours` is "truecolor", "256", "16" or "none".
    """

    theme: str = "felt"
    colours: str = "truecolor"
    ascii: bool = False
    language: Language = ENGLISH

    @property
    def mono(self) -> bool:
        return self.colours == "none"


TEXT = Ink(Colour.TEXT)
STRONG = Ink(Colour.TEXT, bold=True)
SOFT = Ink(Colour.SOFT)
ACCENT = Ink(Colour.ACCENT, bold=True)
TRACK = Ink(Colour.TRACK)
BAR = Ink(Colour.PANEL_TEXT, Colour.BAR)
BAR_KEY = Ink(Colour.KEY, Colour.BAR, bold=True)
PANEL = Ink(Colour.PANEL_TEXT, Colour.PANEL)
PANEL_KEY = Ink(Colour.KEY, Colour.PANEL, bold=True)
ALERT = Ink(Colour.ALERT_TEXT, Colour.ALERT, bold=True)
LIT = Ink(Colour.BLACK, Colour.PAPER_LIT, bold=True)


def seat_ink(seat: int, *, bold: bool = False) -> Ink:
    return Ink(Colour(Colour.SEAT_0 + seat), bold=bold)
