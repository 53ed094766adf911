"""A guest's place at a shared table, which they may come to late, or lose."""

from collections.abc import Sequence

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import msg
from cardgames.play.seat import Frame, Seat
from cardgames.storage.seating import held_from


class GuestSeat(Seat):
    """A guest's seat at a shared table.

    A latecomer looks on until their own pace has brought them to their first deal.
    """

    def __init__(self, hosted: HostedTable, person: Person) -> None:
        assert hosted.table is not None
        seat = hosted.seat_of(person)
        super().__init__(hosted.table, () if seat is None else (seat,))
        self.hosted, self._person = hosted, person
        self._was_lost = False
        hosted.note_reached(person, self._last.state.deal)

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
        if frame := super().next_frame():
            self.hosted.note_reached(self._person, frame.view.deal)
        return frame

    def play(self, moves: Sequence[Move | str]) -> None:
        if self.is_lost:
            raise IllegalMove(msg("It is not your turn."))
        if self.number in self.table.stood_in:
            raise IllegalMove(msg("The computer is playing this turn for you."))
        super().play(moves)
