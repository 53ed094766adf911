"""A disk that fills up and recovers."""

import errno
import os
from pathlib import Path


class Disk:
    """While `full` names part of a file's path, writing that file fails. "" fails them all."""

    def __init__(self, monkeypatch):
        self.full = None
        replace = Path.replace

        def replace_unless_full(draft, path):
            if self.full is not None and self.full in str(path):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return replace(draft, path)

        monkeypatch.setattr(Path, "replace", replace_unless_full)


# For a command in another process: the disk is full while the file in $FULL exists.
WITH_A_DISK = """
import errno, os, pathlib, cardgames.cli
replace = pathlib.Path.replace
def replace_unless_full(draft, path):
    if os.path.exists(os.environ["FULL"]) and str(path).startswith(os.environ["CARDGAMES_HOME"]):
        raise OSError(errno.ENOSPC, "No space left on device")
    return replace(draft, path)
pathlib.Path.replace = replace_unless_full
cardgames.cli.main()
"""
