"""What `!` asks of the coach: a hint, or why not the card that the player has in mind."""

from collections.abc import Awaitable, Callable

from cardgames.bots.advice import Answer, Hint
from cardgames.engine.game import View
from cardgames.language import msg
from cardgames.table import coaching
from cardgames.table.coaching import Advice
from cardgames.table.seat import Seat
from cardgames.table.thinking import Thinker
from cardgames.tui.boards.board import Board
from cardgames.tui.overlays.commentary import Commentary


def ask_coach(
    seat: Seat, board: Board[View], said: Commentary, thinker: Thinker
) -> Callable[[], Awaitable[None]]:
    """Returns the work that puts the answer in `said`, unless the player has moved on by then.

    Both this and the work raise IllegalMove to say why there is no answer.
    """
    coaching.check_may_ask(seat)
    asked = board.in_mind()
    job: Callable[[], Hint | Answer]
    job = coaching.hint_job(seat) if asked is None else coaching.why_not_job(seat, asked)
    said.hint = waiting = Advice(msg("Thinking…"))

    async def fetch() -> None:
        try:
            found: Hint | Answer = await coaching.consult(thinker, job)
        finally:
            if is_wanted := said.hint is waiting:
                said.hint = None
        if not is_wanted:
            return
        if isinstance(found, Hint):
            said.hint = coaching.hint_in_words(found, board.suggest(found.move), board.label)
            said.hinted = found.move
        else:
            said.hint = coaching.answer_in_words(found, board.label)

    return fetch
