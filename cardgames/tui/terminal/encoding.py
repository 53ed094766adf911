"""Whether a terminal speaks UTF-8, judged from its locale. Plain mode asks too."""

import locale
import os
import sys
from collections.abc import Mapping
from pathlib import Path

_SET_BY_PYTHON = ("C.UTF-8", "C.utf8", "UTF-8")
"""In the C locale Python puts one of these in LC_CTYPE, which says nothing of the terminal."""


def speaks_utf8(environment: Mapping[str, str], *, if_unset: bool) -> bool:
    name = _locale_name(environment)
    return _names_utf8(name) if name else if_unset


def own_terminal_speaks_utf8() -> bool:
    if sys.platform == "win32":
        return True
    environment = dict(os.environ)
    if environment.get("LC_CTYPE") in _SET_BY_PYTHON:
        environment["LC_CTYPE"] = _ctype_at_start()
    name = _locale_name(environment)
    if "_" in name and "." not in name and environment == dict(os.environ):
        return _names_utf8(locale.getencoding())  # Only the system knows what "en_IN" is in.
    return speaks_utf8(environment, if_unset=False)


def _locale_name(environment: Mapping[str, str]) -> str:
    return next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")


def _names_utf8(name: str) -> bool:
    return "utf8" in name.lower().replace("-", "")


def _ctype_at_start() -> str:
    """LC_CTYPE as the player had it, before Python could change it."""
    try:
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        # Until 3.15, UTF-8 mode that nobody asked for gives the change away.
        is_unasked = sys.flags.utf8_mode and not os.environ.get("PYTHONUTF8")
        return "" if is_unasked and sys.version_info < (3, 15) else os.environ["LC_CTYPE"]
    pairs = (entry.partition("=") for entry in entries)
    return next((value for key, _, value in pairs if key == "LC_CTYPE"), "")
