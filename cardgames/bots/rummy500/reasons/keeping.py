"""Why one card is better kept, or thrown, than another."""

from collections.abc import Iterator

from cardgames.bots.rummy500.masks import beside, mask_of
from cardgames.bots.rummy500.plans import Plan
from cardgames.bots.rummy500.positions import Positions
from cardgames.bots.rummy500.reasons.causes import LEAST_SHARE, Cause, Reason, edges_after, without
from cardgames.bots.rummy500.sense import (
    cards_of,
    completes_meld,
    feeds_next_player,
    next_seat,
    partners,
    rivals,
)
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, PACK, Card
from cardgames.engine.rummy500.view import View
from cardgames.language import msg, plural

QUEEN_IN_HAND = msg(
    "The {card} costs {points} if the round ends with her in your hand.",
    card=EVIL_QUEEN,
    points=EVIL_QUEEN.penalty,
)

_TABLE = ("fits", "swaps", "own_swaps", "run_ends")
_COMPANY = ("hand", "pile", "next_known", "later_known", "next_thrown")


def kept_by(plan: Plan) -> list[Card]:
    real = [card for card in PACK[:JOKER] if plan.layout.cards >> card & 1]
    hand = real + [JOKER] * plan.layout.jokers
    hand.remove(plan.discard.card)
    return hand


def for_keeping(
    view: View, at: Positions, card: Card, better: Plan, worse: Plan
) -> Iterator[Cause]:
    """For a real card that the better plan keeps, and the worse one throws or lays."""
    hand, is_thrown = kept_by(better), card == worse.discard.card
    if is_thrown and (at.fits[0] | at.swaps[0]) >> card & 1:
        said = msg("Keep the {card}: it fits a meld on the table.", card=card)
        yield Cause(Reason(said), without(1 << card, *_TABLE))
    elif is_thrown and (step := int(at.run_ends[0]) & beside(1 << card)):
        said = msg("Keep the {card}: it is one card short of a run on the table.", card=card)
        yield Cause(Reason(said), without(step, *_TABLE))
    laid_too = {each for lay in worse.layout.lays for each in cards_of(lay)}
    if company := [other for other in partners(card, hand) if other not in laid_too]:
        nearest = max(company, key=lambda other: completes_meld(other, hand))
        said = msg(
            "Keep the {card}: it goes with your {other_card}.", card=card, other_card=nearest
        )
        yield Cause(Reason(said), without(mask_of(company), "hand"))
    piled = partners(card, view.pile)
    known = partners(card, [each for seat in rivals(view) for each in view.known[seat]])
    if is_thrown and feeds_next_player(view, card):
        said = msg("Keep the {card}: it would give the next player a meld.", card=card)
        yield Cause(Reason(said), without(mask_of(piled + known), "pile", "next_known"))
        return
    if piled:
        if completes_meld(card, (*hand, *view.pile)) and not completes_meld(card, hand):
            said = msg("Keep the {card}: with the pile it would give you a meld.", card=card)
        else:
            said = msg("Keep the {card}: it goes with a card in the pile.", card=card)
        yield Cause(Reason(said), without(mask_of(piled), "pile"))
    if known and is_thrown:
        said = msg("Keep the {card}: it goes with a card that a rival picked up.", card=card)
        yield Cause(Reason(said), without(mask_of(known), "next_known", "later_known"))


def for_throwing(view: View, at: Positions, better: Plan, worse: Plan) -> Iterator[Cause]:
    """Where the two plans differ in their discard."""
    card, other = better.discard.card, worse.discard.card
    hand = kept_by(better)
    if completes_meld(card, (*hand, *view.pile)):
        said = msg("If the pile comes round, you can take the {card} back in a meld.", card=card)
        company = mask_of(partners(card, (*hand, *view.pile))) & ~(1 << other)
        yield Cause(Reason(said), without(company, "hand", "pile"))
    else:
        if piled := partners(card, view.pile):
            said = msg(
                "The {card} goes with a card in the pile, which you may take later.", card=card
            )
            yield Cause(Reason(said), without(mask_of(piled), "pile"))
        if held := [each for each in partners(card, hand) if each != other]:
            said = msg(
                "The {card} may come back with the pile, to join your {other_card}.",
                card=card,
                other_card=held[0],
            )
            yield Cause(Reason(said), without(mask_of(held), "hand"))
    if alike := partners(card, view.discarded[next_seat(view)]):
        said = msg("The next player has thrown a card that goes with the {card}.", card=card)
        yield Cause(Reason(said), without(mask_of(alike), "next_thrown"))
    if other in hand and card in kept_by(worse) and better.layout.lays == worse.layout.lays:
        yield from _for_the_cards_alone(at, card, other, better.outlook.edge - worse.outlook.edge)


def _for_the_cards_alone(at: Positions, card: Card, other: Card, gap: float) -> Iterator[Cause]:
    """What is left of the gap when neither card has any company is down to the cards themselves."""
    both = mask_of([card, other])
    company = mask_of(partners(card, PACK) + partners(other, PACK)) & ~both

    def alone(rows: Positions) -> Positions:
        return without(company | both, *_TABLE)(without(company, *_COMPANY)(rows))

    if reason := _for_its_value(card, other):
        hidden = 0 if {card, other} & {JOKER, EVIL_QUEEN} else company
        ((better, worse),) = edges_after(alone(at), [without(hidden, "unseen")])
        yield Cause(reason, better - worse)
        # That is a rough figure, so where nothing else counts their points are the reason still.
        yield Cause(reason, LEAST_SHARE * gap)


def _for_its_value(card: Card, other: Card) -> Reason | None:
    if card == EVIL_QUEEN:
        return Reason(QUEEN_IN_HAND)
    if other == JOKER:
        return Reason(msg("A joker fits any meld, for you or for whoever takes the pile."))
    if other.points > card.points:
        return Reason(
            plural(
                "Keep the {card}: it is worth {count} point to whoever lays it.",
                "Keep the {card}: it is worth {count} points to whoever lays it.",
                other.points,
                card=other,
            )
        )
    if card.penalty > other.penalty:
        return Reason(
            msg(
                "Left in hand, the {card} costs {points}, and the {other_card} {other_points}.",
                card=card,
                points=card.penalty,
                other_card=other,
                other_points=other.penalty,
            )
        )
    return None
