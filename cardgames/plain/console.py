"""Lines in, lines out."""

import os
import sys
import unicodedata
from importlib import import_module
from types import ModuleType
from typing import TextIO

from cardgames.engine.match import MAX_NOTATION
from cardgames.language import ENGLISH, Language, Message, Sayable, msg, term
from cardgames.table.vocabulary import is_among

_QUIT = term("typed: to leave the program", "quit, exit")
YES = term("typed: to agree", "y, yes")
_PLAIN_MARKS = str.maketrans("\u2018\u2019“”«»\u2013—", '\'\'""""--')


class EndOfInput(Exception):
    """The player has quit, or there is nothing more to read."""


class Console:
    def __init__(
        self, reader: TextIO, writer: TextIO, *, ascii_only: bool, language: Language = ENGLISH
    ) -> None:
        self.language = language
        self._reader, self._writer, self._ascii_only = reader, writer, ascii_only
        self._editor = _line_editor(reader, writer)

    @property
    def is_live(self) -> bool:
        """Whether a person is typing, rather than a script."""
        return self._reader.isatty()

    def say(self, *lines: Sayable) -> None:
        for line in lines:
            self._write(f"{self.language(line)}\n")

    def ask(self, question: Sayable = ">") -> str:
        """One line, in lower case. Raises EndOfInput at the end, and for `quit` and `0`."""
        if (answer := self.read(question).lower()) == "0":
            raise EndOfInput
        return answer

    def read(self, question: Sayable) -> str:
        """As `ask`, where a name must keep its case and 0 is a number."""
        prompt = f"{self.language(question)} "
        line = self._edit_line(prompt) if self._editor else self._read_line(prompt)
        if not self.is_live or not line:
            self._write("\n")
        answer = " ".join(line.replace("\ufeff", "").split())
        if not line or self.means(answer, _QUIT):
            raise EndOfInput
        return answer

    def means(self, line: str, accepted: Message) -> bool:
        return is_among(line, accepted, self.language)

    def confirm(self, question: Sayable) -> bool:
        return self.means(self.ask(msg("{question} (y/n)", question=question)), YES)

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
            letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_MARKS))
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
