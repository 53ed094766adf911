"""A front end for a table's presenter, with a clock that is turned by hand."""

from types import SimpleNamespace

from cardgames.presenters.pace import Pace
from cardgames.presenters.turn import State


class Watcher:
    """Notes what it is told. Only at slow speed does it rest."""

    def __init__(self, presenter):
        self.presenter, self.can_see_table = presenter, True
        self.moves, self.turns, self.bells = [], 0, 0
        self._timers, self._has_changed = [], False
        seconds = {"slow": 1.0, "normal": 0.0}
        presenter.start(self, Pace(seconds, self._call_later))
        self.catch_up()

    def catch_up(self):
        self._has_changed = True
        while self._has_changed:
            self._has_changed = False
            self.presenter.advance()

    def end_the_rest(self):
        self._timers.pop()()
        self.catch_up()

    def do(self, *moves):
        """As a key or a tap that proposes these moves, each as one way."""
        board, parse = self.presenter.board, self.presenter.seat.table.match.game.parse_move
        self.presenter.act(lambda: [board.option(parse(move)) for move in moves])
        self.catch_up()

    def _call_later(self, seconds, action):
        self._timers.append(action)
        return SimpleNamespace(cancel=self._timers.clear)

    def table_changed(self):
        self._has_changed = True

    def show_move(self, frame):
        self.moves.append(frame)

    def show_state(self, state):
        self.turns += state is State.IN_TURN and not self.presenter.is_mid_turn

    def ring(self):
        self.bells += 1
