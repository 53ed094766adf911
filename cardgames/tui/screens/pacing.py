"""A screen that follows a match at a pace that a person can follow."""

from collections.abc import Sequence

from cardgames.engine.events import DealEnded, Event
from cardgames.engine.game import Move
from cardgames.table.seat import Frame, Seat
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards.board import Moment
from cardgames.tui.boards.games import board_for
from cardgames.tui.screens.page import Page

SECONDS_A_BEAT = {"slow": 1.3, "normal": 0.7, "fast": 0.25, "instant": 0.0}


class PacedScreen(Page):
    """Shows one frame at a time, and rests on each before the next.

    `events` are those of the frame being rested on, and `moment` and `stage` say how. In their
    own moment, such as their marriage, a player is still in turn, and any key goes on.
    """

    def __init__(self, app: CardGamesApp, seat: Seat) -> None:
        super().__init__(app)
        self.seat = seat
        self.board = board_for(seat.guide.game, self.settings)
        self.events: tuple[Event, ...] = ()
        self.moment: Moment | None = None
        self.stage = 0
        self.in_own_moment = False
        self._is_told = self._has_rung = False
        self._deal_ended = seat.view.winner is not None

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def caught_up(self) -> None:
        """Called whenever there is nothing more to show."""

    def opened(self) -> None:
        self.seat.table.watch(self._changed)

    def closed(self) -> None:
        super().closed()
        self.seat.table.unwatch(self._changed)

    def _changed(self) -> None:
        """May be called from another guest's task, so it only sends this app a message."""
        if not self._is_told:
            self._is_told = True
            self.app.call_later(self._take_in_change)

    def _take_in_change(self) -> None:
        self._is_told = False
        if not self.is_active:
            self.call_player()
        elif self.moment is None:
            self.advance()
            self.app.redraw()

    def call_player(self) -> None:
        """Rings once when friends are waiting on this seat, even from behind another page."""
        table, players = self.seat.table, self.seat.players
        is_wanted = table.match.turn in players and len(table.humans) > len(players)
        if is_wanted and not self._has_rung and self.settings.choice("bell") == "on":
            self.app.bell()
            self._has_rung = True

    def play(self, moves: Sequence[Move]) -> None:
        """Shows the moves at once, without waiting for word of them from the table."""
        was_told, self._is_told = self._is_told, True
        try:
            self.seat.play(moves)
        finally:
            self._is_told = was_told
        self._has_rung = self.seat.table.match.turn == self.seat.number
        self.advance()
        while self.in_own_moment and self.seat.is_behind:
            self.skip()

    def shown(self) -> None:
        self.advance()

    def advance(self) -> None:
        while self.is_showing and self.moment is None:
            if self._deal_ended:
                self._deal_ended = False
                self.show_result()
            elif (frame := self.seat.next_frame()) is not None:
                self._deal_ended = any(isinstance(event, DealEnded) for event in frame.events)
                self.show_frame(frame)
                self._rest_on(frame)
            else:
                self.caught_up()
                break
        # The next bot thinks during the rest, so that thinking adds nothing to the wait.
        if self.is_showing and not self.seat.is_behind:
            self.seat.table.prompt_bot()

    def skip(self) -> None:
        self.stop_resting()
        self.advance()

    def stop_resting(self) -> None:
        self.cancel_timer()
        self.events, self.moment, self.stage, self.in_own_moment = (), None, 0, False

    def forget_result(self) -> None:
        self._deal_ended = False

    def _rest_on(self, frame: Frame) -> None:
        turn = frame.view.turn
        moment = self.board.moment(frame.events, self.seat.names) or Moment((1.0,))
        # Only a bot needs holding back: people take their own time.
        person_is_next = turn is not None and not self.seat.table.level_of(turn)
        if self.is_instant or (person_is_next and not moment.is_a_show):
            return
        carries_on = frame.mover == turn and turn in self.seat.players
        self.in_own_moment = carries_on and moment.banner is not None
        self.events, self.moment, self.stage = frame.events, moment, 0
        self._time_stage()

    def _time_stage(self) -> None:
        assert self.moment is not None
        seconds = self.moment.beats[self.stage] * SECONDS_A_BEAT[self.settings.choice("speed")]
        self.after(seconds, self._next_stage)

    def _next_stage(self) -> None:
        was_active = self.is_active
        if self.moment and self.stage + 1 < len(self.moment.beats):
            self.stage += 1
            self._time_stage()
        else:
            self.skip()
        if was_active:
            self.app.redraw()
