"""Finished deals as text, with every hand face up and the coach's comments."""

from contextlib import suppress

from cardgames.coach.comments import AT_WORK, ReplayComments
from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import DealEnded
from cardgames.language import joined, msg, term
from cardgames.plain import scores
from cardgames.plain.console import Console, EndOfInput
from cardgames.play.replay import Replay
from cardgames.play.thinking import Thinker
from cardgames.words.sentences import in_a_row, listed_under

_BACK = term("typed in a replay: to step back", "back, b")
_HANDS = term("typed in a replay: to see the hands", "hands")
_ON = term("typed in a replay: to jump a trick or turn", "next, n, trick, turn")
_EARLIER = term("typed in a replay: to jump back a trick or turn", "previous, p")
_COMMENT = term("typed in a replay: to jump to a comment", "comment, c")


async def replay_in_words(replay: Replay, console: Console, thinker: Thinker) -> None:
    """A person steps through it. A script gets all of it at once."""
    margin = ReplayComments(replay, thinker)
    if console.is_live:
        console.say(
            msg(
                'Press Enter for the next move. Type "back" for the move before, "hands" '
                'to see the hands, or "quit".'
            ),
            msg(
                'Type "next" or "previous" to skip a trick or a turn. Type "comment" for '
                "the coach's next comment."
            ),
        )
    place, wants_hands, asked = 0, False, set()
    with suppress(EndOfInput):
        while place < len(replay):
            if (deal := replay.deal_at(place)) not in asked and margin.lacks(deal):
                asked.add(deal)
                await _consult(margin, deal, console)
            _tell(replay, margin, place, console, hands=place in replay.deal_starts or wants_hands)
            line = await console.ask() if console.is_live else ""
            if not (wants_hands := console.means(line, _HANDS)):
                place = _after(line, place, replay, margin, console)


async def _consult(margin: ReplayComments, deal: int, console: Console) -> None:
    if console.is_live:
        console.say(AT_WORK)
    try:
        await margin.fill(deal)
    except IllegalMove as failure:
        console.say(failure.message)


def _after(line: str, place: int, replay: Replay, margin: ReplayComments, console: Console) -> int:
    if console.means(line, _BACK):
        return max(0, place - 1)
    if console.means(line, _EARLIER):
        return replay.jump(place, -1)
    if console.means(line, _ON):
        return max(place + 1, replay.jump(place, 1))
    if console.means(line, _COMMENT):
        stops = (*margin.comments, *replay.deal_starts, len(replay) - 1)
        return min((stop for stop in stops if stop > place), default=place + 1)
    return place + 1


def _tell(
    replay: Replay, margin: ReplayComments, place: int, console: Console, *, hands: bool
) -> None:
    frame = replay[place]
    console.say(frame.story)
    if comment := margin.comments.get(place):
        headline, reason, comparison = comment.advice
        console.say(in_a_row([headline, comparison, reason]))
    if hands:
        for name, hand in zip(replay.names, frame.hands, strict=True):
            console.say(
                listed_under(name, joined(hand) if hand else term("an empty hand", "no cards"))
            )
    for event in frame.events:
        if isinstance(event, DealEnded):
            console.say(*scores.result(replay.guide, replay.names, event), "")
