"""How others reach this host."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, Self

from cardgames.host.people.codes import TABLE_CODE_LENGTH, tidy_code
from cardgames.language import Language, Message, msg, term

ONLY_PLAYERS_INVITE = msg("Only the players can invite others to this table.")
BY_NAME, OUTSIDE = msg("Or by name"), msg("From outside")

_SSH_PORT = 22
_USUAL_PORTS = {"http": 80, "https": 443}
_URL = re.compile(r"(https?)://([^/]+)((?:/[\w~-][\w.~-]*)*)/?", re.IGNORECASE | re.ASCII)
_ADDRESS = re.compile(
    r"(?P<name>\w[\w.-]{0,252})(?::(?P<port>\d{1,5}))?"
    r"|\[(?P<bracketed>[0-9a-f:.]{2,45})\](?::(?P<its_port>\d{1,5}))?"
    r"|(?P<bare>[0-9a-f.]*:[0-9a-f.]*:[0-9a-f:.]{0,40})",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """The name and port at which guests reach this host by ssh."""

    name: str
    port: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError."""
        found = _ADDRESS.fullmatch(text.strip())
        port = found and (found["port"] or found["its_port"])
        if found is None or (port and not 0 < int(port) < 1 << 16):
            raise ValueError("it must be NAME or NAME:PORT, like cards.example.org:2222")
        return cls(
            found["name"] or found["bracketed"] or found["bare"], int(port) if port else None
        )

    def ssh_line(self, language: Language, table_code: str = "") -> str:
        user = language(
            term("stands for a guest's name in the ssh command; one ASCII word", "name")
        )
        port = "" if self.port == _SSH_PORT else f"-p {self.port} "
        return f"ssh {port}{user}{'+' * bool(table_code)}{table_code}@{self.name}"


def split_login(login: str) -> tuple[str, str]:
    """A guest's name, and the table's code that an invitation's ssh line puts after it."""
    name, _, code = login.rpartition("+")
    is_a_code = name and len(code) == TABLE_CODE_LENGTH and tidy_code(code) == code.upper()
    return (name, code) if is_a_code else (login, "")


def url_of(scheme: str, address: Address, path: str = "") -> str:
    """As a browser writes it, with a slash at the end."""
    name = f"[{address.name}]" if ":" in address.name else address.name.encode("idna").decode()
    port = "" if address.port in (None, _USUAL_PORTS[scheme]) else f":{address.port}"
    return f"{scheme}://{name.lower()}{port}{path}/"


def parse_url(typed: str) -> str:
    """Raises ValueError."""
    with suppress(ValueError):
        if found := _URL.fullmatch(typed.strip()):
            return url_of(found[1].lower(), Address.parse(found[2]), found[3])
    raise ValueError("it must be like https://example.org or https://example.org/cards")


class Invitation(NamedTuple):
    """What a player may pass on: a `link` for browsers, and the `address` and `code` for ssh.

    Where newcomers need one, `host_code` is the code of the invitation to the host.
    """

    link: str | None
    address: Address | None
    code: str
    host_code: str | None
    other_links: Mapping[Message, str]


@lru_cache(maxsize=128)
def qr_code(link: str) -> tuple[tuple[bool, ...], ...]:
    """The rows of its modules, True for dark. Whoever draws it adds a light margin."""
    import segno

    # Any mask scans from a screen, and comparing all eight would hold up every guest.
    code = segno.make_qr(link, error="L", mask=2)
    return tuple(tuple(map(bool, row)) for row in code.matrix)
