"""The part of the table's screen that asks the coach: for a hint, or why not this card."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from cardgames.bots.advice import Answer, Hint
from cardgames.coach import hints
from cardgames.engine.errors import IllegalMove
from cardgames.language import Sayable, msg, term
from cardgames.play.seat import Seat
from cardgames.tui.overlays.commentary import Commentary
from cardgames.tui.screens.scoring import ScoringScreen
from cardgames.tui.viewer import Viewer

_THINKING = hints.AdviceWords(msg("Thinking…"))

_Job = Callable[[], Hint | Answer]


class HintingScreen(ScoringScreen):
    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        super().__init__(viewer, seat)
        self._said = Commentary()

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "hint" and self.board.in_mind() is not None:
            return term("what a key does", "why not?")
        return super().describe(binding)

    def ask_coach(self) -> None:
        """Raises IllegalMove where there are no hints."""
        seat, asked = self.seat, self.board.in_mind()
        job: _Job = hints.hint_job(seat) if asked is None else hints.why_not_job(seat, asked)
        self._said.hint = _THINKING
        self.work(partial(self._fetch, job))

    async def _fetch(self, job: _Job) -> None:
        try:
            found: Hint | Answer = await hints.consult(self.viewer.thinker, job)
        except IllegalMove as failure:
            self._said.hint = None
            self.say(failure.message)
            return
        said, board = self._said, self.board
        if said.hint is not _THINKING:
            return  # The player has moved on.
        if isinstance(found, Hint):
            said.hint = hints.hint_in_words(found, board.suggest(found.move), board.label)
            said.hinted = found.move
        else:
            said.hint = hints.answer_in_words(found, board.label)
        self.redraw()
