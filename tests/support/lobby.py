"""A host in this process, with no server."""

from dataclasses import replace

from cardgames import bot
from cardgames.host.access.entrance import Caller, Entrance
from cardgames.host.access.gate import Gate
from cardgames.host.access.policy import Policy
from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.host.owner_tools import OwnerTools
from cardgames.host.people.codes import hash_of_key
from cardgames.host.people.person import DeviceKind, Person, Ticket
from cardgames.host.tables.chance import Chance
from cardgames.play.setup import Setup


class Rigged(Chance):
    """Gives these codes in turn, and the match that `dealt` makes for the people's names."""

    def __init__(self, dealt, *codes):
        super().__init__(seed=1)
        self._dealt, self._codes = dealt, list(codes)

    def table_code(self):
        return self._codes.pop(0) if self._codes else super().table_code()

    def deal(self, setup, players):
        return self._dealt(
            people=[player.name for player in players if not player.bot], **setup.rules
        )


HOME = "192.0.2.1"


def host_in(folder, chance=None, policy=Policy.ANYONE, password=None, **limits):
    gate = Gate(Limits(**limits), password)
    return Host(folder, gate.limits, chance=chance or Chance(seed=1), policy=policy, gate=gate)


def guest(name):
    """Stands for the person whom `visitor` makes, where only their id counts."""
    return Person(hash_of_key(name.encode()), name)


def by_key(host, login, key=None):
    """The entrance of someone with an SSH key, their own unless another's is named."""
    return Entrance(host, Caller(HOME, DeviceKind.KEY, guest(key or login).id, login))


def ticket(host, name):
    """With the invitation, in case the host wants it."""
    (entrance := by_key(host, name)).give_code(host.invitation_code)
    return entrance.enter()


def owner_of(host, name="Ann"):
    """Their visit, and their tools."""
    host.people.make_owner((visit := visitor(host, name)).person)
    return visit, OwnerTools(host, visit)


def keyless(host, name):
    """A ticket with a rejoin code that is always the same."""
    (person := host.folders.add(name)).code = "ABCDEFGHJKMN"
    return Ticket(person)


def visitor(host, name, tell=lambda: None):
    return host.arrive(ticket(host, name), tell)


def open_table(host, visit, setup, clock=None, **chosen):
    options = replace(host.lobby.usual_options(), **chosen)
    if clock is not None:
        options.clock.seconds = clock
    return host.lobby.open(visit, setup, options)


async def started(host, *visits, game="501", private=False, clock=None, **rules):
    setup = Setup(game, max(3, len(visits)), rules=rules)
    hosted = open_table(host, visits[0], setup, clock, private=private)
    for visit in visits[1:]:
        await host.lobby.join(visit, hosted)
    host.lobby.deal(visits[0])
    return hosted


def move(table):
    """For whoever is to move."""
    match = table.match
    chosen = bot(match.game.name, "easy", seed=1)(match.view(match.turn))
    table.play(match.turn, [chosen], match.steps[-1])


def finish_the_deal(table):
    deal = table.match.steps[-1].state.deal
    while table.match.steps[-1].state.deal == deal:
        move(table)


def play_out(table):
    while table.match.winner is None:
        move(table)
