"""Turns a terminal's bytes into keys, clicks and pastes.

Textual's own parser is not used. It reads the tail of an arrow key that lag has split as the
letter A, which would play a card, and some stray bytes make it raise.
"""

import codecs
import re
from typing import NamedTuple

ESCAPE_WAIT = 0.05
"""How long an Escape waits to see whether it begins a sequence."""

TAIL_WAIT = 1.5
"""How long after an Escape the letter O is taken for the tail of an arrow key."""

PASTE_WAIT = 3.0
"""A paste whose end never comes is over after this much silence."""

BURST = 12
"""More characters than this in one read were pasted, not typed."""

MAX_PASTE = 512


class Press(NamedTuple):
    """A press of a `key`, which is a character or a name such as "enter"."""

    key: str


class Click(NamedTuple):
    """A click on a cell."""

    x: int
    y: int


class Wheel(NamedTuple):
    """A notch of the mouse's wheel."""

    x: int
    y: int
    is_down: bool


class Paste(NamedTuple):
    """Text that came all at once. Without the terminal's marks of a paste, it `may_be_typed`."""

    text: str
    may_be_typed: bool = False


Input = Press | Click | Wheel | Paste

_ESC = 0x1B
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_CONTROLS = {
    1: "ctrl+a",
    3: "ctrl+c",
    4: "ctrl+d",
    5: "ctrl+e",
    8: "backspace",
    9: "tab",
    10: "enter",
    11: "ctrl+k",
    12: "ctrl+l",
    13: "enter",
    17: "ctrl+q",
    21: "ctrl+u",
    23: "ctrl+w",
    26: "ctrl+z",
    127: "backspace",
}
_ENDINGS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left", b"H": "home", b"F": "end"}
_NUMBERED = {
    b"1": "home",
    b"3": "delete",
    b"4": "end",
    b"5": "pageup",
    b"6": "pagedown",
    b"7": "home",
    b"8": "end",
}
_WHEEL_UP, _WHEEL_DOWN = 64, 65

# The forms, in order: an old-style mouse report, a Linux console function key, CSI, and SS3.
_SEQUENCE = re.compile(rb"\x1b(?:\[M...|\[\[.|\[(?![M\[])[ -?]*[@-~]|O[0-9;]*[@-~])", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b(?:\[M.{0,2}|\[\[|\[[ -?]*|O[0-9;]*)?", re.DOTALL)
_MOUSE = re.compile(rb"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})M")
_ALT_AND_KEY = re.compile(rb"\x1b(?:\r[\n\0]|[^\x1b][\x80-\xbf]*)")
_ALT_AND_ARROW = re.compile(rb"\x1b\[\d+;(?:[34789]|1[0-6])[A-Z~]")
_TEXT = re.compile(rb"[^\x1b]+")
_LONGEST_SEQUENCE = 32


class KeyDecoder:
    """The decoder of a terminal's bytes.

    It never raises, and holds only a few bytes whatever it is fed.
    """

    def __init__(self) -> None:
        self._pending = b""
        self._escape_sent = False
        self._pasted: bytes | None = None
        self._last_heard = 0.0
        self._text = codecs.getincrementaldecoder("utf-8")(errors="ignore")

    @property
    def holds_escape(self) -> bool:
        """If so, call `release_escape` once ESCAPE_WAIT has passed with no more input."""
        return self._pending == b"\x1b" and not self._escape_sent and self._pasted is None

    def release_escape(self) -> list[Input]:
        if not self.holds_escape:
            return []
        self._escape_sent = True
        return [Press("escape")]

    def feed(self, data: bytes, now: float) -> list[Input]:
        self._forget_stale(data, now - self._last_heard)
        self._last_heard = now
        data, self._pending = self._pending + data, b""
        found: list[Input] = []
        place = 0
        while place < len(data):
            if self._pasted is not None:
                place = self._read_paste(data, place, found)
            elif data[place] == _ESC:
                place = self._read_sequence(data, place, found)
            else:
                place = self._read_text(data, place, found)
        return found

    def _forget_stale(self, data: bytes, silence: float) -> None:
        if self._pasted is not None and silence > PASTE_WAIT:
            self._pasted, self._pending = None, b""
        is_tail = data.startswith(b"[") or (data.startswith(b"O") and silence < TAIL_WAIT)
        if self._escape_sent and self._pending == b"\x1b" and not is_tail:
            self._pending, self._escape_sent = b"", False

    def _read_text(self, data: bytes, place: int, found: list[Input]) -> int:
        stretch = _TEXT.match(data, place)
        assert stretch is not None
        text = self._text.decode(stretch[0].replace(b"\r\n", b"\r").replace(b"\r\0", b"\r"))
        if len(text) > BURST:
            burst = Paste(text[:MAX_PASTE], may_be_typed=True)
            found.append(Press("ctrl+c") if text.endswith("\x03") else burst)
        else:
            keys = (char if char.isprintable() else _CONTROLS.get(ord(char)) for char in text)
            found += [Press(key) for key in keys if key]
        return stretch.end()

    def _read_sequence(self, data: bytes, place: int, found: list[Input]) -> int:
        if sequence := _SEQUENCE.match(data, place):
            was_split, self._escape_sent = self._escape_sent, False
            if sequence[0] == _PASTE_START:
                self._pasted = b""
            elif not was_split and (meant := _meaning(sequence[0])):
                found.append(meant)
            return sequence.end()
        begun = _UNFINISHED.match(data, place)
        assert begun is not None
        if begun.end() == len(data):
            self._pending = begun[0][:_LONGEST_SEQUENCE]
            return len(data)
        self._escape_sent = False
        if begun.end() > place + 1:
            return begun.end()
        if chord := _ALT_AND_KEY.match(data, place):
            return chord.end()
        if data[place + 2 : place + 3] in (b"[", b"O"):
            self._escape_sent = True  # Alt and an arrow, as PuTTY sends it: dropped like a tail.
        else:
            found.append(Press("escape"))
        return begun.end()

    def _read_paste(self, data: bytes, place: int, found: list[Input]) -> int:
        assert self._pasted is not None
        end = data.find(_PASTE_END, place)
        if end < 0:
            kept = max(place, len(data) - len(_PASTE_END) + 1)
            self._pasted = (self._pasted + data[place:kept])[:MAX_PASTE]
            self._pending = data[kept:]
            return len(data)
        text = (self._pasted + data[place:end])[:MAX_PASTE].decode(errors="ignore")
        found.append(Paste(text))
        self._pasted = None
        return end + len(_PASTE_END)


def _meaning(sequence: bytes) -> Input | None:
    if report := _MOUSE.fullmatch(sequence):
        button, x, y = map(int, report.groups())
        return _mouse(button, x, y)
    if sequence.startswith(b"\x1b[M"):
        button, x, y = (byte - 32 for byte in sequence[3:])
        return _mouse(button, x, y)
    if sequence == b"\x1bOM":
        return Press("enter")
    if sequence.startswith(b"\x1b[[") or _ALT_AND_ARROW.fullmatch(sequence):
        return None
    ending = sequence[-1:]
    key = _NUMBERED.get(sequence[2:-1]) if ending == b"~" else _ENDINGS.get(ending)
    return Press(key) if key else None


def _mouse(button: int, x: int, y: int) -> Input | None:
    if x <= 0 or y <= 0:
        return None
    if button in (_WHEEL_UP, _WHEEL_DOWN):
        return Wheel(x - 1, y - 1, button == _WHEEL_DOWN)
    return Click(x - 1, y - 1) if button == 0 else None
