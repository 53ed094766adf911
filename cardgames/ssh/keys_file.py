"""The file of guests' public keys. Each line stands alone, and one in doubt admits nobody."""

import base64
import logging
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import asyncssh
from asyncssh.public_key import decode_ssh_public_key

from cardgames.engine.errors import quoted
from cardgames.ssh.key_options import QUOTED, Restrictions, read_options
from cardgames.ssh.text_files import lines_of
from cardgames.storage.files import cause, printable

log = logging.getLogger(__name__)

_KEY = r"(?:ssh|ecdsa|sk|rsa)-[\w@.-]+\s+(?P<key>\S+)"
_BARE_LINE = re.compile(_KEY)
_LINE_WITH_OPTIONS = re.compile(rf'(?P<options>(?:{QUOTED}|[^\s"])++)\s+{_KEY}')
_PUBLIC_BLOCK = re.compile(r"-+ ?BEGIN SSH2 PUBLIC KEY")
_PRIVATE_BLOCK = re.compile(r"-+ ?BEGIN [A-Z\d ]*PRIVATE KEY|PuTTY-User-Key-File-")
_BLOCK_END = re.compile(r"-+ ?END [A-Z\d ]+-+")
_HEADER = re.compile(r"[\w-]+:")
_BASE64 = re.compile(r"[A-Za-z\d+/=]*")


class _Line(NamedTuple):
    """It admits someone only if it has `restrictions`, and otherwise has a `problem`."""

    number: int
    key: bytes | None = None
    restrictions: Restrictions | None = None
    problem: str = ""

    def remark(self, now: float) -> str | None:
        if self.restrictions is None:
            return f"admits nobody: {self.problem}"
        if now > self.restrictions.expires:
            return "admits nobody: its expiry-time has passed"
        if (sources := self.restrictions.sources) and sources.names:
            return f"names {quoted(sources.names[0])} in vain: host names are not looked up"
        if sources and not sources.allowed:
            return "admits nobody: from= only bars addresses, so add * for the rest"
        return None


class KeysFile:
    def __init__(self, path: Path) -> None:
        """Raises OSError if it cannot be read, and ValueError if no line has a public key."""
        self._path = path
        self._text = lines_of(path)
        self._lines = list(_parse(self._text))
        self._logged: set[str] = set()
        if not any(line.key for line in self._lines):
            why = "".join(f" (line {line.number}: {line.problem})" for line in self._lines[:1])
            raise ValueError(f"{path} has no public key in it{why}")
        self._log_remarks()

    def terms_for(self, key: asyncssh.SSHKey, address: str) -> Restrictions | None:
        """Those of the first line that admits the key, if one does.

        The file is read each time, so that a host can add or remove a friend while it runs.
        """
        try:
            text = lines_of(self._path)
        except OSError as error:
            self._text = []
            self._log_once(f"cannot be read, so no key is admitted: {cause(error)}")
            return None
        if text != self._text:
            self._text, self._lines, self._logged = text, list(_parse(text)), set()
        self._log_remarks()
        own = (line.restrictions for line in self._lines if line.key == key.public_data)
        return next((one for one in own if one and one.allow(address, time.time())), None)

    def _log_remarks(self) -> None:
        if not self._lines:
            self._log_once("has no public key in it")
        for line in self._lines:
            if remark := line.remark(time.time()):
                self._log_once(f"line {line.number} {remark}")

    def _log_once(self, words: str) -> None:
        if words not in self._logged:
            self._logged.add(words)
            log.warning("%s", printable(f"{self._path} {words}"))


def _parse(text: list[str]) -> Iterator[_Line]:
    # Files that were joined together have a byte order mark at each join.
    lines = [line.lstrip("\ufeff").strip() for line in text]
    done = 0
    while done < len(lines):
        line = lines[done]
        number = done = done + 1
        if _PRIVATE_BLOCK.match(line):
            _, done = _block(lines, done)
            yield _Line(number, problem="it is a private key: keep it secret, list its public key")
        elif _PUBLIC_BLOCK.match(line):
            body, done = _block(lines, done)
            yield _listing(number, body)
        elif found := _BARE_LINE.match(line):
            yield _listing(number, found["key"])
        elif line and not line.startswith("#"):
            if found := _LINE_WITH_OPTIONS.match(line):
                yield _listing(number, found["key"], found["options"])
            else:
                yield _Line(number, problem="it is not of the form [OPTIONS] TYPE KEY [COMMENT]")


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


def _listing(number: int, encoded: str, options: str = "") -> _Line:
    try:
        key = decode_ssh_public_key(base64.b64decode(encoded, validate=True)).public_data
    except (ValueError, OverflowError):
        return _Line(number, problem="its key is damaged, a certificate, or of an unknown type")
    try:
        return _Line(number, key, read_options(options))
    except ValueError as error:
        return _Line(number, key, problem=str(error))
