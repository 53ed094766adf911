"""Asks for the shared password inside a session.

SSH takes a key or a password, not both. A guest who comes with a key gives the password here, so
that the key still says who they are.
"""

from collections.abc import Callable

from cardgames.host.gate import Gate, as_text

_TRIES = 3
_LONGEST = 1024


class PasswordPrompt:
    SECONDS = 60

    def __init__(self, gate: Gate, address: str, send: Callable[[bytes], None]) -> None:
        self._gate, self._address, self._send = gate, address, send
        self._typed = b""
        self._tries = 0
        send(b"Password: ")

    def feed(self, data: bytes) -> bool | None:
        """Whether the guest may come in, or None while that is still open."""
        for byte in data.replace(b"\r\n", b"\r"):
            if byte in b"\x03\x04" or len(self._typed) > _LONGEST:
                self._send(b"\r\n")
                return False
            if byte in b"\x08\x7f":
                self._typed = _without_last_character(self._typed)
            elif byte not in b"\r\n":
                self._typed += bytes([byte])
            elif (verdict := self._try()) is not None:
                return verdict
        return None

    def _try(self) -> bool | None:
        typed, self._typed = as_text(self._typed), b""
        self._tries += 1
        self._send(b"\r\n")
        if self._gate.is_password(typed, self._address):
            return True
        if self._tries >= _TRIES:
            return False
        self._send(b"Try again. Password: ")
        return None


def _without_last_character(typed: bytes) -> bytes:
    try:
        return typed.decode()[:-1].encode()
    except UnicodeError:
        return typed[:-1]
