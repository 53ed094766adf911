"""The score pads of games with real cards."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cardgames.engine.errors import BadRecord
from cardgames.language import Problem, Sayable, msg
from cardgames.storage.files import cause, printable
from cardgames.storage.match_file import parsed
from cardgames.storage.stored_file import StoredFile, new_path
from cardgames.storage.stored_folder import StoredFolder

T = TypeVar("T")


class PadFile(StoredFile):
    """The file of one score pad."""

    def __init__(self, path: Path, folder: StoredFolder) -> None:
        super().__init__(path, folder.quota, folder.room)
        self._beside = folder.beside

    @property
    def folders(self) -> tuple[Path, ...]:
        """The retry queue is asked about a player by their folder of matches."""
        return (self.path.parent, *self._beside)

    def load(self, read: Callable[[object], T]) -> T:
        """Raises BadRecord with one line that names the file and the cause."""
        why: Sayable
        try:
            return read(parsed(self.read()))
        except OSError as error:
            why = cause(error)
        except Problem as error:
            why = error.message
        raise BadRecord(msg("{file}: {problem}", file=printable(self.path.name), problem=why))


class PadFolder(StoredFolder):
    """A player's score pads."""

    def file(self, path: Path) -> PadFile:
        return PadFile(path, self)

    def new_file(self, game: str) -> PadFile:
        """Raises Problem where a host has no room for another."""
        if self.is_full or self.holds_too_many:
            raise Problem(
                msg("there is no room for another score pad; delete a score pad or a match first")
            )
        return self.file(new_path(self.path, game))
