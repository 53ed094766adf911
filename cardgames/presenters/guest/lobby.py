"""The lobby's tables and guests, in words."""

from collections import Counter
from collections.abc import Iterable

from cardgames.host.people.guests import Guest
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.lobby import Lobby
from cardgames.language import Message, msg, plural


def way_to(hosted: HostedTable, reader: Guest) -> Message:
    game, code = hosted.setup.game, hosted.code_for(reader) or ""
    if hosted.is_waiting and not hosted.is_full:
        return msg("Join {game} {code}", game=game, code=code)
    return msg("Watch {game} {code}", game=game, code=code)


def who_is_at(hosted: HostedTable, reader: Guest) -> Message:
    names = ", ".join(guest.name for guest in hosted.guests)
    if hosted.seats_for(reader):
        return msg("playing, with room for you: {names}", names=names)
    if not hosted.is_waiting:
        return msg("playing: {names}", names=names)
    free = hosted.setup.players - len(hosted.seats)
    return plural("{count} free: {names}", "{count} free: {names}", free, names=names)


def guests_here(lobby: Lobby) -> list[Guest]:
    return list({visit.guest.id: visit.guest for visit in lobby.visits}.values())


def counted_names(guests: Iterable[Guest]) -> list[str]:
    """Each name once, with a count if several have it."""
    counts = Counter(guest.name for guest in guests)
    return [name if count == 1 else f"{name} x{count}" for name, count in counts.items()]
