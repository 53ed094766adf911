"""The moves of 500, and their notation. Melds are numbered from 1."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import Card, Face, parse_card, parse_face
from cardgames.engine.rummy500.melds import in_written_order
from cardgames.language import (
    msg,
)


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """The move that draws from the stock."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """The move that takes the whole discard pile."""

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Meld(Move):
    """The move that lays a new meld. The faces may be given in any order."""

    faces: tuple[Face, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", in_written_order(self.faces))

    def __str__(self) -> str:
        return f"meld {' '.join(map(str, self.faces))}"


@dataclass(frozen=True, slots=True)
class Add(Move):
    """The move that adds a card to a meld."""

    meld: int
    face: Face

    def __str__(self) -> str:
        return f"add {self.meld} {self.face}"


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """The move that swaps a card for the joker that stands for it."""

    meld: int
    card: Card

    def __str__(self) -> str:
        return f"swap {self.meld} {self.card}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    """The move that discards a card, and ends the turn."""

    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@lru_cache(maxsize=2048)
def parse_move(text: str) -> Move:
    match re.sub(r"\s*=\s*", "=", text).lower().split():
        case ["draw"]:
            return Draw()
        case ["take"]:
            return Take()
        case ["meld", *faces]:
            return Meld(tuple(map(parse_face, faces)))
        case ["add", meld, face]:
            return Add(_meld_number(meld), parse_face(face))
        case ["swap", meld, card]:
            return Swap(_meld_number(meld), parse_card(card))
        case ["discard", card]:
            return Discard(parse_card(card))
        case ["deal", *_]:
            raise IllegalMove(msg("It is not time to deal."))
    raise IllegalMove(
        msg(
            '{typed} is not a move in 500. Try "draw", "take", "meld 3S 4S 5S", "add 2 '
            'JH", "swap 1 AD" or "discard 2D".',
            typed=quoted(text),
        )
    )


def _meld_number(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= 4:
        return int(text)
    raise IllegalMove(msg("{typed} is not the number of a meld.", typed=quoted(text)))
