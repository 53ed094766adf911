"""The match at a shared table, told as it happens."""

from collections.abc import Sequence

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import msg
from cardgames.plain.guest.alone import GuestMatch
from cardgames.plain.guest.context import GuestContext


class SharedMatch(GuestMatch):
    """It never reads for itself: its table calls `follow` and `obey`."""

    def __init__(self, context: GuestContext, hosted: HostedTable) -> None:
        visit = context.visit
        super().__init__(
            GuestSeat(hosted, visit.guest), visit.profile, context.console, visit.thinker
        )
        self._context, self._line_io, self._hosted = context, context.line_io, hosted
        self._is_prompted = self._is_mid_turn = False
        self._typed_at = 0
        self._introduce()
        self._console.say(*self._seat.lately())
        if self._seat.to_move is None and not self.is_over:
            self._describe(whole=True)
        self._seat.table.watch(self._line_io.wake)

    def close(self) -> None:
        self._seat.table.unwatch(self._line_io.wake)

    @property
    def is_over(self) -> bool:
        return self._seat.table.match.winner is not None and not self._seat.is_behind

    @property
    def awaits_others(self) -> bool:
        """Whether the guest has a turn to come, and it is not now."""
        guest, hosted = self._context.visit.guest, self._hosted
        has_place = hosted.seat_of(guest) is not None or hosted.claim_of(guest) is not None
        return has_place and self._seat.to_move is None and not self.is_over

    def follow(self) -> None:
        """Tells what has happened, and has the bots go on."""
        seat = self._seat
        while True:
            if seat.is_behind:
                self._line_io.moment += 1
                self._is_prompted = self._is_mid_turn = False
            self._tell_frames()
            if not seat.forced_move(self._settings):
                break
            seat.play_forced()
        seat.table.prompt_bot()
        if seat.to_move is None:
            self._is_prompted = self._is_mid_turn = False
        elif not self._is_prompted:
            self._open_turn()
            self._line_io.prompt_again()
            if not self._is_mid_turn:
                self._console.say(msg("Your turn."))
                if len(seat.table.humans) > 1:
                    self._context.ring()
            self._is_prompted = True

    async def obey(self, line: str) -> None:
        typed = self._line_io.last
        self._typed_at = self._line_io.moment if typed.runs_ahead else typed.moment
        await super().obey(line)

    async def _move(self, line: str) -> None:
        self._check_may_move()
        await super()._move(line)

    def _play(self, moves: Sequence[Move | str]) -> None:
        self._check_may_move()  # Again, since a question may have been asked meanwhile.
        super()._play(moves)
        self._tell_frames()
        self._is_prompted, self._is_mid_turn = False, True

    async def _again(self) -> None:
        """During practice the guest would hear nothing of this table."""
        if not self.is_over:
            raise IllegalMove(
                msg("At a table with friends, practice waits until the match is over.")
            )
        await super()._again()

    def _check_may_move(self) -> None:
        seat = self._seat
        if self.is_over:
            raise IllegalMove(msg("The match is over."))
        if seat.table.is_paused:
            raise IllegalMove(msg("The table is paused."))
        if seat.to_move is None:
            raise IllegalMove(msg("It is not your turn. To talk, type say and your message."))
        if self._typed_at != self._line_io.moment:
            raise IllegalMove(msg("The table has moved on since you chose that."))

    def _look(self) -> None:
        super()._look()
        seat = self._seat
        if (turn := seat.table.match.turn) is not None and turn != seat.number:
            self._console.say(msg("{name} to play.", name=seat.names[turn]))
