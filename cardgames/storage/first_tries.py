"""A player's first try at each daily deal. It is kept apart, since a match may be deleted."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.engine.errors import BadRecord
from cardgames.storage.match_file import as_bytes, parsed
from cardgames.storage.quota import Quota
from cardgames.storage.stored_file import StoredFile

FORMAT = 1


class FirstTry(NamedTuple):
    """The note of a player's first try at one daily deal.

    `points` and `streak` come when it is finished, unless it has been `forfeited` by then.
    """

    name: str
    moves: list[str]
    forfeited: bool = False
    points: int | None = None
    streak: int = 0
    began: float = 0.0
    """In seconds since 1970, if that is known."""

    @property
    def is_open(self) -> bool:
        return self.points is None and not self.forfeited


class FirstTryFile(StoredFile):
    """The note of one first try, which several windows may write."""

    def merged(self, base: bytes | None, ours: bytes, theirs: bytes) -> bytes:
        """The one that has got further."""

        def progress(data: bytes) -> tuple[bool, int]:
            try:
                first = _read(parsed(data))
            except BadRecord:
                first = _UNREADABLE
            return not first.is_open, len(first.moves)

        return max(theirs, ours, key=progress)

    @property
    def folders(self) -> tuple[Path, ...]:
        """Whoever asks whether a player's matches are saved means this too."""
        return (self.path.parent, self.path.parent.with_name("matches"))


class FirstTries:
    """A player's first tries.

    Read afresh each time, since the player may have another window open.
    """

    def __init__(self, data_folder: Path, quota: Quota) -> None:
        self.path, self._quota = data_folder / "daily", quota
        self.on_put: Callable[[str, date, FirstTry], object] = lambda *_: None

    def get(self, game: str, day: date) -> FirstTry | None:
        """One that cannot be read is taken as forfeited, and so is never written over."""
        try:
            return _read(parsed(self._note(game, day).read()))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, BadRecord):
            return _UNREADABLE

    def put(self, game: str, day: date, first: FirstTry) -> None:
        written = {"format": FORMAT, "game": game, "day": str(day), **first._asdict()}
        self._note(game, day).replace(as_bytes(written), game)
        self.on_put(game, day, first)

    def days(self) -> list[tuple[str, date]]:
        """The game and the day of each note, in order."""
        found = []
        for path in sorted(self.path.glob("*-*.json")):
            game, _, day = path.stem.partition("-")
            with suppress(ValueError):
                found.append((game, date.fromisoformat(day)))
        return found

    @property
    def has_a_result(self) -> bool:
        """Raises OSError. A note that cannot be read may have one."""
        try:
            tries = (_read(parsed(FirstTryFile(path).read())) for path in self.path.glob("[!.]*"))
            return any(one is _UNREADABLE or one.points is not None for one in tries)
        except BadRecord:
            return True

    def _note(self, game: str, day: date) -> FirstTryFile:
        return FirstTryFile(self.path / f"{game}-{day}.json", self._quota)


_UNREADABLE = FirstTry("", [], forfeited=True)


def _read(written: Any) -> FirstTry:
    match written:
        case {
            "format": 1,
            "name": str(name),
            "moves": list(moves),
            "forfeited": bool(forfeited),
            "points": int() | None as points,
            "streak": int(streak),
        }:
            began = written["began"] if isinstance(written.get("began"), float) else 0.0
            return FirstTry(name, moves, forfeited, points, streak, began)
    return _UNREADABLE
