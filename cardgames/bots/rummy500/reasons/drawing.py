"""Reasons to draw, or to take the pile. The plan is what the expert would do with the pile."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import can_meld, cards_drawn, cards_of, own_seat
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, QUEEN_IN_HAND
from cardgames.engine.rummy500.legal import open_melds, swaps
from cardgames.engine.rummy500.moves import Meld, Swap
from cardgames.engine.rummy500.state import PILE_PENALTY
from cardgames.engine.rummy500.view import View


def for_taking(view: View, plan: Plan) -> Iterator[str]:
    top, lays, gained = view.pile[-1], plan.layout.lays, plan.layout.gained
    own = [lay for lay in lays if view.rules.swap == "swapper" or not isinstance(lay, Swap)]
    scoring = {card for lay in own for card in cards_of(lay)}
    melded = {card for lay in lays if isinstance(lay, Meld) for card in cards_of(lay)}
    if plan.goes_out:
        yield "With the pile you can lay every card but one, and go out."
    if top == EVIL_QUEEN and top in scoring:
        yield f"The {top.name} is on top, and you can lay her for {top.points} points."
    if top == JOKER:
        yield "There is a joker on top, and you can lay the meld that the pile demands."
    if top in melded and top != JOKER:
        yield f"The {top.name} on top makes a meld, and you can lay {gained} points."
    if melded.intersection(view.pile) - set(view.hand):
        yield f"The pile holds cards that give you a meld: you can lay {gained} points."
    if can_meld(view.hand):
        yield "You already hold a meld, so you can take the pile without a penalty."
    yield f"With the pile you can lay a new meld, and {gained} points in all."


def for_drawing(view: View, plan: Plan) -> Iterator[str]:
    cards, drawn = view.hand + view.pile, cards_drawn(view)
    could_swap = view.has_meld[own_seat(view)] and swaps(cards, open_melds(view, own_seat(view)))
    if len(view.hand) == 1 and not drawn:
        yield "There is nothing to draw, so you can discard your last card and go out."
    if not can_meld(cards):
        if could_swap:
            yield "Your hand and the pile make no meld to lay as they stand."
        if drawn > 1:
            yield f"The pile gives you no meld to lay, and a draw brings {drawn} new cards."
        yield f"The pile gives you no meld to lay, so taking it would cost {PILE_PENALTY} points."
    if view.pile[-1] == EVIL_QUEEN and plan.layout.cards >> EVIL_QUEEN & 1:
        yield f"The pile comes with the {EVIL_QUEEN.name}, who could cost you {QUEEN_IN_HAND}."
    if drawn > len(view.pile):
        yield f"A draw brings {drawn} new cards, and the pile only {len(view.pile)}."
    if not view.stock_size:
        yield "The stock is empty, and cards from the pile could be left in your hand."
    if can_meld(view.hand):
        yield "You hold a meld without the pile, which can be left to grow."
    if JOKER in view.hand and not can_meld([card for card in cards if card != JOKER]):
        yield "To meld with the pile you would have to spend a joker."
    if (kept := plan.layout.held - 1) > len(view.hand):
        yield f"The pile gives you a meld, but its best use leaves you holding {kept} cards."
    if can_meld(cards):
        yield "The pile would give you a meld, but a draw looks worth more."
