"""Finished deals as text, with every hand face up."""

from contextlib import suppress

from cardgames.engine.events import DealEnded
from cardgames.plain import scores
from cardgames.plain.console import Console, EndOfInput
from cardgames.table.replay import Replay


def replay_in_words(replay: Replay, console: Console) -> None:
    """A person steps through it. A script gets all of it at once."""
    if not console.is_live:
        for place in range(len(replay)):
            _tell(replay, place, console, hands=place in replay.deal_starts)
        return
    console.say("Enter steps forward. Type back to step back, hands for the hands, or quit.")
    place, line = 0, ""
    with suppress(EndOfInput):
        while place < len(replay):
            _tell(replay, place, console, hands=place in replay.deal_starts or line == "hands")
            line = console.ask()
            place = max(0, place + {"back": -1, "b": -1, "hands": 0}.get(line, 1))


def _tell(replay: Replay, place: int, console: Console, *, hands: bool) -> None:
    frame = replay[place]
    console.say(frame.story)
    if hands:
        for name, hand in zip(replay.names, frame.hands, strict=True):
            console.say(f"{name}: {', '.join(card.name for card in hand) or 'no cards'}.")
    for event in frame.events:
        if isinstance(event, DealEnded):
            console.say(*scores.result(replay.guide.deal_word, replay.names, event), "")
