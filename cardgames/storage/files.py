"""Reading files as people really save them, and writing them whole or not at all."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import inf
from pathlib import Path

from cardgames.engine.players import is_printable
from cardgames.language import Sayable, msg

_DRAFT = re.compile(r"\.[0-9a-f]{16}\.tmp")
_SECONDS_A_DRAFT_MAY_LIVE = 60
_TRIES_ON_WINDOWS, _SECONDS_BETWEEN_TRIES = 10, 0.02
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CAUSES = {
    errno.ENOSPC: msg("no space left on device"),
    errno.EDQUOT: msg("disk quota exceeded"),
    errno.EROFS: msg("read-only file system"),
    errno.EACCES: msg("permission denied"),
    errno.ENOENT: msg("no such file or directory"),
    errno.ENOTDIR: msg("not a directory"),
    errno.EIO: msg("input/output error"),
}


def printable(text: object) -> str:
    """A file's name or an error, safe to send to a terminal."""
    return "".join(char if is_printable(char) else "?" for char in str(text))


class UnusableFile(OSError):
    """A file that the system would use, and the game will not."""

    def __init__(self, why: Sayable) -> None:
        super().__init__(errno.EINVAL, str(why))
        self.why = why


def cause(error: OSError) -> Sayable:
    if isinstance(error, UnusableFile):
        return error.why
    if error.errno in _CAUSES:
        return _CAUSES[error.errno]
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def read_bytes(path: Path, limit: int) -> bytes:
    # Looked at before it is opened, since opening a pipe would wait for ever.
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise UnusableFile(msg("it is not an ordinary file"))
    if status.st_size > limit:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise UnusableFile(msg("it is larger than the limit of {size}", size=size))
    return path.read_bytes()


def read_text(path: Path, limit: int) -> str:
    """A file that a person may have edited, in any of `_ENCODINGS`."""
    data = read_bytes(path, limit)
    from charset_normalizer import from_bytes

    # Its own ranking would take an odd name in UTF-8 for Windows-1252, and drop odder ones.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    if not readings:
        raise UnusableFile(msg("it is not UTF-8 text"))
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def write_atomically(path: Path, data: bytes, *, flush: bool = True) -> None:
    """A kill leaves the old file or the new one. With `flush`, so does a power cut.

    A new file is readable by its owner only, and an old one keeps its permissions.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise UnusableFile(msg("the file is read-only"))
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            if flush:
                file.flush()
                _sync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if flush:
        _flush(path.parent)


def flush_to_disk(paths: Iterable[Path]) -> None:
    """Files that were written without `flush`, and the folders that name them."""
    files = set(paths)
    for path in (*files, *{file.parent for file in files}):
        _flush(path)


def _flush(path: Path) -> None:
    """Windows flushes only what is open for writing, and so no folder. It needs none flushed."""
    with suppress(OSError):
        handle = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _sync(handle: int) -> None:
    """On macOS `fsync` stops at the drive's own cache. Not every disk there takes the full one."""
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the old file open, such as a reader or a virus scanner."""
    for _ in range(_TRIES_ON_WINDOWS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    draft.replace(path)


def sweep_drafts(folder: Path, lock_file: Path | None = None) -> None:
    """Removes what a kill left half written. With no `lock_file`, nobody else writes there.

    A young draft may be another copy's work in hand, unless the lock can be had.
    """
    with suppress(OSError), os.scandir(folder) as entries:
        if drafts := [Path(entry) for entry in entries if _DRAFT.fullmatch(entry.name)]:
            with locked(lock_file) as is_ours:
                for draft in drafts:
                    with suppress(OSError):
                        age = time.time() - draft.stat().st_mtime
                        if is_ours or age > _SECONDS_A_DRAFT_MAY_LIVE:
                            draft.unlink()


@contextmanager
def locked(lock_file: Path | None) -> Iterator[bool]:
    """Keeps other copies of the game from writing. A lock that cannot be made stops no save."""
    with ExitStack() as held:
        is_ours = lock_file is None
        if lock_file:
            from filelock import FileLock

            with suppress(OSError):
                held.enter_context(FileLock(lock_file))
                is_ours = True
        yield is_ours
