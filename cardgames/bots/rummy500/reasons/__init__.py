"""Why the expert moves as it does, in a sentence that has been checked against the view.

Each module offers the sentences that are true of its kind of move, the most telling first. They
name only cards in the seat's hand, on top of the pile or known to be in a rival's hand: the rest
of the pile is for the player to remember.
"""

from cardgames.bots.rummy500.expert import Decision
from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.reasons.comparing import for_preferring
from cardgames.bots.rummy500.reasons.discarding import for_discarding
from cardgames.bots.rummy500.reasons.drawing import for_drawing, for_taking
from cardgames.bots.rummy500.reasons.laying import for_laying
from cardgames.bots.rummy500.sense import Lay
from cardgames.engine.rummy500.moves import Discard, Take
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg

CLOSE_CALL = msg("No one fact decides it, but this leaves you the best prospects.")


def reason_for(view: View, decision: Decision) -> Message:
    move, plan = decision
    if isinstance(move, Discard):
        reasons = for_discarding(view, move.card)
    elif isinstance(move, Lay):
        reasons = for_laying(view, move, plan)
    elif isinstance(move, Take):
        reasons = for_taking(view, plan)
    else:
        reasons = for_drawing(view, plan)
    return next(reasons, CLOSE_CALL)


def reason_to_prefer(view: View, decision: Decision, played: Plan) -> Message:
    """What set the expert's turn apart from the one played, or else why it is good in itself."""
    return next(for_preferring(view, decision.plan, played), reason_for(view, decision))
