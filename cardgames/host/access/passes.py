"""Who came to a closed host by a table's link, and to which tables."""

from contextlib import suppress
from pathlib import Path

from cardgames.host.people.guest_folders import GuestFolders
from cardgames.storage.files import read_bytes, write_atomically

_MOST_SERIES = 50


class Passes:
    """The tables that each guest was invited to, on a closed host.

    A pass lies in its guest's folder, and so goes when they are forgotten.
    """

    def __init__(self, guests: GuestFolders) -> None:
        self._guests = guests
        self._unwritten: dict[str, list[str]] = {}

    def series_of(self, guest_id: str) -> list[str]:
        """Empty for anyone who came by key or password."""
        if guest_id in self._unwritten:
            return self._unwritten[guest_id]
        with suppress(OSError):
            return read_bytes(self._path(guest_id), 1 << 12).decode(errors="replace").split()
        return []

    def grant(self, guest_id: str, series: str) -> None:
        """Raises Refused if the host can keep no more guests."""
        if series in (held := self.series_of(guest_id)):
            return
        self._guests.register(guest_id)
        self._keep(guest_id, [*held, series][-_MOST_SERIES:])

    def take_away(self, guest_id: str, series: str) -> None:
        if series in (held := self.series_of(guest_id)):
            self.revoke(guest_id)  # Even a full disk allows this.
            if others := [one for one in held if one != series]:
                self._keep(guest_id, others)

    def revoke(self, guest_id: str) -> None:
        self._unwritten.pop(guest_id, None)
        with suppress(OSError):
            self._path(guest_id).unlink()

    def _keep(self, guest_id: str, series: list[str]) -> None:
        self._unwritten[guest_id] = series
        with suppress(OSError):
            write_atomically(self._path(guest_id), "\n".join(series).encode(), flush=False)
            del self._unwritten[guest_id]

    def _path(self, guest_id: str) -> Path:
        return self._guests.folder / guest_id / ".pass"
