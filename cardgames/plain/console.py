"""Lines in, lines out."""

import os
import sys
import unicodedata
from importlib import import_module
from types import ModuleType
from typing import TextIO

from cardgames.engine.match import MAX_NOTATION


class EndOfInput(Exception):
    """The player has quit, or there is nothing more to read."""


class Console:
    def __init__(self, reader: TextIO, writer: TextIO, *, ascii_only: bool) -> None:
        self._reader, self._writer, self._ascii_only = reader, writer, ascii_only
        self._editor = _line_editor(reader, writer)

    @property
    def is_live(self) -> bool:
        """Whether a person is typing, rather than a script."""
        return self._reader.isatty()

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(f"{line}\n")

    def ask(self, prompt: str = ">") -> str:
        """One line, in lower case. Raises EndOfInput at the end, and for `quit`."""
        line = self._edit_line(f"{prompt} ") if self._editor else self._read_line(f"{prompt} ")
        if not self.is_live or not line:
            self._write("\n")
        answer = " ".join(line.replace("\ufeff", "").split()).lower()
        if not line or answer in ("quit", "exit", "0"):
            raise EndOfInput
        return answer

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} (y/n)") in ("y", "yes")

    def forget_history(self) -> None:
        """What one player tried to play would show their cards to the next."""
        if self._editor:
            self._editor.clear_history()

    def _edit_line(self, prompt: str) -> str:
        try:
            return f"{input(self._spelt(prompt))}\n"[: MAX_NOTATION + 1]
        except EOFError:
            return ""

    def _read_line(self, prompt: str) -> str:
        """An overlong line is cut short, just past the length at which any move is refused."""
        self._write(prompt)
        line = rest = self._reader.readline(MAX_NOTATION + 1)
        while rest and not rest.endswith("\n"):
            rest = self._reader.readline(1 << 16)
        return line

    def _write(self, text: str) -> None:
        self._writer.write(self._spelt(text))
        self._writer.flush()

    def _spelt(self, text: str) -> str:
        if self._ascii_only:
            letters = unicodedata.normalize("NFKD", text)
            text = "".join(char for char in letters if not unicodedata.combining(char))
            text = text.encode("ascii", errors="replace").decode()
        return text


def _line_editor(reader: TextIO, writer: TextIO) -> ModuleType | None:
    """Importing readline gives `input` editing and history, at the price of escape codes."""
    is_terminal = (
        (reader, writer) == (sys.stdin, sys.stdout) and reader.isatty() and writer.isatty()
    )
    if not is_terminal or os.environ.get("TERM", "").lower() in ("", "dumb", "unknown"):
        return None
    try:
        return import_module("readline")
    except ImportError:
        return None
