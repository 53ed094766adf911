"""A page that follows a match at a pace that a person can follow."""

import asyncio

from cardgames.engine.events import DealEnded, Event
from cardgames.host.tables.guest_seat import GuestSeat
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.play.seat import Frame
from cardgames.web.boards.board import Moment
from cardgames.web.boards.games import BOARDS
from cardgames.web.pages.page import Page, SessionState

SECONDS_A_BEAT = {"slow": 1.7, "normal": 0.9, "fast": 0.35, "instant": 0.0}
"""Longer than a terminal's, since a phone has room for only the latest news."""


class PacedPage(Page):
    """Rests on one frame at a time. At a deal's result it waits for the guest."""

    def __init__(self, session: SessionState, hosted: HostedTable) -> None:
        super().__init__(session)
        self.hosted, self.seat = hosted, GuestSeat(hosted, session.visit.guest)
        self.board = BOARDS[hosted.setup.game](session.settings)
        self.events: tuple[Event, ...] = ()
        self.moment: Moment | None = None
        self._deal_ended = hosted.is_over
        self._timer: asyncio.TimerHandle | None = None
        self.seat.table.watch(self._note_change)

    @property
    def is_at_result(self) -> bool:
        return self._deal_ended and self.moment is None

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        seat = self.seat
        while not self.moment and not self._deal_ended and (frame := seat.next_frame()):
            self._deal_ended = any(isinstance(one, DealEnded) for one in frame.events)
            self.show_frame(frame)
            self._rest_on(frame)
        # The next bot thinks during the rest, so that thinking adds nothing to the wait.
        if not seat.is_behind:
            seat.table.prompt_bot()

    def go_on(self) -> None:
        self._deal_ended = False

    def skip(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.events, self.moment = (), None
        self.session.refresh()

    def close(self) -> None:
        self.skip()
        self.seat.table.unwatch(self._note_change)

    def _note_change(self) -> None:
        """During a rest nothing new would be shown."""
        if not self.moment:
            self.session.refresh()

    def _rest_on(self, frame: Frame) -> None:
        turn, moment = frame.view.turn, self.board.moment(frame.events, frame.names)
        seconds = moment.beats * SECONDS_A_BEAT[self.session.settings.choice("speed")]
        # Only a bot needs holding back: people take their own time.
        if seconds and (moment.is_a_show or turn is None or self.seat.table.level_of(turn)):
            self.events, self.moment = frame.events, moment
            self._timer = asyncio.get_running_loop().call_later(seconds, self.skip)
