"""The password, and the counts of connections and wrong guesses from each address."""

import hashlib
import hmac
import ipaddress
import stringprep
import time
import unicodedata
from collections import Counter

from cardgames.host.errors import Refused
from cardgames.host.limits import Limits
from cardgames.language import Message, msg, plural

_WRONG_GUESSES = 10
_SECONDS_REMEMBERED = 600.0


def plain_address(address: str) -> str:
    """A socket that takes both kinds of address reports 192.0.2.1 as ::ffff:192.0.2.1."""
    try:
        return str(ipaddress.IPv6Address(address).ipv4_mapped or address)
    except ValueError:
        return address


def normalised(text: str) -> str:
    """One spelling for text that looks the same: SASLprep's, without its ban on emoji and such."""
    visible = "".join(char for char in text if not stringprep.in_table_b1(char))
    return unicodedata.normalize("NFKC", visible).strip()


class Gate:
    """The host's password, and its counts of connections and wrong guesses by address."""

    def __init__(self, limits: Limits, password: str | None) -> None:
        self.limits = limits
        self._password = None if password is None else _digest(password)
        self._connections: Counter[str] = Counter()
        self._wrong: Counter[str] = Counter()
        self._wrong_since = time.monotonic()
        self._trusted: set[str] = set()

    @property
    def has_password(self) -> bool:
        return self._password is not None

    def is_password(self, typed: str, address: str) -> bool:
        if self._password is None or self._has_guessed_too_often(address):
            return False
        is_right = hmac.compare_digest(_digest(typed), self._password)
        self._wrong[plain_address(address)] += not is_right
        return is_right

    def count_guess(self, address: str, if_wrong: Message, *, is_right: bool) -> None:
        """At a code. Raises Refused if it is wrong, or if the address is shut out."""
        if refusal := self.shuts_out(address):
            raise Refused(refusal)
        if not is_right:
            self._wrong[plain_address(address)] += 1
            raise Refused(self.shuts_out(address) or if_wrong)

    def trust(self, key_id: str) -> None:
        """For an SSH key that the password was given with."""
        self._trusted.add(key_id)

    def spares(self, key_id: str, address: str) -> bool:
        """Whether such a key may do without it, since no password is checked from there now."""
        return key_id in self._trusted and self._has_guessed_too_often(address)

    def seal(self, text: str) -> bytes:
        """A digest of the text that changes with the password."""
        return hmac.digest(self._password or b"", text.encode(), "sha256")

    def shuts_out(self, address: str) -> Message | None:
        """Why nothing that is typed from there is checked. Known keys and browsers still enter."""
        if self._has_guessed_too_often(address):
            return msg(
                "Too many wrong passwords or codes from your address. Try again in ten minutes."
            )
        return None

    def connect(self, address: str) -> Message | None:
        """Counts a connection, or returns why there is no room for it."""
        limits, address = self.limits, plain_address(address)
        if self._connections[address] >= limits.max_per_address:
            return plural(
                "This host takes {count} connection from one address at most.",
                "This host takes {count} connections from one address at most.",
                limits.max_per_address,
            )
        if self._connections.total() >= limits.max_connections:
            return plural(
                "This host is full, with {count} player. Try again later.",
                "This host is full, with {count} players. Try again later.",
                limits.max_connections,
            )
        self._connections[address] += 1
        return None

    def disconnect(self, address: str) -> None:
        self._connections -= Counter([plain_address(address)])

    def _has_guessed_too_often(self, address: str) -> bool:
        if time.monotonic() - self._wrong_since > _SECONDS_REMEMBERED:
            self._wrong, self._wrong_since = Counter(), time.monotonic()
        return self._wrong[plain_address(address)] >= _WRONG_GUESSES


def _digest(password: str) -> bytes:
    return hashlib.sha256(normalised(password).encode(errors="surrogatepass")).digest()
