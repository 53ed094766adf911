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
from cardgames.language import term
from cardgames.tui.boards.rummy500 import drawings
from cardgames.tui.paint.canvas import Canvas, Span
from cardgames.tui.paint.cards import Size, blank, in_sight, inscribe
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


def picture(
    card: Card, size: Size, look: Look, paper: Colour = Colour.PAPER, step: int | None = None
) -> Canvas:
    return laid(FACES[card], size, look, paper, step)


@lru_cache(maxsize=1024)
def laid(
    face: Face,
    size: Size,
    look: Look,
    paper: Colour = Colour.PAPER,
    step: int | None = None,
    *,
    with_points: bool = False,
) -> Canvas:
    """`step` is how far apart the cards of its row are. No word goes where it would be covered."""
    card, ink = face.card, ink_of(face.card, paper)
    sheet = blank(SHAPES[size], look, ink.on)
    bottom, seen = sheet.height - 1, in_sight(SHAPES[size], step)
    if (
        size is Size.SMALL
        or (look.ascii and card.rank not in drawings.PIP_PLACES)
        or (size is Size.MEDIUM and look.ascii)
    ):
        _plain_middle(sheet, seen, card, ink)
    elif size is Size.MEDIUM:
        Pixels.of(_emblem(card)).paint(sheet, 1, 1, ink.on, ink.colour)
    else:
        _large_middle(sheet, card, size, ink)

    index = short(FACES[card])
    inscribe(sheet, 0, seen, ink, index, align="left")
    if with_points:
        small_print = (
            ink._replace(bold=False) if card == EVIL_QUEEN else Ink(Colour.SMALL_PRINT, ink.on)
        )
        inscribe(sheet, bottom, seen, small_print, f"+{card.points}", align="right")
    elif card == JOKER and face.rank:
        inscribe(sheet, bottom, seen, ink, f"={_meaning(face)}")
    elif card == JOKER and size is not Size.SMALL:
        # Translators: 7 cells.
        inscribe(sheet, bottom, seen, ink, term("printed on a card", "joker"))
    elif card == EVIL_QUEEN and size >= Size.LARGE:
        inscribe(sheet, bottom, seen, ink, "paha akka")
    elif size is not Size.SMALL and seen.stop >= sheet.width - 1:
        inscribe(sheet, bottom, seen, ink, index, align="right")
    return sheet


def _plain_middle(sheet: Canvas, seen: range, card: Card, ink: Ink) -> None:
    y = sheet.height // 2
    if card == EVIL_QUEEN:
        inscribe(sheet, y - 1, seen, ink._replace(colour=Colour.SHINE), "\\|/")
        inscribe(sheet, y, seen, ink, ">_<")
    elif card.suit is None:
        # Translators: "joker" in 3 cells.
        inscribe(sheet, y, seen, ink, term("printed on a card", "JKR"))
    else:
        sheet.write(sheet.width // 2, y, _SIGNS[card.suit], ink)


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
