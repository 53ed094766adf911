"""The day's results on a host, from its notes of first tries, which no guest can change."""

from datetime import date
from typing import NamedTuple

from cardgames.daily import deal
from cardgames.host.people.folders import PersonFolders
from cardgames.host.people.people import People
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import msg
from cardgames.storage.first_tries import FirstTry

TODAY = msg("Today's daily deal")

_MOST_SHOWN = 10


class DailyRow(NamedTuple):
    """One guest's result in the day's deal. Equal points share a place."""

    place: int
    name: str
    is_reader: bool
    points: int
    streak: int


class DailyResults:
    """People's results in today's deals.

    The disk is read once for each deal, when it is first asked about.
    """

    def __init__(self, people: People, folders: PersonFolders) -> None:
        self._people, self._folders = people, folders
        self._known: dict[tuple[str, date], dict[Person, tuple[int, int]]] = {}

    def note(self, person: Person, game: str, day: date, first: FirstTry | None) -> None:
        if first and first.points is not None and (game, day) in self._known:
            self._known[game, day][person] = first.points, first.streak

    def read_afresh(self) -> None:
        self._known = {}

    def rows(self, game: str, reader: Visit) -> list[DailyRow]:
        """The best few and the reader. Someone who came by link learns of nobody else."""
        own, counted = reader.person, self._today(game)
        shown = [own] if reader.is_confined else self._people
        order = sorted(
            (one for one in counted if one in shown), key=lambda one: (-counted[one][0], one.name)
        )
        points = [counted[one][0] for one in order]
        return [
            DailyRow(points.index(points[row]) + 1, one.name, one is own, *counted[one])
            for row, one in enumerate(order)
            if row < _MOST_SHOWN or one is own
        ]

    def _today(self, game: str) -> dict[Person, tuple[int, int]]:
        """Each one's points and streak."""
        day = deal.today()
        if (game, day) not in self._known:
            self._known = {key: one for key, one in self._known.items() if key[1] == day}
            self._known[game, day] = {}
            for person in self._people:
                self.note(person, game, day, self._folders.first_tries(person).get(game, day))
        return self._known[game, day]
