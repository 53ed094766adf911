"""How others reach this host."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

from cardgames.language import Language, msg, term

ONLY_PLAYERS_INVITE = msg("Only the players can invite others to this table.")

_SSH_PORT = 22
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

    def ssh_line(self, language: Language) -> str:
        user = language(
            term("stands for a guest's name in the ssh command; one ASCII word", "name")
        )
        port = "" if self.port == _SSH_PORT else f"-p {self.port} "
        return f"ssh {port}{user}@{self.name}"


class Invitation(NamedTuple):
    """What a player may pass on: a `link` for browsers, and the `address` and `code` for ssh.

    Where newcomers need one, `host_code` is the code of the invitation to the host.
    """

    link: str | None
    address: Address | None
    code: str
    host_code: str | None


@lru_cache(maxsize=128)
def qr_code(link: str) -> tuple[tuple[bool, ...], ...]:
    """The rows of its modules, True for dark. Whoever draws it adds a light margin."""
    import segno

    # Any mask scans from a screen, and comparing all eight would hold up every guest.
    code = segno.make_qr(link, error="L", mask=2)
    return tuple(tuple(map(bool, row)) for row in code.matrix)
