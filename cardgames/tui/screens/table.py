"""The table: where a match is played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardgames.bots.advice import Hint
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import Sayable
from cardgames.table.coaching import hint_job
from cardgames.table.guide import Option
from cardgames.table.seat import Frame, Seat
from cardgames.table.sentences import in_a_row, narrate
from cardgames.table.tips import next_tip
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards import furniture
from cardgames.tui.boards.board import MESSAGE_ROWS, Scene
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import HELP, MENU, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, ALERT, PANEL_KEY, SOFT, STRONG, TEXT
from cardgames.tui.paint.text import clipped, fitted, wrapped
from cardgames.tui.screens.pacing import PacedScreen
from cardgames.tui.screens.question import Question
from cardgames.tui.screens.scores import ResultScreen, ScoresScreen
from cardgames.tui.terminal.driver import now

_SKIP_KEYS = ("enter", "space", "escape")


class Doubt(NamedTuple):
    """A move that waits for Enter."""

    choice: Option
    warning: Sayable | None


class Advice(NamedTuple):
    """A hint as the table shows it. It has no move while the coach is thinking."""

    words: str
    reason: str = ""
    move: Move | None = None


class TableScreen(PacedScreen):
    def __init__(self, app: CardGamesApp, seat: Seat) -> None:
        super().__init__(app, seat)
        self.help_page = seat.guide.game
        self._story = ""
        self._in_turn_since: float | None = None
        self._curtain_drawn = False
        self._tip: Sayable | None = None
        self._hint: Advice | None = None
        self._question: Question | None = None
        self._doubt: Doubt | None = None
        self._take_up_position()
        self._earlier_view = self.board.view

    @property
    def in_turn(self) -> bool:
        return self._in_turn_since is not None

    @property
    def curtain_for(self) -> int | None:
        """At a shared keyboard, the player who must take it over before their hand shows."""
        waiting = self.seat.to_move if self.moment is None else None
        return waiting if waiting != self.seat.number else None

    def show_frame(self, frame: Frame) -> None:
        was_in_turn, self._earlier_view = self._in_turn_since, self.board.view
        self._take_up_position()
        names = self.seat.names
        story = self.board.tell(frame.events, names)
        self._story = str(story or in_a_row(narrate(self.seat.guide, frame.events, names)))
        # Within one turn, keys typed ahead are meant: draw, then pick a card.
        if frame.mover == frame.view.turn and len(frame.events) == 1:
            self._in_turn_since = was_in_turn

    def show_result(self) -> None:
        self.app.open(ResultScreen(self.app, self.seat))

    def caught_up(self) -> None:
        if self.curtain_for is not None:
            if not self._curtain_drawn:
                self.seat.number = None
                self._take_up_position()
                self._curtain_drawn = True
                self.guard()
        elif self.seat.to_move is not None:
            if not self.in_turn:
                self._in_turn_since = now()
                self.call_player()
            self._tip = self._tip or next_tip(self.seat.guide, self.seat.view, self.settings)

    def _take_up_position(self) -> None:
        self.board.follow(self.seat.view)
        self._recent = self.seat.recent()
        self._in_turn_since = None
        self._curtain_drawn = False
        self._tip = self._hint = self._question = self._doubt = None

    def footer_keys(self) -> Sequence[Key]:
        if self._question:
            return self._question.keys()
        if self._doubt:
            return [Key("Enter", "go ahead", "enter"), Key("Esc", "cancel", "escape")]
        keys = self.board.keys(in_turn=self.in_turn)
        if self.curtain_for is not None:
            keys.append(Key("Enter", "show my hand", "enter"))
        elif self._is_skippable and not self.in_turn:
            keys.insert(0, Key("Enter", "skip", "enter"))
        keys.append(Key("Tab", "scores", "tab"))
        if self.in_turn and self.seat.table.allows_help:
            keys.append(Key("!", "hint", "!"))
        if self.seat.table.last_decision(self.seat.number) is not None:
            keys.append(Key("<", "undo", "<"))
        return [*keys, HELP, MENU]

    @property
    def _is_skippable(self) -> bool:
        return self.moment is not None and self.moment.is_a_show

    def draw(self, canvas: Canvas, body: Area) -> None:
        seat, view = self.seat, self._earlier_view if self._is_skippable else self.board.view
        guide = seat.guide
        where = f"{guide.deal_word} {view.deal} · {guide.words.moment(view)}"
        title_bar(canvas, guide.game, where, self.corner())
        captions = [self._caption(number) for number in range(len(seat.names))]
        scene = Scene(
            seat.names,
            captions,
            self.events,
            self._recent,
            self.stage,
            self.in_turn,
            away=seat.table.away,
        )
        y = self.board.paint(canvas, body, scene)
        self._draw_messages(canvas, y)
        if self.moment and self.moment.banner:
            furniture.banner(
                canvas, body._replace(height=y - body.y), self.moment.banner, self.stage
            )
        if self._question:
            self._question.paint(canvas, Area(0, y, canvas.width, body.bottom - y))

    def corner(self) -> str:
        return str(self.seat.terms)

    def _caption(self, number: int) -> str:
        table = self.seat.table
        if number in table.away:
            return "away: bot" if number in table.stood_in else "away"
        return table.level_of(number) or ""

    def _draw_messages(self, canvas: Canvas, y: int) -> None:
        room = canvas.width - 2
        lines = [self._first_line(), self._second_line()]
        if self.notice:
            notice = [(f" {line} ", ALERT) for line in wrapped(self.notice, room - 2)]
            lines[: len(notice)] = notice
        for row, (text, ink) in enumerate(lines[:MESSAGE_ROWS], y):
            canvas.centre(canvas.width // 2, row, (clipped(text, room), ink))

    def _first_line(self) -> Span:
        if self._doubt:
            return (f" {self._doubt.warning} ", ALERT) if self._doubt.warning else ("", TEXT)
        if self._hint:
            return self._hint.reason, STRONG
        if self.seat.table.warning:
            return f" {self.seat.table.warning} ", ALERT
        if self._tip:
            return f" {self._tip} ", PANEL_KEY._replace(bold=False)
        return self._story, TEXT

    def _second_line(self) -> Span:
        turn = self.board.view.turn
        if self._doubt:
            return f"Enter: {self._doubt.choice.label}.  Esc: think again.", ACCENT
        if self._hint:
            return self._hint.words, ACCENT
        if self.curtain_for is not None:
            return f"Pass the keyboard to {self.seat.names[self.curtain_for]}.", ACCENT
        if self.in_turn:
            name = self.seat.names[turn] if self.seat.is_shared and turn is not None else None
            wordings = [str(one) for one in self.board.prompt().wordings(name)]
            return fitted(78, *wordings) or wordings[-1], ACCENT
        if turn is None or turn in self.seat.players or self._is_skippable:
            return "", SOFT
        return f"Waiting for {self.seat.names[turn]}…", SOFT

    def respond(self, key: str) -> None:
        try:
            self._respond(key)
        except IllegalMove as refusal:
            self.notice = str(refusal)

    def _respond(self, key: str) -> None:
        if self.in_own_moment:
            self.skip()
        if key == "tab":
            self.app.open(ScoresScreen(self.app, self.seat))
        elif key in ("?", "0"):
            super().respond(key)
        elif self._question or self._doubt:
            self._answer(key)
        elif key == "<":
            self._undo()
        elif key == "!":
            self._ask_for_hint()
        elif key.startswith("wheel") or self.board.browse(key):
            return
        elif self._in_turn_since is not None and self.pressed_at >= self._in_turn_since:
            hint, self._hint = self._hint, None
            self._choose(self.board.press(key), hint.move if hint else None)
        else:
            self._out_of_turn(key)

    def _out_of_turn(self, key: str) -> None:
        self.ignore(key)
        if key == "enter" and self.curtain_for is not None:
            self.seat.number = self.curtain_for
            self._take_up_position()
            self.advance()
        elif key in _SKIP_KEYS and self._is_skippable:
            self.skip()

    def _choose(self, choices: Sequence[Option], hinted: Move | None = None) -> None:
        if advised := [choice for choice in choices if choice.moves == (hinted,)]:
            self._play(advised[0])
        elif len(choices) > 1:
            self._question = Question(choices)
            self.guard(only="enter")
        elif choices:
            choice, view = choices[0], self.board.view
            warning = self.seat.guide.words.warning(view, choice.moves[0])
            asks = self.settings.choice("confirm") == "on" and self.board.needs_confirming(choice)
            if warning or (asks and choice.moves[0] in view.legal_moves()):
                self._doubt = Doubt(choice, warning)
                if warning:
                    self.guard()
            else:
                self._play(choice)

    def _answer(self, key: str) -> None:
        if key in ("escape", "backspace"):
            self._question = self._doubt = None
        elif self._question and (choice := self._question.answer(key)):
            self._play(choice)
        elif self._doubt and key == "enter":
            self._play(self._doubt.choice)
        elif self._doubt and key.isdigit():
            # Whoever is warned of a lost marriage reaches for the key that declares it.
            self._doubt = None
            self._choose(self.board.press(key))

    def _play(self, choice: Option) -> None:
        self._question = self._doubt = None
        self.play(choice.moves)
        self.notice = str(self.seat.table.warning or "")

    def _undo(self) -> None:
        self.seat.undo()
        self.stop_resting()
        self.forget_result()
        self._take_up_position()
        self._story = "Your last move is taken back."
        self.advance()

    def _ask_for_hint(self) -> None:
        if self.in_turn or not self.seat.table.allows_help:
            job = hint_job(self.seat)
            self._hint = Advice("Thinking…")
            self.work(partial(self._fetch_hint, job))

    async def _fetch_hint(self, job: Callable[[], Hint]) -> None:
        view = self.board.view
        hint = await self.app.thinker.think(job, hard=True)
        if self.board.view is view and self._hint:
            self._hint = Advice(
                f"Hint: {self.board.suggest(hint.move)}.", str(hint.reason), hint.move
            )
            self.redraw()
