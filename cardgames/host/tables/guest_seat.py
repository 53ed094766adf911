"""A guest's place at a shared table, which they may come to late, or lose."""

from collections.abc import Sequence

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import msg
from cardgames.play.seat import Frame, Seat
from cardgames.storage.seating import held_from, own_moves


class GuestSeat(Seat):
    """A guest's seat at a shared table.

    A player who returns is first shown what they have missed. A latecomer looks on until their own
    pace has brought them to their first deal.
    """

    def __init__(self, hosted: HostedTable, person: Person) -> None:
        assert hosted.table is not None
        seat = hosted.seat_of(person)
        super().__init__(hosted.table, () if seat is None else (seat,))
        self.hosted, self._person = hosted, person
        self._was_lost = False
        self._missed = [] if seat is None else self._steps_missed(seat)
        if self._missed:
            self._stand_at(self._missed[0] - 1)
        self._note_reached()

    @property
    def is_catching_up(self) -> bool:
        return bool(self._missed)

    @property
    def has_moved_on_elsewhere(self) -> bool:
        """Whether the guest has made a later move than this shows, on another device."""
        seat = self.number
        return seat is not None and max(own_moves(self.table.match, seat), default=0) > self._shown

    @property
    def is_lost(self) -> bool:
        """The guest has given it up in another window, or has been removed."""
        if self.number is None:
            return self._was_lost
        return self.hosted.seat_of(self._person) != self.number

    @property
    def to_move(self) -> int | None:
        is_held_up = self.table.is_paused or self.number in self.table.stood_in
        return None if is_held_up or self.is_lost else super().to_move

    def next_frame(self) -> Frame | None:
        seat = self.hosted.seat_of(self._person)
        if self.is_lost:
            self.players, self.number, self._was_lost = (), None, True
        if self.number is None and seat is not None:
            is_dealt_in = self._shown + 1 >= held_from(self.table.match, seat)
            if is_dealt_in:
                self.players, self.number = (seat,), seat
        if self._missed:
            self._stand_at(self._missed.pop(0) - 1)
        if frame := super().next_frame():
            self._note_reached()
        return frame

    def play(self, moves: Sequence[Move | str]) -> None:
        if self.is_lost:
            raise IllegalMove(msg("It is not your turn."))
        if self.number in self.table.stood_in:
            raise IllegalMove(msg("The computer is playing this turn for you."))
        super().play(moves)

    def _note_reached(self) -> None:
        self.hosted.note_reached(self._person, self._last.state.deal, self._shown)

    def _steps_missed(self, seat: int) -> list[int]:
        """Each deal's end, and where there is no clock, all since the seat's last move."""
        match, steps = self.table.match, self._steps
        seen = max(
            self.hosted.steps_seen_by(self._person), *own_moves(match, seat), held_from(match, seat)
        )
        last_move = max((n for n, step in enumerate(steps, 1) if step.seat == seat), default=0)
        told_from = len(steps) if self.hosted.clock.seconds else last_move + 1
        unseen = range(seen + 1, len(steps) + 1)
        missed = [n for n in unseen if n >= told_from or steps[n - 1].state.turn is None]
        # The latest step is there to jump to, so alone it is no reason to go back.
        is_only_the_jump = self.hosted.clock.seconds and missed == [len(steps)]
        return [] if is_only_the_jump else missed
