"""What happens at the tables when a person is renamed, merged or removed from the host."""

from cardgames.host.errors import Refused
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.links import Links
from cardgames.host.tables.lobby import Lobby
from cardgames.language import msg


class Reseating:
    """The changes to every table in memory that follow from a change to a person."""

    def __init__(self, lobby: Lobby, links: Links) -> None:
        self._lobby, self._links = lobby, links

    def note_renamed(self) -> None:
        for hosted in self.tables():
            hosted.update_names()
            hosted.announce()
        self._lobby.tell_everyone()

    def is_at_a_closed_table(self, person: Person) -> bool:
        closed = (one for one in self.tables() if not self._lobby.is_open(one))
        return any(person.id in hosted.state.seats for hosted in closed)

    def check_may_merge(self, one: Person, other: Person) -> None:
        """Raises Refused. Either would be shown a hand that the other has seen."""
        for hosted in self._lobby.tables.values():
            if not hosted.is_waiting and {one.id, other.id} <= hosted.state.people:
                raise Refused(
                    msg(
                        "{one} and {other} are in the same match. Merge them when it is over.",
                        one=one.name,
                        other=other.name,
                    )
                )

    def merge(self, kept: Person, gone: Person) -> None:
        tables = self.tables()
        for hosted in tables:
            hosted.state.replace_person(gone.id, kept.id)
            hosted.talk.replace_person(gone, kept)
        for hosted in tables:
            if kept in (*hosted.company, *hosted.claimants):
                hosted.state.removed.discard(kept.id)
        for hosted in tables:
            self._lobby.refresh(hosted)

    async def prepare_removal(self, person: Person) -> None:
        """Reads the matches in which they have a seat, and changes nothing."""
        lobby = self._lobby
        while unread := [one for one in lobby.tables_of(person) if one.record and not one.table]:
            await lobby.load(unread[0])

    def remove(self, person: Person, owner: Person) -> None:
        """Nothing says which links were passed on to them, so every table's is renewed."""
        lobby = self._lobby
        for hosted in lobby.tables_of(person):
            lobby.vacate(person, hosted, remover=owner)
        for hosted in self.tables():
            hosted.state.link.renew()
        for hosted in self.tables():
            lobby.recode(hosted)
            lobby.refresh(hosted)
        lobby.tell_everyone()

    def tables(self) -> list[HostedTable]:
        visited = filter(None, (visit.at for visit in self._lobby.visits))
        return list(dict.fromkeys((*self._links.tables(), *visited)))
