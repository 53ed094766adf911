"""Finished deals as text, with every hand face up."""

from contextlib import suppress

from cardgames.engine.events import DealEnded
from cardgames.language import joined, msg, term
from cardgames.plain import scores
from cardgames.plain.console import Console, EndOfInput
from cardgames.table.replay import Replay
from cardgames.table.sentences import listed_under

_BACK = term("typed in a replay: to step back", "back, b")
_HANDS = term("typed in a replay: to see the hands", "hands")


async def replay_in_words(replay: Replay, console: Console) -> None:
    """A person steps through it. A script gets all of it at once."""
    if not console.is_live:
        for place in range(len(replay)):
            _tell(replay, place, console, hands=place in replay.deal_starts)
        return
    console.say(msg("Enter steps forward. Type back to step back, hands for the hands, or quit."))
    place, wants_hands = 0, False
    with suppress(EndOfInput):
        while place < len(replay):
            _tell(replay, place, console, hands=place in replay.deal_starts or wants_hands)
            line = await console.ask()
            if not (wants_hands := console.means(line, _HANDS)):
                place = max(0, place - 1) if console.means(line, _BACK) else place + 1


def _tell(replay: Replay, place: int, console: Console, *, hands: bool) -> None:
    frame = replay[place]
    console.say(frame.story)
    if hands:
        for name, hand in zip(replay.names, frame.hands, strict=True):
            console.say(
                listed_under(name, joined(hand) if hand else term("an empty hand", "no cards"))
            )
    for event in frame.events:
        if isinstance(event, DealEnded):
            console.say(*scores.result(replay.guide, replay.names, event), "")
