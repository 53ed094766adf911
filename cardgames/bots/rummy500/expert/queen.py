"""The risk of being caught with the Queen of spades, which the network judges least well."""

import random
from collections.abc import Iterator
from itertools import islice

from cardgames.bots.rummy500.card_sense import own_seat
from cardgames.bots.rummy500.expert.plans import Plan, ranked_plans
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.expert.trials import affordable_worlds, answered, gains
from cardgames.bots.rummy500.layouts import as_it_lies
from cardgames.bots.rummy500.worlds import after, imagine
from cardgames.engine.rummy500.cards import EVIL_QUEEN
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg

THROW_HER = Discard(EVIL_QUEEN)

_WORTH_A_WORD, _ALL_BUT_SURE = 0.15, 0.9
_MOST_WORLDS, _MOST_BATCHES = 80, 8
# Where the first worlds seldom catch her, no more are dealt.
_A_GLANCE, _A_FRIGHT = 16, 3
_BATCHES_OF_A_TRIAL = 3


def keeps_queen(plan: Plan) -> bool:
    return bool(plan.layout.cards >> EVIL_QUEEN & 1) and plan.discard != THROW_HER


def dread(view: View, rng: random.Random) -> float:
    """How many points more it costs to keep her at this discard than the network foresees."""
    in_points = Stakes(view, near=False)
    plans = ranked_plans(in_points, view, [as_it_lies(view)])
    keeping = next(plan for plan in plans if keeps_queen(plan))
    throwing = next(plan for plan in plans if not keeps_queen(plan))
    if sum(islice(_endings(view, keeping.discard, rng), _A_GLANCE)) < _A_FRIGHT:
        return 0
    turns = (THROW_HER, throwing), (keeping.discard, keeping)
    *_, (gain, error, _) = islice(gains(in_points, *turns, rng), _BATCHES_OF_A_TRIAL)
    unforeseen = gain - (throwing.outlook.edge - keeping.outlook.edge)
    return unforeseen if unforeseen > 2 * error else 0


def warning(view: View, discard: Discard, rng: random.Random) -> Message | None:
    """For a discard after which the round may well end with her in hand."""
    if EVIL_QUEEN not in view.hand or discard == THROW_HER:
        return None
    if (risk := _risk(view, discard, rng)) < _WORTH_A_WORD:
        return None
    if risk >= _ALL_BUT_SURE:
        return msg(
            "The {card} will almost surely be left in your hand, and lose you {points} points.",
            card=EVIL_QUEEN,
            points=EVIL_QUEEN.penalty,
        )
    return msg(
        "Keeping the {card} is a gamble. "
        "The chance that she is left in your hand is about {chance}%.",
        card=EVIL_QUEEN,
        chance=5 * round(20 * risk),
    )


def _risk(view: View, discard: Discard, rng: random.Random) -> float:
    endings = _endings(view, discard, rng)
    if any(seen := list(islice(endings, _A_GLANCE))):
        seen += endings
    return sum(seen) / len(seen)


def _endings(view: View, discard: Discard, rng: random.Random) -> Iterator[bool]:
    """In each of some worlds, whether the round ends before the seat's next turn."""
    for _ in range(min(_MOST_WORLDS, _MOST_BATCHES * affordable_worlds(view))):
        yield answered(after(imagine(view, rng), [discard]), own_seat(view), rng).turn is None
