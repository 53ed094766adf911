"""Reasons to meld, add or swap. The lay is the first move of the plan."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import Lay, cards_of, joker_owner, own_seat, points
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.legal import waits_for_others
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.rules import draw_count
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    Message,
    msg,
    plural,
)


def for_laying(view: View, lay: Lay, plan: Plan) -> Iterator[Message]:
    cards = cards_of(lay)
    worth = points(cards)
    if EVIL_QUEEN in cards and (view.rules.swap == "swapper" or not isinstance(lay, Swap)):
        yield msg("The {card} scores 50 on the table, and costs 200 in your hand.", card=EVIL_QUEEN)
    if plan.goes_out:
        yield msg("You can lay every card but one in this turn, and go out.")
    if isinstance(lay, Swap):
        yield from _for_swapping(view, lay, plan)
        return
    if isinstance(lay, Meld):
        yield from _for_melding(view, worth, plan)
    else:
        yield from _for_adding(view, lay)
    if not view.stock_size:
        yield plural(
            "The stock is empty, so bank this {count} point before someone goes out.",
            "The stock is empty, so bank these {count} points before someone goes out.",
            worth,
        )
    if _draw_after(view, len(cards)) > _draw_after(view, 0):
        yield plural(
            "It scores {count} point, and makes room to draw more on your next turn.",
            "It scores {count} points, and makes room to draw more on your next turn.",
            worth,
        )
    yield plural(
        "That is {count} point for you on the table, and against you in your hand.",
        "That is {count} points for you on the table, and against you in your hand.",
        worth,
    )


def _for_melding(view: View, worth: int, plan: Plan) -> Iterator[Message]:
    if view.must_meld:
        yield plural(
            "You took the pile, so you owe a new meld. This one scores {count} point.",
            "You took the pile, so you owe a new meld. This one scores {count} points.",
            worth,
        )
    if not view.has_meld[own_seat(view)]:
        match plan.moves[1]:
            case Add(face=face):
                yield msg(
                    "Your first meld scores {points}, and then you can add your {card}.",
                    points=worth,
                    card=face.card,
                )
            case Swap(card=card):
                yield msg("After this first meld you can swap your {card} for a joker.", card=card)
        if waits_for_others(view, own_seat(view)):
            yield msg(
                "Your first meld scores {points}. Others' melds open to you once all have one.",
                points=worth,
            )
        else:
            yield msg(
                "Your first meld scores {points}, and from then on you may add and swap.",
                points=worth,
            )
    match plan.moves[1]:
        case Add(meld, face) if meld > len(view.melds):
            yield plural(
                "It scores {count} point, and your {card} can then join it.",
                "It scores {count} points, and your {card} can then join it.",
                worth,
                card=face.card,
            )


def _for_adding(view: View, add: Add) -> Iterator[Message]:
    meld, worth = view.melds[add.meld - 1], add.face.card.points
    for face in meld.added(add.face, own_seat(view)).additions():
        if face.card in view.hand and face.card != JOKER and face not in meld.additions():
            yield plural(
                "It scores {count} point, and opens the run for your {card}.",
                "It scores {count} points, and opens the run for your {card}.",
                worth,
                card=face.card,
            )
    if add.face.card == JOKER:
        yield msg(
            "A joker scores {points} on the table, and costs {points} if it is left in your hand.",
            points=worth,
        )


def _for_swapping(view: View, swap: Swap, plan: Plan) -> Iterator[Message]:
    card = swap.card
    if joker_owner(view.melds, swap) == view.seat:
        yield msg(
            "You get your joker back, and the {card} scores {points} for you.",
            card=card,
            points=card.points,
        )
        return
    if view.rules.swap == "swapper":
        yield msg(
            "The {card} scores {points} for you, and you take a rival's joker.",
            card=card,
            points=card.points,
        )
        return
    if card == EVIL_QUEEN:
        yield msg("A rival scores for the Queen, but you gain a joker and are safe from her.")
    if any(isinstance(lay, Meld) and JOKER in cards_of(lay) for lay in plan.layout.lays):
        yield msg("You gain a joker, and can lay a new meld with it in this turn.")
    if card.points < JOKER.points:
        yield plural(
            "You gain a joker, and its owner's {count} point drops to {other_points}.",
            "You gain a joker, and its owner's {count} points drop to {other_points}.",
            JOKER.points,
            other_points=card.points,
        )
    yield msg("A rival scores for the {card}, but you gain a joker.", card=card)


def _draw_after(view: View, laid: int) -> int:
    """The room that the hand would have after laying so many cards and discarding."""
    has_meld = view.has_meld[own_seat(view)] or laid > 0
    return draw_count(view.rules, len(view.hand) - laid - 1, has_meld, view.stock_size)
