"""Why to draw, or to take the pile. The plan is what the expert would do with the pile."""

import random
from collections.abc import Iterator
from statistics import fmean

from cardgames.bots.rummy500.card_sense import can_meld, cards_drawn
from cardgames.bots.rummy500.coach.reasons.causes import (
    Edit,
    Reason,
    edges_after,
    positions_of,
    without,
)
from cardgames.bots.rummy500.coach.reasons.keeping import kept_by, laid_by
from cardgames.bots.rummy500.endings import draw_ends_round
from cardgames.bots.rummy500.expert.plans import Outlook, Plan, best_plans
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.worlds import view_after
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.language import Message, msg, plural

_BREADTH, _DRAWS = 10, 16


def for_taking(stakes: Stakes, plan: Plan, drawing: Outlook) -> Reason:
    view = stakes.view
    top, gained = view.pile[-1], plan.layout.gained
    laid = laid_by(plan)
    from_pile = [card for card in view.pile if card in laid and card not in view.hand]
    if plan.goes_out:
        return Reason(msg("With the pile you can lay every card but one, and go out."))
    if draw_ends_round(view) and not from_pile:
        return Reason(
            msg("Drawing would end the round. You should gain more if the round continues.")
        )
    if top in from_pile and 2 * _worth_of_top(stakes, plan) >= plan.outlook.edge - drawing.edge:
        return Reason(
            plural(
                "The {card} is on top of the pile. Take the pile, and you can score {count} point.",
                "The {card} is on top of the pile. Take the pile, and you can score "
                "{count} points.",
                gained,
                card=top,
            )
        )
    if from_pile or JOKER in view.pile:
        return Reason(
            plural(
                "The pile has cards that you need. With them you can score {count} point.",
                "The pile has cards that you need. With them you can score {count} points.",
                gained,
            )
        )
    return Reason(msg("You already hold a meld, so you can take the pile with no penalty."))


def _worth_of_top(stakes: Stakes, plan: Plan) -> float:
    return plan.outlook.edge - _taking(stakes, stakes.view.pile[:-1])


def _taking(stakes: Stakes, pile: tuple[Card, ...]) -> float:
    """The edge from taking the pile, if it held only these cards."""
    taken = view_after(stakes.view._replace(pile=pile), Take(), random.Random(0))
    return best_plans(stakes, [taken], _BREADTH)[0].outlook.edge


def for_drawing(stakes: Stakes, plan: Plan, drawing: Outlook) -> tuple[float, Reason]:
    if len(stakes.view.hand) + cards_drawn(stakes.view) == 1:
        said = msg("There is nothing to draw, so you can discard your last card and go out.")
        return drawing.edge - plan.outlook.edge, Reason(said)
    weight, said = max(_against_taking(stakes, plan), key=lambda each: each[0])
    return weight, Reason(said)


def _against_taking(stakes: Stakes, plan: Plan) -> Iterator[tuple[float, Message]]:
    view = stakes.view
    taken = view_after(view, Take(), random.Random(0))
    at, kept = positions_of(taken, [plan]), kept_by(plan)

    def relief(edit: Edit) -> float:
        return edges_after(at, [edit])[0][0] - plan.outlook.edge

    laid = laid_by(plan)
    useful = tuple(card for card in view.pile if card in laid) or view.pile[-1:]
    burden = _taking(stakes, useful) - plan.outlook.edge if useful != view.pile else 0
    if plan.layout.must_meld and not can_meld(taken.hand) and burden <= PILE_PENALTY:
        said = plural(
            "The pile gives you no meld, so taking it would lose you {count} point.",
            "The pile gives you no meld, so taking it would lose you {count} points.",
            PILE_PENALTY,
        )
        yield PILE_PENALTY, said
        return
    if view.pile[-1] == EVIL_QUEEN in kept and len(kept) > 1:
        said = msg(
            "You would get the {card} with the pile. She could lose you {points} points.",
            card=EVIL_QUEEN,
            points=EVIL_QUEEN.penalty,
        )
        yield relief(without(1 << EVIL_QUEEN, "hand")), said
    if plan.layout.must_meld:
        said = msg(
            "The pile would lose you {points} points, and fill your hand with cards.",
            points=PILE_PENALTY,
        )
    elif len(kept) > len(view.hand) + cards_drawn(view):
        said = msg(
            "The pile would fill your hand with cards that you do not need. "
            "Cards left in your hand lose points."
        )
    else:
        said = msg("Taking the pile would also bring you cards that you do not need.")
    yield burden + PILE_PENALTY * plan.layout.must_meld, said
    if plan.layout.jokers < view.hand.count(JOKER):
        said = msg("If you took the pile, you would use up a joker. It is worth more later.")
        yield relief(lambda at: at._replace(jokers=at.jokers + 1)) - JOKER.points, said
    if drawn := cards_drawn(view):
        rng = random.Random(0)
        draws = [view_after(view, Draw(), rng) for _ in range(_DRAWS)]
        as_it_is, *plans = best_plans(stakes, [view._replace(phase=Phase.LAY), *draws], _BREADTH)
        said = plural(
            "Drawing gives you {count} new card, which should help more than the pile.",
            "Drawing gives you {count} new cards, which should help more than the pile.",
            drawn,
        )
        yield fmean(each.outlook.edge for each in plans) - as_it_is.outlook.edge, said
