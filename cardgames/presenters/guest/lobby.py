"""The lobby's tables and guests, in words."""

from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.lobby import Lobby
from cardgames.language import Message, msg, plural


def way_to(hosted: HostedTable, reader: Person) -> Message:
    game, code = hosted.setup.game, hosted.code_for(reader) or ""
    if hosted.has_a_free_seat:
        return msg("Join {game} {code}", game=game, code=code)
    return msg("Watch {game} {code}", game=game, code=code)


def who_is_at(hosted: HostedTable, reader: Person) -> Message:
    names = ", ".join(person.name for person in hosted.seated)
    if hosted.seats_for(reader):
        return msg("playing, with room for you: {names}", names=names)
    if not hosted.is_waiting:
        return msg("playing: {names}", names=names)
    free = hosted.setup.players - len(hosted.seats)
    return plural("{count} free: {names}", "{count} free: {names}", free, names=names)


def why_no_seat(hosted: HostedTable) -> Message | None:
    """For someone who comes to a table where they have none."""
    if hosted.has_a_free_seat:
        return None
    if hosted.is_waiting:
        return msg("This table is full, so you can only watch.")
    return msg("This match has begun, so you come in as an onlooker.")


def people_here(lobby: Lobby) -> list[Person]:
    return list(dict.fromkeys(visit.person for visit in lobby.visits))


def names_here(lobby: Lobby) -> list[str]:
    return [person.name for person in people_here(lobby)]
