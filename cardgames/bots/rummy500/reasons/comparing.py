"""Reasons why one way to play a turn was better than another, for looking back on it."""

from collections.abc import Iterator

from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.sense import feeds_next_player, own_seat, partners, wanted_from
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    Message,
    msg,
    plural,
)


def for_preferring(view: View, better: Plan, played: Plan) -> Iterator[Message]:
    """`played` is the player's move, followed by the best that could be made of it."""
    ours, theirs = better.layout, played.layout
    if better.goes_out and not played.goes_out:
        yield msg("That way you could have gone out in this turn.")
    if theirs.must_meld and not ours.must_meld:
        yield msg("You had taken the pile, and a new meld would have saved the penalty.")
    if ours.gained > theirs.gained > 0:
        yield plural(
            "That way you could lay {count} point in this turn, not {fewer}.",
            "That way you could lay {count} points in this turn, not {fewer}.",
            ours.gained,
            fewer=theirs.gained,
        )
    if theirs.lays and ours.jokers > theirs.jokers and better.discard.card != JOKER:
        yield msg("That way you would have kept a joker in hand for a later meld.")
    if not ours.lays and not theirs.lays:
        yield from _for_another_discard(view, better.discard.card, played.discard.card)


def _for_another_discard(view: View, better: Card, thrown: Card) -> Iterator[Message]:
    if better == EVIL_QUEEN:
        yield msg(
            "You kept the {card}, who costs {points} if you are caught with her.",
            card=better,
            points=better.penalty,
        )
    if thrown == JOKER:
        yield msg("A joker fits any meld, for you or for whoever takes the pile.")
        return
    if feeds_next_player(view, thrown) and not feeds_next_player(view, better):
        yield msg("The {card} gave the next player a meld for taking the pile.", card=thrown)
    if thrown in wanted_from(view, own_seat(view)):
        yield msg("The {card} that you threw fitted a meld on the table.", card=thrown)
    if (company := partners(thrown, view.hand)) and not partners(better, view.hand):
        yield msg(
            "The {card} that you threw went with your {other_card}.",
            card=thrown,
            other_card=company[0],
        )
    if thrown.points > better.points:
        yield plural(
            "You put {count} point in the pile, where {other_points} would have done.",
            "You put {count} points in the pile, where {other_points} would have done.",
            thrown.points,
            other_points=better.points,
        )
