"""How a game's cards are drawn. A face is 52 by 60, under the corner's index and suit."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from cardgames.engine.cards import BaseCard
from cardgames.language import Message, Sayable
from cardgames.web.nodes import Node, drawing, h

C = TypeVar("C", bound=BaseCard)

_LEFT, _MIDDLE, _RIGHT = 11, 26, 41
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (11, 49)]
_SIX = [*_CORNERS, (_LEFT, 30), (_RIGHT, 30)]
_EIGHT = [(x, y) for x in (_LEFT, _RIGHT) for y in (8, 22.7, 37.3, 52)]
_PIPS: dict[int, tuple[int, list[tuple[float, float]]]] = {
    1: (46, [(_MIDDLE, 30)]),
    2: (27, [(_MIDDLE, 15), (_MIDDLE, 45)]),
    3: (24, [(_MIDDLE, 15), (13, 44), (39, 44)]),
    4: (23, [(x, y) for x in (13, 39) for y in (15, 45)]),
    5: (20, [*_CORNERS, (_MIDDLE, 30)]),
    6: (18, [*_SIX]),
    7: (17, [*_SIX, (_MIDDLE, 20.5)]),
    8: (16, [*_SIX, (_MIDDLE, 20.5), (_MIDDLE, 39.5)]),
    9: (14, [*_EIGHT, (_MIDDLE, 30)]),
    10: (14, [*_EIGHT, (_MIDDLE, 15.3), (_MIDDLE, 44.7)]),
}


def pips(suit: str, count: int) -> str:
    size, places = _PIPS[count]
    return "".join(_placed(suit, x, y, size) for x, y in places)


def figure(name: str) -> str:
    return f'<use href="#{name}" width="52" height="60"/>'


def face(name: str, content: str) -> str:
    return f'<symbol id="{name}" viewBox="0 0 52 60">{content}</symbol>'


def _placed(name: str, x: float, y: float, size: int) -> str:
    left, top = x - size / 2, y - size / 2
    return f'<use href="#{name}" x="{left:g}" y="{top:g}" width="{size}" height="{size}"/>'


def card(style: str, index: Sayable, suit: str | None, face: str) -> Node:
    """One in the style `.tile` has no face."""
    art = None if ".tile" in style else drawing(".face", face)
    return h(f"span.card{style}", h("b", index), drawing(".suit", suit) if suit else None, art)


def back() -> Node:
    return h("span.card.back")


class Pack(ABC, Generic[C]):
    """The way in which a game's cards are drawn on a page."""

    cover: tuple[C, ...]

    @abstractmethod
    def drawings(self) -> str:
        """The SVG symbols of its suits and faces."""

    @abstractmethod
    def picture(self, card: C, style: str = "") -> Node: ...

    @abstractmethod
    def name(self, card: C) -> Message: ...

    def shown(self, card: C, style: str = "") -> Node:
        """A picture that is on no button, and so needs a name of its own."""
        node = self.picture(card, style)
        node.attributes |= {"role": "img", "aria-label": self.name(card)}
        return node
