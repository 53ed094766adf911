"""What all of a server's connections share, by ssh or in a browser."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from cardgames.host.access.device_requests import DeviceRequests
from cardgames.host.access.devices import Devices
from cardgames.host.access.gate import Gate
from cardgames.host.access.invitation import Address, Invitation
from cardgames.host.access.policy import Policy
from cardgames.host.access.stamps import Stamps
from cardgames.host.garbage_collection import GarbageCollector
from cardgames.host.limits import Limits
from cardgames.host.notifier import Notifier
from cardgames.host.people import codes
from cardgames.host.people.folder_merge import FolderMerge
from cardgames.host.people.folders import PersonFolders
from cardgames.host.people.migration import open_people
from cardgames.host.people.people import fit_name
from cardgames.host.people.person import OwnersDeed, Person, Ticket
from cardgames.host.results.daily import DailyResults
from cardgames.host.results.migration import gather_older_results
from cardgames.host.results.outcomes import outcomes
from cardgames.host.results.results import Result, Results
from cardgames.host.results.standings import Standings, evening, standings
from cardgames.host.tables.chance import Chance
from cardgames.host.tables.hosted_table import Farewell, HostedTable, Visit
from cardgames.host.tables.links import Links
from cardgames.host.tables.lobby import Lobby
from cardgames.host.tables.missed_ends import forget_missed_end
from cardgames.host.tables.reseating import Reseating
from cardgames.host.tables.table_state import Link
from cardgames.host.tables.table_store import TableStore
from cardgames.language import Message, msg
from cardgames.play.setup import NAME_LENGTH
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Folders, Profile
from cardgames.storage.quota import Quota
from cardgames.storage.retry_queue import RetryQueue
from cardgames.words.guide import Guide

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_TIDYINGS = 60
_OWNERS_DEEDS = {
    OwnersDeed.NEW_CODE: msg("The owner has given out a new rejoin code for you."),
    OwnersDeed.DEVICE_LET_IN: msg("The owner has let in a new device under your name."),
}


class Host:
    """All that a server's connections share: the people, the lobby and the results."""

    def __init__(
        self,
        folder: Path,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker] = lambda _: Thinker(),
        chance: Chance | None = None,
        *,
        policy: Policy = Policy.ANYONE,
        gate: Gate | None = None,
        local: Folders | None = None,
    ) -> None:
        """Raises CannotHost. The `local` folders are those of whoever plays on this machine."""
        self.folder, self.limits, self._thinker_for = folder, limits, thinker_for
        self.policy, self.gate = policy, gate or Gate(limits, None)
        self.stamps, self.device_requests = (
            Stamps(self.gate, folder / "stamp_key"),
            DeviceRequests(),
        )
        # Waiting for the disk after each move would stall every guest.
        self.retry_queue = RetryQueue(flushes_later=True)
        self.people = people = open_people(folder, self.retry_queue)
        self.folders = PersonFolders(folder / "guests", people, limits, self.retry_queue, local)
        self.results = Results(folder / "finished", people)
        self.daily = DailyResults(people, self.folders)
        self.ssh_address: Address | None = None
        self.web_url: str | None = None
        self.other_urls: dict[Message, str] = {}
        store = TableStore(folder, self.folders, self.results, Quota(self.retry_queue))
        self.lobby = Lobby(store, people, self.folders, limits, thinker_for, chance or Chance())
        self.links, self.devices = Links(self.lobby), Devices(people, self.lobby)
        self.reseating = Reseating(self.lobby, self.links)
        self.lobby.on_closed, self.lobby.on_removed = self._note_closed, self._note_removed
        self.folders.is_needed, self.folders.on_forgotten = self._needs, self.lobby.close_tables_of
        self.notifier = Notifier(people, self.lobby)
        self.lobby.on_called = self.notifier.note_change
        self.garbage_collector = GarbageCollector()
        self.retry_queue.watch(self.lobby.review_saves)
        for person in people:
            self._join_folders(person)

    async def run(self) -> None:
        """The housekeeping, until it is cancelled."""
        await asyncio.gather(
            self.retry_queue.keep_trying(),
            self.garbage_collector.run(),
            self.read_results(),
            self.lobby.wake_bots(),
            self._tidy_up(),
        )

    async def read_results(self) -> None:
        thinker = self._thinker_for(self)
        try:
            await self.results.read(thinker)
            await gather_older_results(self.results, self.folders.folder, thinker)
        except Exception:
            log.exception("the standings may lack older matches")
        self.results.progress = None

    def save_for_the_last_time(self) -> bool:
        """Returns whether everything is saved."""
        self.people.save_visits()
        lost = self.retry_queue.finish()
        for write in lost:
            log.error("changes are lost in %s: %s", write.path, self.retry_queue.cause(write))
        return not lost

    def stop(self) -> None:
        """No clock or bot does anything after this, even if the process goes on."""
        self.notifier.stop()
        for hosted in self.reseating.tables():
            hosted.stop()

    def arrive(
        self, ticket: Ticket, tell: Callable[[], object], own: Profile | None = None
    ) -> Visit:
        """Whoever hosts from the menu brings their `own` profile, with its flags."""
        person = ticket.person
        visit = Visit(ticket, tell, self._profile_of(person, own), self._thinker_for(person.id))
        self.lobby.arrive(visit)
        self._greet(visit)
        return visit

    def depart(self, visit: Visit) -> None:
        self.lobby.depart(visit)
        self._note_gone(visit.ticket)

    def rejoin(self, visit: Visit, ticket: Ticket) -> None:
        """Goes on with a visit as the person whose rejoin code was given."""
        was, person = visit.ticket, ticket.person
        self.lobby.step_out(visit)
        visit.ticket, visit.profile = ticket, self._profile_of(person)
        visit.thinker = self._thinker_for(person.id)
        visit.has_had_a_seat, visit.has_given_code = False, True
        self._note_gone(was)
        self._greet(visit)
        self.lobby.tell_everyone()

    async def revisit(self, visit: Visit, name: str) -> None:
        """Goes to the end of a match that the person missed. Raises Refused."""
        known = (
            one for one in self.reseating.tables() if one.record and one.record.path.name == name
        )
        try:
            await self.lobby.join(visit, next(known, None) or await self.lobby.finished_table(name))
        finally:
            forget_missed_end(visit.person, name, self.people)

    def make_local(self, person: Person) -> None:
        """They are whoever plays on this machine, and the owner if there is none."""
        people = self.people
        people.local, people.owner = person, people.owner or person
        person.needs_invitation = person.is_unnamed = False
        people.save()
        self._join_folders(person)

    def is_owner(self, visit: Visit) -> bool:
        """A link gives one table, even to the owner."""
        return visit.person is self.people.owner and not visit.is_confined

    def is_locked(self, visit: Visit) -> bool:
        """Whether someone who has come as the owner may be another user of the same key."""
        is_shared = visit.device is not None and visit.device.is_shared
        return visit.person is self.people.owner and is_shared and not visit.has_given_code

    def has_history(self, person: Person) -> bool:
        return (
            person in (self.people.owner, self.people.local)
            or self.folders.has_history(person)
            or bool(self.lobby.tables_of(person))
            or any(person.id in one.people for one in self.results.known.values())
        )

    def forget_if_blank(self, person: Person) -> None:
        """Someone who has nothing, and no way back, must not keep a name from others."""
        has_way_back = person.devices or person.code or person.other_codes
        if not (has_way_back or self.lobby.visits_of(person) or self.has_history(person)):
            self.folders.forget(person)

    def rename(self, person: Person, typed: str) -> None:
        """Raises Refused."""
        was = person.name
        self.people.rename(person, fit_name(typed, self.limits.max_name))
        self._note_renamed(person)
        log.info("%r is now called %r", was, person.name)

    def note_merged(self, kept: Person, gone: Person) -> None:
        """The files move once no connection can write to the old folder."""
        words = msg(
            "The owner has joined your two names into one: {name}. Please connect again.",
            name=kept.name,
        )
        with self.lobby.putting_out(self.lobby.visits_of(gone), Farewell(words, may_return=True)):
            self.reseating.merge(kept, gone)
        self.devices.note_merged(kept)
        self.results.follow_merges()
        self._note_renamed(kept)
        self._join_folders(kept)

    def tell_owners_deeds(self, visits: Sequence[Visit]) -> None:
        """Each device hears once, and so does a guest with none."""
        untold = [(visit, visit.device or visit.person) for visit in visits]
        untold = [(visit, holder) for visit, holder in untold if holder.untold]
        for visit, holder in untold:
            for deed in sorted(holder.untold):
                visit.notify(_OWNERS_DEEDS[deed])
        for visit, holder in untold:
            holder.untold, visit.person.untold = set(), set()
        if untold:
            self.people.save()

    def link_with(self, secret: str) -> str | None:
        """What follows the # reaches no log and no preview."""
        return self.web_url and f"{self.web_url}#{secret}"

    @property
    def invitation_code(self) -> str:
        return codes.in_groups(self.people.invitation.code)

    def invitation(self, visit: Visit) -> Invitation | None:
        """To the table that a guest is at, if they play there. A link may open the whole host."""
        hosted, person = visit.at, visit.person
        if hosted is None or hosted.seat_of(person) is None or person.id in hosted.state.removed:
            return None
        return Invitation(
            self.link_with(hosted.state.link.secret),
            None if visit.is_confined else self.ssh_address,
            hosted.code,
            self.invitation_code if self.policy is Policy.INVITED else None,
            {label: f"{url}#{hosted.state.link.secret}" for label, url in self.other_urls.items()},
        )

    def results_for(self, visit: Visit) -> list[Result]:
        """Someone who came by link learns of no match but their own."""
        known, own = self.results.known.values(), visit.person.id
        return [one for one in known if not visit.is_confined or own in one.people]

    def standings(self, guide: Guide, visit: Visit) -> Standings:
        return standings(self.results_for(visit), guide, visit.person, self.people)

    def tally_after(self, hosted: HostedTable, visit: Visit) -> list[Message]:
        """For the end of a match: why its win does not count, if so, and the evening's wins."""
        found = outcomes(hosted.table.match, hosted.state) if hosted.table else []
        wins = evening(self.results_for(visit), hosted.seated, visit.person)
        return list(filter(None, [*(one.why_no_win for one in found), wins]))

    def save_status(self, visit: Visit) -> Message | None:
        """What a guest who is leaving may truly be told of their match, if they have one."""
        if visit.farewell:
            return None
        matches, tables = visit.profile.matches, self.lobby.tables_of(visit.person)
        has_played = any(one.changed / 1e9 >= visit.came_at for one in matches.newest_first()[:1])
        if self.folders.unsaved(visit.person) or (
            any(not one.is_waiting for one in tables) if tables else has_played
        ):
            return self.retry_queue.save_status(matches.path)
        return None

    def reminder(self, visit: Visit) -> Message | None:
        """For a guest with no key, who must give their rejoin code at each visit."""
        if visit.device or visit.farewell or visit.person in self.people.unkept:
            return None
        return msg(
            "Your rejoin code is {code}. Write it down: you need it next time.",
            code=self.people.code_of(visit.person),
        )

    async def _tidy_up(self) -> None:
        while True:
            self.lobby.close_stale_tables()
            await asyncio.sleep(_SECONDS_BETWEEN_TIDYINGS)
            self.people.save_visits()

    def _needs(self, person: Person) -> bool:
        return self.lobby.needs(person) or self.reseating.is_at_a_closed_table(person)

    def _greet(self, visit: Visit) -> None:
        self.people.note_seen(visit.person, visit.device)
        self.notifier.note_change(visit.person)
        if visit.ticket.shows_code:
            visit.notice = self.reminder(visit)
        else:
            self.tell_owners_deeds([visit])

    def _note_closed(self, hosted: HostedTable) -> None:
        if self.web_url:
            self.links.keep(hosted)

    def _note_removed(self, person: Person, link: Link) -> None:
        self.devices.take_pass(person, link.series)
        self.links.forget_earlier_tables(link)

    def _note_renamed(self, person: Person) -> None:
        for visit in self.lobby.visits_of(person):
            visit.profile.settings.override("name", person.name[:NAME_LENGTH])
        if person is self.people.local:
            self.folders.profile(person).settings.update({"name": person.name[:NAME_LENGTH]})
        self.reseating.note_renamed()

    def _note_gone(self, ticket: Ticket) -> None:
        person = ticket.person
        self.people.note_seen(person, ticket.device)
        self.notifier.note_change(person)
        if self.lobby.visits_of(person):
            return
        if person in self.people.unkept:
            # They were told that nothing is kept, and strangers must not fill the memory.
            for write in self.folders.unsaved(person):
                self.retry_queue.give_up(write)
        if person in self.people:
            self.forget_if_blank(person)
        elif (kept := self.people.get(person.id)) and kept is not person:
            self._join_folders(kept)

    def _join_folders(self, person: Person) -> None:
        """Those of the people merged into this one, and the local player's folder as a guest."""
        own = self.folders.folders_of(person.id)
        is_elsewhere = own.data != self.folders.folder / person.id
        for old_id in (*person.former_ids, *[person.id] * is_elsewhere):
            old = self.folders.folder / old_id
            for write in self.retry_queue.unsaved(old / "matches"):
                self.retry_queue.keep(write, is_last=True)
            if old.is_dir() and all(one.profile.folders.data != old for one in self.lobby.visits):
                self.retry_queue.keep(FolderMerge(old, own, self.retry_queue))
                self.daily.read_afresh()

    def _profile_of(self, person: Person, own: Profile | None = None) -> Profile:
        (profile := own or self.folders.profile(person)).sweep()
        if person in self.people.unkept:
            profile.settings.problems.append(
                msg("There is no room for new players here. You can play, but nothing is saved.")
            )
        profile.settings.override("name", person.name[:NAME_LENGTH])
        profile.first_tries.on_put = partial(self.daily.note, person)
        return profile
