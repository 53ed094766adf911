"""What all of a server's connections share, by ssh or in a browser."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from cardgames.host.access.invitation import Address, Invitation
from cardgames.host.access.passes import Passes
from cardgames.host.garbage_collection import GarbageCollector
from cardgames.host.limits import Limits, Refused
from cardgames.host.people import guests
from cardgames.host.people.guest_folders import GuestFolders
from cardgames.host.people.guests import Guest
from cardgames.host.results.daily import DailyResults
from cardgames.host.results.migration import gather_older_results
from cardgames.host.results.outcomes import outcomes
from cardgames.host.results.results import Result, Results
from cardgames.host.results.standings import evening
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.links import Links
from cardgames.host.tables.lobby import Lobby
from cardgames.host.tables.table_state import Link
from cardgames.host.tables.table_store import TableStore
from cardgames.language import Message, msg
from cardgames.play.setup import NAME_LENGTH
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import RetryQueue

log = logging.getLogger(__name__)

MY_CODE = msg("My rejoin code")


class Host:
    """All that a server's connections share: the guests, the lobby and the results."""

    def __init__(
        self,
        folder: Path,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker] = lambda _: Thinker(),
        chance: Chance | None = None,
    ) -> None:
        self.limits, self._thinker_for = limits, thinker_for
        # Waiting for the disk after each move would stall every guest.
        self.retry_queue = RetryQueue(flushes_later=True)
        self.guests = GuestFolders(folder / "guests", limits, self.retry_queue)
        self.results = Results(folder / "finished")
        self.daily = DailyResults(self.guests)
        self.ssh_address: Address | None = None
        self.web_url: str | None = None
        self.is_closed = False
        self.passes = Passes(self.guests)
        store = TableStore(folder, self.guests, self.results, Quota(self.retry_queue))
        self.lobby = Lobby(store, self.guests, limits, thinker_for, chance or Chance())
        self.links = Links(self.lobby)
        self.lobby.on_closed, self.lobby.on_removed = self._note_closed, self._note_removed
        self.garbage_collector = GarbageCollector()
        self.retry_queue.watch(self.lobby.review_saves)
        for guest_id in self.guests.entered():
            self.guests.sweep(guest_id)

    async def run(self) -> None:
        """The housekeeping, until it is cancelled."""
        await asyncio.gather(
            self.retry_queue.keep_trying(), self.garbage_collector.run(), self.read_results()
        )

    async def read_results(self) -> None:
        thinker = self._thinker_for(self)
        try:
            await self.results.read(thinker)
            await gather_older_results(self.results, self.guests.folder, thinker)
        except Exception:
            log.exception("the standings may lack older matches")
        self.results.progress = None

    def save_for_the_last_time(self) -> bool:
        """Returns whether everything is saved."""
        lost = self.retry_queue.finish()
        for write in lost:
            log.error("moves are lost in %s: %s", write.path, self.retry_queue.cause(write))
        return not lost

    def arrive(self, guest: Guest, tell: Callable[[], object]) -> Visit:
        visit = Visit(guest, tell, self._profile_of(guest), self._thinker_for(guest.id))
        self._confine(visit)
        self.lobby.arrive(visit)
        return visit

    def depart(self, visit: Visit) -> None:
        self.lobby.depart(visit)
        self._note_gone(visit.guest)

    def rejoin(self, visit: Visit, typed: str) -> None:
        """Makes a visitor the guest whose rejoin code they have."""
        was, guest = visit.guest, self.guest_by_code(visit.guest.name, typed)
        self.lobby.step_out(visit)
        visit.guest, visit.profile = guest, self._profile_of(guest)
        visit.thinker = self._thinker_for(guest.id)
        visit.has_had_a_seat = False
        self._confine(visit)
        self._note_gone(was)

    def guest_by_code(self, name: str, typed: str) -> Guest:
        if not self.guests.knows((guest := guests.by_code(name, typed)).id):
            raise Refused(msg("Nothing is kept under that code."))
        return guest

    def invitation(self, visit: Visit) -> Invitation | None:
        """To the table that a guest is at, if they play there. A link may open the whole host."""
        hosted, guest = visit.at, visit.guest
        if hosted is None or hosted.seat_of(guest) is None or guest.id in hosted.state.removed:
            return None
        # What follows the # reaches no log and no preview.
        link = self.web_url and f"{self.web_url}#{hosted.state.link.secret}"
        return Invitation(link, None if visit.is_confined else self.ssh_address, hosted.code)

    def results_for(self, visit: Visit) -> list[Result]:
        """Someone who came by link learns of no match but their own."""
        known, own = self.results.known.values(), visit.guest.id
        return [one for one in known if not visit.is_confined or own in one.people]

    def tally_after(self, hosted: HostedTable, visit: Visit) -> list[Message]:
        """For the end of a match: why its win does not count, if so, and the evening's wins."""
        found = outcomes(hosted.table.match, hosted.state) if hosted.table else []
        wins = evening(self.results_for(visit), hosted.guests, visit.guest)
        return list(filter(None, [*(one.why_no_win for one in found), wins]))

    def save_status(self, visit: Visit) -> Message | None:
        """What a guest who is leaving may truly be told of their match, if they have one."""
        guest, matches = visit.guest, visit.profile.matches
        seated_at = self.lobby.table_of(guest)
        has_played = any(one.changed / 1e9 >= visit.came_at for one in matches.newest_first()[:1])
        if self.has_unsaved(guest) or (not seated_at.is_waiting if seated_at else has_played):
            return self.retry_queue.save_status(matches.path)
        return None

    def has_unsaved(self, guest: Guest) -> bool:
        return bool(self.retry_queue.unsaved(self.guests.matches_of(guest.id)))

    @staticmethod
    def rejoin_code(visit: Visit) -> Message:
        """For a guest who has asked for it. It opens their hand, so no screen shows it unasked."""
        if visit.guest.code is None:
            return msg("You need no rejoin code: this host knows you by your SSH key.")
        return msg("Your rejoin code is {code}. Keep it to yourself.", code=visit.guest.code)

    def reminder(self, guest: Guest) -> Message | None:
        """Last words for a guest with no key, since leaving wipes the screen."""
        if guest.code and self.guests.knows(guest.id):
            return msg(
                "Next time, choose Rejoin and type {code} to find your matches again.",
                code=guest.code,
            )
        return None

    def _note_closed(self, hosted: HostedTable) -> None:
        if self.web_url:
            self.links.keep(hosted)

    def _note_removed(self, guest: Guest, link: Link) -> None:
        self.passes.take_away(guest.id, link.series)
        self.links.forget_earlier_tables(link)
        for visit in self.lobby.visits:
            if visit.guest.id == guest.id:
                visit.series = [one for one in visit.series if one != link.series]

    def _confine(self, visit: Visit) -> None:
        if self.is_closed and (series := self.passes.series_of(visit.guest.id)):
            visit.is_confined, visit.series = True, series

    def _note_gone(self, guest: Guest) -> None:
        self.guests.note_visit(guest.id)
        if not self.guests.knows(guest.id) and not self.lobby.is_here(guest.id):
            # They were told that nothing is kept, and strangers must not fill the memory.
            for write in self.retry_queue.unsaved(self.guests.matches_of(guest.id)):
                self.retry_queue.give_up(write)

    def _profile_of(self, guest: Guest) -> Profile:
        profile = self.guests.profile(guest.id)
        if not self.guests.has_room_for(guest.id):
            profile.settings.problems.append(
                msg("This host keeps no more new guests: nothing is kept.")
            )
        profile.settings.override("name", guest.name[:NAME_LENGTH])
        profile.first_tries.on_put = partial(self.daily.note, guest.id)
        return profile
