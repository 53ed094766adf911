"""Who a guest is. Never their user name: that is only what the others call them."""

import hashlib
import random
import secrets
from typing import NamedTuple

from cardgames.engine.players import check_name
from cardgames.language import Problem, msg
from cardgames.words.names import NO_NAME

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # No I, L, O, 0 or 1, which get misread.
_REJOIN_LENGTH = 12


def new_code(length: int, seeded: random.Random | None = None) -> str:
    choose = seeded.choice if seeded else secrets.choice
    return "".join(choose(_CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(char for char in typed.upper() if char in _CODE_LETTERS)


def is_rejoin_code(typed: str) -> bool:
    return len(tidy_code(typed)) == _REJOIN_LENGTH


def checked_name(name: str, limit: int) -> str:
    """Raises Problem."""
    if name.casefold() == NO_NAME.casefold():
        raise Problem(msg("each player is called {name} on their own screen", name=NO_NAME))
    return check_name(name, limit)


class Guest(NamedTuple):
    """Someone who plays on the host.

    `id` is a hash of their public key, or of their rejoin `code` if they have no key.
    """

    id: str
    name: str
    code: str | None = None


def by_key(public_key: bytes, name: str) -> Guest:
    return Guest(_hashed(b"key", public_key), name)


def by_code(name: str, typed: str | None = None) -> Guest:
    code = new_code(_REJOIN_LENGTH) if typed is None else tidy_code(typed)
    shown = "-".join(code[start : start + 4] for start in range(0, len(code), 4))
    return Guest(_hashed(b"code", code.encode()), name, shown)


def _hashed(kind: bytes, secret: bytes) -> str:
    return hashlib.sha256(kind + b":" + secret).hexdigest()[:32]
