"""What every pack has in common."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from cardgames.engine.errors import IllegalMove
from cardgames.language import (
    msg,
)


class BaseCard(int):
    """A card. As a number it is its place in the sorted pack, so `1 << card` makes a bitmask."""

    __slots__ = ()

    @property
    def name(self) -> str:
        """What a player calls it."""
        raise NotImplementedError

    def __bool__(self) -> bool:
        return True


C = TypeVar("C", bound=BaseCard)


def without(cards: tuple[C, ...], card: C) -> tuple[C, ...]:
    """The cards less one copy of `card`, which must be among them."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@dataclass(frozen=True, slots=True)
class Deal(Generic[C]):
    """A shuffled pack as it was handed out: a part for each seat, then what is left."""

    parts: tuple[tuple[C, ...], ...]

    @classmethod
    def cut(cls, cards: Sequence[C], sizes: Sequence[int]) -> Self:
        rest = iter(cards)
        return cls(tuple(tuple(next(rest) for _ in range(size)) for size in sizes))

    @classmethod
    def parse(cls, text: str, parse_card: Callable[[str], C]) -> Self:
        """Reads what follows the word `deal`."""
        return cls(tuple(tuple(map(parse_card, part.split())) for part in text.split("/")))

    def check(self, pack: Sequence[C], sizes: Sequence[int]) -> None:
        found = [len(part) for part in self.parts]
        if found != list(sizes):
            wanted, given = (" / ".join(map(str, counts)) for counts in (sizes, found[:10]))
            # Translators: both are the sizes of a deal's parts, such as 13 / 13 / 13 / 1.
            raise IllegalMove(
                msg("This deal needs {wanted} cards, not {given}.", wanted=wanted, given=given)
            )
        for card in Counter(card for part in self.parts for card in part) - Counter(pack):
            raise IllegalMove(msg("The deal has {notation} too many times.", notation=str(card)))

    def __str__(self) -> str:
        return "deal " + " / ".join(" ".join(map(str, part)) for part in self.parts)
