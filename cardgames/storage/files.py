"""Reading files as people really save them, and writing them whole or not at all."""

import codecs
import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgames.engine.players import is_printable


def printable(text: object) -> str:
    """A file's name or an error, safe to send to a terminal."""
    return "".join(char if is_printable(char) else "?" for char in str(text))


def cause(error: OSError) -> str:
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def read_bytes(path: Path, limit: int) -> bytes:
    # Looked at before it is opened, since opening a pipe would wait for ever.
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if status.st_size > limit:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise OSError(errno.EFBIG, f"it is larger than the limit of {size}")
    return path.read_bytes()


def decode(data: bytes) -> str:
    """UTF-8 with or without a byte order mark, or UTF-16 as Windows tools save it."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig")


def write_atomically(path: Path, data: bytes, *, flush: bool = True) -> None:
    """A kill leaves the old file or the new one. With `flush`, so does a power cut.

    A new file is readable by its owner only, and an old one keeps its permissions.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the game from writing in a folder, where the system can lock one."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
