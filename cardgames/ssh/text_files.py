"""The host's hand-made files, in whatever encoding an editor saved them."""

import codecs
from pathlib import Path

from cardgames.host.access.gate import as_text
from cardgames.storage.files import read_bytes

_MAX_FILE = 1 << 20


def lines_of(path: Path) -> list[str]:
    """At least one line. Each is decoded alone, so that a stray byte spoils no other."""
    data = read_bytes(path, _MAX_FILE)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", errors="replace").encode()
    return [as_text(line) for line in data.removeprefix(codecs.BOM_UTF8).splitlines()] or [""]
