"""The French pack, in four colours."""

from pathlib import Path

from cardgames.engine.rummy500.cards import (
    EVIL_QUEEN,
    JACK,
    JOKER,
    KING,
    PACK,
    QUEEN,
    Card,
    Face,
    Suit,
    card_of,
    rank_letter,
)
from cardgames.language import Message
from cardgames.web.boards import pack
from cardgames.web.nodes import Node, classes

_INKS = (".black", ".red", ".gold", ".blue")
_FIGURES = {JACK: "jack", QUEEN: "queen", KING: "king"}


class FrenchPack(pack.Pack[Card]):
    """The cards of 500 on a page."""

    cover = (card_of(KING, Suit.HEARTS), EVIL_QUEEN, JOKER)

    def drawings(self) -> str:
        faces = (pack.face(f"500-{card}", _face(card)) for card in PACK if card != JOKER)
        return Path(__file__).with_name("drawings.svg").read_text("utf-8") + "".join(faces)

    def picture(self, card: Card, style: str = "") -> Node:
        if card.suit is None:
            return pack.card(f".purple{style}", "", "star", "joker")
        ink = ".night" if card == EVIL_QUEEN else _INKS[card.suit]
        style += classes(pips=card.rank not in _FIGURES)
        return pack.card(ink + style, rank_letter(card.rank), card.suit.word, f"500-{card}")

    def name(self, card: Card) -> Message:
        return card.term

    def laid(self, face: Face, style: str) -> Node:
        """A joker shows what it stands for, under a star."""
        if face.card == JOKER and face.rank:
            suit = None if face.suit is None else face.suit.word
            node = pack.card(f".purple.wild{style}", rank_letter(face.rank), suit, "joker")
        else:
            node = self.picture(face.card, style)
        node.attributes |= {"role": "img", "aria-label": face.term}
        return node


def _face(card: Card) -> str:
    assert card.suit is not None
    if card.rank in _FIGURES:
        return pack.figure("witch" if card == EVIL_QUEEN else _FIGURES[card.rank])
    return pack.pips(card.suit.word, card.rank)


FRENCH = FrenchPack()
