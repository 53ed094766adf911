"""The log that a screen reader reads out."""

from collections import deque

from cardgames.language import Sayable

_MOST_LINES = 20


class News:
    """The lines of a page's log. They go with their moves, since 500's pile is a memory game."""

    def __init__(self) -> None:
        self._lines: deque[tuple[int, Sayable]] = deque(maxlen=_MOST_LINES)
        self._move = self._unsent = 0

    def __len__(self) -> int:
        return len(self._lines)

    @property
    def unsent(self) -> list[Sayable]:
        return [words for _, words in self._lines][max(0, len(self) - self._unsent) :]

    def add(self, *lines: Sayable) -> None:
        self._lines += ((self._move, words) for words in lines)
        self._unsent += len(lines)

    def note_moves(self, shown: range) -> None:
        """The numbers of the moves that may show now, up to the latest."""
        self._move = shown.stop - 1
        while self._lines and self._lines[0][0] < shown.start:
            self._lines.popleft()

    def note_sent(self) -> None:
        self._unsent = 0

    def clear(self) -> None:
        self._lines.clear()
        self._move = self._unsent = 0
