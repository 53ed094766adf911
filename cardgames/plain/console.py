"""Lines in, lines out."""

import unicodedata
from typing import TextIO

from cardgames.engine.match import MAX_NOTATION


class EndOfInput(Exception):
    """The player has quit, or there is nothing more to read."""


class Console:
    def __init__(self, reader: TextIO, writer: TextIO, *, ascii_only: bool) -> None:
        self._reader, self._writer, self._ascii_only = reader, writer, ascii_only

    @property
    def is_live(self) -> bool:
        """Whether a person is typing, rather than a script."""
        return self._reader.isatty()

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(f"{line}\n")

    def ask(self, prompt: str = ">") -> str:
        """One line, in lower case. Raises EndOfInput at the end, and for `quit`."""
        self._write(f"{prompt} ")
        line = self._read_line()
        if not self.is_live or not line:
            self._write("\n")
        answer = " ".join(line.replace("\ufeff", "").split()).lower()
        if not line or answer in ("quit", "exit", "0"):
            raise EndOfInput
        return answer

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} (y/n)") in ("y", "yes")

    def _read_line(self) -> str:
        """An overlong line is cut short, just past the length at which any move is refused."""
        line = rest = self._reader.readline(MAX_NOTATION + 1)
        while rest and not rest.endswith("\n"):
            rest = self._reader.readline(1 << 16)
        return line

    def _write(self, text: str) -> None:
        if self._ascii_only:
            letters = unicodedata.normalize("NFKD", text)
            text = "".join(char for char in letters if not unicodedata.combining(char))
            text = text.encode("ascii", errors="replace").decode()
        self._writer.write(text)
        self._writer.flush()
