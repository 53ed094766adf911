"""Reasons to draw, or to take the pile. The plan is what the expert would do with the pile."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import can_meld, cards_drawn, cards_of, own_seat
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, QUEEN_IN_HAND
from cardgames.engine.rummy500.legal import open_melds, swaps
from cardgames.engine.rummy500.moves import Meld, Swap
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    Message,
    msg,
    plural,
)


def for_taking(view: View, plan: Plan) -> Iterator[Message]:
    top, lays, gained = view.pile[-1], plan.layout.lays, plan.layout.gained
    own = [lay for lay in lays if view.rules.swap == "swapper" or not isinstance(lay, Swap)]
    scoring = {card for lay in own for card in cards_of(lay)}
    melded = {card for lay in lays if isinstance(lay, Meld) for card in cards_of(lay)}
    if plan.goes_out:
        yield msg("With the pile you can lay every card but one, and go out.")
    if top == EVIL_QUEEN and top in scoring:
        yield plural(
            "The {card} is on top, and you can lay her for {count} point.",
            "The {card} is on top, and you can lay her for {count} points.",
            top.points,
            card=top,
        )
    if top == JOKER:
        yield msg("There is a joker on top, and you can lay the meld that the pile demands.")
    if top in melded and top != JOKER:
        yield plural(
            "The {card} on top makes a meld, and you can lay {count} point.",
            "The {card} on top makes a meld, and you can lay {count} points.",
            gained,
            card=top,
        )
    if melded.intersection(view.pile) - set(view.hand):
        yield plural(
            "The pile holds cards that give you a meld: you can lay {count} point.",
            "The pile holds cards that give you a meld: you can lay {count} points.",
            gained,
        )
    if can_meld(view.hand):
        yield msg("You already hold a meld, so you can take the pile without a penalty.")
    yield plural(
        "With the pile you can lay a new meld, and {count} point in all.",
        "With the pile you can lay a new meld, and {count} points in all.",
        gained,
    )


def for_drawing(view: View, plan: Plan) -> Iterator[Message]:
    cards, drawn = view.hand + view.pile, cards_drawn(view)
    could_swap = view.has_meld[own_seat(view)] and swaps(cards, open_melds(view, own_seat(view)))
    if len(view.hand) == 1 and not drawn:
        yield msg("There is nothing to draw, so you can discard your last card and go out.")
    if not can_meld(cards):
        if could_swap:
            yield msg("Your hand and the pile make no meld to lay as they stand.")
        if drawn > 1:
            yield plural(
                "The pile gives you no meld to lay, and a draw brings {count} new card.",
                "The pile gives you no meld to lay, and a draw brings {count} new cards.",
                drawn,
            )
        yield plural(
            "The pile gives you no meld to lay, so taking it would cost {count} point.",
            "The pile gives you no meld to lay, so taking it would cost {count} points.",
            PILE_PENALTY,
        )
    if view.pile[-1] == EVIL_QUEEN and plan.layout.cards >> EVIL_QUEEN & 1:
        yield msg(
            "The pile comes with the {card}, who could cost you {points}.",
            card=EVIL_QUEEN,
            points=QUEEN_IN_HAND,
        )
    if drawn > len(view.pile):
        yield plural(
            "A draw brings {count} new card, and the pile only {pile_size}.",
            "A draw brings {count} new cards, and the pile only {pile_size}.",
            drawn,
            pile_size=len(view.pile),
        )
    if not view.stock_size:
        yield msg("The stock is empty, and cards from the pile could be left in your hand.")
    if can_meld(view.hand):
        yield msg("You hold a meld without the pile, which can be left to grow.")
    if JOKER in view.hand and not can_meld([card for card in cards if card != JOKER]):
        yield msg("To meld with the pile you would have to spend a joker.")
    if (kept := plan.layout.held - 1) > len(view.hand):
        yield plural(
            "The pile gives you a meld, but its best use leaves you holding {count} card.",
            "The pile gives you a meld, but its best use leaves you holding {count} cards.",
            kept,
        )
    if can_meld(cards):
        yield msg("The pile would give you a meld, but a draw looks worth more.")
