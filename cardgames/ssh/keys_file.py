"""The file of guests' public keys. Each line stands alone, and one in doubt admits nobody."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

import asyncssh
import webencodings

from cardgames.ssh.key_line import KeyLine, KeyTerms
from cardgames.storage.files import cause, printable, read_bytes

log = logging.getLogger(__name__)

_MAX_BYTES = 1 << 20
_PUBLIC_BLOCK = re.compile(r"-+ ?BEGIN SSH2 PUBLIC KEY")
_PRIVATE_BLOCK = re.compile(r"-+ ?BEGIN [A-Z\d ]*PRIVATE KEY|PuTTY-User-Key-File-")
_BLOCK_END = re.compile(r"-+ ?END [A-Z\d ]+-+")
_HEADER = re.compile(r"[\w-]+:")
_BASE64 = re.compile(r"[A-Za-z\d+/=]*")


class KeysFile:
    """The keys that may come in. It logs each line that admits nobody, once for each change."""

    def __init__(self, path: Path) -> None:
        """Raises OSError if it cannot be read, and ValueError if no line has a public key."""
        self._path, self._text = path, ""
        self._lines: dict[int, KeyLine] = {}
        self._logged: set[str] = set()
        self._read()
        if not any(line.key for line in self._lines.values()):
            why = [f" (line {number}: {line.problem})" for number, line in self._lines.items()]
            raise ValueError(f"{path} has no public key in it{''.join(why[:1])}")
        self._log_shut_lines()

    def terms_for(self, key: asyncssh.SSHKey, address: str) -> KeyTerms | None:
        """Those of the first line that admits the key, if one does.

        The file is read each time, so that a host can add or remove a friend while it runs.
        """
        try:
            self._read()
        except OSError as error:
            self._text, self._lines = "", {}
            self._log_once(f"cannot be read, so no key is admitted: {cause(error)}")
            return None
        self._log_shut_lines()
        return next(
            filter(None, (one.terms_for(key, address) for one in self._lines.values())), None
        )

    def _read(self) -> None:
        # Only a comment can be other than ASCII, so a byte that is not UTF-8 spoils nothing.
        text, _ = webencodings.decode(read_bytes(self._path, _MAX_BYTES), "utf-8")
        if text != self._text:
            self._text, self._lines, self._logged = text, dict(_parse(text)), set()

    def _log_shut_lines(self) -> None:
        if not self._lines:
            self._log_once("has no public key in it")
        for number, line in self._lines.items():
            if why := line.why_shut:
                self._log_once(f"line {number} admits nobody: {why}")

    def _log_once(self, words: str) -> None:
        if words not in self._logged:
            self._logged.add(words)
            log.warning("%s", printable(f"{self._path} {words}"))


def _parse(text: str) -> Iterator[tuple[int, KeyLine]]:
    # Files that were joined together have a byte order mark at each join.
    lines = [line.lstrip("\ufeff").strip() for line in re.split(r"\r\n?|\n", text)]
    done = 0
    while done < len(lines):
        line = lines[done]
        number = done = done + 1
        if _PRIVATE_BLOCK.match(line):
            _, done = _block(lines, done)
            yield (
                number,
                KeyLine(problem="it is a private key: keep it secret, list its public key"),
            )
        elif _PUBLIC_BLOCK.match(line):
            body, done = _block(lines, done)
            yield number, _as_a_line(body)
        elif line and not line.startswith("#"):
            yield number, KeyLine.parse(line)


def _block(lines: list[str], start: int) -> tuple[str, int]:
    """The base64 in an RFC 4716 block or the like, and where the file goes on after it.

    A block that lacks its last line does not swallow the keys below.
    """
    body: list[str] = []
    for index in range(start, len(lines)):
        line = lines[index]
        if _BLOCK_END.fullmatch(line):
            return "".join(body), index + 1
        if _HEADER.match(line) or lines[index - 1].endswith("\\"):
            continue
        if not _BASE64.fullmatch(line):
            return "".join(body), index
        body.append(line)
    return "".join(body), len(lines)


def _as_a_line(body: str) -> KeyLine:
    block = f"---- BEGIN SSH2 PUBLIC KEY ----\n{body}\n---- END SSH2 PUBLIC KEY ----\n"
    try:
        return KeyLine.parse(asyncssh.import_public_key(block).export_public_key().decode())
    except (ValueError, OverflowError):
        return KeyLine(problem="its key is damaged, or of an unknown type")
