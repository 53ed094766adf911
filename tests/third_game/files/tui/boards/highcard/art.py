"""A card is its number."""

from cardgames.engine.highcard.game import PACK, Card

from cardgames.tui.paint.canvas import Canvas, Span
from cardgames.tui.paint.cards import Size, blank
from cardgames.tui.paint.ink import Colour, Ink, Look

SHAPES = dict.fromkeys(Size, (6, 4))
COVER = PACK[-3:]


def chip(card: Card) -> Span:
    return f" {card} ", Ink(Colour.BLACK, Colour.PAPER)


def picture(card: Card, size: Size, look: Look, step: int | None = None) -> Canvas:
    drawn = blank(SHAPES[size], look, Colour.PAPER)
    drawn.spans(1, 1, chip(card))
    return drawn
