"""The tables that are open. A match is in memory while somebody is at it, and else on disk."""

import logging
from collections.abc import Callable, Hashable
from functools import partial

from cardgames.engine.errors import BadRecord
from cardgames.engine.match import Match
from cardgames.host.errors import Refused
from cardgames.host.limits import Limits
from cardgames.host.people.people import EarlierGuest, People
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.seats import give_to_a_bot
from cardgames.host.tables.table_state import TableState
from cardgames.host.tables.table_store import TableRecord, TableStore
from cardgames.host.tables.talk import Talk
from cardgames.language import msg
from cardgames.play.table import Table
from cardgames.play.thinking import Thinker

log = logging.getLogger(__name__)

_UNREADABLE = msg("The match at that table can no longer be read. Tell whoever invited you.")


class OpenTables:
    """The open tables by their codes, starting with those that the host's last run left."""

    def __init__(
        self,
        store: TableStore,
        people: People,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker],
        on_change: Callable[[HostedTable, Match], None],
        call: Callable[[Person], object],
    ) -> None:
        self._store, self._people, self._limits = store, people, limits
        self._thinker_for, self._on_change = thinker_for, on_change
        self._call = call
        self.by_code: dict[str, HostedTable] = {}
        for record, match in store.left_dealt(limits.turn_clock):
            self._restore(record, match)
        dealt = {hosted.state.link.series for hosted in self.by_code.values()}
        for file, state in store.left_waiting():
            if state.link.series in dealt or state.code in self.by_code:
                file.discard()  # The host died just as the table was dealt.
            else:
                self._follow_people(state)
                self._add(state).waiting_file = file

    def __contains__(self, hosted: HostedTable) -> bool:
        return self.by_code.get(hosted.code) is hosted

    def open(self, state: TableState, talk: Talk | None) -> HostedTable:
        hosted = self._add(state, talk)
        hosted.waiting_file = self._store.new_waiting_file(state)
        hosted.waiting_file.save(state)
        return hosted

    def start(self, hosted: HostedTable, match: Match) -> None:
        hosted.record = self._store.new_record(hosted.state)
        self._lay_table(hosted, match).save()
        hosted.discard_waiting_file()

    def close(self, hosted: HostedTable) -> None:
        """A record stays until all that it owes has been written."""
        del self.by_code[hosted.code]
        hosted.discard_waiting_file()
        if hosted.record:
            hosted.record.discard()

    def recode(self, hosted: HostedTable, code: str) -> None:
        if hosted in self:
            self.by_code[code] = self.by_code.pop(hosted.code)
        hosted.state.code = code

    async def load(self, hosted: HostedTable) -> None:
        """Reads its match, if that is not in memory. Raises Refused if it cannot be read."""
        while hosted.record and not hosted.table and hosted in self:
            version = hosted.record.version
            try:
                match = await self._thinker_for(hosted.code).load(hosted.record.load)
            except BadRecord as error:
                log.warning("lost a table: %s", error)
                self.by_code.pop(hosted.code, None)
                raise Refused(_UNREADABLE) from None
            # Meanwhile another guest may have come, and even played and gone again.
            if not hosted.table and hosted.record.version == version:
                self._lay_table(hosted, match)
                hosted.update_presence()

    async def read_finished(self, name: str) -> HostedTable:
        """A table that is not open. Raises Refused if its match cannot be read."""
        try:
            record, match = await self._thinker_for(name).load(partial(self._store.finished, name))
        except ValueError as error:
            log.warning("cannot show the end of a match: %s", error)
            raise Refused(_UNREADABLE) from None
        self._follow_people(record.state)
        hosted = self._hosted(record.state)
        hosted.record = record
        self._lay_table(hosted, match)
        return hosted

    @staticmethod
    def unload_if_unused(hosted: HostedTable) -> None:
        """A match that nobody is at leaves memory, once it is saved and the bots have moved."""
        is_needed = hosted.visits or hosted.is_over or hosted.is_bots_turn
        if hosted.table and not is_needed and not hosted.table.warning:
            hosted.table.is_paused = True  # A screen that has yet to close must move no bot.
            hosted.table = None

    def _restore(self, record: TableRecord, match: Match) -> None:
        state = record.state
        self._follow_people(state)
        if match.winner is not None or not any(state.seats) or state.copies_owed:
            record.save(match)
        if match.winner is None and any(state.seats):
            self._add(state).record = record

    def _follow_people(self, state: TableState) -> None:
        """A kill or a full disk may leave a table's file behind `people.json`, or ahead of it."""
        people = self._people
        for old, new in people.merged_ids.items():
            state.replace_person(old, new)
        names = {one.person: one.name for one in state.sittings}
        if unknown := sorted(one for one in state.people if not people.get(one)):
            people.add_earlier_guests(EarlierGuest(one, names.get(one)) for one in unknown)

    def _add(self, state: TableState, talk: Talk | None = None) -> HostedTable:
        hosted = self.by_code[state.code] = self._hosted(state, talk)
        return hosted

    def _hosted(self, state: TableState, talk: Talk | None = None) -> HostedTable:
        talk = talk or Talk(state.muted)
        return HostedTable(state, talk, self._people, self._limits.grace, self._call)

    def _lay_table(self, hosted: HostedTable, match: Match) -> Table:
        hosted.table = Table(match, hosted, self._thinker_for(hosted.code))
        hosted.table.on_change = partial(self._on_change, hosted, match)
        # In the first format, a seat that was given up kept its player's name.
        for seat in hosted.table.humans:
            if hosted.seats[seat] is None:
                give_to_a_bot(match, seat)
        hosted.update_names()
        return hosted.table
