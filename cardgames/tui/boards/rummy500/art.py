"""The French cards, in each size."""

from collections.abc import Sequence
from functools import lru_cache

from cardgames.engine.rummy500.cards import (
    ACE,
    EVIL_QUEEN,
    FACES,
    JOKER,
    KING,
    Card,
    Face,
    Suit,
    card_of,
    rank_letter,
)
from cardgames.tui.boards.rummy500 import drawings
from cardgames.tui.paint.canvas import Canvas, Span
from cardgames.tui.paint.cards import Size, blank
from cardgames.tui.paint.ink import Colour, Ink, Look
from cardgames.tui.paint.pixels import Pixels

SHAPES = {Size.SMALL: (5, 4), Size.MEDIUM: (7, 5), Size.LARGE: (11, 9), Size.HUGE: (22, 16)}
COVER = (card_of(KING, Suit.HEARTS), EVIL_QUEEN, JOKER)
SUIT_COLOURS = (Colour.BLACK, Colour.RED, Colour.GOLD, Colour.BLUE)

_SIGNS = "♠♥♦♣"


def _meaning(face: Face) -> str:
    return rank_letter(face.rank) + ("" if face.suit is None else _SIGNS[face.suit])


def short(face: Face) -> str:
    if face.card != JOKER:
        return _meaning(face)
    return f"★={_meaning(face)}" if face.rank else "★"


def in_signs(faces: Sequence[Face]) -> str:
    return " ".join(map(short, faces))


def ink_of(card: Card, paper: Colour = Colour.PAPER) -> Ink:
    """The Queen of spades is the one dark card, whatever the paper."""
    if card == EVIL_QUEEN:
        return Ink(Colour.PAPER if paper is Colour.PAPER else Colour.SHINE, Colour.NIGHT, True)
    return Ink(Colour.PURPLE if card.suit is None else SUIT_COLOURS[card.suit], paper, bold=True)


def chip(card: Card, paper: Colour = Colour.PAPER) -> Span:
    return short(FACES[card]).center(4), ink_of(card, paper)


def picture(card: Card, size: Size, look: Look, paper: Colour = Colour.PAPER) -> Canvas:
    return laid(FACES[card], size, look, paper)


@lru_cache(maxsize=1024)
def laid(face: Face, size: Size, look: Look, paper: Colour = Colour.PAPER) -> Canvas:
    card, ink = face.card, ink_of(face.card, paper)
    sheet = blank(SHAPES[size], look, ink.on)
    bottom, middle = sheet.height - 1, sheet.width // 2
    if (
        size is Size.SMALL
        or (look.ascii and card.rank not in drawings.PIP_PLACES)
        or (size is Size.MEDIUM and look.ascii)
    ):
        _plain_middle(sheet, card, ink)
    elif size is Size.MEDIUM:
        Pixels.of(_emblem(card)).paint(sheet, 1, 1, ink.on, ink.colour)
    else:
        _large_middle(sheet, card, size, ink)

    index = short(FACES[card])
    sheet.write(1, 0, index, ink)
    if card == JOKER and face.rank:
        sheet.centre(middle, bottom, (f"={_meaning(face)}", ink))
    elif card == JOKER and size is not Size.SMALL:
        sheet.centre(middle, bottom, ("joker", ink))
    elif card == EVIL_QUEEN:
        sheet.centre(middle, bottom, ("paha akka" if size >= Size.LARGE else "akka", ink))
    elif size is not Size.SMALL:
        sheet.right(sheet.width - 1, bottom, index, ink)
    return sheet


def _plain_middle(sheet: Canvas, card: Card, ink: Ink) -> None:
    middle, y = sheet.width // 2, sheet.height // 2
    if card == EVIL_QUEEN:
        sheet.centre(middle, y - 1, ("\\|/", ink._replace(colour=Colour.SHINE)))
        sheet.centre(middle, y, (">_<", ink))
    elif card.suit is None:
        sheet.centre(middle, y, ("JKR", ink))
    else:
        sheet.write(middle, y, _SIGNS[card.suit], ink)


def _emblem(card: Card) -> str:
    if card == EVIL_QUEEN:
        return drawings.CROWNED
    return drawings.STAR if card.suit is None else drawings.PIPS[card.suit]


def _large_middle(sheet: Canvas, card: Card, size: Size, ink: Ink) -> None:
    if card.suit is None or card.rank not in drawings.PIP_PLACES:
        figure = Pixels(9, 14).stamp(_figure(card))
        figure.paint(sheet, size.scale, 1, ink.on, ink.colour, size.scale)
    elif size is Size.HUGE and not sheet.look.ascii:
        pixels = Pixels(20, 28)
        for column, row in drawings.PIP_PLACES[card.rank]:
            pixels.stamp(drawings.PIPS[card.suit], 1 + round(6.5 * column), round(row * 22 / 6))
        pixels.paint(sheet, 1, 1, ink.on, ink.colour)
    else:
        for column, row in drawings.PIP_PLACES[card.rank]:
            x, y = (3 + 2 * column) * size.scale, (1 + row) * size.scale
            sheet.write(x, y, _SIGNS[card.suit], ink)


def _figure(card: Card) -> str:
    if card.suit is None:
        return drawings.JOKER
    if card == EVIL_QUEEN:
        return drawings.EVIL_QUEEN
    return drawings.ACES[card.suit] if card.rank == ACE else drawings.COURTS[card.rank]
