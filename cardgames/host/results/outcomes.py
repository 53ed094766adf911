"""What a match at a shared table counts as for each person who sat in it."""

from typing import NamedTuple

from cardgames.engine.match import Match
from cardgames.host.tables.table_state import Ending, Sitting, TableState
from cardgames.language import Message, msg
from cardgames.storage.seating import stand_in_moves


class Outcome(NamedTuple):
    """One person's one result. `won` is None where they have neither a win nor a loss.

    `why_no_win` is for someone whose seat won without winning them the match. If their win
    `is_void`, it is not the computer's either.
    """

    sitting: Sitting
    won: bool | None
    sets_records: bool = True
    why_no_win: Message | None = None
    is_void: bool = False


def outcomes(match: Match, state: TableState) -> list[Outcome]:
    """Of those who have left, and once the match is won of everyone."""
    found: dict[str, Outcome] = {}
    for sitting in sorted(state.sittings, key=lambda one: one.first):
        if sitting.last is not None or match.winner is not None:
            found.setdefault(sitting.person, _outcome(match, state, sitting))
    return list(found.values())


def _outcome(match: Match, state: TableState, sitting: Sitting) -> Outcome:
    is_own = not (state.clock.seconds and _was_mostly_a_bots(match, sitting))
    if sitting.last is not None:
        return Outcome(sitting, False if sitting.ending is Ending.LOST else None, is_own)
    if match.winner != sitting.seat:
        return Outcome(sitting, False, is_own)
    if not is_own:
        why = msg("This win does not count: the computer made most of the moves.")
        return Outcome(sitting, None, False, why)
    if sitting.person in state.removers_of_leaders:
        why = msg(
            "This win does not count: {name} removed a player who was ahead.", name=sitting.name
        )
        return Outcome(sitting, None, False, why, is_void=True)
    return Outcome(sitting, True)


def _was_mostly_a_bots(match: Match, sitting: Sitting) -> bool:
    steps = enumerate(match.steps[sitting.first - 1 : sitting.last], sitting.first)
    moves = {number for number, step in steps if step.seat == sitting.seat}
    return 2 * len(moves & stand_in_moves(match)) > len(moves)
