"""Reasons why one way to play a turn was better than another, for looking back on it."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import feeds_next_player, own_seat, partners, wanted_from
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.view import View


def for_preferring(view: View, better: Plan, played: Plan) -> Iterator[str]:
    """`played` is the player's move, followed by the best that could be made of it."""
    ours, theirs = better.layout, played.layout
    if better.goes_out and not played.goes_out:
        yield "That way you could have gone out in this turn."
    if theirs.must_meld and not ours.must_meld:
        yield "You had taken the pile, and a new meld would have saved the penalty."
    if ours.gained > theirs.gained > 0:
        yield f"That way you could lay {ours.gained} points in this turn, not {theirs.gained}."
    if theirs.lays and ours.jokers > theirs.jokers and better.discard.card != JOKER:
        yield "That way you would have kept a joker in hand for a later meld."
    if not ours.lays and not theirs.lays:
        yield from _for_another_discard(view, better.discard.card, played.discard.card)


def _for_another_discard(view: View, better: Card, thrown: Card) -> Iterator[str]:
    if better == EVIL_QUEEN:
        yield f"You kept the {better.name}, who costs {better.penalty} if you are caught with her."
    if thrown == JOKER:
        yield "A joker fits any meld, for you or for whoever takes the pile."
        return
    if feeds_next_player(view, thrown) and not feeds_next_player(view, better):
        yield f"The {thrown.name} gave the next player a meld for taking the pile."
    if thrown in wanted_from(view, own_seat(view)):
        yield f"The {thrown.name} that you threw fitted a meld on the table."
    if (company := partners(thrown, view.hand)) and not partners(better, view.hand):
        yield f"The {thrown.name} that you threw went with your {company[0].name}."
    if thrown.points > better.points:
        yield f"You put {thrown.points} points in the pile, where {better.points} would have done."
