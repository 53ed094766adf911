"""The Italian pack."""

from pathlib import Path

from cardgames.engine.briscola501.cards import ACE, JACK, KING, KNIGHT, PACK, Card, Suit, card_of
from cardgames.language import Message, term
from cardgames.web.boards import pack
from cardgames.web.nodes import Node, classes

_INKS = (".gold", ".red", ".blue", ".green")
_FIGURES = {JACK: "jack", KNIGHT: "knight", KING: "king"}
_LETTERS = {
    ACE: term("corner of the Ace in 501", "A"),
    JACK: term("corner of the Jack in 501", "J"),
    KNIGHT: term("corner of the Knight in 501", "Kn"),
    KING: term("corner of the King in 501", "K"),
}


class ItalianPack(pack.Pack[Card]):
    """The cards of 501 on a page."""

    cover = (card_of(KNIGHT, Suit.SWORDS), card_of(KING, Suit.CUPS), card_of(ACE, Suit.COINS))

    def drawings(self) -> str:
        faces = (pack.face(f"501-{card}", _face(card)) for card in PACK)
        return Path(__file__).with_name("drawings.svg").read_text("utf-8") + "".join(faces)

    def picture(self, card: Card, style: str = "") -> Node:
        index = _LETTERS.get(card.rank, str(card.rank))
        style += classes(pips=card.rank not in _FIGURES)
        return pack.card(_INKS[card.suit] + style, index, card.suit.word, f"501-{card}")

    def name(self, card: Card) -> Message:
        return card.term


def _face(card: Card) -> str:
    if card.rank in _FIGURES:
        return pack.figure(_FIGURES[card.rank])
    return pack.pips(card.suit.word, card.rank)


ITALIAN = ItalianPack()
