"""The day's results on a host, from its notes of first tries, which no guest can change."""

from datetime import date
from typing import NamedTuple

from cardgames.daily import deal
from cardgames.host.people.guest_folders import GuestFolders
from cardgames.host.results.standings import told_apart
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


class _Counted(NamedTuple):
    name: str
    points: int
    streak: int


class DailyResults:
    """The guests' results in today's deals.

    The disk is read once for each deal, when it is first asked about.
    """

    def __init__(self, guests: GuestFolders) -> None:
        self._guests = guests
        self._known: dict[tuple[str, date], dict[str, _Counted]] = {}

    def note(self, guest_id: str, game: str, day: date, first: FirstTry | None) -> None:
        if first and first.points is not None and (game, day) in self._known:
            self._known[game, day][guest_id] = _Counted(first.name, first.points, first.streak)

    def rows(self, game: str, reader: Visit) -> list[DailyRow]:
        """The best few and the reader. Someone who came by link learns of nobody else."""
        own, counted = reader.guest.id, self._today(game)
        order = sorted(
            (guest for guest in counted if guest == own or not reader.is_confined),
            key=lambda guest: (-counted[guest].points, counted[guest].name, guest),
        )
        names = told_apart({guest: counted[guest].name for guest in order})
        points = [counted[guest].points for guest in order]
        return [
            DailyRow(
                points.index(made) + 1, names[guest], guest == own, made, counted[guest].streak
            )
            for row, (guest, made) in enumerate(zip(order, points, strict=True))
            if row < _MOST_SHOWN or guest == own
        ]

    def _today(self, game: str) -> dict[str, _Counted]:
        day = deal.today()
        if (game, day) not in self._known:
            self._known = {key: one for key, one in self._known.items() if key[1] == day}
            self._known[game, day] = {}
            for guest_id in self._guests.entered():
                self.note(guest_id, game, day, self._guests.first_tries(guest_id).get(game, day))
        return self._known[game, day]
