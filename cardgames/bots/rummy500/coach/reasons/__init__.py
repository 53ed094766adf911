"""What sets one move above another, in a sentence.

Each fact that favours the better move is weighed by asking the expert's network what the gap would
be without it, and one that accounts for the gap is told, or else the weightiest. A sentence names
only cards in the seat's hand or on top of the pile: the rest is for the player to remember.
"""

from collections.abc import Iterable

from cardgames.bots.rummy500.coach.reasons.causes import (
    LEAST_SHARE,
    Cause,
    Reason,
    positions_of,
    weightiest,
)
from cardgames.bots.rummy500.coach.reasons.drawing import for_drawing, for_taking
from cardgames.bots.rummy500.coach.reasons.keeping import for_keeping, for_throwing, kept_by
from cardgames.bots.rummy500.coach.reasons.laying import for_going_out, for_laying
from cardgames.bots.rummy500.expert.plans import Outlook, Plan
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.engine.rummy500.cards import JOKER, Card
from cardgames.engine.rummy500.view import View
from cardgames.language import msg

SMALL_THINGS = Reason(
    msg("Several small things together make this move the best."),
    msg("Several small things together make that move worse."),
)


def between_turns(view: View, better: Plan, worse: Plan) -> Reason:
    if reason := for_going_out(better, worse):
        return reason
    at, gap = positions_of(view, [better, worse]), better.outlook.edge - worse.outlook.edge
    causes: list[Cause] = []
    if better.layout.lays != worse.layout.lays:
        causes += for_laying(view, at, better, worse)
    for card in sorted(set(kept_by(better)) - {JOKER, *kept_by(worse)}):
        causes += _about(card, for_keeping(view, at, card, better, worse))
    if better.discard != worse.discard:
        causes += _about(better.discard.card, for_throwing(view, at, better, worse))
    causes.sort(key=lambda cause: not cause.is_grave)
    return _if_weighty(weightiest(at, gap, causes), gap)


def between_starts(stakes: Stakes, takes: bool, with_pile: Plan, drawing: Outlook) -> Reason:
    if takes:
        return for_taking(stakes, with_pile, drawing)
    gap = drawing.edge - with_pile.outlook.edge
    return _if_weighty(for_drawing(stakes, with_pile, drawing), gap)


def _about(card: Card, causes: Iterable[Cause]) -> list[Cause]:
    return [cause._replace(reason=cause.reason._replace(about=card)) for cause in causes]


def _if_weighty(found: tuple[float, Reason] | None, gap: float) -> Reason:
    return found[1] if found and found[0] >= LEAST_SHARE * gap else SMALL_THINGS
