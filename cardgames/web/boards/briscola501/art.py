"""The Italian pack."""

from pathlib import Path

from cardgames.engine.briscola501.cards import ACE, JACK, KING, KNIGHT, PACK, Card, Suit, card_of
from cardgames.language import Message
from cardgames.web.boards import pack
from cardgames.web.nodes import Node, classes
from cardgames.words.briscola501.terms import corner_of

_INKS = (".gold", ".red", ".blue", ".green")
_FIGURES = {JACK: "jack", KNIGHT: "knight", KING: "king"}


class ItalianPack(pack.Pack[Card]):
    """The cards of 501 on a page."""

    cover = (card_of(KNIGHT, Suit.SWORDS), card_of(KING, Suit.CUPS), card_of(ACE, Suit.COINS))

    def drawings(self) -> str:
        faces = (pack.face(f"501-{card}", _face(card)) for card in PACK)
        return Path(__file__).with_name("drawings.svg").read_text("utf-8") + "".join(faces)

    def picture(self, card: Card, style: str = "") -> Node:
        style += classes(pips=card.rank not in _FIGURES)
        return pack.card(_INKS[card.suit] + style, corner_of(card), card.suit.word, f"501-{card}")

    def name(self, card: Card) -> Message:
        return card.term


def _face(card: Card) -> str:
    if card.rank in _FIGURES:
        return pack.figure(_FIGURES[card.rank])
    return pack.pips(card.suit.word, card.rank)


ITALIAN = ItalianPack()
