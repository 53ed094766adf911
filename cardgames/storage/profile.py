"""Where one player's things are kept."""

import os
from pathlib import Path
from typing import NamedTuple, Self

from cardgames.storage.files import sweep_drafts
from cardgames.storage.findings import FindingsFolder
from cardgames.storage.first_tries import FirstTries
from cardgames.storage.matches import MatchFolder
from cardgames.storage.pads import PadFolder
from cardgames.storage.quota import Quota
from cardgames.storage.settings import Settings

_APP = "cardgames"


class Folders(NamedTuple):
    """The folders in which one player's things are kept."""

    data: Path
    config: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home, home, home / "cache")

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("CARDGAMES_HOME"):
            return cls.under(Path(home).expanduser())
        from platformdirs import PlatformDirs

        usual = PlatformDirs(_APP, appauthor=False)
        return cls(usual.user_data_path, usual.user_config_path, usual.user_cache_path)

    @property
    def lock_file(self) -> Path:
        return self.cache / "lock"


class Profile:
    """One player's settings, matches, pads and reviews, on their own machine or on a host."""

    def __init__(
        self, folders: Folders, quota: Quota | None = None, *, is_guest: bool = False
    ) -> None:
        self.is_guest = is_guest
        self.folders, self.quota = folders, quota or Quota(lock_file=folders.lock_file)
        self.retry_queue = self.quota.retry_queue
        self.settings = Settings(folders.config / "settings.conf", self.quota)
        matches, pads = folders.data / "matches", folders.data / "pads"
        coach, summaries = folders.data / "coach", folders.cache / "summaries.json"
        self.matches = MatchFolder(matches, summaries, self.quota, [pads, coach])
        self.pads = PadFolder(pads, self.quota, [matches, coach])
        self.findings = FindingsFolder(coach, self.quota, [matches, pads])
        self.first_tries = FirstTries(folders.data, self.quota)

    def sweep(self) -> None:
        kept = (self.matches, self.pads, self.findings, self.first_tries)
        for folder in {*self.folders, *(one.path for one in kept)}:
            sweep_drafts(folder, self.quota.lock_file)
