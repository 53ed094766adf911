"""One try at a daily deal, and whether it counts."""

import os
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from itertools import takewhile
from operator import eq
from typing import Self

from cardgames.daily import deal
from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.language import Message, msg
from cardgames.play.match_loader import MatchLoader
from cardgames.play.setup import Setup
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker
from cardgames.storage.first_tries import FirstTry
from cardgames.storage.match_file import MatchFile, as_bytes
from cardgames.storage.profile import Profile
from cardgames.storage.summary import is_assisted

_FIRST = "first-try"
"""The record's key for the one try that may count."""


_DAYS_A_STREAK_WAITS = 2
"""One missed day does not end it, since the day changes at an odd hour in most places."""
_WENT_ON_ELSEWHERE = msg("This deal went further in another window. It continues from there.")


class TryStatus(Enum):
    """Whether a try counts, or else why it is only practice."""

    COUNTS = auto()
    ASSISTED = auto()
    ANOTHER_DAY = auto()
    ANOTHER_TRY = auto()


class DailyTry:
    """One try at a daily deal. It is its table's saver.

    The first try has one owner: its note among the player's `first_tries`. Every window and every
    record of it only follows the note, or adds to it. It counts for the day on which it began.
    """

    def __init__(self, profile: Profile, match: Match, file: MatchFile, thinker: Thinker) -> None:
        assert match.day is not None
        self.match, self.game, self.day = match, match.game.name, match.day
        self.profile, self.file = profile, file
        self._first = profile.first_tries.get(self.game, self.day)
        self._is_first = _is_own_first_try(
            profile, match, is_saved_here=file.path.parent == profile.matches.path
        )
        self._was_overtaken = False
        self.table = Table(match, self, thinker)

    @classmethod
    def resumed(cls, profile: Profile, match: Match, file: MatchFile, thinker: Thinker) -> Self:
        """A first try goes on from its furthest move, whether the note or the record has that."""
        found = cls(profile, match, file, thinker)
        found._follow_the_note()
        found._was_overtaken = False
        if len(match.steps) != file.recorded_moves:
            found._save_record()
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
        day = day or day_to_play(profile, game)
        saved = await _latest_saved(profile, game, day, thinker)
        first = profile.first_tries.get(game, day)
        if saved and (saved[0].turn is not None or has_result_to_note(profile, saved[0])):
            found = cls.resumed(profile, *saved, thinker)
            if found.match.turn is not None or (first and first.is_open) or or_result:
                return found
            first = found._first
        # A try that is open goes on under the name that it began with.
        name = first.name if first and first.is_open else Setup.usual(game, profile.settings).name
        record = deal.daily_record(game, day, name)
        match = Match.from_record(record)
        if first and (first.is_open or (or_result and first.points is not None)):
            with suppress(BadRecord):  # Only a note that was edited by hand.
                match = Match.from_record(record | {_FIRST: True, "moves": first.moves})
        elif day == deal.today() and not first and not saved:
            match.notes[_FIRST] = True
        file = profile.matches.new_file(match, f"{_stem(game, day)}{os.urandom(4).hex()}.json")
        found = cls(profile, match, file, thinker)
        if match.turn is not None:
            found.table.save()
        return found

    @property
    def points(self) -> int:
        return self.match.scores[deal.SEAT]

    @property
    def worth(self) -> TryStatus:
        first = self._first
        if first and self._is_first and first.points is not None and first.moves == self._moves:
            return TryStatus.COUNTS
        if self._is_first and is_assisted(self.match):
            return TryStatus.ASSISTED
        if self._is_first and first and first.is_open:
            return TryStatus.COUNTS
        return (
            TryStatus.ANOTHER_TRY
            if self._is_first or self.day == deal.today()
            else TryStatus.ANOTHER_DAY
        )

    @property
    def streak(self) -> int:
        """That of the day itself, where this try has counted."""
        if self._first and self._first.streak and self.worth is TryStatus.COUNTS:
            return self._first.streak
        return streak(self.profile, self.game, deal.today())

    async def expert_points(self) -> int:
        return await deal.expert_points(self.game, self.day, self.table.thinker)

    @property
    def warning(self) -> Message | None:
        return self.file.warning or (_WENT_ON_ELSEWHERE if self._was_overtaken else None)

    def save(self, match: Match) -> None:
        self._follow_the_note()
        self._save_record()

    def _save_record(self) -> None:
        if self.worth is TryStatus.COUNTS:
            # It has all that the note has, so no other window's version need be kept apart.
            self.file.replace(as_bytes(self.match.to_record()), self.game)
        else:
            self.file.save(self.match)

    def _follow_the_note(self) -> None:
        """A window that is behind the note loses its own move, and cannot try another way."""
        notes, self._was_overtaken = self.profile.first_tries, False
        self._first = noted = notes.get(self.game, self.day)
        if not self._is_first or (noted and noted.forfeited):
            return
        name = self.match.players[deal.SEAT].name
        first = noted or FirstTry(name, [], began=deal.now().timestamp())
        if is_assisted(self.match):
            first = first._replace(forfeited=first.is_open)
        elif self._moves[: len(first.moves)] != first.moves:
            self._was_overtaken = self._catch_up_with(first.moves)
            first = first if self._was_overtaken else first._replace(forfeited=first.is_open)
        elif first.is_open:
            first = first._replace(moves=self._moves)
            if self.match.turn is None:
                days = _streak_before(self.profile, self.game, self.day) + 1
                first = first._replace(points=self.points, streak=days)
        if first != noted:
            notes.put(self.game, self.day, first)
            self._first = first
            if first.streak:
                _lengthen_later_streaks(self.profile, self.game, self.day)

    def _catch_up_with(self, moves: list[str]) -> bool:
        """Returns False for a note that was edited by hand, and is no play of these cards."""
        own = self._moves
        try:
            Match.from_record(self.match.to_record() | {"moves": [own[0], *moves[1:]]})
        except BadRecord:
            return False
        same = max(1, len(list(takewhile(bool, map(eq, own, moves)))))
        self.match.rewind(same)
        for move in moves[same:]:
            self.match.play(move)
        return True

    @property
    def _moves(self) -> list[str]:
        moves: list[str] = self.match.to_record()["moves"]
        return moves


def has_result_to_note(profile: Profile, match: Match) -> bool:
    """Whether this is a finished first try whose note a full disk or a kill has left behind."""
    if match.day is None or match.turn is not None or not _is_own_first_try(profile, match):
        return False
    first = profile.first_tries.get(match.game.name, match.day)
    return first is None or first.is_open


def _is_own_first_try(profile: Profile, match: Match, *, is_saved_here: bool = False) -> bool:
    """A record from anywhere may be a friend's first try, or one made on another machine."""
    if match.day is None or match.notes.get(_FIRST) is not True:
        return False
    game = match.game.name
    first = profile.first_tries.get(game, match.day)
    first = first or FirstTry(Setup.usual(game, profile.settings).name, [])
    is_same_play = all(map(eq, first.moves, match.to_record()["moves"]))
    return (is_saved_here or is_same_play) and first.name == match.players[deal.SEAT].name


def day_to_play(profile: Profile, game: str) -> date:
    """Today, unless a first try that was begun yesterday is still to be finished."""
    today = deal.today()
    first, before = (profile.first_tries.get(game, today - timedelta(days)) for days in (0, 1))
    return today - timedelta(1) if before and before.is_open and not first else today


def streak(profile: Profile, game: str, day: date) -> int:
    """The days with a try that counted, up to this day, with never two missed in a row."""
    first = profile.first_tries.get(game, day)
    return (first and first.streak) or _streak_before(profile, game, day)


def _streak_before(profile: Profile, game: str, day: date) -> int:
    earlier = (day - timedelta(days + 1) for days in range(_DAYS_A_STREAK_WAITS))
    tries = (profile.first_tries.get(game, one) for one in earlier)
    return next((first.streak for first in tries if first and first.streak), 0)


def _lengthen_later_streaks(profile: Profile, game: str, day: date) -> None:
    """For a try that was finished after those of later days."""
    while (day := day + timedelta(1)) <= deal.today():
        if (first := profile.first_tries.get(game, day)) and first.streak:
            days = _streak_before(profile, game, day) + 1
            profile.first_tries.put(game, day, first._replace(streak=days))


def recount_streaks(profile: Profile) -> None:
    """After notes have been added from elsewhere."""
    for game, day in profile.first_tries.days():
        if (first := profile.first_tries.get(game, day)) and first.streak:
            days = _streak_before(profile, game, day) + 1
            if days > first.streak:
                profile.first_tries.put(game, day, first._replace(streak=days))


def _stem(game: str, day: date) -> str:
    return f"{game}-daily-{day}-"


async def _latest_saved(
    profile: Profile, game: str, day: date, thinker: Thinker
) -> tuple[Match, MatchFile] | None:
    """Found by its name, so that no number of other matches delays it."""
    for stored in await thinker.think(profile.matches.newest_first):
        if stored.path.name.startswith(_stem(game, day)):
            with suppress(BadRecord):
                match, file = await MatchLoader(profile.matches, thinker).open(stored.path)
                if (match.game.name, match.day) == (game, day):
                    return match, file
    return None
