"""The Italian cards, in each size."""

from functools import lru_cache

from cardgames.engine.briscola501.cards import (
    ACE,
    JACK,
    KING,
    KNIGHT,
    Card,
    Suit,
    card_of,
    rank_term,
)
from cardgames.language import joined
from cardgames.tui.boards.briscola501 import drawings
from cardgames.tui.paint.canvas import Canvas, Phrase
from cardgames.tui.paint.cards import Size, blank, in_sight, inscribe
from cardgames.tui.paint.ink import Colour, Ink, Look
from cardgames.tui.paint.pixels import Pixels
from cardgames.tui.paint.text import width
from cardgames.words.briscola501.terms import corner_of
from cardgames.words.sentences import capitalised

SHAPES = {Size.SMALL: (5, 5), Size.MEDIUM: (7, 7), Size.LARGE: (11, 10), Size.HUGE: (22, 18)}
COVER = (card_of(ACE, Suit.COINS), card_of(KING, Suit.CUPS), card_of(KNIGHT, Suit.SWORDS))
SUIT_COLOURS = (Colour.GOLD, Colour.RED, Colour.BLUE, Colour.GREEN)

_SIGNS = "●∪†¦"
_ITALIAN_RANKS = {ACE: "Asso", 3: "Tre", JACK: "Fante", KNIGHT: "Cavallo", KING: "Re"}


def italian_beside(italian: str, look: Look) -> str:
    """The cards' own Italian goes beside the reader's word, unless that is Italian already."""
    return "" if look.language.code == "it" else italian


def chip(card: Card) -> Phrase:
    text = joined([" ", corner_of(card), _SIGNS[card.suit], " "], "")
    return text, Ink(SUIT_COLOURS[card.suit], Colour.PAPER, True)


@lru_cache(maxsize=1024)
def picture(
    card: Card, size: Size, look: Look, paper: Colour = Colour.PAPER, step: int | None = None
) -> Canvas:
    """`step` is how far apart the cards of its row are. No word goes where it would be covered."""
    face = blank(SHAPES[size], look, paper)
    colour = SUIT_COLOURS[card.suit]
    ink, small_print = Ink(colour, paper, bold=True), Ink(Colour.SMALL_PRINT, paper)
    bottom, middle = face.height - 1, face.width // 2
    if size is Size.SMALL or look.ascii:
        for y, line in enumerate(_sketches(look)[card.suit], (face.height - 3) // 2):
            face.write(middle - 1, y, line, Ink(colour, paper, bold=not look.mono))
    elif size is Size.MEDIUM:
        Pixels(5, 10).stamp(drawings.EMBLEMS[card.suit], y=2).paint(face, 1, 1, paper, colour)
    else:
        _figure(card).paint(face, size.scale, 1, paper, colour, size.scale)

    seen = in_sight(SHAPES[size], step)
    italian = _ITALIAN_RANKS.get(card.rank, "")
    if size >= Size.LARGE:
        worth = str(card.points or "")
        for_name = range(1, seen.stop - (width(worth) + 1 if worth else 0))
        title = capitalised(rank_term(card.rank)) if italian else corner_of(card)
        end = inscribe(face, 0, for_name, ink, title, corner_of(card), align="left")
        inscribe(face, 0, range(end + 1, seen.stop), small_print, worth, align="left")
        foot = italian_beside(italian, look) or card.suit.italian
        inscribe(face, bottom, seen, small_print, foot, align="left")
    else:
        inscribe(face, 0, seen, ink, corner_of(card), align="left")
        name_row = bottom - 1 if size is Size.SMALL else bottom
        name = _small_name(card, face)
        short = f"{name[:3]}." if card.rank in drawings.COURTS else ""
        inscribe(face, name_row, seen, small_print, name, short)
        if card.points:
            worth_row = bottom if size is Size.SMALL else 0
            inscribe(face, worth_row, seen, small_print, f"+{card.points}", align="right")
        elif size is not Size.SMALL:  # There it would be taken for the card's points.
            inscribe(face, bottom, seen, ink, corner_of(card), align="right")
    return face


def _small_name(card: Card, face: Canvas) -> str:
    """Where the courts' corners are numbers, the reader needs the names that sentences use."""
    if card.rank in _ITALIAN_RANKS and face.say(corner_of(card_of(KING, card.suit))).isdigit():
        return face.say(capitalised(rank_term(card.rank)))
    return _ITALIAN_RANKS.get(card.rank, "")


def _sketches(look: Look) -> dict[Suit, tuple[str, str]]:
    if look.ascii:
        return drawings.ASCII_SKETCHES
    return drawings.COARSE_SKETCHES if look.colours == "16" else drawings.SKETCHES


def _figure(card: Card) -> Pixels:
    pixels, pip = Pixels(9, 16), drawings.PIPS[card.suit]
    if card.rank == ACE:
        return pixels.stamp(drawings.ACES[card.suit], y=1)
    if card.rank in drawings.COURTS:
        pixels.stamp(drawings.COURTS[card.rank], y=0)
        return pixels.stamp(pip, *drawings.HELD_PIP[card.rank])
    if card.rank == 2:
        emblem = drawings.EMBLEMS[card.suit]
        return pixels.stamp(emblem, y=0 if card.suit else 1).stamp(emblem, y=9)
    if card.rank > 5:
        pip = drawings.CROWDED_PIPS.get(card.suit, pip)
    for x, y in drawings.PIP_PLACES[card.rank]:
        pixels.stamp(pip, x, min(y, pixels.height - len(pip.split())))
    return pixels
