"""Codes that people type, secrets that links hold, and the hashes that are kept of them."""

import hashlib
import random
import re
import secrets
import string
from urllib.parse import unquote

REJOIN_LENGTH, INVITATION_LENGTH, TABLE_CODE_LENGTH = 12, 8, 5

_SECRET_LENGTH = 22  # Over 128 bits. It has no punctuation, which messengers cut off a link's end.
SECRET = f"[A-Za-z0-9]{{{_SECRET_LENGTH}}}"

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # No I, L, O, 0 or 1, which get misread.
_REJOIN_CODE = "-".join([f"[{_LETTERS}]{{4}}"] * 3)


def new_code(length: int, seeded: random.Random | None = None) -> str:
    choose = seeded.choice if seeded else secrets.choice
    return "".join(choose(_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return "".join(char for char in typed.upper() if char in _LETTERS)


def in_groups(code: str) -> str:
    """As it is shown: ABCD-EFGH."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def rejoin_code_in(text: str) -> str | None:
    """One that is written as it is shown, whatever stands around it."""
    found = re.search(_REJOIN_CODE, unquote(text).upper())
    return found and found[0]


def new_secret() -> str:
    letters = string.ascii_letters + string.digits
    return "".join(secrets.choice(letters) for _ in range(_SECRET_LENGTH))


def is_link_to(link: str, secret: str) -> bool:
    """A message may have stuck more onto a link."""
    found = re.search(SECRET, unquote(link.rpartition("#")[2]))
    return found is not None and secrets.compare_digest(found[0], secret)


def hash_of_key(public_key: bytes) -> str:
    return _hashed(b"key", public_key)


def hash_of_code(typed: str) -> str:
    return _hashed(b"code", tidy_code(typed).encode())


def hash_of_token(token: str) -> str:
    return _hashed(b"token", token.encode(errors="replace"))


def _hashed(kind: bytes, secret: bytes) -> str:
    return hashlib.sha256(kind + b":" + secret).hexdigest()[:32]
