"""What the lists and the statistics need to know of a saved match."""

from collections import Counter
from typing import NamedTuple

from cardgames.engine.events import DealEnded
from cardgames.engine.match import Match
from cardgames.engine.players import LEVELS
from cardgames.storage.own_copy import note_in
from cardgames.storage.seating import has_company, held_from

PEOPLE = "people"


class Summary(NamedTuple):
    """What is known of a saved match without replaying it.

    `seat` is the owner's, and `best_deal` and `feats` (events, counted by name) are theirs. So is
    `won`, which is None while they have neither a win nor a loss.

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
    won: bool | None


def is_assisted(match: Match) -> bool:
    return match.notes.get("assisted") is True


def summarise(match: Match) -> Summary:
    humans = [seat for seat, player in enumerate(match.players) if player.bot is None]
    bots = [player.bot for player in match.players if player.bot is not None]
    note = note_in(match)
    seat = note.seat if note.seat in humans else next(iter(humans), None)
    best_deal, feats = None, dict[str, int]()
    if seat is not None and note.records:
        best_deal, feats = deeds(match, seat, held_from(match, seat))
    has_result = note.counts and (note.left or match.winner is not None)
    return Summary(
        game=match.game.name,
        names=[player.name for player in match.players],
        scores=list(match.scores),
        winner=match.winner,
        deal=match.steps[-1].state.deal,
        level=PEOPLE if has_company(match) else max(bots, key=LEVELS.index),
        assisted=is_assisted(match),
        seat=seat,
        best_deal=best_deal,
        feats=feats,
        is_over=match.turn is None,
        day=None if match.day is None else str(match.day),
        won=match.winner == seat if has_result else None,
    )


def deeds(
    match: Match, seat: int, first: int, last: int | None = None
) -> tuple[int | None, dict[str, int]]:
    """A seat's best deal, and its events counted by name, between two moves of the record."""
    events = [event for step in match.steps[first - 1 : last] for event in step.events]
    points = (event.points[seat] for event in events if isinstance(event, DealEnded))
    own = (event for event in events if getattr(event, "seat", None) == seat)
    return max(points, default=None), Counter(type(event).__name__ for event in own)
