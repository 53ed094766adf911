"""A front end's place at the table: a view, the public events, and a way to move."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.engine.events import DealEnded, Event
from cardgames.engine.game import Move, View
from cardgames.engine.match import Step
from cardgames.language import Message, Sayable, joined, msg, term
from cardgames.play.replay import Replay
from cardgames.play.table import Table
from cardgames.storage.settings import Settings
from cardgames.words.games import guide_for
from cardgames.words.names import Names
from cardgames.words.sentences import narrate


class Frame(NamedTuple):
    """One step as a seat sees it, and the `names` to tell it with. A deal has no mover."""

    mover: int | None
    events: tuple[Event, ...]
    view: View
    names: Names


class Seat:
    """A front end's place at a table.

    It follows the match at its own pace. `number` is None for an onlooker. Several `players` share
    one seat object when they share a keyboard. It then looks on until `number` is set to whoever
    has lifted the curtain.
    """

    def __init__(self, table: Table, players: Sequence[int]) -> None:
        self.table = table
        self.players = tuple(players)
        self.number = None if self.is_shared or not players else players[0]
        self.guide = guide_for(table.match.game.name)
        self.target = int(table.match.rules["target"])
        self._steps = table.match.steps
        self._stand_at(len(self._steps))

    @property
    def is_shared(self) -> bool:
        return len(self.players) > 1

    @property
    def names(self) -> Names:
        stored = tuple(player.name for player in self.table.match.players)
        return Names(stored, reader=None if self.is_shared else self.number)

    @property
    def view(self) -> View:
        return self._view_of(self._last)

    @property
    def is_behind(self) -> bool:
        return self._last is not self._steps[-1]

    @property
    def is_catching_up(self) -> bool:
        """Whether it is showing what happened while its player was away."""
        return False

    @property
    def to_move(self) -> int | None:
        """Which of this seat's players must decide now, if any."""
        turn = self.table.match.turn
        return turn if turn in self.players and not self.is_behind else None

    @property
    def terms(self) -> Message:
        race = msg("target {target}", target=self.target)
        if self.table.assisted:
            return joined([term("of a match with hints or undo", "hint or undo used"), race], " · ")
        return race

    def next_frame(self) -> Frame | None:
        if not self.is_behind:
            return None
        if self._shown > len(self._steps) or self._steps[self._shown - 1] is not self._last:
            self._stand_at(len(self._steps))  # The player took back what this onlooker has seen.
            return Frame(None, (), self.view, self.names)
        self._stand_at(self._shown + 1)
        step = self._last
        if step.seat is None and self.is_shared:
            self.number = None
        return self._frame(self._shown)

    def play(self, moves: Sequence[Move | str]) -> None:
        self.table.play(self.number, moves, self._last)

    def forced_move(self, settings: Settings) -> Move | None:
        """The only legal move, for a player who wants such a move made for them."""
        if settings.choice("forced") == "ask" or self.number is None or self.to_move != self.number:
            return None
        first, *others = self.view.legal_moves()
        return None if others else first

    def play_forced(self) -> None:
        self.table.play(self.number, self.view.legal_moves()[:1], self._last, forced=True)

    def undo(self) -> None:
        self.table.undo(self.number)
        self._stand_at(len(self._steps))

    def return_to_end_of(self, deal: int) -> bool:
        """Only for the last deal that it saw end, and if its player has not moved since."""
        for number in range(self._shown, 0, -1):
            step = self._steps[number - 1]
            if step.state.turn is None:
                if step.state.deal == deal:
                    self._stand_at(number)
                return step.state.deal == deal
            if step.seat in self.players:
                break
        return False

    def results(self) -> list[DealEnded]:
        steps = self._steps[: self._shown]
        return [event for step in steps for event in step.events if isinstance(event, DealEnded)]

    def recent(self) -> list[Event]:
        """What has happened since this seat's last turn: one round of the table at most."""
        return [event for move in self.recent_moves() for event in self._steps[move - 1].events]

    def lately(self) -> list[Sayable]:
        """The same in words."""
        frames = map(self._frame, self.recent_moves())
        return [line for one in frames for line in narrate(self.guide, one.events, one.names)]

    def recent_moves(self) -> range:
        """Their numbers in the record. It ends after the latest step that the seat has seen."""
        first = end = min(self._shown, len(self._steps)) + 1
        movers = [self._last.state.turn]
        for number in reversed(range(end - 1)):
            step = self._steps[number]
            if step.seat is None:
                break
            if step.seat != movers[-1]:
                past_own_turn = self.number in (step.seat, *movers[1:]) and first < end
                if step.seat in movers or past_own_turn:
                    break
                movers.append(step.seat)
            first -= 1
        return range(first, end)

    def replay(self) -> Replay:
        return Replay(self.table.match, self.table.seed)

    def _frame(self, number: int) -> Frame:
        step, names = self._steps[number - 1], self.names.in_move(self.table.match, number)
        return Frame(step.seat, step.events, self._view_of(step), names)

    def _stand_at(self, steps: int) -> None:
        self._shown, self._last = steps, self._steps[steps - 1]

    def _view_of(self, step: Step) -> View:
        return self.table.match.game.view(step.state, self.number)
