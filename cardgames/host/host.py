"""What all of a server's connections share, by whichever door."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from cardgames.host import guests
from cardgames.host.chance import Chance
from cardgames.host.daily import DailyResults
from cardgames.host.guest_book import GuestBook
from cardgames.host.guests import Guest
from cardgames.host.hosted import HostedTable, Visit
from cardgames.host.invitation import Address
from cardgames.host.janitor import Janitor
from cardgames.host.limits import Limits, Refused
from cardgames.host.links import Links
from cardgames.host.lobby import Lobby
from cardgames.host.passes import Passes
from cardgames.host.results import Result, Results
from cardgames.host.table_store import TableStore
from cardgames.language import Message, msg
from cardgames.storage.keeper import Keeper
from cardgames.storage.profile import Profile
from cardgames.storage.space import Space
from cardgames.table.setup import NAME_LENGTH
from cardgames.table.thinking import Thinker

log = logging.getLogger(__name__)


class Host:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        thinker_for: Callable[[Hashable], Thinker] = lambda _: Thinker(),
        chance: Chance | None = None,
    ) -> None:
        self.limits, self._thinker_for = limits, thinker_for
        # Waiting for the disk after each move would stall every guest.
        self.keeper = Keeper(flushes_later=True)
        self.guests = GuestBook(folder / "guests", limits, self.keeper)
        self.results = Results(folder / "finished", self.guests.folder)
        self.daily = DailyResults(self.guests)
        self.ssh_address: Address | None = None
        self.web_url: str | None = None
        self.is_closed = False
        self.passes = Passes(self.guests)
        store = TableStore(folder / "tables", self.guests, self.results, Space(self.keeper))
        self.lobby = Lobby(store, self.guests, limits, thinker_for, chance or Chance())
        self.links = Links(self.lobby)
        self.lobby.on_closed = self._note_closed
        self.janitor = Janitor()
        self.keeper.watch(self.lobby.review_saves)
        for guest_id in self.guests.entered():
            self.guests.sweep(guest_id)

    async def run(self) -> None:
        """The housekeeping, until it is cancelled."""
        await asyncio.gather(self.keeper.keep_trying(), self.janitor.run(), self.read_results())

    async def read_results(self) -> None:
        try:
            await self.results.read(self._thinker_for(self), Space(self.keeper))
        except Exception:
            log.exception("the standings may lack older matches")
            self.results.progress = None

    def save_for_the_last_time(self) -> bool:
        """Returns whether everything is saved."""
        lost = self.keeper.finish()
        for errand in lost:
            log.error("moves are lost in %s: %s", errand.path, self.keeper.cause(errand))
        return not lost

    def arrive(self, guest: Guest, tell: Callable[[], object]) -> Visit:
        visit = Visit(guest, tell, self._profile_of(guest), self._thinker_for(guest.id))
        visit.circles = self._circles_of(guest)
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
        visit.circles = self._circles_of(guest) or visit.circles
        self._note_gone(was)

    def guest_by_code(self, name: str, typed: str) -> Guest:
        if not self.guests.knows((guest := guests.by_code(name, typed)).id):
            raise Refused(msg("Nothing is kept under that code."))
        return guest

    def link_to(self, hosted: HostedTable) -> str | None:
        """None without a door for browsers. What follows the # reaches no log and no preview."""
        return self.web_url and f"{self.web_url}#{hosted.notes.link.secret}"

    def results_for(self, visit: Visit) -> list[Result]:
        """Someone who came by link learns of no match but their own."""
        known, own = self.results.known.values(), visit.guest.id
        return [one for one in known if not visit.circles or any(p.guest == own for p in one.parts)]

    def assurance(self, guest: Guest) -> Message:
        """What a guest who is leaving may truly be told of their match."""
        return self.keeper.assurance(self.guests.matches_of(guest.id))

    def has_unsaved(self, guest: Guest) -> bool:
        return bool(self.keeper.unsaved(self.guests.matches_of(guest.id)))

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

    def _circles_of(self, guest: Guest) -> list[str]:
        return self.passes.circles_of(guest.id) if self.is_closed else []

    def _note_gone(self, guest: Guest) -> None:
        self.guests.note_visit(guest.id)
        if not self.guests.knows(guest.id) and not self.lobby.is_here(guest.id):
            # They were told that nothing is kept, and strangers must not fill the memory.
            for errand in self.keeper.unsaved(self.guests.matches_of(guest.id)):
                self.keeper.give_up(errand)

    def _profile_of(self, guest: Guest) -> Profile:
        profile = self.guests.profile(guest.id)
        if not self.guests.has_room_for(guest.id):
            profile.settings.problems.append(
                msg("This host keeps no more new guests: nothing is kept.")
            )
        profile.settings.override("name", guest.name[:NAME_LENGTH])
        profile.first_tries.on_put = partial(self.daily.note, guest.id)
        return profile
