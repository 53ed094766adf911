"""What is said at a table of High card."""

from cardgames.engine.highcard.game import Played, View

from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Message, msg
from cardgames.words.guide import Words
from cardgames.words.names import Names
from cardgames.words.sentences import DEALS, TARGET


def _event(event: Event, names: Names) -> Message | None:
    if isinstance(event, Played):
        return msg("{name}: the {card}.", name=names.label(event.seat), card=str(event.card))
    return None


def _move(move: Move) -> Message:
    return msg("{notation}", notation=str(move))


WORDS = Words[View](
    event=_event,
    move=_move,
    moment=lambda view: msg("card {number}", number=len(view.played) + 1),
    warning=lambda view, move: None,
    tips=(),
    deals=DEALS,
    parts={"Cards": msg("cards")},
    rules={"target": TARGET},
)
