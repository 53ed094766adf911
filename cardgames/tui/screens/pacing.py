"""A screen that follows a match at a pace that a person can follow."""

import asyncio
from collections.abc import Callable

from textual.message import Message

from cardgames.engine.events import DealEnded, Event
from cardgames.play.seat import Frame, Seat
from cardgames.tui.boards.board import Moment
from cardgames.tui.boards.games import board_for
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer

SECONDS_A_BEAT = {"slow": 1.3, "normal": 0.7, "fast": 0.25, "instant": 0.0}


class TableChanged(Message, bubble=False):
    pass


class PacedScreen(BaseScreen):
    """Shows one frame at a time, and rests on each before the next.

    `events` are those of the frame being rested on, and `moment` and `stage` say how. In their
    own moment, such as their marriage, a player is still in turn, and any key goes on.
    """

    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        super().__init__(viewer)
        self.seat = seat
        self.board = board_for(seat.guide.game, self.settings)
        self.events: tuple[Event, ...] = ()
        self.moment: Moment | None = None
        self.stage = 0
        self.in_own_moment = False
        self._is_told = self._has_rung = False
        self._deal_ended = seat.view.turn is None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_following(self) -> bool:
        """Whether the player can see the table."""
        return self.is_showing

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def caught_up(self) -> None:
        """Called whenever there is nothing more to show."""

    def on_mount(self) -> None:
        self.seat.table.watch(self._changed)

    def on_unmount(self) -> None:
        self._cancel_timer()
        self.seat.table.unwatch(self._changed)

    def _changed(self) -> None:
        """May be called from another guest's task, so it only sends this screen a message."""
        if not self._is_told:
            self._is_told = True
            self.post_message(TableChanged().set_sender(self))

    def on_table_changed(self) -> None:
        self._is_told = False
        if not self.is_following:
            self.call_player()
        elif self.moment is None:
            self.advance()

    def call_player(self) -> None:
        """Rings once when friends are waiting on this seat, even from behind another screen."""
        table, players = self.seat.table, self.seat.players
        is_wanted = table.match.turn in players and len(table.humans) > len(players)
        if is_wanted and not self._has_rung and self.settings.choice("bell") == "on":
            self.app.bell()
            self._has_rung = True

    def play(self, make_moves: Callable[[], object]) -> None:
        """Shows the moves at once, without waiting for word of them from the table."""
        was_told, self._is_told = self._is_told, True
        try:
            make_moves()
        finally:
            self._is_told = was_told
        self._has_rung = self.seat.table.match.turn == self.seat.number
        self.advance()
        while self.in_own_moment and self.seat.is_behind:
            self.skip()

    def shown(self) -> None:
        self.advance()

    def advance(self) -> None:
        while self.is_following and self.moment is None:
            self.redraw()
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
        if self.is_following and not self.seat.is_behind:
            self.seat.table.prompt_bot()

    def skip(self) -> None:
        self.stop_resting()
        self.advance()

    def stop_resting(self) -> None:
        self._cancel_timer()
        self.events, self.moment, self.stage, self.in_own_moment = (), None, 0, False

    def forget_result(self) -> None:
        self._deal_ended = False

    def after_beats(self, beats: float, action: Callable[[], object]) -> None:
        """Sets the pace's one timer: not Textual's, which skips a tick that it is late for."""

        def ring() -> None:
            # The timer may have been cancelled while its message waited in the queue.
            if self._timer is timer:
                self._timer = None
                action()

        self._cancel_timer()
        seconds = beats * SECONDS_A_BEAT[self.settings.choice("speed")]
        timer = self._timer = asyncio.get_running_loop().call_later(seconds, self.call_later, ring)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _rest_on(self, frame: Frame) -> None:
        turn = frame.view.turn
        moment = self.board.moment(frame.events, frame.names) or Moment((1.0,))
        # Only a bot needs holding back: people take their own time.
        person_is_next = turn is not None and not self.seat.table.level_of(turn)
        if self.is_instant or (person_is_next and not moment.is_a_show):
            return
        carries_on = frame.mover == turn and turn in self.seat.players
        self.in_own_moment = carries_on and moment.banner is not None
        self.events, self.moment, self.stage = frame.events, moment, 0
        self.after_beats(moment.beats[0], self._next_stage)

    def _next_stage(self) -> None:
        if self.moment and self.stage + 1 < len(self.moment.beats):
            self.stage += 1
            self.after_beats(self.moment.beats[self.stage], self._next_stage)
            if self.is_following:
                self.redraw()
        else:
            self.skip()
