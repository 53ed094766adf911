"""Trying a finished deal again. Practice is never saved, and ends with that deal."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgames.coach.review import Reviewer
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded
from cardgames.engine.match import Match
from cardgames.engine.one_deal import OneDeal
from cardgames.language import Message, Sayable, msg, plural, term
from cardgames.play.seat import Seat
from cardgames.play.table import STAND_IN, Table
from cardgames.play.thinking import Thinker
from cardgames.words.games import guide_for
from cardgames.words.sentences import signed

PRACTICE = term("in the title bar", "practice")
COUNTS_NOWHERE = msg("This is practice. It is not saved, and does not count.")
# Translators: these three have 13 cells each.
HEADINGS = (
    term("heading over the points of a deal", "First time"),
    term("heading over the points of a deal", "This time"),
    term("heading over the points of a deal", "Difference"),
)


class Unsaved:
    """A saver that keeps nothing."""

    warning = None

    def save(self, match: Match) -> None:
        pass


class PracticeRow(NamedTuple):
    """One player's points in the deal, the first time and this time."""

    seat: int
    name: Sayable
    then: int
    now: int

    @property
    def figures(self) -> tuple[str, ...]:
        return str(self.then), str(self.now), signed(self.now - self.then)


class Practice:
    """A finished deal, to play again.

    The same cards against the same levels, from the start or from `before` a move of the record.
    Raises IllegalMove for a deal that is not finished.
    """

    def __init__(self, reviewer: Reviewer, deal: int, before: int | None = None) -> None:
        match = reviewer.match
        self.guide, self.deal = guide_for(match.game.name), deal
        if deal not in reviewer.deals:
            raise IllegalMove(self.guide.deals.none_finished)
        self._own, self._seed, self._thinker = reviewer.seat, reviewer.seed, reviewer.thinker
        self._first = OneDeal.of(match, deal)
        dealt = next(n for n, step in enumerate(match.steps, 1) if step.state.deal == deal)
        self._start = OneDeal.of(match, deal, before or dealt + 1)

    def sit_down(self, moves: Iterable[str] = ()) -> Seat:
        """At a new table each time. Its bots have the old ones' luck, and so their answers.

        `moves` are those of a try that was cut short. Raises IllegalMove.
        """
        match = OneDeal.of(self._start, self.deal)
        match.seed = self._seed
        for move in moves:
            match.play(move)
        return alone_at(match, self._own, self._thinker)

    def moves_at(self, seat: Seat) -> list[str]:
        return [str(step.move) for step in seat.table.match.steps[len(self._start.steps) :]]

    def lines(self, seat: Seat) -> list[PracticeRow]:
        then, now = _points(self._first), _points(seat.table.match)
        names = seat.names
        return [
            PracticeRow(one, names.label(one), then[one], now[one]) for one in range(len(names))
        ]

    def verdict(self, seat: Seat) -> Message:
        match, own = seat.table.match, self._own
        if (match.winner == own) != (self._first.winner == own):
            if match.winner == own:
                return msg("This time you win the match.")
            return msg("The first time you won the match here, and this time you do not.")
        gain = _points(match)[own] - _points(self._first)[own]
        if gain > 0:
            return plural(
                "You scored {count} point more than the first time.",
                "You scored {count} points more than the first time.",
                gain,
            )
        if gain < 0:
            return plural(
                "You scored {count} point less than the first time.",
                "You scored {count} points less than the first time.",
                -gain,
            )
        return msg("You scored the same as the first time.")


def alone_at(match: OneDeal, own: int, thinker: Thinker | None = None) -> Seat:
    """Bots take the other people's seats."""
    match.players = tuple(
        one._replace(bot=None if seat == own else one.bot or STAND_IN)
        for seat, one in enumerate(match.players)
    )
    return Seat(Table(match, Unsaved(), thinker), [own])


def _points(deal: Match) -> tuple[int, ...]:
    """A match of 501 can be won in the middle of a deal, and is then scored as it stands."""
    return next(one for one in deal.steps[-1].events if isinstance(one, DealEnded)).points
