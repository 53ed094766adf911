"""What one window has heard of a table's talk and news."""

from collections.abc import Iterable
from time import monotonic

from cardgames.host.tables.hosted_table import Visit
from cardgames.host.tables.talk import Talk, TalkLine

_SECONDS_OF_NEWS = 8


class TalkFeed:
    """One window's feed of the talk at a table and its rematches. It gives each line once.

    Unless it is `from_the_start`, what was said before it came to a table is not given.
    """

    def __init__(self, visit: Visit, *, from_the_start: bool = False) -> None:
        self._visit, self._is_from_the_start = visit, from_the_start
        self._talk: Talk | None = None
        self._heard = self._read = 0
        self._latest: TalkLine | None = None
        self._latest_at = 0.0
        self.last_said: TalkLine | None = None
        """By a person who is not muted."""

    @property
    def lines(self) -> list[TalkLine]:
        return self._lines_after(0)

    @property
    def fresh(self) -> TalkLine | None:
        """The latest line, for a few seconds."""
        return self._latest if monotonic() - self._latest_at < _SECONDS_OF_NEWS else None

    @property
    def unread(self) -> int:
        """How many things people have said since `mark_read`."""
        return sum(line.speaker is not None for line in self._lines_after(self._read))

    @property
    def read_up_to(self) -> int:
        return self._read

    def read_on_from(self, number: int) -> None:
        """For a window that is back after a drop: what was said meanwhile is unread."""
        self.take_new()
        self._read = min(self._read, number)

    def take_new(self) -> list[TalkLine]:
        talk = self._visit.at.talk if self._visit.at else None
        if talk is not self._talk:
            self._talk, self._latest = talk, None
            earlier = [] if self._is_from_the_start else self.lines
            self._heard = self._read = earlier[-1].number if earlier else 0
        lines = self.lines
        self.last_said = next((one for one in reversed(lines) if one.speaker is not None), None)
        if new := [line for line in lines if line.number > self._heard]:
            self._heard, self._latest, self._latest_at = new[-1].number, new[-1], monotonic()
        return new

    def rings(self, lines: Iterable[TalkLine]) -> bool:
        is_on = self._visit.profile.settings.choice("bell") == "on"
        return is_on and any(line.rings for line in lines)

    def forget_fresh(self) -> None:
        self._latest = None

    def mark_read(self) -> None:
        self._read, self._latest = self._heard, None

    def _lines_after(self, number: int) -> list[TalkLine]:
        return self._talk.lines_for(self._visit.person, number) if self._talk else []
