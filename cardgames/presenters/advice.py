"""The coach at a table: a hint, or why not this card."""

from collections.abc import Awaitable, Callable
from functools import partial

from cardgames.bots.advice import Answer, Hint
from cardgames.coach import hints
from cardgames.coach.hints import AdviceWords
from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move, View
from cardgames.language import msg
from cardgames.play.seat import Seat
from cardgames.presenters.board import BoardPresenter

_THINKING = AdviceWords(msg("Thinking…"))


class Advice:
    """The coach's `words` on the present position, and the `move` that a hint has marked."""

    def __init__(self, seat: Seat, board: BoardPresenter[View]) -> None:
        self._seat, self._board = seat, board
        self.dismiss()

    def dismiss(self) -> None:
        self.words: AdviceWords | None = None
        self.move: Move | None = None

    def ask(
        self, about: Move | BaseCard | None = None, name_the_best: hints.Label | None = None
    ) -> Callable[[], Awaitable[None]]:
        """Asks for a hint, or why not the move or card that it is `about`.

        `words` says "Thinking…" until the caller has run what this returns. Either step may
        raise IllegalMove.
        """
        seat = self._seat
        job = hints.hint_job(seat) if about is None else hints.why_not_job(seat, about)
        self.words = _THINKING
        return partial(self._consult, job, name_the_best or self._board.label_in_turn)

    async def _consult(self, job: Callable[[], Hint | Answer], name_the_best: hints.Label) -> None:
        try:
            found = await hints.consult(self._seat.table.thinker, job)
        except IllegalMove:
            self.dismiss()
            raise
        if self.words is not _THINKING:
            return  # The player has moved on.
        if isinstance(found, Hint):
            self.move = found.move
            self._board.suggest(found.move)
            self.words = hints.hint_in_words(
                found, name_the_best(found.move), self._board.label_in_turn
            )
        else:
            self.words = hints.answer_in_words(found, self._board.label_in_turn)
