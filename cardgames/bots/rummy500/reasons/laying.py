"""Reasons to meld, add or swap. The lay is the first move of the plan."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import Lay, cards_of, joker_owner, own_seat, points
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.legal import waits_for_others
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.rules import draw_count
from cardgames.engine.rummy500.view import View


def for_laying(view: View, lay: Lay, plan: Plan) -> Iterator[str]:
    cards = cards_of(lay)
    worth = points(cards)
    if EVIL_QUEEN in cards and (view.rules.swap == "swapper" or not isinstance(lay, Swap)):
        yield f"The {EVIL_QUEEN.name} scores 50 on the table, and costs 200 in your hand."
    if plan.goes_out:
        yield "You can lay every card but one in this turn, and go out."
    if isinstance(lay, Swap):
        yield from _for_swapping(view, lay, plan)
        return
    if isinstance(lay, Meld):
        yield from _for_melding(view, worth, plan)
    else:
        yield from _for_adding(view, lay)
    if not view.stock_size:
        yield f"The stock is empty, so bank these {worth} points before someone goes out."
    if _draw_after(view, len(cards)) > _draw_after(view, 0):
        yield f"It scores {worth} points, and makes room to draw more on your next turn."
    yield f"That is {worth} points for you on the table, and against you in your hand."


def _for_melding(view: View, worth: int, plan: Plan) -> Iterator[str]:
    if view.must_meld:
        yield f"You took the pile, so you owe a new meld. This one scores {worth} points."
    if not view.has_meld[own_seat(view)]:
        match plan.moves[1]:
            case Add(face=face):
                yield f"Your first meld scores {worth}, and then you can add your {face.card.name}."
            case Swap(card=card):
                yield f"After this first meld you can swap your {card.name} for a joker."
        if waits_for_others(view, own_seat(view)):
            yield f"Your first meld scores {worth}. Others' melds open to you once all have one."
        else:
            yield f"Your first meld scores {worth}, and from then on you may add and swap."
    match plan.moves[1]:
        case Add(meld, face) if meld > len(view.melds):
            yield f"It scores {worth} points, and your {face.card.name} can then join it."


def _for_adding(view: View, add: Add) -> Iterator[str]:
    meld, worth = view.melds[add.meld - 1], add.face.card.points
    for face in meld.added(add.face, own_seat(view)).additions():
        if face.card in view.hand and face.card != JOKER and face not in meld.additions():
            yield f"It scores {worth} points, and opens the run for your {face.card.name}."
    if add.face.card == JOKER:
        yield f"A joker scores {worth} on the table, and costs {worth} if it is left in your hand."


def _for_swapping(view: View, swap: Swap, plan: Plan) -> Iterator[str]:
    card = swap.card
    if joker_owner(view.melds, swap) == view.seat:
        yield f"You get your joker back, and the {card.name} scores {card.points} for you."
        return
    if view.rules.swap == "swapper":
        yield f"The {card.name} scores {card.points} for you, and you take a rival's joker."
        return
    if card == EVIL_QUEEN:
        yield "A rival scores for the Queen, but you gain a joker and are safe from her."
    if any(isinstance(lay, Meld) and JOKER in cards_of(lay) for lay in plan.layout.lays):
        yield "You gain a joker, and can lay a new meld with it in this turn."
    if card.points < JOKER.points:
        yield f"You gain a joker, and its owner's {JOKER.points} points drop to {card.points}."
    yield f"A rival scores for the {card.name}, but you gain a joker."


def _draw_after(view: View, laid: int) -> int:
    """The room that the hand would have after laying so many cards and discarding."""
    has_meld = view.has_meld[own_seat(view)] or laid > 0
    return draw_count(view.rules, len(view.hand) - laid - 1, has_meld, view.stock_size)
