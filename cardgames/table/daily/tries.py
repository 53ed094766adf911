"""One try at a daily deal, and whether it counts."""

import os
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from typing import Self

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Message
from cardgames.storage.first_tries import FirstTry
from cardgames.storage.match_file import MatchFile
from cardgames.storage.profile import Profile
from cardgames.storage.summary import is_assisted
from cardgames.table.daily import deal
from cardgames.table.setup import Setup
from cardgames.table.shelf import Shelf
from cardgames.table.table import Table
from cardgames.table.thinking import Thinker

_FIRST = "first-try"
"""The record's key for the one try that may count."""


class Worth(Enum):
    COUNTS = auto()
    ASSISTED = auto()
    ANOTHER_DAY = auto()
    ANOTHER_TRY = auto()


class Try:
    """It is its table's saver, so that the note of a first try follows every move.

    A try that is under way at midnight still counts, for as long as its table stays open.
    """

    def __init__(self, profile: Profile, match: Match, file: MatchFile, thinker: Thinker) -> None:
        assert match.day is not None
        self.match, self.game, self.day = match, match.game.name, match.day
        self._profile, self.file = profile, file
        self._is_on_the_day = self.day == deal.today()
        self._first = profile.first_tries.get(self.game, self.day)
        self.table = Table(match, self, thinker)

    @classmethod
    def resumed(cls, profile: Profile, match: Match, file: MatchFile, thinker: Thinker) -> Self:
        found = cls(profile, match, file, thinker)
        if len(match.steps) != file.recorded_moves:
            found.table.save()
        return found

    @classmethod
    async def at(
        cls,
        profile: Profile,
        game: str,
        thinker: Thinker,
        day: date | None = None,
        *,
        or_result: bool = False,
    ) -> Self:
        """The unfinished try if there is one, or else a new one. Raises Problem.

        With `or_result`, a try that has counted is preferred to a new one.
        """
        day = day or deal.today()
        saved = await _latest_saved(profile, game, day, thinker)
        is_today = day == deal.today()
        first = profile.first_tries.get(game, day) if is_today else None
        if saved and saved[0].turn is not None:
            return cls.resumed(profile, *saved, thinker)
        record = deal.daily_record(game, day, Setup.usual(game, profile.settings).name)
        match = Match.from_record(record)
        if first and (first.is_open or (or_result and first.points is not None)):
            with suppress(BadRecord):  # Only a note that was edited by hand.
                match = Match.from_record(record | {_FIRST: True, "moves": first.moves})
        elif is_today and not first and not saved:
            match.notes[_FIRST] = True
        file = profile.matches.new_file(match, f"{_stem(game, day)}{os.urandom(4).hex()}.json")
        if match.notes.get(_FIRST) and not first:
            profile.first_tries.put(game, day, FirstTry(match.players[deal.SEAT].name, []))
        found = cls(profile, match, file, thinker)
        if match.turn is not None:
            found.table.save()
        return found

    @property
    def points(self) -> int:
        return self.match.scores[deal.SEAT]

    @property
    def worth(self) -> Worth:
        first = self._first
        if first and self._is_first and first.points is not None and first.moves == self._moves:
            return Worth.COUNTS
        if not self._is_on_the_day:
            return Worth.ANOTHER_DAY
        if self._is_first and is_assisted(self.match):
            return Worth.ASSISTED
        return Worth.COUNTS if first and first.is_open and self._is_first else Worth.ANOTHER_TRY

    @property
    def streak(self) -> int:
        """That of the day itself, where this try has counted."""
        if self._first and self._first.streak and self.worth is Worth.COUNTS:
            return self._first.streak
        return streak(self._profile, self.game, deal.today())

    async def expert_points(self) -> int:
        return await deal.expert_points(self.game, self.day, self.table.thinker)

    @property
    def warning(self) -> Message | None:
        return self.file.warning

    def save(self, match: Match) -> None:
        notes = self._profile.first_tries
        self._first = first = notes.get(self.game, self.day)
        if first and first.is_open and self._is_on_the_day:
            self._first = self._followed(first)
            if self._first != first:
                notes.put(self.game, self.day, self._first)
        self.file.save(match)

    def _followed(self, first: FirstTry) -> FirstTry:
        """To play it another way, in a second window or from a copy, is to take a move back."""
        moves = self._moves
        differs = any(one != other for one, other in zip(moves, first.moves, strict=False))
        if differs or is_assisted(self.match) or not self._is_first:
            return first._replace(forfeited=True)
        if self.match.turn is not None:
            return first._replace(moves=max(moves, first.moves, key=len))
        days = streak(self._profile, self.game, self.day) + 1
        return first._replace(moves=moves, points=self.points, streak=days)

    @property
    def _is_first(self) -> bool:
        return self.match.notes.get(_FIRST) is True

    @property
    def _moves(self) -> list[str]:
        moves: list[str] = self.match.to_record()["moves"]
        return moves


def streak(profile: Profile, game: str, day: date) -> int:
    """The days in a row with a try that counted, up to this day or the one before."""
    tries = (profile.first_tries.get(game, one) for one in (day, day - timedelta(1)))
    return next((first.streak for first in tries if first and first.streak), 0)


def _stem(game: str, day: date) -> str:
    return f"{game}-daily-{day}-"


async def _latest_saved(
    profile: Profile, game: str, day: date, thinker: Thinker
) -> tuple[Match, MatchFile] | None:
    """Found by its name, so that no number of other matches delays it."""
    for stored in await thinker.think(profile.matches.newest_first):
        if stored.path.name.startswith(_stem(game, day)):
            with suppress(BadRecord):
                match, file = await Shelf(profile.matches, thinker).open(stored.path)
                if (match.game.name, match.day) == (game, day):
                    return match, file
    return None
