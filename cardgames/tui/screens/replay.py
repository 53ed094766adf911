"""Steps through finished deals with every hand face up."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.coach.comments import ReplayComments
from cardgames.engine.errors import IllegalMove
from cardgames.language import Sayable, joined, msg, term
from cardgames.play.replay import Replay
from cardgames.tui.bindings import HELP, hidden, shown
from cardgames.tui.boards.board import MESSAGE_ROWS, Scene
from cardgames.tui.boards.games import board_for
from cardgames.tui.overlays.commentary import advice_lines, paint_lines
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.ink import STRONG, TEXT
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt


class ReplayScreen(BaseScreen):
    """The replay of finished deals, with every hand face up."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("right", "step(1)", term("what a key does", "forward"), "▶"),
        hidden("enter,space", "step(1)"),
        shown("left", "step(-1)", term("what a key does", "back"), "◀"),
        shown(".", "jump(1)", term("what a key does", "trick"), ", ."),
        hidden("pagedown", "jump(1)"),
        hidden("comma,pageup", "jump(-1)"),
        shown("!", "next_comment", term("what a key does", "comment")),
        shown("down", "next_deal", term("what a key does", "deal"), "▲▼"),
        hidden("down", "last_move"),
        hidden("up", "earlier_deal"),
        hidden("home", "first_move"),
        hidden("end", "last_move"),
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
        self._margin = ReplayComments(replay, viewer.thinker, self._board.presenter.label)
        self._judging: int | None = None
        self._felt = Felt(self._paint)

    def on_mount(self) -> None:
        self._go_to(self._place)

    @property
    def _deal(self) -> range:
        starts = [*self._replay.deal_starts, len(self._replay)]
        number = self._replay.deal_at(self._place)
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
        if binding.action == "jump(1)":
            return self._board.jump_word
        return super().describe(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_comment":
            return any(place in self._deal for place in self._margin.comments)
        return action != "next_deal" or len(self._replay.deal_starts) > 1

    def _paint(self, canvas: Canvas, body: Area) -> None:
        frame, names = self._replay[self._place], self._replay.names
        self._board.presenter.follow(frame.view)
        story = canvas.wrapped(frame.story, canvas.width - 2)[:MESSAGE_ROWS]
        lines: list[Span] = [(line, STRONG) for line in story]
        if comment := self._margin.comments.get(self._place):
            lines = [(line, TEXT) for line in story] + advice_lines(canvas, comment.advice)
        scene = Scene(
            names,
            [""] * len(names),
            frame.events,
            frame.events,
            open_hands=frame.hands,
            lines=len(lines),
        )
        paint_lines(canvas, self._board.paint(canvas, body, scene), lines)

    def _go_to(self, place: int) -> None:
        self._place = max(0, min(place, len(self._replay) - 1))
        if (deal := self._replay.deal_at(self._place)) != self._judging and self._margin.lacks(
            deal
        ):
            self._judging = deal
            self.work(partial(self._judge, deal))
        self.redraw()

    async def _judge(self, deal: int) -> None:
        try:
            await self._margin.fill(deal)
        except IllegalMove as failure:
            self.say(failure.message)
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def action_step(self, by: int) -> None:
        self._go_to(self._place + by)

    def action_jump(self, by: int) -> None:
        self._go_to(self._replay.jump(self._place, by))

    def action_next_comment(self) -> None:
        """After the deal's last comment comes its first again."""
        places = [place for place in self._deal if place in self._margin.comments]
        self._go_to(next((place for place in places if place > self._place), places[0]))

    def action_next_deal(self) -> None:
        self._go_to(self._deal.stop)

    def action_earlier_deal(self) -> None:
        self.action_step(-1)
        self.action_first_move()

    def action_first_move(self) -> None:
        self._go_to(self._deal.start)

    def action_last_move(self) -> None:
        self._go_to(self._deal[-1])
