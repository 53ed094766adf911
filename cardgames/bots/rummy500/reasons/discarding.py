"""Reasons to discard one card and keep the others."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from cardgames.bots.rummy500.sense import (
    completes_meld,
    completing,
    feeds_next_player,
    outs,
    own_seat,
    partners,
    points,
    rivals,
    wanted_from,
    wanted_on_table,
)
from cardgames.engine.cards import without
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.moves import Add, Meld, Swap
from cardgames.engine.rummy500.view import View
from cardgames.language import (
    Message,
    msg,
    plural,
)


def for_discarding(view: View, card: Card) -> Iterator[Message]:
    kept = without(view.hand, card)
    if not kept:
        yield from _for_going_out(view)
    if card == EVIL_QUEEN:
        yield msg(
            "The {card} costs {points} if the round ends with her in your hand.",
            card=card,
            points=card.penalty,
        )
    if not view.stock_size and view.rules.empty_stock == "end-round":
        yield msg(
            "The round ends with this turn, and this card would cost you {points}.",
            points=card.penalty,
        )
    yield from _for_holding_back(view, kept)
    if card != JOKER:
        yield from _for_letting_go(view, card, kept)


def _for_going_out(view: View) -> Iterator[Message]:
    if any(EVIL_QUEEN in view.known[seat] for seat in rivals(view)):
        yield msg("You go out, and catch a rival who picked up the {card}.", card=EVIL_QUEEN)
    held = sum(view.hand_sizes) - 1
    if held > 1:
        yield plural(
            "You go out, and {count} card in other hands counts against its holder.",
            "You go out, and {count} cards in other hands count against their holders.",
            held,
        )
    yield msg("This is your last card, so you go out.")


def _for_holding_back(view: View, kept: Sequence[Card]) -> Iterator[Message]:
    """A player who is told to discard will wonder most about what could still be laid."""
    moves = view.legal_moves()
    if any(isinstance(move, Meld) for move in moves) and threes(kept) and not view.must_meld:
        yield msg("Keep your meld for now: it lets you take the pile later with no penalty.")
    for move in moves:
        match move:
            case Add(face=face) if face.card == JOKER and JOKER in kept:
                yield msg("Keep your joker for now: it can complete a new meld later.")
            case Add(face=face) if face.card in kept and partners(face.card, kept):
                yield msg(
                    "Hold the {card} back: it may yet make a new meld in your hand.", card=face.card
                )
            case Add(face=face) if face.card in kept:
                yield msg(
                    "The {card} fits the table, but there is more to gain by waiting.",
                    card=face.card,
                )
            case Swap(card=card) if card in kept:
                yield msg("The {card} could fetch a joker, but that can wait.", card=card)


def _for_letting_go(view: View, card: Card, kept: Sequence[Card]) -> Iterator[Message]:
    mine = (*kept, *view.pile)
    stranger_to_pile = view.pile and not partners(card, view.pile)
    unseen, wanted = set(view.unseen()), wanted_on_table(view.melds)
    if completes_meld(card, mine):
        yield msg("If the pile comes round to you, you can take this card back in a meld.")
    others = [other for other in kept if other != JOKER]
    if not view.stock_size and others and all(card.penalty > other.penalty for other in others):
        yield msg(
            "The stock is empty, and this card would cost you {points} at the end.",
            points=card.penalty,
        )
    if not feeds_next_player(view, card):
        for other in others:
            if feeds_next_player(view, other):
                yield msg("Keep the {card}: it would give the next player a meld.", card=other)
    in_play = {*unseen, *mine, *(held for seat in rivals(view) for held in view.known[seat])}
    if card not in wanted and not completes_meld(card, in_play):
        yield msg("Too many of its partners are on the table: it needs a joker to make a meld.")
    if not view.has_meld[own_seat(view)] and card not in wanted:
        for other in others:
            if other in wanted_from(view, own_seat(view)):
                yield msg("Keep the {card}: it fits the table once you have a meld.", card=other)
    if not partners(card, kept):
        pairs = [pair for pair in combinations(others, 2) if completing(*pair) & unseen]
        if pairs and view.stock_size:
            one, other = max(pairs, key=points)
            yield msg(
                "It has no partner, unlike your {card} and {other_card}.",
                card=one,
                other_card=other,
            )
        if stranger_to_pile:
            yield msg("It has no partner in your hand, and none in the pile.")
        yield msg("No other card in your hand has its rank, or is close to it in its suit.")
    chances = {held: len(outs(held, view.hand) & unseen) for held in (card, *others)}
    if view.stock_size and chances[card] == min(chances.values()) < max(chances.values()):
        yield msg("None of your cards has fewer chances of being drawn into a meld.")
    if stranger_to_pile:
        yield msg("It goes with nothing in the pile, so it does little to build a meld there.")
    if card.points == min(other.points for other in view.hand):
        yield plural(
            "At {count} point, it gives away as little as any card that you hold.",
            "At {count} points, it gives away as little as any card that you hold.",
            card.points,
        )
    if card.penalty == max(other.penalty for other in view.hand):
        yield plural(
            "At {count} point, no card would cost you more if a rival went out.",
            "At {count} points, no card would cost you more if a rival went out.",
            card.penalty,
        )
    if not view.pile and not feeds_next_player(view, card):
        yield msg("It starts a new pile, so a rival who wants it gets little else with it.")
