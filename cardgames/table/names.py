"""What the players are called, for one reader."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardgames.language import Sayable, term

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
    """Gives each seat's name as it is shown. `reader` is the seat of whoever reads, if any."""

    stored: tuple[str, ...]
    reader: int | None = None

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, seat: int) -> Sayable:
        return shown_name(self.stored[seat])

    def __iter__(self) -> Iterator[Sayable]:
        return map(shown_name, self.stored)

    def is_you(self, seat: int) -> bool:
        return seat == self.reader or self.stored[seat] == NO_NAME

    def label(self, seat: int) -> Sayable:
        """For a list or a heading, and never as the subject of a verb."""
        return _YOU if self.is_you(seat) else self[seat]

    def either(self, seat: int, of_you: Sayable, of_another: Sayable) -> Sayable:
        """The verb changes with the person, so each has a sentence of its own."""
        return of_you if self.is_you(seat) else of_another
