"""Steps through finished deals with every hand face up."""

from bisect import bisect_right
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.language import Sayable, joined, msg, term
from cardgames.table.replay import Replay
from cardgames.tui.bindings import HELP, hidden, shown
from cardgames.tui.boards.board import MESSAGE_ROWS, Scene
from cardgames.tui.boards.games import board_for
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import STRONG
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt


class ReplayScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        shown("right", "step(1)", term("what a key does", "forward"), "▶"),
        hidden("enter,space", "step(1)"),
        shown("left", "step(-1)", term("what a key does", "back"), "◀"),
        shown("down", "next_deal", term("what a key does", "deal"), "▲▼"),
        hidden("down", "last_move"),
        hidden("up", "earlier_deal"),
        hidden("home", "first_move"),
        shown("end", "last_move", term("what a key does", "last move")),
        shown("escape", "back", term("what a key does", "close")),
        hidden("backspace", "back"),
        HELP,
        hidden("0", "menu"),
    ]

    def __init__(self, viewer: Viewer, replay: Replay, deal: int = 1) -> None:
        super().__init__(viewer)
        self._replay = replay
        self._board = board_for(replay.guide.game, self.settings)
        self._place = replay.deal_starts[deal - 1]
        self._felt = Felt(self._paint)

    @property
    def _deal(self) -> range:
        starts = [*self._replay.deal_starts, len(self._replay)]
        number = bisect_right(starts, self._place)
        return range(starts[number - 1], starts[number])

    def heading(self) -> Heading:
        guide, starts, deal = self._replay.guide, self._replay.deal_starts, self._deal
        where = joined([guide.game, guide.deals.one_of(starts.index(deal.start) + 1, len(starts))])
        move = msg("move {number} of {total}", number=deal.index(self._place), total=len(deal) - 1)
        return Heading(msg("Replay"), where, move)

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "next_deal":
            return self._replay.guide.deal_word
        return super().describe(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_deal" or len(self._replay.deal_starts) > 1

    def _paint(self, canvas: Canvas, body: Area) -> None:
        frame, names = self._replay[self._place], self._replay.names
        self._board.follow(frame.view)
        scene = Scene(names, [""] * len(names), frame.events, frame.events, open_hands=frame.hands)
        y = self._board.paint(canvas, body, scene)
        for row, line in enumerate(canvas.wrapped(frame.story, canvas.width - 2)[:MESSAGE_ROWS], y):
            canvas.centre(canvas.width // 2, row, (line, STRONG))

    def _go_to(self, place: int) -> None:
        self._place = max(0, min(place, len(self._replay) - 1))
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def action_step(self, by: int) -> None:
        self._go_to(self._place + by)

    def action_next_deal(self) -> None:
        self._go_to(self._deal.stop)

    def action_earlier_deal(self) -> None:
        self.action_step(-1)
        self.action_first_move()

    def action_first_move(self) -> None:
        self._go_to(self._deal.start)

    def action_last_move(self) -> None:
        self._go_to(self._deal[-1])
