"""The match at a shared table, told as it happens."""

from cardgames.engine.errors import IllegalMove
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import joined, msg
from cardgames.plain.guest.alone import GuestMatch
from cardgames.plain.guest.context import GuestContext
from cardgames.play.seat import Frame
from cardgames.play.thinking import Thinker
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.presenters.turn import State


class SharedMatch(GuestMatch):
    """A match with friends. It never reads for itself: its table calls `follow` and `obey`."""

    def __init__(self, context: GuestContext, hosted: HostedTable) -> None:
        self.presenter = SharedTablePresenter(context.host, context.visit, hosted)
        super().__init__(self.presenter, context.console)
        self._context, self._line_io = context, context.line_io
        self._is_new_turn = self._is_moving = False
        self._introduce()
        if self._seat.is_catching_up:
            self._console.say(msg("Since you were last here:"))
        else:
            self._console.say(*self._seat.lately())
            if self._seat.to_move is None and not hosted.is_over:
                self._describe(whole=True)
        self.presenter.start(self, pace=None)

    @property
    def awaits_others(self) -> bool:
        """Whether the guest has a turn to come, and it is not now."""
        person, hosted = self._context.visit.person, self.presenter.hosted
        has_place = hosted.seat_of(person) is not None or hosted.claim_of(person) is not None
        return has_place and not self.presenter.in_turn and not self.presenter.is_over

    def table_changed(self) -> None:
        self._line_io.wake()

    def show_move(self, frame: Frame) -> None:
        """A line that was begun before any move but this guest's last is stale."""
        if not self._is_moving or frame.mover != self._seat.number:
            self._line_io.moment += 1
        super().show_move(frame)

    def show_state(self, state: State) -> None:
        self._is_new_turn |= state is State.IN_TURN and not self.presenter.is_mid_turn

    def ring(self) -> None:
        self._line_io.ring()

    @property
    def _thinker(self) -> Thinker:
        return self._context.visit.thinker

    def _open_turn(self) -> None:
        super()._open_turn()
        self._line_io.prompt_again()
        if self._is_new_turn:
            self._is_new_turn = False
            self._console.say(msg("Your turn."))

    async def _move(self, line: str) -> None:
        try:
            self.presenter.check_in_turn()
        except IllegalMove as refusal:
            advice = msg('To talk, type "say" and your message.')
            raise IllegalMove(joined([refusal.message, advice], " ")) from None
        typed = self._line_io.last
        if not typed.runs_ahead and typed.moment != self._line_io.moment:
            raise IllegalMove(msg("The table has moved on since you chose that."))
        self._is_moving = True
        try:
            await super()._move(line)
        finally:
            self._is_moving = False

    async def _again(self) -> None:
        """During practice the guest would hear nothing of this table."""
        if not self.presenter.is_over:
            raise IllegalMove(
                msg("At a table with friends, you can practise only when the match is over.")
            )
        await super()._again()

    def _look(self) -> None:
        super()._look()
        seat = self._seat
        if (turn := seat.table.match.turn) is not None and turn != seat.number:
            self._console.say(msg("{name} to play.", name=seat.names[turn]))
