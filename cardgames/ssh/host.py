"""What all of a server's connections share."""

from pathlib import Path
from typing import TYPE_CHECKING

from cardgames.ssh.entry import Entry
from cardgames.ssh.guests import GuestBook
from cardgames.ssh.janitor import Janitor
from cardgames.ssh.limits import Limits
from cardgames.ssh.lobby import Lobby
from cardgames.ssh.table_store import TableStore
from cardgames.table.thinking import Thinker

if TYPE_CHECKING:
    from cardgames.ssh.session import Session


class Host:
    def __init__(self, folder: Path, limits: Limits, entry: Entry, thinker: Thinker) -> None:
        self.limits, self.entry, self.thinker = limits, entry, thinker
        self.guests = GuestBook(folder / "guests", limits)
        self.lobby = Lobby(TableStore(folder / "tables", self.guests), self.guests, limits, thinker)
        self.janitor = Janitor()
        self.sessions: set[Session] = set()
        self.being_refused = 0
