"""What the players are called, for one reader."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from cardgames.engine.match import Match
from cardgames.language import Sayable, term
from cardgames.storage.seating import is_a_stand_ins

NO_NAME = "You"
"""The stored name of a player who gave none."""

_NUMBERED = re.compile("Player ([1-9])")
_YOU = term("in place of the reader's name", "You")


def shown_name(name: str) -> Sayable:
    """The default names are stored in English, and read in any language."""
    if numbered := _NUMBERED.fullmatch(name):
        return term("in place of a name", "Player {number}", number=int(numbered[1]))
    return _YOU if name == NO_NAME else name


@dataclass(frozen=True, slots=True)
class Names:
    """Each seat's name as it is shown.

    `reader` is the seat of whoever reads, if any. In the story of a move that a bot made for a
    person, `stand_in` is that person's seat.
    """

    stored: tuple[str, ...]
    reader: int | None = None
    stand_in: int | None = None

    def in_move(self, match: Match, number: int) -> Self:
        """For the story of the record's move with that number."""
        is_a_bots = is_a_stand_ins(match, number)
        return replace(self, stand_in=match.steps[number - 1].seat if is_a_bots else None)

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, seat: int) -> Sayable:
        if seat != self.stand_in:
            return shown_name(self.stored[seat])
        if seat == self.reader:
            return term("in place of a name", "The computer (for you)")
        return term("in place of a name", "The computer (for {name})", name=self.stored[seat])

    def __iter__(self) -> Iterator[Sayable]:
        return map(shown_name, self.stored)

    def is_you(self, seat: int) -> bool:
        return seat != self.stand_in and (seat == self.reader or self.stored[seat] == NO_NAME)

    def label(self, seat: int) -> Sayable:
        """For a list or a heading, and never as the subject of a verb."""
        return _YOU if self.is_you(seat) else self[seat]

    def either(self, seat: int, of_you: Sayable, of_another: Sayable) -> Sayable:
        """The verb changes with the person, so each has a sentence of its own."""
        return of_you if self.is_you(seat) else of_another
