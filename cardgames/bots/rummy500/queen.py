"""The risk of being caught with the Queen of spades, which is worth a word even when it pays."""

import random

from cardgames.bots.rummy500.choices import Choice
from cardgames.bots.rummy500.reasons.keeping import kept_by
from cardgames.bots.rummy500.sense import Lay, own_seat
from cardgames.bots.rummy500.trials import affordable_worlds, answered
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.rummy500.cards import EVIL_QUEEN
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg

_WORTH_A_WORD, _ALL_BUT_SURE = 0.15, 0.9
_MOST_WORLDS, _BATCHES = 80, 8
# Where none of the first worlds catches her, the rest are not dealt.
_A_GLANCE = 16


def keeps_queen(choice: Choice) -> bool:
    return isinstance(choice.move, Lay | Discard) and EVIL_QUEEN in kept_by(choice.plan)


def warning(view: View, choice: Choice, rng: random.Random) -> Message | None:
    """For a discard after which the round may well end with her in hand."""
    if not (isinstance(choice.move, Discard) and keeps_queen(choice)) or choice.wins:
        return None
    if (risk := _risk(view, choice.move, rng)) < _WORTH_A_WORD:
        return None
    if risk >= _ALL_BUT_SURE:
        return msg(
            "The {card} is all but sure to be caught in your hand, at a cost of {points}.",
            card=EVIL_QUEEN,
            points=EVIL_QUEEN.penalty,
        )
    return msg(
        "Keeping the {card} is a gamble: about {chance}% that it costs you {points}.",
        card=EVIL_QUEEN,
        chance=5 * round(20 * risk),
        points=EVIL_QUEEN.penalty,
    )


def _risk(view: View, discard: Discard, rng: random.Random) -> float:
    """How often the round ends before the seat's next turn."""
    caught, worlds = 0, min(_MOST_WORLDS, _BATCHES * affordable_worlds(view))
    for dealt in range(1, worlds + 1):
        world = answered(after(imagine(view, rng), [discard]), own_seat(view), rng)
        caught += world.turn is None
        if dealt == _A_GLANCE and not caught:
            break
    return caught / dealt
