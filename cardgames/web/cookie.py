"""The cookie by which the host knows a browser again: a token, whose hash is the device's id."""

import secrets
from typing import NamedTuple
from urllib.parse import unquote

from cardgames.host.people.codes import rejoin_code_in

NAME = "cardgames"
SECONDS_KEPT = 365 * 24 * 3600


class EarlierCookie(NamedTuple):
    """A cookie from a host of format 1, which is exchanged for a token."""

    code: str
    stamp: str
    name: str


def new_token() -> str:
    return secrets.token_hex(24)


def earlier(cookie: str) -> EarlierCookie | None:
    code, _, rest = cookie.partition(".")
    stamp, _, name = rest.partition(".")
    return EarlierCookie(code, stamp, unquote(name)) if name and rejoin_code_in(code) else None
