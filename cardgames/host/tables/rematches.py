"""A finished table's next match, which has the same link, talk and options."""

from contextlib import suppress

from cardgames.host.errors import Refused
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import Lobby
from cardgames.language import Message, msg


def why_no_rematch(lobby: Lobby, person: Person, hosted: HostedTable) -> Message | None:
    """An onlooker may follow the players to a rematch, but cannot call one."""
    if not hosted.is_over:
        return msg("A rematch can begin once this match is over.")
    if hosted.seat_of(person) is None and not lobby.open_table_with(hosted.state.link):
        return msg("Only a player can call a rematch.")
    return None


async def rematch(lobby: Lobby, visit: Visit, hosted: HostedTable) -> None:
    """The first to ask opens the new table, and those still at the old are offered seats.

    Raises Refused.
    """
    lobby.check_may_enter(visit, hosted)
    if refusal := why_no_rematch(lobby, visit.person, hosted):
        raise Refused(refusal)
    old = hosted.state
    if gathering := lobby.open_table_with(old.link):
        await lobby.join(visit, gathering)
        return
    state = old.new_table(lobby.new_code(), old.setup, visit.person)
    state.link, state.removed, state.muted = old.link, old.removed, old.muted
    hosted.rematch = new = lobby.open_table(visit, state, hosted.talk)
    for person in filter(new.wants, filter(hosted.is_here, hosted.seated)):
        with suppress(Refused):
            lobby.seat(person, new)
            state.invited.add(person.id)
    lobby.refresh(new)
    hosted.tell()


def rematch_news(lobby: Lobby, person: Person, hosted: HostedTable) -> Message | None:
    """For a player who is still at the finished table."""
    new = hosted.rematch
    if new is None or not lobby.is_open(new) or hosted.seat_of(person) is None:
        return None
    if person.id in new.state.invited:
        return msg("A rematch is starting, and a seat is held for you.")
    if not new.is_waiting and new.seat_of(person) is None:
        return msg("The rematch has begun without you. You can watch it.")
    return None
