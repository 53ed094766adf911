"""An entry that is made by picking cards from the whole pack."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.scorepad.counting import MAX_POINTS, PadEntry, Value, cards_in
from cardgames.scorepad.tally import Cell, Tally

Spot = tuple[int, int]
"""A card's row and column. Jokers are alike, so a card alone would not say which is meant."""


class Pickable(NamedTuple):
    """A card as the picker shows it.

    `part` is where it is picked to, with its `points` there. `holder` is another seat.
    """

    card: BaseCard
    part: int | None
    points: int
    holder: int | None


class Picking:
    """An entry that is being made by picking cards.

    Cards go to the current `part`. One that another player has may be picked, and is doubted.
    """

    def __init__(self, tally: Tally, cell: Cell, start: PadEntry | None = None) -> None:
        self.counting, self.cell = tally.counting, cell
        self.part = 0
        self._picked: dict[Spot, int] = {}
        self._holders: dict[Spot, int] = {}
        self._points = [0] * len(self.counting.parts)
        for seat, entry in enumerate(tally.entries(cell.deal)):
            if seat != cell.seat:
                self._lay(cards_in(entry), self._holders, seat)
        for part, value in enumerate(start if isinstance(start, tuple) else ()):
            if isinstance(value, int):
                self._points[part] = value
            else:
                self._lay(value, self._picked, part)

    @property
    def rows(self) -> list[list[Pickable]]:
        return [
            [self._pickable((row, column), card) for column, card in enumerate(cards)]
            for row, cards in enumerate(self.counting.rows)
        ]

    @property
    def entry(self) -> tuple[Value, ...]:
        rows, picked = self.counting.rows, sorted(self._picked.items())
        return tuple(
            tuple(rows[row][column] for (row, column), to in picked if to == place)
            or self._points[place]
            or part.nothing
            for place, part in enumerate(self.counting.parts)
        )

    @property
    def card_parts(self) -> list[int]:
        return [place for place, part in enumerate(self.counting.parts) if part.worth]

    def next_part(self) -> None:
        parts = self.card_parts
        self.part = parts[(parts.index(self.part) + 1) % len(parts)]

    def toggle(self, spot: Spot) -> None:
        self._points[self.part] = 0
        if self._picked.pop(spot, None) != self.part:
            self._picked[spot] = self.part

    def step(self, by: int) -> None:
        """More or less of what is not cards: marriages, or the pile penalty."""
        for place, part in enumerate(self.counting.parts):
            if part.step and 0 <= (points := self._points[place] + by * part.step) <= MAX_POINTS:
                self._points[place] = points

    def _pickable(self, spot: Spot, card: BaseCard) -> Pickable:
        part = self._picked.get(spot)
        points = 0 if part is None else self.counting.parts[part].points((card,))
        return Pickable(card, part, points, self._holders.get(spot))

    def _lay(self, cards: Iterable[BaseCard], marks: dict[Spot, int], mark: int) -> None:
        for card in cards:
            spots = [
                (row, column)
                for row, laid in enumerate(self.counting.rows)
                for column, one in enumerate(laid)
                if one == card and (row, column) not in marks
            ]
            if spots:
                marks[min(spots, key=self._holders.__contains__)] = mark
