"""A player's table: following the match, and the flow of a turn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, joined, msg, term
from cardgames.play.seat import Frame, Seat
from cardgames.presenters.advice import Advice
from cardgames.presenters.games import board_presenter
from cardgames.presenters.notice import Notice
from cardgames.presenters.pace import Pace, Rest, Resting
from cardgames.presenters.tips import next_tip
from cardgames.presenters.turn import Question, State, TableFrontEnd
from cardgames.storage.profile import Profile
from cardgames.words.guide import Option
from cardgames.words.levels import level_caption
from cardgames.words.sentences import in_a_row

_positions = count()


class TablePresenter:
    """One player's table, for any front end, which draws it and passes on what the player does.

    Its methods raise IllegalMove to refuse. `position` is a new number for each position that it
    shows. `is_mid_turn` is true once a turn has been shown to begin, and until it ends.
    """

    def __init__(self, seat: Seat, profile: Profile) -> None:
        self.seat, self.profile, self.settings = seat, profile, profile.settings
        self.board = board_presenter(seat.guide.game, self.settings)
        self.state = State.WAITING
        self.resting: Resting | None = None
        self.story: Sayable = ""
        self.notice, self.advice = Notice(seat.table, profile), Advice(seat, self.board)
        self.question: Question | None = None
        self.is_mid_turn = self._is_taught = False
        self._tip: Message | None = None
        self._is_result_due = seat.view.turn is None
        self._has_rung = False
        self._take_up_position()
        self._earlier_view = self.board.view

    def start(self, front: TableFrontEnd, pace: Pace | None) -> None:
        """With no `pace` it never rests. Nothing is shown until `advance` is called."""
        self._front, self._pace = front, pace
        self.seat.table.watch(self._note_change)

    def close(self) -> None:
        self._stop_resting()
        self.seat.table.unwatch(self._note_change)

    # What there is to show

    @property
    def in_turn(self) -> bool:
        """Also while resting on the player's own move, such as a marriage, in mid-turn."""
        is_own_rest = self.state is State.RESTING and self.is_mid_turn
        return is_own_rest or self.state in (State.IN_TURN, State.ASKING)

    @property
    def is_over(self) -> bool:
        return self.state is State.DEAL_OVER and not self.seat.is_behind

    @property
    def may_skip(self) -> bool:
        return self.resting is not None and self.resting.rest.is_animation

    @property
    def may_hint(self) -> bool:
        return self.in_turn and self.seat.table.allows_help

    @property
    def may_undo(self) -> bool:
        return self.seat.table.last_decision(self.seat.number) is not None

    @property
    def may_rematch(self) -> bool:
        return bool(self.seat.players)

    @property
    def deal_and_turn(self) -> Message:
        """The deal, and its trick or turn. A trick that is on show is still the present one."""
        guide, view = self.seat.guide, self._earlier_view if self.may_skip else self.board.view
        return joined([guide.deal_number(view.deal), guide.words.moment(view)], " · ")

    @property
    def match_kind(self) -> Sayable:
        """What kind of match this is, in a few words."""
        mark = term("in the title bar", "NOT SAVED") if self.notice.is_unsaved else ""
        return in_a_row([mark, self.code_and_watchers, self.seat.terms], " · ")

    @property
    def code_and_watchers(self) -> Sayable:
        """For a table with friends: its code, and who is watching."""
        return ""

    @property
    def overdue_player(self) -> str | None:
        """For a table with friends: whom this player may let the computer play for."""
        return None

    def remarks(self) -> Sequence[Sayable]:
        """For a table with friends: what to say beside the winner."""
        return ()

    @property
    def captions(self) -> list[Sayable]:
        """For each seat: a bot's level, or why a person is not playing."""
        return list(map(self._caption, range(len(self.board.view.scores))))

    @property
    def waiting_for(self) -> Sayable:
        """For a player who is not in turn."""
        seat, turn = self.seat, self.board.view.turn
        if turn is None or turn in seat.players or self.may_skip:
            return ""
        return msg("Waiting for {name}…", name=seat.names[turn])

    def tip(self) -> Message | None:
        """A rule that matters now. Ask only where it will show, since it is given only once."""
        if self.state is State.IN_TURN and not self._is_taught:
            self._tip = next_tip(self.seat.guide, self.board.view, self.settings)
            self._is_taught = True
        return self._tip

    # Following the match

    def advance(self) -> None:
        """Shows what has happened, as far as the next rest, result or decision."""
        seat, can_see = self.seat, self._front.can_see_table
        while can_see and self.state not in (State.RESTING, State.DEAL_OVER):
            if self._is_result_due:
                self._is_result_due = False
                self._enter_and_show(State.DEAL_OVER)
            elif frame := seat.next_frame():
                self._show(frame)
            elif seat.forced_move(self.settings) is not None:
                self._play_forced()
            else:
                self._catch_up()
                break
        # The next bot thinks during the rest, so that thinking adds nothing to the wait.
        if can_see and not seat.is_behind:
            seat.table.prompt_bot()
        self._ring_if_awaited(can_see)
        self.notice.update(self._situation)

    def skip(self) -> None:
        self._stop_resting()
        self.advance()

    def go_on(self) -> None:
        """From a deal's result to the next deal."""
        if self.state is State.DEAL_OVER and not self.is_over:
            self.state = State.WAITING
            self.advance()

    def return_to_result(self, deal: int) -> None:
        """For a player whose connection dropped at that deal's score sheet."""
        if self.seat.return_to_end_of(deal):
            self._take_up_position()
            self._is_result_due = True

    def lift_curtain(self) -> None:
        if self.state is State.CURTAIN:
            self.seat.number = self.seat.to_move
            self._take_up_position()
            self.advance()

    # Making a move

    def check_in_turn(self) -> None:
        if self.is_over:
            raise IllegalMove(msg("The match is over."))
        if self.seat.table.is_paused:
            raise IllegalMove(msg("The table is paused."))
        if not self.in_turn:
            raise IllegalMove(msg("It is not your turn."))

    def act(self, on_the_board: Callable[[], Sequence[Option]]) -> None:
        """Takes a key or a tap, and proposes the moves that it makes on the board.

        During an animation it first ends that, and does no more unless the turn was the player's.
        """
        if self.may_skip:
            was_own = self.in_turn
            self.skip()
            if not was_own:
                return
        self.check_in_turn()
        self.cancel()
        hinted = self.advice.move
        self.advice.dismiss()
        options = on_the_board()
        advised = [option for option in options if option.moves == (hinted,)]
        self.propose(advised or options, warns=not advised)

    def propose(self, options: Sequence[Option], *, warns: bool = True) -> None:
        """Plays the one option, or asks first: which of several, or whether they are sure."""
        self.check_in_turn()
        if len(options) > 1:
            self._ask(Question(options))
        elif options:
            move, view = options[0].moves[0], self.board.view
            warning = self.seat.guide.words.warning(view, move) if warns else None
            confirms = self.settings.choice("confirm") == "on" and move in view.legal_moves()
            if warning or (confirms and self.board.parts_with_a_card(move)):
                self._ask(Question(options, warning))
            else:
                self.play(options[0].moves)

    def answer(self, option: Option) -> None:
        """Takes the player's choice among the options of the `question`."""
        if (question := self.question) is None or option not in question.options:
            self.check_in_turn()
            raise IllegalMove(msg("The table has moved on since you chose that."))
        self.cancel()
        if question.to_confirm:
            self.play(option.moves)
        else:
            self.propose([option])

    def cancel(self) -> None:
        if self.state is State.ASKING:
            self.state, self.question = State.IN_TURN, None

    def play(self, moves: Sequence[Move | str]) -> None:
        """Makes the moves, with no question asked."""
        self.check_in_turn()
        self.seat.play(moves)
        self.advance()
        # Of several marriages at once, only the last is animated.
        while self.resting and self.in_turn and self.seat.is_behind:
            self.skip()

    def undo(self) -> None:
        self.seat.undo()
        self._stop_resting()
        self._take_up_position()
        self._is_result_due = self.is_mid_turn = False
        self.story = msg("Your last move is taken back.")
        self.advance()

    @contextmanager
    def noting_refusals(self) -> Iterator[None]:
        """Makes a refusal the `notice`, for a front end in which words stay on the screen."""
        try:
            yield
        except IllegalMove as refusal:
            self.notice.refuse(refusal.message, self._situation)

    def _enter_and_show(self, state: State) -> None:
        if state is not self.state:
            self.state = state
            self._front.show_state(state)

    def _take_up_position(self) -> None:
        self.board.follow(self.seat.view)
        self.position, self.recent = next(_positions), self.seat.recent()
        self.state, self.question, self._tip = State.WAITING, None, None
        self.advice.dismiss()
        self._is_taught = self._has_rested_before_forced_move = False

    def _show(self, frame: Frame) -> None:
        self._earlier_view, turn = self.board.view, frame.view.turn
        self._take_up_position()
        self._is_result_due = any(isinstance(event, DealEnded) for event in frame.events)
        is_own = frame.mover == turn and frame.names.stand_in is None
        # A move that leads to anything more, such as a trick taken, has ended its turn.
        self.is_mid_turn = self.is_mid_turn and is_own and len(frame.events) == 1
        self.story = self.board.story(frame.events, frame.names)
        self._front.show_move(frame)
        rest = self.board.rest_on(frame.events, frame.names)
        # People take their own time, unless they moved while this player was away.
        is_hasty = turn is None or self.seat.table.level_of(turn) or self.seat.is_catching_up
        if rest.is_animation or is_hasty:
            self._rest(rest, frame)

    def _catch_up(self) -> None:
        seat = self.seat
        if seat.to_move is None:
            self.is_mid_turn, self.question = False, None
            self._enter_and_show(State.WAITING)
        elif seat.to_move != seat.number:
            if self.state is not State.CURTAIN:
                seat.number = None
                self._take_up_position()
                self._enter_and_show(State.CURTAIN)
        elif not self.in_turn:
            self._enter_and_show(State.IN_TURN)
            self.is_mid_turn = True

    def _play_forced(self) -> None:
        self.is_mid_turn = False
        if self._has_rested_before_forced_move:
            self.seat.play_forced()
        else:
            self._has_rested_before_forced_move = True
            self._rest(Rest())

    def _rest(self, rest: Rest, frame: Frame | None = None) -> None:
        speed = self.settings.choice("speed")
        if self._pace and self._pace.seconds_a_beat[speed]:
            events = frame.events if frame else ()
            self.resting = Resting(rest, events, self._pace, speed, self._note_stage)
            self._enter_and_show(State.RESTING)

    def _stop_resting(self) -> None:
        if self.resting:
            self.resting.cancel()
            self.resting, self.state = None, State.WAITING

    def _note_stage(self) -> None:
        if self.resting and self.resting.is_over:
            self._stop_resting()
        self._front.table_changed()

    def _note_change(self) -> None:
        if not self.resting or not self._front.can_see_table:
            self._front.table_changed()

    def _ask(self, question: Question) -> None:
        self.question = question
        self._enter_and_show(State.ASKING)

    def _ring_if_awaited(self, can_see: bool) -> None:
        """Once for each turn that friends wait for, even from behind another screen."""
        table, players = self.seat.table, self.seat.players
        if table.match.turn not in players:
            self._has_rung = False
        elif len(table.humans) > len(players) and (self.in_turn or not can_see):
            if not self._has_rung and self.settings.choice("bell") == "on":
                self._front.ring()
            self._has_rung = True

    @property
    def _situation(self) -> object:
        """A refusal is true for as long as this stays the same."""
        position = self.position if self.in_turn else None
        return position, self.seat.table.is_paused, self.state is State.DEAL_OVER

    def _caption(self, number: int) -> Sayable:
        table = self.seat.table
        if number in table.away:
            return (
                msg("away: computer") if number in table.stood_in else term("of a player", "away")
            )
        if number in table.stood_in:
            return term("of a player whose time ran out", "computer")
        return level_caption(table.level_of(number))
