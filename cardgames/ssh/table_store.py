"""The records of the host's shared tables. No guest can reach one until its match is over."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.ssh.guests import Guest, GuestBook
from cardgames.ssh.hosted import HostedTable
from cardgames.storage.match_file import MatchFile, new_path
from cardgames.table.setup import Setup

log = logging.getLogger(__name__)


class TableStore:
    def __init__(self, folder: Path, guests: GuestBook) -> None:
        self._folder, self._guests = folder, guests

    def new_file(self, game: str) -> MatchFile:
        return MatchFile(new_path(self._folder, game), flush=False)

    def unfinished(self) -> Iterator[HostedTable]:
        """The tables that an earlier run left. One that cannot be read is left as it is."""
        for path in sorted(self._folder.glob("*.json")):
            file = MatchFile(path, flush=False)
            try:
                match = file.load()
                hosted = _table_of(match, file)
            except BadRecord as error:
                log.warning("passed over a table: %s", error)
                continue
            if match.winner is None:
                yield hosted
            else:
                self.hand_out(hosted, match)

    def save(self, hosted: HostedTable, match: Match) -> str | None:
        assert hosted.file is not None
        match.notes["table"] = hosted.notes()
        warning = hosted.file.save(match)
        return warning if match.winner is None else self.hand_out(hosted, match)

    def hand_out(self, hosted: HostedTable, match: Match) -> str | None:
        """Moves a finished match into each player's own saved matches.

        It may take one over their quota, which was checked when they sat down.
        """
        assert hosted.file is not None
        warnings = []
        for seat, guest in enumerate(hosted.seats):
            if guest:
                folder = self._guests.profile(guest.id).matches
                if not (path := folder.path / hosted.file.path.name).exists():
                    match.notes["table"] = {"seat": seat}
                    warnings.append(MatchFile(path, flush=False).save(match))
        # If a copy is missing the record stays, and the next start of the server tries again.
        if not any(warnings):
            self.discard(hosted)
        return next(filter(None, warnings), None)

    def discard(self, hosted: HostedTable) -> None:
        if hosted.file:
            with suppress(OSError):
                hosted.file.path.unlink()


def _table_of(match: Match, file: MatchFile) -> HostedTable:
    people = [player.name for player in match.players if player.bot is None]

    def fit(ids: list[object]) -> bool:
        return len(ids) == len(people) and all(one is None or str(one).isalnum() for one in ids)

    match match.notes.get("table"):
        case {"code": str(code), "private": bool(private), "guests": list(ids)} if fit(ids):
            seats = [
                Guest(str(one), name) if one else None
                for one, name in zip(ids, people, strict=True)
            ]
            level = next((player.bot for player in match.players if player.bot), "normal")
            setup = Setup(match.game.name, len(match.players), level=level, rules=dict(match.rules))
            return HostedTable(code, setup, private, seats, file)
    raise BadRecord(f'{file.path.name}: key "table" does not say who sits there')
