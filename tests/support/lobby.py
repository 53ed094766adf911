"""A host in this process, with no door."""

from cardgames import bot
from cardgames.host import guests
from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.table.setup import Setup


def host_in(folder, **limits):
    return Host(folder, Limits(**limits))


def guest(name):
    return guests.by_key(name.encode(), name)


def visitor(host, name):
    return host.arrive(guest(name), lambda: None)


async def started(host, *visits, game="501", private=False, **rules):
    setup = Setup(game, max(3, len(visits)), rules=rules)
    hosted = host.lobby.open(visits[0], setup, private=private)
    for visit in visits[1:]:
        await host.lobby.join(visit, hosted)
    host.lobby.deal(visits[0])
    return hosted


def move(table):
    """For whoever is to move."""
    match = table.match
    chosen = bot(match.game.name, "easy", seed=1)(match.view(match.turn))
    table.play(match.turn, [chosen], match.steps[-1])


def play_out(table):
    while table.match.winner is None:
        move(table)
