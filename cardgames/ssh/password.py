"""Asks for the shared password inside a session.

SSH takes a key or a password, not both. A guest who comes with a key gives the password here, so
that the key still says who they are.
"""

from collections.abc import Callable

from cardgames.host.access.gate import Gate
from cardgames.language import Sayable, joined, msg
from cardgames.ssh.credentials import as_text

_TRIES = 3
_LONGEST = 1024


class PasswordPrompt:
    """The question for the password, inside a session."""

    SECONDS = 60

    def __init__(
        self,
        gate: Gate,
        address: str,
        say: Callable[[Sayable], None],
        *,
        is_hidden: bool = True,
    ) -> None:
        """Without a terminal it is the guest's own machine that echoes, and nothing is hidden."""
        self._gate, self._address, self._say = gate, address, say
        self._question = msg("Password:") if is_hidden else msg("Password (shown as you type it):")
        self.unread = b""
        """What came after the right password, such as the rest of a script."""
        self._typed = b""
        self._tries = 0
        say(joined([self._question, ""], " "))

    def feed(self, data: bytes) -> bool | None:
        """Whether the guest may come in, or None while that is still open."""
        data = data.replace(b"\r\n", b"\r")
        for read, byte in enumerate(data, 1):
            if byte in b"\x03\x04" or len(self._typed) > _LONGEST:
                self._say("\n")
                return False
            if byte in b"\x08\x7f":
                self._typed = _without_last_character(self._typed)
            elif byte not in b"\r\n":
                self._typed += bytes([byte])
            elif (verdict := self._try()) is not None:
                self.unread = data[read:]
                return verdict
        return None

    def _try(self) -> bool | None:
        typed, self._typed = as_text(self._typed), b""
        self._tries += 1
        self._say("\n")
        if self._gate.is_password(typed, self._address):
            return True
        if self._tries >= _TRIES:
            return False
        self._say(joined([msg("Try again."), self._question, ""], " "))
        return None


def _without_last_character(typed: bytes) -> bytes:
    try:
        return typed.decode()[:-1].encode()
    except UnicodeError:
        return typed[:-1]
