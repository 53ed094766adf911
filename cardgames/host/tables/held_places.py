"""Places that are held for a while for someone absent: in a waiting room, or a promised seat."""

from collections.abc import Callable, Iterable
from functools import partial

from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable, Visit

_SECONDS_A_PLACE_IS_HELD, _SECONDS_A_CLAIM_IS_HELD = 60, 600


class HeldPlaces:
    """The holding of places for absent guests. A `grace` replaces the usual times."""

    def __init__(self, grace: int | None, on_lapse: Callable[[HostedTable], object]) -> None:
        self._grace, self._on_lapse = grace, on_lapse

    def free_lapsed_seats(self, waiting: HostedTable) -> None:
        waiting.state.seats[:] = [one.id for one in waiting.seated if _keeps_place(waiting, one)]
        waiting.state.invited &= {person.id for person in waiting.seated}

    def free_lapsed_claims(self, hosted: HostedTable) -> None:
        kept = {one.id for one in hosted.claimants if _keeps_place(hosted, one)}
        hosted.state.claims = {
            seat: one for seat, one in hosted.state.claims.items() if one in kept
        }

    def time_absences(self, hosted: HostedTable, visits: Iterable[Visit], *, is_open: bool) -> None:
        """Someone who is still at the table before this rematch is not absent."""
        held = [one for one in hosted.seated if _may_lapse(hosted, one)]
        seconds = _SECONDS_A_PLACE_IS_HELD
        if not hosted.is_waiting:
            held = hosted.claimants if hosted.visits else []
            seconds = _SECONDS_A_CLAIM_IS_HELD
        coming = {one.person.id for one in visits if one.at and one.at.rematch is hosted}
        absent = {one.id for one in held if not hosted.is_here(one)}
        hosted.absences.keep_time(
            absent - (hosted.state.invited & coming) if is_open else set(),
            seconds if self._grace is None else self._grace,
            partial(self._on_lapse, hosted),
        )


def _may_lapse(waiting: HostedTable, person: Person) -> bool:
    """The opener may be off sending the link, and at a table with no clock nobody need stay."""
    is_for_now = waiting.clock.seconds > 0 and not waiting.is_opener(person)
    return is_for_now or waiting.offers_seat_to(person)


def _keeps_place(hosted: HostedTable, person: Person) -> bool:
    return hosted.is_here(person) or person.id not in hosted.absences.lapsed
