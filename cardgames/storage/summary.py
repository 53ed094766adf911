"""What the lists and the statistics need to know of a saved match."""

from collections import Counter
from typing import NamedTuple

from cardgames.engine.events import DealEnded
from cardgames.engine.match import Match
from cardgames.engine.players import LEVELS
from cardgames.storage.seating import held_from

PEOPLE = "people"


class Summary(NamedTuple):
    """`seat` is the owner's, and `best_deal` and `feats` (events, counted by name) are theirs.

    `level` is the strongest bot's, or PEOPLE where more than one human plays. `day` is the date
    of a daily deal, which has no part in Continue or the statistics.
    """

    game: str
    names: list[str]
    scores: list[int]
    winner: int | None
    deal: int
    level: str
    assisted: bool
    seat: int | None
    best_deal: int | None
    feats: dict[str, int]
    is_over: bool
    day: str | None


def is_assisted(match: Match) -> bool:
    return match.notes.get("assisted") is True


def summarise(match: Match) -> Summary:
    humans = [seat for seat, player in enumerate(match.players) if player.bot is None]
    bots = [player.bot for player in match.players if player.bot is not None]
    seat = _noted_seat(match, humans) if humans else None
    best_deal, feats = (None, {}) if seat is None else deeds(match, seat, held_from(match, seat))
    return Summary(
        game=match.game.name,
        names=[player.name for player in match.players],
        scores=list(match.scores),
        winner=match.winner,
        deal=match.steps[-1].state.deal,
        level=PEOPLE if len(humans) > 1 else max(bots, key=LEVELS.index),
        assisted=is_assisted(match),
        seat=seat,
        best_deal=best_deal,
        feats=feats,
        is_over=match.turn is None,
        day=None if match.day is None else str(match.day),
    )


def deeds(
    match: Match, seat: int, first: int, last: int | None = None
) -> tuple[int | None, dict[str, int]]:
    """A seat's best deal, and its events counted by name, between two moves of the record."""
    events = [event for step in match.steps[first - 1 : last] for event in step.events]
    points = (event.points[seat] for event in events if isinstance(event, DealEnded))
    own = (event for event in events if getattr(event, "seat", None) == seat)
    return max(points, default=None), Counter(type(event).__name__ for event in own)


def _noted_seat(match: Match, humans: list[int]) -> int:
    """A host notes each guest's own seat in their copy of a shared match."""
    table = match.notes.get("table")
    seat = table.get("seat") if isinstance(table, dict) else None
    return seat if type(seat) is int and seat in humans else humans[0]
