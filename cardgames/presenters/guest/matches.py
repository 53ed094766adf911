"""A person's own matches with friends, and the table that a new visit begins at."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.lobby import GivingUp
from cardgames.language import Message, Sayable, all_of, joined, msg, plural, term
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage

_YOUR_TURN = term("of one of your matches", "your turn")
_READY = term("of one of your matches", "ready to deal")
_OFFERED = term("of one of your matches", "a rematch is offered")
_UNFILLED = term("of one of your matches", "waiting for players")
_UNDER_WAY = term("of one of your matches", "under way")
_OVER = term("of one of your matches", "over: see how it ended")


class OwnMatch(NamedTuple):
    """A match in a person's list. One that has ended without them has no `hosted` table."""

    key: str
    game: str
    title: Sayable
    status: Sayable
    waits: bool
    go: Callable[[], Awaitable[None]]
    hosted: HostedTable | None = None


def own_matches(host: Host, visit: Visit) -> list[OwnMatch]:
    """Those that wait for them come first."""
    tables = filter(visit.may_reach, host.lobby.tables_of(visit.person))
    found = [_at_table(host, visit, hosted) for hosted in tables]
    found += (_ended(host, visit, name) for name in visit.person.missed_ends)
    return sorted(found, key=lambda one: not one.waits)


def matches_in_a_line(matches: list[OwnMatch]) -> Message | None:
    """For the menu."""
    if waiting := sum(one.waits for one in matches):
        return plural(
            "{count} match is waiting for you", "{count} matches are waiting for you", waiting
        )
    if len(matches) == 1 and (hosted := matches[0].hosted):
        return msg("You have a seat at table {code}", code=hosted.code)
    if not matches:
        return None
    return plural("You sit at {count} table", "You sit at {count} tables", len(matches))


async def go_to_first_table(host: Host, visit: Visit) -> None:
    """The one that they were invited to, or else their only match, if any. Raises Refused."""
    if code := visit.ticket.table_code:
        await host.lobby.join(visit, host.lobby.find(code))
        return
    matches = own_matches(host, visit)
    taken = [one for one in matches if not (one.hosted and one.hosted.offers_seat_to(visit.person))]
    if len(choice := taken or matches) == 1:
        await choice[0].go()


def table_to_offer(host: Host, visit: Visit) -> HostedTable | None:
    """For someone with no match that waits: the newest public table that wants players."""
    if any(one.waits for one in own_matches(host, visit)):
        return None
    wanting = (one for one in host.lobby.tables_for(visit) if one.wants(visit.person))
    return max(wanting, key=lambda hosted: hosted.state.opened_at, default=None)


def giving_up_one(host: Host, visit: Visit) -> Dialogue:
    """For someone with several seats: which, and whether they are sure."""
    dialogue, title = Dialogue(), msg("Give up your seat")

    async def give_up(asked: GivingUp) -> None:
        await host.lobby.give_up_seat(visit.person, asked)
        dialogue.back()
        dialogue.done = msg("You have given up your seat.")

    def ask(match: OwnMatch) -> None:
        asked = host.lobby.giving_up(visit.person, match.hosted)
        said = [joined([match.title, match.status], " · "), asked.question]
        dialogue.ask(title, said, title, partial(give_up, asked))

    def page() -> DialoguePage:
        seats = (one for one in own_matches(host, visit) if one.hosted)
        choices = [Choice(one.key, one.title, partial(ask, one), one.status) for one in seats]
        return DialoguePage(title, [msg("At which table?")], choices)

    dialogue.open(page)
    return dialogue


def _at_table(host: Host, visit: Visit, hosted: HostedTable) -> OwnMatch:
    person, state = visit.person, hosted.state
    is_ready = hosted.is_full and hosted.may_deal(person)
    status: Sayable = _READY if is_ready else _UNFILLED
    if hosted.offers_seat_to(person):
        status = _OFFERED
    elif hosted.is_turn_of(person):
        status = _YOUR_TURN
    elif not hosted.is_waiting:
        awaited = hosted.seats[state.clock.turn.seat] if state.clock.turn else None
        status = msg("waiting for {name}", name=awaited.name) if awaited else _UNDER_WAY
    others = [one.name for one in hosted.seated if one is not person]
    return OwnMatch(
        hosted.code,
        hosted.setup.game,
        joined([hosted.setup.game, hosted.code], " "),
        _with(status, others),
        is_ready or hosted.is_turn_of(person),
        partial(host.lobby.join, visit, hosted),
        hosted,
    )


def _ended(host: Host, visit: Visit, name: str) -> OwnMatch:
    result, game = host.results.known.get(name), name.partition("-")[0]
    others = sorted(map(host.people.name_of, result.people - {visit.person.id})) if result else []
    return OwnMatch(
        name, game, game, _with(_OVER, others), True, partial(host.revisit, visit, name)
    )


def _with(status: Sayable, others: list[str]) -> Sayable:
    return joined([status, msg("with {names}", names=all_of(others))], " · ") if others else status
