"""Seats that change hands during a match, and what that means for the result."""

from collections.abc import Sequence

from cardgames.engine.match import Match
from cardgames.engine.players import Player
from cardgames.host.people.guests import Guest
from cardgames.host.tables.table_state import Ending, Sitting, TableState
from cardgames.language import Message, msg
from cardgames.play.setup import with_bots
from cardgames.play.table import STAND_IN
from cardgames.storage import seating


def ending_for(state: TableState, guest: Guest) -> Ending:
    """What it would be to give up now: a loss, once a deal has been scored."""
    return Ending.EXCUSED if state.deal == 1 or is_left_alone(state, guest) else Ending.LOST


def is_left_alone(state: TableState, guest: Guest) -> bool:
    """Whether this is the last player, and someone whom they sat down with took the loss."""
    own = max((one.first for one in state.sittings if one.guest == guest.id), default=0)
    return (
        [one.id for one in state.seats if one] == [guest.id]
        and any(one.ending is Ending.LOST and one.first <= own for one in state.sittings)
        and guest.id not in state.removers
    )


def gave_up(name: str, ending: Ending) -> Message:
    if ending is Ending.LOST:
        return msg("{name} gave up, and lost.", name=name)
    return msg("{name} gave up.", name=name)


def has_left(state: TableState, guest: Guest) -> bool:
    return any(one.guest == guest.id and one.last is not None for one in state.sittings)


def leave(state: TableState, match: Match, seat: int, ending: Ending) -> None:
    """A bot takes the seat, under a name of its own."""
    for place, one in enumerate(state.sittings):
        if (one.seat, one.last) == (seat, None):
            state.sittings[place] = one._replace(last=len(match.steps), ending=ending)
            if state.deal > 1:
                state.copies_owed.add(one.guest)
    state.seats[seat] = None
    give_to_a_bot(match, seat)


def give_to_a_bot(match: Match, seat: int) -> None:
    names = _other_names(match, seat)
    bots = with_bots(match.game.name, [*names, match.players[seat].name], len(names) + 2, STAND_IN)
    if bots[-1].bot is None:  # The one name that is free is that of whoever is leaving.
        bots = with_bots(match.game.name, names, len(names) + 1, STAND_IN)
    seating.hand_over(match, seat, bots[-1])


def note_removal(state: TableState, match: Match, seat: int, remover: Guest) -> None:
    state.removers.add(remover.id)
    own = [n for n, guest in enumerate(state.seats) if guest and guest.id == remover.id]
    if any(match.scores[seat] > match.scores[number] for number in own):
        state.removers_of_leaders.add(remover.id)


def seat_latecomers(state: TableState, match: Match) -> list[Guest]:
    """Only as a deal is made, since a seat's hand must never be seen by two people."""
    seated = []
    for seat, guest in state.claims.items():
        names = _other_names(match, seat)
        name = with_bots(match.game.name, [*names, guest.name], len(names) + 1, STAND_IN)[-1].name
        seating.hand_over(match, seat, Player(name))
        state.seats[seat] = guest
        state.sittings.append(Sitting(guest.id, name, seat, len(match.steps)))
        seated.append(guest._replace(name=name))
    state.claims.clear()
    return seated


def _other_names(match: Match, seat: int) -> Sequence[str]:
    return [one.name for other, one in enumerate(match.players) if other != seat]
