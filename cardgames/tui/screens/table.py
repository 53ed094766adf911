"""The table: where a match is played, alone or with friends."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message

from cardgames.language import Sayable, term
from cardgames.play.seat import Frame
from cardgames.presenters.pace import Pace
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import WHICH_WAY, State
from cardgames.tui import requests
from cardgames.tui.bindings import CANCEL, HELP, MENU, REPLAY, hidden, shown
from cardgames.tui.boards import common
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.games import art_of, board_on
from cardgames.tui.overlays import commentary
from cardgames.tui.overlays.question import OptionMenu
from cardgames.tui.overlays.scores import Scores
from cardgames.tui.paint import chrome
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import ENTER, Key, KeyRows
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.terminal.driver import board_key, now
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt
from cardgames.words.guide import Option

SECONDS_A_BEAT = {"slow": 1.3, "normal": 0.7, "fast": 0.25, "instant": 0.0}

_SKIP_KEYS = ("enter", "space", "escape")
_CONFETTI_FRAMES = 12
_SECONDS_A_FRAME = 0.14


class TableChanged(Message, bubble=False):
    """A message that the table may have more to show."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, TableChanged)


class TableScreen(BaseScreen):
    """The table's screen, which draws a table's presenter and passes on the keys.

    Those not bound here go to the board. The score sheet is painted on the same felt, since on a
    host every guest waits while a screen is opened.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "go_ahead", term("what a key does", "go ahead"), first=True),
        shown("tab", "scores", term("what a key does", "scores"), first=True),
        shown("enter", "close_scores", term("what a key does", "back to the table"), first=True),
        shown("enter", "go_on", term("what a key does", "continue"), first=True),
        shown("enter", "rematch", term("what a key does", "rematch"), first=True),
        hidden("tab,escape,backspace", "close_scores", first=True),
        shown("up", "turn_sheet(-1)", term("what a key does", "deal"), "▲▼", first=True),
        hidden("down", "turn_sheet(1)", first=True),
        shown("!", "review", term("what a key does", "review"), first=True),
        shown("1", "replay", REPLAY, first=True),
        shown("!", "hint", term("what a key does", "hint"), first=True),
        shown("<", "undo", term("what a key does", "undo"), first=True),
        shown("escape", "cancel", CANCEL, first=True),
        hidden("backspace", "cancel", first=True),
        HELP,
        MENU,
    ]

    has_notice_bar = False

    def __init__(self, viewer: Viewer, presenter: TablePresenter) -> None:
        super().__init__(viewer)
        self.presenter, self.seat = presenter, presenter.seat
        self.help_page = self.seat.guide.game
        self.board = board_on(presenter.board)
        self.scores: Scores | None = None
        self._felt = Felt(self._paint)
        self._ways: OptionMenu[Option] | None = None
        self._upper_keys: KeyRows = ()
        self._turn_began = 0.0
        self._presses = 0

    # What the presenter asks of a front end

    @property
    def can_see_table(self) -> bool:
        return self.is_showing and self.scores is None

    def table_changed(self) -> None:
        self.post_message(TableChanged().set_sender(self))

    def show_move(self, frame: Frame) -> None:
        """It is on the felt at the next redraw."""

    def show_state(self, state: State) -> None:
        """Keys that were already on their way must not answer what has only just appeared."""
        question = self.presenter.question
        if self.scores and self.scores.is_result and state is State.WAITING:
            self.scores = None
        if state is State.IN_TURN and not self.presenter.is_mid_turn:
            self._turn_began = now()
        elif question and not question.to_confirm:
            self._ways = OptionMenu(question.options, WHICH_WAY)
            self.guard(only="enter")
        elif state is State.CURTAIN or (question and question.warning):
            self.guard()
        elif state is State.DEAL_OVER:
            self.guard()
            self.show_result()

    def ring(self) -> None:
        self.app.bell()

    def on_mount(self) -> None:
        # Not Textual's timer, which skips a tick that it is late for.
        call_later = asyncio.get_running_loop().call_later
        self.presenter.start(self, Pace(SECONDS_A_BEAT, call_later, animates=True))

    def on_unmount(self) -> None:
        self.presenter.close()

    def on_table_changed(self) -> None:
        self.presenter.advance()
        if self.scores is None or self.scores.is_result:
            self.redraw()

    def shown(self) -> None:
        if self.is_mounted:
            self.presenter.advance()

    # Drawing

    @property
    def _open_ways(self) -> OptionMenu[Option] | None:
        question = self.presenter.question
        return self._ways if question and not question.to_confirm else None

    def heading(self) -> Heading:
        where = self.scores.title if self.scores else self.presenter.deal_and_turn
        return Heading(self.seat.guide.game, where, self.presenter.match_kind)

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def draw(self) -> None:
        """A footer's upper row goes on the felt, since a taller footer would need a new layout."""
        rows = self.keys_to_show()
        self._upper_keys = rows[:-1]
        self._felt.repaint((self._subject(), self._upper_keys))
        self.draw_bars(rows[-1:])
        if not self.panel:
            self.app.show_now(self)

    def _subject(self) -> object:
        presenter, notice = self.presenter, self.notice or self.presenter.notice.words
        if self.scores:
            return self.scores.subject, notice
        said = commentary.subject_of(presenter)
        return presenter.position, self._presses, self._scene(), said, notice

    def unbound_keys(self) -> Iterable[Key]:
        presenter = self.presenter
        if ways := self._open_ways:
            return ways.keys()
        if self.scores or presenter.question:
            return ()
        keys = self.board.keys(in_turn=presenter.in_turn)
        if presenter.state is State.CURTAIN:
            keys.append(Key(ENTER, term("what a key does", "show my hand"), "enter"))
        elif presenter.may_skip and not presenter.in_turn:
            keys.insert(0, Key(ENTER, term("what a key does", "skip"), "enter"))
        return keys

    def is_in_footer(self, binding: Binding) -> bool:
        """Hints and undo are offered only where they work. Elsewhere their keys say why not."""
        if binding.action == "hint":
            return self.presenter.may_hint
        if binding.action == "undo":
            return self.presenter.may_undo
        is_asking = self.presenter.question and not (self.scores or self.panel)
        return not is_asking or binding.action in ("go_ahead", "cancel")

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "go_on":
            return self.seat.guide.deals.next
        if binding.action.startswith("turn_sheet"):
            return self.seat.guide.deal_word
        if binding.action == "hint" and self.presenter.board.to_ask_about() is not None:
            return term("what a key does", "why not?")
        return super().describe(binding)

    def _scene(self) -> Scene:
        presenter, table, resting = self.presenter, self.seat.table, self.presenter.resting
        return Scene(
            self.seat.names,
            presenter.captions,
            resting.events if resting else (),
            presenter.recent,
            resting.stage if resting else 0,
            presenter.in_turn,
            away=table.away | table.stood_in,
        )

    def _paint(self, canvas: Canvas, body: Area) -> None:
        presenter = self.presenter
        notice = self.notice or presenter.notice.words
        body = body._replace(height=body.height - len(self._upper_keys))
        chrome.footer(canvas, self._upper_keys, body.bottom)
        if self.scores:
            self.scores.paint(canvas, body)
            chrome.notice(canvas, body, notice)
            return
        lines, resting = commentary.lines_of(canvas, presenter, self.board), presenter.resting
        y = self.board.paint(canvas, body, self._scene()._replace(lines=len(lines)))
        commentary.paint_lines(canvas, y, commentary.under_notice(canvas, lines, notice))
        if resting and (banner := resting.rest.banner) and banner.cards:
            above = body._replace(height=y - body.y)
            picture = art_of(self.seat.guide.game).picture
            common.banner(canvas, above, banner, picture, resting.stage)
        if ways := self._open_ways:
            ways.paint(canvas, Area(0, y, canvas.width, body.bottom - y))

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        question = self.presenter.question
        if self.panel:
            return False
        if action in ("help", "menu"):
            return True
        if self.scores:
            return self.scores.allows(action)
        match action:
            case "go_ahead":
                return bool(question and question.to_confirm)
            case "cancel":
                return question is not None
            case "hint" | "undo":
                return question is None
        return action == "scores"

    def hears(self, key: str, time: float) -> bool:
        if not super().hears(key, time):
            return False
        presenter = self.presenter
        if not self.panel:
            presenter.notice.dismiss()
            if presenter.may_skip and presenter.in_turn and key != "click":
                presenter.skip()
                self.redraw()
        return True

    def on_key(self, event: events.Key) -> None:
        if self.scores or self.panel or event.key in ("question_mark", "0"):
            return
        event.stop()
        self._presses += 1
        with self.presenter.noting_refusals():
            self._press(board_key(event))
        self.redraw()

    def _press(self, key: str) -> None:
        presenter = self.presenter
        if ways := self._open_ways:
            if option := ways.answer(key):
                presenter.answer(option)
        elif presenter.question:
            # Whoever is warned of a lost marriage reaches for the key that declares it.
            if key.isdigit():
                presenter.act(partial(self.board.press, key))
        elif self.board.browse(key):
            return
        elif presenter.in_turn and self.pressed_at >= self._turn_began:
            presenter.act(partial(self.board.press, key))
        else:
            self.ignore(key)
            if key == "enter":
                presenter.lift_curtain()
            if key in _SKIP_KEYS and presenter.may_skip:
                presenter.skip()

    def action_go_ahead(self) -> None:
        with self.presenter.noting_refusals():
            if question := self.presenter.question:
                self.presenter.answer(question.options[0])

    def action_cancel(self) -> None:
        self.presenter.cancel()

    def action_undo(self) -> None:
        with self.presenter.noting_refusals():
            self.presenter.undo()

    def action_hint(self) -> None:
        presenter = self.presenter
        if presenter.in_turn or not self.seat.table.allows_help:
            with presenter.noting_refusals():
                consult = presenter.advice.ask(presenter.board.to_ask_about(), self.board.with_key)
                self.work(partial(self._await_advice, consult))

    async def _await_advice(self, consult: Callable[[], Awaitable[None]]) -> None:
        with self.presenter.noting_refusals():
            await consult()
        self.redraw()

    # The score sheet

    def show_result(self) -> None:
        self.scores = Scores(self.presenter, self.viewer)
        if self.scores.winner is not None and not self.is_instant:
            self.set_interval(_SECONDS_A_FRAME, self._drop_confetti, repeat=_CONFETTI_FRAMES)

    def _drop_confetti(self) -> None:
        if self.scores:
            self.scores.confetti += 1
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_turn_sheet(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_turn_sheet(-1)

    def action_scores(self) -> None:
        self.scores = Scores(self.presenter, self.viewer)

    def action_close_scores(self) -> None:
        self.scores = None
        self.presenter.advance()

    def action_go_on(self) -> None:
        self.scores = None
        self.presenter.go_on()

    def action_rematch(self) -> None:
        self.post_message(requests.Rematch(self.seat))

    def action_turn_sheet(self, by: int) -> None:
        if self.scores:
            self.scores.turn_to(by)
            self.redraw()

    def action_review(self) -> None:
        from cardgames.tui.screens.review import ReviewScreen

        if self.scores:
            self.app.push_screen(ReviewScreen(self.viewer, self.seat, self.scores.deal))

    def action_replay(self) -> None:
        from cardgames.tui.screens.replay import ReplayScreen

        if self.scores:
            self.app.push_screen(ReplayScreen(self.viewer, self.seat.replay(), self.scores.deal))
