"""Where a local game notes the faults that it has survived, since the screen is not the place."""

import logging
from contextlib import suppress
from pathlib import Path

_MOST_BYTES = 256 << 10


class LogFile(logging.Handler):
    """The log of faults that a local game has survived.

    Made when first needed, and begun afresh when it is large. A full disk is no error here.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(logging.ERROR)
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        self.write(f"{self.format(record)}\n")

    def write(self, text: str) -> int:
        """So that it can stand in for standard output."""
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8", errors="replace") as file:
                if file.tell() > _MOST_BYTES:
                    file.truncate(0)
                file.write(text)
        return len(text)
