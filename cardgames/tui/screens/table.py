"""The table: where a match is played."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.language import Sayable, joined, msg, term
from cardgames.play.seat import Frame, Seat
from cardgames.presenters.tips import next_tip
from cardgames.tui.bindings import CANCEL, HELP, MENU, hidden, shown
from cardgames.tui.boards import common
from cardgames.tui.boards.board import Scene
from cardgames.tui.overlays.commentary import Commentary, Doubt
from cardgames.tui.overlays.question import Question
from cardgames.tui.paint import chrome
from cardgames.tui.paint.canvas import Area, Canvas, Phrase
from cardgames.tui.paint.chrome import ENTER, Key
from cardgames.tui.paint.ink import ACCENT, SOFT
from cardgames.tui.screens.hinting import HintingScreen
from cardgames.tui.screens.scoring import SHEET_BINDINGS
from cardgames.tui.terminal.driver import now
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt
from cardgames.words.guide import Option
from cardgames.words.levels import level_name
from cardgames.words.sentences import in_a_row, narrate

_SKIP_KEYS = ("enter", "space", "escape")
_BEATS_BEFORE_A_FORCED_MOVE = 1.0


class TableScreen(HintingScreen):
    """The keys that every game has are bound. Any other goes to the game's board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("enter", "go_ahead", term("what a key does", "go ahead"), first=True),
        shown("tab", "scores", term("what a key does", "scores"), first=True),
        *SHEET_BINDINGS,
        shown("!", "hint", term("what a key does", "hint"), first=True),
        shown("<", "undo", term("what a key does", "undo"), first=True),
        shown("escape", "cancel", CANCEL, first=True),
        hidden("backspace", "cancel", first=True),
        HELP,
        MENU,
    ]

    has_notice_bar = False

    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        super().__init__(viewer, seat)
        self.help_page = seat.guide.game
        self._felt = Felt(self._paint)
        self._question: Question[Option] | None = None
        self._in_turn_since: float | None = None
        self._curtain_drawn = self._is_unsaved = False
        self._warning: Sayable | None = None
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

    @property
    def has_a_question(self) -> bool:
        return bool(self._question or self._said.doubt)

    @property
    def _is_skippable(self) -> bool:
        return self.moment is not None and self.moment.is_a_show

    def show_frame(self, frame: Frame) -> None:
        was_in_turn, self._earlier_view = self._in_turn_since, self.board.view
        self._take_up_position()
        self._take_in_warning()
        story = self.board.tell(frame.events, frame.names)
        self._said.story = story or in_a_row(narrate(self.seat.guide, frame.events, frame.names))
        # Within one turn, keys typed ahead are meant: draw, then pick a card.
        if frame.mover == frame.view.turn and len(frame.events) == 1:
            self._in_turn_since = was_in_turn

    def caught_up(self) -> None:
        if self.curtain_for is not None:
            if not self._curtain_drawn:
                self.seat.number = None
                self._take_up_position()
                self._curtain_drawn = True
                self.guard()
        elif self.seat.forced_move(self.settings) is not None:
            self._in_turn_since = None
            self.after_beats(_BEATS_BEFORE_A_FORCED_MOVE, self._play_forced)
        elif self.seat.to_move is not None:
            if not self.in_turn:
                self._in_turn_since = now()
                self.call_player()
            said = self._said
            said.tip = said.tip or next_tip(self.seat.guide, self.seat.view, self.settings)
        else:
            self._in_turn_since = self._question = self._said.doubt = None

    def _take_up_position(self) -> None:
        self.board.follow(self.seat.view)
        self._recent = self.seat.recent()
        self._in_turn_since = self._question = None
        self._curtain_drawn = False
        self._said = Commentary(self._said.story)

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._take_in_warning()
        self._felt.repaint()

    def _take_in_warning(self) -> None:
        """It is said once, and after that only marked, so as not to hide the story of play."""
        profile, warning = self.viewer.profile, self.seat.table.warning
        was_unsaved = self._is_unsaved
        self._is_unsaved = bool(warning and profile.retry_queue.unsaved(profile.matches.path))
        if warning and warning != self._warning:
            self.notice = warning
        elif was_unsaved and not warning and self.notice == self._warning:
            self.notice = ""
        self._warning = warning

    def heading(self) -> Heading:
        guide = self.seat.guide
        view = self._earlier_view if self._is_skippable else self.board.view
        where = joined([guide.deal_number(view.deal), guide.words.moment(view)], " · ")
        mark = term("in the title bar", "NOT SAVED") if self._is_unsaved else ""
        corner = in_a_row([mark, self.corner(), self.seat.terms], " · ")
        return Heading(guide.game, self.scores.title if self.scores else where, corner)

    def corner(self) -> Sayable:
        """A few more words for the right of the title bar."""
        return ""

    def unbound_keys(self) -> Iterable[Key]:
        if self.scores or self._said.doubt:
            return ()
        if self._question:
            return self._question.keys()
        keys = self.board.keys(in_turn=self.in_turn)
        if self.curtain_for is not None:
            keys.append(Key(ENTER, term("what a key does", "show my hand"), "enter"))
        elif self._is_skippable and not self.in_turn:
            keys.insert(0, Key(ENTER, term("what a key does", "skip"), "enter"))
        return keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.scores:
            return self.sheet_allows(self.scores, action)
        match action:
            case "go_ahead":
                return self._said.doubt is not None
            case "cancel":
                return self.has_a_question
            case "hint" | "undo":
                return not self.has_a_question
        return action in ("scores", "help", "menu")

    def is_in_footer(self, binding: Binding) -> bool:
        """Hints and undo are offered only where they work. Elsewhere their keys say why not."""
        if binding.action == "hint":
            return self.in_turn and self.seat.table.allows_help
        if binding.action == "undo":
            return self.seat.table.last_decision(self.seat.number) is not None
        return (
            bool(self.scores) or not self.has_a_question or binding.action in ("go_ahead", "cancel")
        )

    def _paint(self, canvas: Canvas, body: Area) -> None:
        if self.scores:
            self.scores.paint(canvas, body)
            chrome.notice(canvas, body, self.notice)
            return
        names, table = self.seat.names, self.seat.table
        captions = [self._caption(number) for number in range(len(names))]
        scene = Scene(
            names,
            captions,
            self.events,
            self._recent,
            self.stage,
            self.in_turn,
            away=table.away | table.stood_in,
            lines=self._said.rows(canvas),
        )
        y = self.board.paint(canvas, body, scene)
        self._said.paint(canvas, y, self.prompt(canvas), self.notice)
        if self.moment and self.moment.banner:
            above = body._replace(height=y - body.y)
            common.banner(canvas, above, self.moment.banner, self.stage)
        if self._question:
            self._question.paint(canvas, Area(0, y, canvas.width, body.bottom - y))

    def _caption(self, number: int) -> Sayable:
        table = self.seat.table
        if number in table.stood_in - table.away:
            return term("of a player whose time ran out", "bot plays")
        if number not in table.away:
            return level_name(table.level_of(number))
        return msg("away: bot") if number in table.stood_in else term("of a player", "away")

    def prompt(self, canvas: Canvas) -> Phrase:
        seat, turn = self.seat, self.board.view.turn
        if self.curtain_for is not None:
            return msg("Pass the keyboard to {name}.", name=seat.names[self.curtain_for]), ACCENT
        if turn is not None and self.in_turn:
            wordings = self.board.prompt().wordings(seat.names[turn] if seat.is_shared else None)
            return canvas.squeezed(canvas.width - 2, *wordings), ACCENT
        if turn is None or turn in seat.players or self._is_skippable:
            return "", SOFT
        return msg("Waiting for {name}…", name=seat.names[turn]), SOFT

    def hears(self, key: str, time: float) -> bool:
        if not super().hears(key, time):
            return False
        if self.in_own_moment and key != "click":
            self.skip()
        return True

    def on_key(self, event: events.Key) -> None:
        if self.scores or self.is_covered or event.key in ("question_mark", "0"):
            return
        event.stop()
        is_sign = event.is_printable and event.key != "space"
        self._attempt(partial(self._press, event.character or "" if is_sign else event.key))
        self.redraw()

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except IllegalMove as refusal:
            self.say(refusal.message)

    def _press(self, key: str) -> None:
        if self._question:
            if choice := self._question.answer(key):
                self._play(choice)
        elif self._said.doubt:
            if key.isdigit():
                # Whoever is warned of a lost marriage reaches for the key that declares it.
                self._said.doubt = None
                self._choose(self.board.press(key))
        elif self.board.browse(key):
            return
        elif self._in_turn_since is not None and self.pressed_at >= self._in_turn_since:
            hinted, self._said.hint, self._said.hinted = self._said.hinted, None, None
            self._choose(self.board.press(key), hinted)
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
            self._question = Question(choices, msg("Which way?"))
            self.guard(only="enter")
        elif choices:
            choice, view = choices[0], self.board.view
            warning = self.seat.guide.words.warning(view, choice.moves[0])
            asks = self.settings.choice("confirm") == "on" and self.board.needs_confirming(choice)
            if warning or (asks and choice.moves[0] in view.legal_moves()):
                self._said.doubt = Doubt(choice, warning)
                if warning:
                    self.guard()
            else:
                self._play(choice)

    def _play(self, choice: Option) -> None:
        self.action_cancel()
        self.play(partial(self.seat.play, choice.moves))

    def _play_forced(self) -> None:
        if self.is_following and self.seat.forced_move(self.settings) is not None:
            self.play(self.seat.play_forced)

    def action_go_ahead(self) -> None:
        if doubt := self._said.doubt:
            self._attempt(partial(self._play, doubt.choice))

    def action_cancel(self) -> None:
        self._question = self._said.doubt = None

    def action_undo(self) -> None:
        self._attempt(self._undo)

    def _undo(self) -> None:
        self.seat.undo()
        self.stop_resting()
        self.forget_result()
        self._take_up_position()
        self._said.story = msg("Your last move is taken back.")
        self.advance()

    def action_hint(self) -> None:
        if self.in_turn or not self.seat.table.allows_help:
            self._attempt(self.ask_coach)
