"""Makes lines of what a guest sends. A library's editor would answer with escape codes."""

import re

from rich.cells import cell_len

from cardgames.engine.match import MAX_NOTATION
from cardgames.engine.players import is_printable

_BACKSPACES, _KILL_LINE, _KILL_WORD, _ESCAPE = "\b\x7f", "\x15", "\x17", "\x1b"
_UNFINISHED_KEY = re.compile(r"\x1b(O|\[[0-?]{0,32})?")


class Editor:
    """A line editor that sends no escape codes.

    With a terminal it echoes and edits. Without one, the guest's own machine has done both.
    """

    def __init__(self, *, has_terminal: bool) -> None:
        self.typed = ""
        self._has_terminal = has_terminal
        self._echo = self._escape = self._last = ""

    def take(self, char: str) -> str | None:
        """The line that this character ends. An overlong one is cut just past the longest move."""
        last, self._last = self._last, char
        if (last, char) == ("\r", "\n"):
            return None
        if char in "\r\n":
            line, self.typed, self._escape = self.typed, "", ""
            self._show("\n")
            return line
        if self._has_terminal:
            self._edit(char)
        else:
            self._add(char)
        return None

    def take_echo(self) -> str:
        echo, self._echo = self._echo, ""
        return echo

    def _edit(self, char: str) -> None:
        if char == _ESCAPE:
            self._escape = char
        elif self._escape and (self._escape != _ESCAPE or char in "[O"):
            sequence = self._escape + char
            self._escape = sequence if _UNFINISHED_KEY.fullmatch(sequence) else ""
        else:
            self._escape = ""
            self._press(char)

    def _press(self, char: str) -> None:
        if char in _BACKSPACES:
            self._keep(self.typed[:-1])
        elif char == _KILL_LINE:
            self._keep("")
        elif char == _KILL_WORD:
            self._keep(self.typed[: self.typed.rstrip().rfind(" ") + 1])
        elif char == "\t":
            self._add(" ")
        elif is_printable(char):
            self._add(char)

    def _add(self, char: str) -> None:
        if len(self.typed) <= MAX_NOTATION:
            self.typed += char
            self._show(char)

    def _keep(self, start: str) -> None:
        self._show("\b \b" * cell_len(self.typed[len(start) :]))
        self.typed = start

    def _show(self, text: str) -> None:
        if self._has_terminal:
            self._echo += text
