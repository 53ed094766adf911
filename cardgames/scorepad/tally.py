"""What is written on a pad, and all that follows from it. A tally is an immutable value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Self

from cardgames.engine.errors import quoted
from cardgames.engine.games import game_named
from cardgames.engine.house_rules import settle
from cardgames.engine.players import seat_players
from cardgames.engine.seats import dealer_of, outright_winner, replaced
from cardgames.language import Problem, msg
from cardgames.scorepad.counting import Counting, Doubt, Evidence, PadEntry, Rules, Scored
from cardgames.scorepad.games import counting_for
from cardgames.words.names import Names
from cardgames.words.vocabulary import folded

MAX_DEALS = 1_000


class Cell(NamedTuple):
    """A place on the pad. Deals are numbered from 1, and seats from 0."""

    deal: int
    seat: int


class Deal(NamedTuple):
    """The entries so far, by seat, and who got to the target `first` if that had to be asked."""

    entries: tuple[PadEntry, ...] = ()
    first: int | None = None


class Row(NamedTuple):
    """A deal on the sheet. It no longer `counts` once a correction has ended the match sooner."""

    number: int
    dealer: int
    points: tuple[int, ...]
    totals: tuple[int, ...]
    is_complete: bool
    counts: bool


class Ending(NamedTuple):
    """The deal that ended the match, and those who may have won it."""

    deal: int
    contenders: tuple[int, ...]


@dataclass(frozen=True)
class Tally:
    """What is written on a pad, and all that follows from it."""

    game: str
    players: tuple[str, ...]
    rules: Rules
    deals: tuple[Deal, ...] = ()

    @classmethod
    def blank(cls, game: str, names: Sequence[str], rules: Mapping[str, object]) -> Self:
        """Raises Problem if these do not make a match."""
        played = game_named(game)
        counting_for(played.name)  # Refuses a game that has no pad.
        seated = seat_players([{"name": name} for name in names], played.player_counts)
        players = tuple(player.name for player in seated)
        for seat, name in enumerate(players):
            if name.casefold() in map(str.casefold, players[:seat]):
                raise Problem(msg("two players are called {name}", name=quoted(name)))
        return cls(played.name, players, settle(played.house_rules, rules))

    @cached_property
    def counting(self) -> Counting:
        return counting_for(self.game)

    @property
    def names(self) -> Names:
        return Names(self.players)

    @property
    def target(self) -> int:
        return int(self.rules["target"])

    @cached_property
    def rows(self) -> list[Row]:
        last = self.ending.deal if self.ending else len(self.deals)
        return [
            Row(
                number,
                self.dealer(number),
                points,
                self._totals[number],
                is_complete=len(points) == len(self.players),
                counts=number <= last,
            )
            for number, points in enumerate(self._points, 1)
        ]

    @property
    def totals(self) -> tuple[int, ...]:
        return self._totals[self.ending.deal if self.ending else -1]

    @property
    def history(self) -> list[tuple[int, ...]]:
        """The totals after each finished deal, for the chart."""
        return [row.totals for row in self.rows if row.is_complete and row.counts]

    @cached_property
    def ending(self) -> Ending | None:
        is_a_race = self.counting.is_a_race(self.rules)
        for number, points in enumerate(self._points, 1):
            totals = self._totals[number]
            if len(points) == len(self.players) and max(totals) >= self.target:
                if is_a_race:
                    past = (seat for seat, total in enumerate(totals) if total >= self.target)
                    return Ending(number, tuple(past))
                if (winner := outright_winner(totals, self.target)) is not None:
                    return Ending(number, (winner,))
        return None

    @property
    def winner(self) -> int | None:
        if self.ending is None:
            return None
        deal, contenders = self.ending
        first = contenders[0] if len(contenders) == 1 else self.deals[deal - 1].first
        return first if first in contenders else None

    @property
    def is_tied(self) -> bool:
        """Whether the target is reached, and a tie for first makes the match go on."""
        return not self.ending and bool(self.history) and max(self.history[-1]) >= self.target

    @property
    def next_cell(self) -> Cell | None:
        """None once the match is over."""
        if self.ending:
            return None
        if self.deals and len(entries := self.deals[-1].entries) < len(self.players):
            return Cell(len(self.deals), len(entries))
        return Cell(len(self.deals) + 1, 0)

    @property
    def last_cell(self) -> Cell | None:
        return Cell(len(self.deals), len(self.deals[-1].entries) - 1) if self.deals else None

    def dealer(self, deal: int) -> int:
        return dealer_of(deal, len(self.players))

    def entries(self, deal: int) -> tuple[PadEntry, ...]:
        return self.deals[deal - 1].entries if 1 <= deal <= len(self.deals) else ()

    def entry(self, cell: Cell) -> PadEntry | None:
        entries = self.entries(cell.deal)
        return entries[cell.seat] if 0 <= cell.seat < len(entries) else None

    def seat_called(self, typed: str) -> int | None:
        """By a name, by the start of only one name, or by a number from 1."""
        names, start = [folded(name) for name in self.players], folded(typed)
        for fitting in (
            [seat for seat, name in enumerate(self.players) if name.lower() == typed.lower()],
            [seat for seat, name in enumerate(names) if name == start],
            [seat for seat in range(len(names)) if typed == str(seat + 1)],
            [seat for seat, name in enumerate(names) if name.startswith(start)],
        ):
            if len(fitting) == 1:
                return fitting[0]
        return None

    def with_entry(self, cell: Cell, entry: PadEntry) -> Self:
        """The cell is the next one, or one that is filled."""
        if cell.deal > MAX_DEALS:
            raise Problem(msg("This score pad is full. Start a new score pad."))
        deals = self.deals if cell.deal <= len(self.deals) else (*self.deals, Deal())
        deal = deals[cell.deal - 1]
        deal = deal._replace(entries=replaced(deal.entries, cell.seat, entry))
        return self._changed_to(replace(self, deals=replaced(deals, cell.deal - 1, deal)))

    def with_rules(self, rules: Mapping[str, object]) -> Self:
        """Raises Problem."""
        settled = settle(game_named(self.game).house_rules, {**self.rules, **rules})
        return self._changed_to(replace(self, rules=settled))

    def with_first(self, seat: int | None) -> Self:
        deals = tuple(Deal(deal.entries) for deal in self.deals)
        if self.ending:
            place = self.ending.deal - 1
            deals = replaced(deals, place, Deal(deals[place].entries, seat))
        return replace(self, deals=deals)

    def without_last(self) -> Self:
        *deals, last = self.deals
        rest = [Deal(last.entries[:-1])] if len(last.entries) > 1 else []
        return replace(self, deals=(*deals, *rest))

    def doubts(self, deal: int, *, without: int | None = None) -> list[Doubt]:
        """What cannot be in a deal, or in all of it but one seat's entry."""
        counting, names = self.counting, self.names
        scored = [
            Scored(names[seat], entry, counting.points(entry))
            for seat, entry in enumerate(self.entries(deal))
            if seat != without
        ]
        is_decided = max(self._totals[deal]) >= self.target and counting.is_a_race(self.rules)
        is_complete = len(scored) == len(self.players)
        return list(counting.doubts(Evidence(scored, self.rules, is_complete, is_decided)))

    def _changed_to(self, changed: Self) -> Self:
        """Who got there first is asked again if the question is no longer the same."""
        return changed if changed.ending == self.ending else changed.with_first(None)

    @cached_property
    def _points(self) -> list[tuple[int, ...]]:
        points = self.counting.points
        return [tuple(map(points, deal.entries)) for deal in self.deals]

    @cached_property
    def _totals(self) -> list[tuple[int, ...]]:
        """Before the first deal, and after each."""
        return list(accumulate(self._points, _added, initial=(0,) * len(self.players)))


def _added(totals: tuple[int, ...], points: tuple[int, ...]) -> tuple[int, ...]:
    return (*map(sum, zip(totals, points, strict=False)), *totals[len(points) :])
