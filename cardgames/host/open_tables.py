"""The tables that are open. A match is in memory while somebody is at it, and else on disk."""

import logging
from collections.abc import Callable, Hashable
from functools import partial

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.hosted import HostedTable
from cardgames.host.limits import Limits, Refused
from cardgames.host.table_notes import TableNotes
from cardgames.host.table_store import TableRecord, TableStore
from cardgames.host.talk import Talk
from cardgames.language import msg
from cardgames.table.setup import Setup
from cardgames.table.table import Table
from cardgames.table.thinking import Thinker

log = logging.getLogger(__name__)


class OpenTables:
    """It starts with those that the host's last run left unfinished."""

    def __init__(
        self,
        store: TableStore,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker],
        on_change: Callable[[HostedTable, Match], None],
    ) -> None:
        self._store, self._limits = store, limits
        self._thinker_for, self._on_change = thinker_for, on_change
        self.by_code: dict[str, HostedTable] = {}
        for record, match in store.left_over():
            self._restore(record, match)

    def __contains__(self, hosted: HostedTable) -> bool:
        return self.by_code.get(hosted.code) is hosted

    def start(self, hosted: HostedTable, match: Match) -> None:
        hosted.record = self._store.new_record(match.game.name)
        hosted.record.notes = hosted.notes
        self._lay_table(hosted, match).save()

    async def wake(self, hosted: HostedTable) -> None:
        """Reads its match, if that is not in memory. Raises Refused if it cannot be read."""
        while hosted.record and not hosted.table and hosted in self:
            version = hosted.record.version
            try:
                match = await self._thinker_for(hosted.code).load(hosted.record.load)
            except BadRecord as error:
                log.warning("lost a table: %s", error)
                self.by_code.pop(hosted.code, None)
                raise Refused(
                    msg("That table's record can no longer be read. Tell the host.")
                ) from None
            # Meanwhile another guest may have come, and even played and gone again.
            if not hosted.table and hosted.record.version == version:
                self._lay_table(hosted, match)

    @staticmethod
    def let_sleep(hosted: HostedTable) -> None:
        """A match that nobody is at leaves memory, unless the disk has refused it."""
        if not hosted.visits and hosted.table and not (hosted.table.warning or hosted.is_over):
            hosted.table.is_paused = True  # A screen that has yet to close must move no bot.
            hosted.table = None

    def _restore(self, record: TableRecord, match: Match) -> None:
        try:
            notes = record.notes = TableNotes.read(match, self._limits.turn_clock)
        except ValueError as error:
            log.warning("passed over a table: %s: %s", record.path.name, error)
            return
        if match.winner is not None:
            record.save(match)
            return
        level = next((player.bot for player in match.players if player.bot), "normal")
        setup = Setup(match.game.name, len(match.players), level=level, rules=dict(match.rules))
        hosted = self.by_code[notes.code] = HostedTable(notes, setup, self._limits.grace, Talk())
        hosted.record = record

    def _lay_table(self, hosted: HostedTable, match: Match) -> Table:
        assert hosted.record is not None
        hosted.table = Table(match, hosted.record, self._thinker_for(hosted.code))
        hosted.table.on_change = partial(self._on_change, hosted, match)
        return hosted.table
