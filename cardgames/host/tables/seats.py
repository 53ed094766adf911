"""Seats that change hands during a match, and what that means for the result."""

from collections.abc import Sequence

from cardgames.engine.match import Match
from cardgames.engine.players import Player
from cardgames.host.people.people import People
from cardgames.host.people.person import Person
from cardgames.host.tables.table_state import Ending, Sitting, TableState
from cardgames.language import Message, msg
from cardgames.play.setup import with_bots
from cardgames.play.table import STAND_IN
from cardgames.storage import seating


def ending_for(state: TableState, person: Person) -> Ending:
    """What it would be to give up now: a loss, once a deal has been scored."""
    return Ending.EXCUSED if state.deal == 1 or is_left_alone(state, person) else Ending.LOST


def is_left_alone(state: TableState, person: Person) -> bool:
    """Whether this is the last player, and someone whom they sat down with took the loss."""
    own = max((one.first for one in state.sittings if one.person == person.id), default=0)
    return (
        list(filter(None, state.seats)) == [person.id]
        and any(one.ending is Ending.LOST and one.first <= own for one in state.sittings)
        and person.id not in state.removers
    )


def gave_up(name: Person | str, ending: Ending) -> Message:
    if ending is Ending.LOST:
        return msg("{name} gave up, and lost.", name=name)
    return msg("{name} gave up.", name=name)


def has_left(state: TableState, person: Person) -> bool:
    return any(one.person == person.id and one.last is not None for one in state.sittings)


def leave(state: TableState, match: Match, seat: int, ending: Ending) -> None:
    """A bot takes the seat, under a name of its own."""
    for place, one in enumerate(state.sittings):
        if (one.seat, one.last) == (seat, None):
            state.sittings[place] = one._replace(last=len(match.steps), ending=ending)
            if state.deal > 1:
                state.copies_owed.add(one.person)
    state.seats[seat] = None
    give_to_a_bot(match, seat)


def give_to_a_bot(match: Match, seat: int) -> None:
    names = _other_names(match, seat)
    bots = with_bots(match.game.name, [*names, match.players[seat].name], len(names) + 2, STAND_IN)
    if bots[-1].bot is None:  # The one name that is free is that of whoever is leaving.
        bots = with_bots(match.game.name, names, len(names) + 1, STAND_IN)
    seating.hand_over(match, seat, bots[-1])


def note_removal(state: TableState, match: Match, seat: int, remover: Person) -> None:
    state.removers.add(remover.id)
    own = [number for number, holder in enumerate(state.seats) if holder == remover.id]
    if any(match.scores[seat] > match.scores[number] for number in own):
        state.removers_of_leaders.add(remover.id)


def seat_latecomers(state: TableState, match: Match, people: People) -> list[Person]:
    """Only as a deal is made, since a seat's hand must never be seen by two people."""
    latecomers = {seat: people[person_id] for seat, person_id in state.claims.items()}
    for seat, person in latecomers.items():
        name = _name_among_bots(match, person, but_for=seat)
        seating.hand_over(match, seat, Player(name))
        state.seats[seat] = person.id
        state.sittings.append(Sitting(person.id, name, seat, len(match.steps)))
    state.claims.clear()
    return list(latecomers.values())


def update_names(state: TableState, match: Match, people: People) -> None:
    """The record has its own copies of the names, which a rename leaves behind."""
    for place, one in enumerate(state.sittings):
        if person := people.get(one.person):
            name = _name_among_bots(match, person, but_for=one.seat)
            state.sittings[place] = one._replace(name=name)
            if one.last is None and name != match.players[one.seat].name:
                seating.rename(match, one.seat, name)


def _name_among_bots(match: Match, person: Person, *, but_for: int) -> str:
    bots = [one.name for seat, one in enumerate(match.players) if one.bot and seat != but_for]
    return with_bots(match.game.name, [*bots, person.name], len(bots) + 1, STAND_IN)[-1].name


def _other_names(match: Match, seat: int) -> Sequence[str]:
    return [one.name for other, one in enumerate(match.players) if other != seat]
