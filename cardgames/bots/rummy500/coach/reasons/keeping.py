"""Why one card is better kept, or thrown, than another."""

from collections.abc import Iterator

from cardgames.bots.rummy500.card_sense import cards_of, completes_meld, feeds_next_player, partners
from cardgames.bots.rummy500.coach.reasons.causes import Cause, Reason
from cardgames.bots.rummy500.coach.reasons.likeness import Likeness
from cardgames.bots.rummy500.expert.plans import Plan
from cardgames.bots.rummy500.expert.positions import Positions
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, PACK, Card
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, msg, plural

QUEEN_IN_HAND = msg(
    "You lose {points} points if the round ends with the {card} in your hand.",
    card=EVIL_QUEEN,
    points=EVIL_QUEEN.penalty,
)

_PLAIN_QUEEN, _DEAREST_ELSE = 10, 25


def kept_by(plan: Plan) -> list[Card]:
    real = [card for card in PACK[:JOKER] if plan.layout.cards >> card & 1]
    hand = real + [JOKER] * plan.layout.jokers
    hand.remove(plan.discard.card)
    return hand


def laid_by(plan: Plan) -> set[Card]:
    return {card for lay in plan.layout.lays for card in cards_of(lay)}


def goes_with_nothing(card: Card) -> Message:
    return msg("The {card} goes with no other card in your hand.", card=card)


def worth_little(card: Card) -> Message:
    return plural(
        "If an opponent picks up the {card}, it is worth only {count} point.",
        "If an opponent picks up the {card}, it is worth only {count} points.",
        card.points,
        card=card,
    )


def _costs_more(card: Card, other: Card) -> Message:
    return msg(
        "Left in your hand, the {card} loses you {points} points more than the {other_card}.",
        card=card,
        points=card.penalty - other.penalty,
        other_card=other,
    )


def for_keeping(
    view: View, at: Positions, card: Card, better: Plan, worse: Plan
) -> Iterator[Cause]:
    """For a real card that the better plan keeps, and the worse one throws or lays."""
    hand, thrown = kept_by(better), better.discard.card
    like = Likeness(view, at, card, [other for other in (*hand, thrown) if other != card])
    has = like.traits
    if company := [other for other in partners(card, hand) if other not in laid_by(worse)]:
        nearest = max(company, key=lambda other: completes_meld(other, hand))
        said = msg(
            "Keep the {card}: it goes with your {other_card}.", card=card, other_card=nearest
        )
        is_alone = card == worse.discard.card and thrown != JOKER and not partners(thrown, hand)
        reason = Reason(goes_with_nothing(thrown), said) if is_alone else Reason(said)
        yield Cause(reason, like.but(in_hand=0))
    if has.in_pile:
        if completes_meld(card, (*hand, *view.pile)) and not completes_meld(card, hand):
            said = msg("Keep the {card}: with the pile it would give you a meld.", card=card)
        else:
            said = msg("Keep the {card}: it goes with a card in the pile.", card=card)
        if not (card == worse.discard.card and feeds_next_player(view, card)):
            yield Cause(Reason(said), like.but(in_pile=0))
    if card == worse.discard.card:
        yield from _against_throwing(view, like, thrown)


def _against_throwing(view: View, like: Likeness, thrown: Card) -> Iterator[Cause]:
    card, has = like.card, like.traits
    if has.fits:
        said = msg("Keep the {card}: it can be added to a meld on the table.", card=card)
        yield Cause(Reason(said), like.but(fits=False))
    if has.near_a_run:
        said = msg(
            "Keep the {card}: you can add it to a run on the table, if that run grows by a card.",
            card=card,
        )
        yield Cause(Reason(said), like.but(near_a_run=False))
    if feeds_next_player(view, card):
        said = msg(
            "The {card} is a riskier discard: the next player could make a meld with it.", card=card
        )
        yield Cause(Reason(said), like.but(feeds_next=False), is_grave=True)
    elif has.with_rivals:
        said = msg(
            "The {card} is a riskier discard: an opponent picked up a card that goes with it.",
            card=card,
        )
        yield Cause(Reason(said), like.but(with_rivals=0))
    if thrown != JOKER and has.unseen > (fewer := len(partners(thrown, view.unseen()))):
        said = msg(
            "Keep the {card}: it is more likely than the {other_card} to find cards for a meld.",
            card=card,
            other_card=thrown,
        )
        yield Cause(Reason(said), like.but(unseen=fewer))
    if card.points > thrown.points:
        said = plural(
            "The {card} is a riskier discard: an opponent could pick it up and score "
            "{count} point.",
            "The {card} is a riskier discard: an opponent could pick it up and score "
            "{count} points.",
            card.points,
            card=card,
        )
        plainer = _PLAIN_QUEEN if card == EVIL_QUEEN else thrown.penalty
        yield Cause(Reason(said), like.but(penalty=plainer))
    elif card.penalty < thrown.penalty and thrown != EVIL_QUEEN:
        said = _costs_more(thrown, card)
        yield Cause(Reason(said), like.but(penalty=thrown.penalty))


def for_throwing(view: View, at: Positions, better: Plan, worse: Plan) -> Iterator[Cause]:
    """Where the two plans differ in their discard."""
    card, other, hand = better.discard.card, worse.discard.card, kept_by(better)
    each_keeps_the_other = other in hand and card in kept_by(worse)
    if each_keeps_the_other and other == JOKER:
        said = msg("Keep the joker: it can stand for any card in a meld.")
        yield Cause(Reason(said), better.outlook.edge - worse.outlook.edge, is_grave=True)
    if card == JOKER:
        return
    like = Likeness(view, at, card, hand)
    yield from _for_its_company(like, other)
    if each_keeps_the_other and card == EVIL_QUEEN:
        yield Cause(Reason(QUEEN_IN_HAND), like.but(penalty=_PLAIN_QUEEN), is_grave=True)
    elif each_keeps_the_other and card.penalty > other.penalty:
        said = _costs_more(card, other)
        yield Cause(Reason(said), like.but(penalty=other.penalty))
    elif each_keeps_the_other and card.points < other.points:
        yield Cause(Reason(worth_little(card)), like.but(penalty=min(other.penalty, _DEAREST_ELSE)))


def _for_its_company(like: Likeness, other: Card) -> Iterator[Cause]:
    card, has = like.card, like.traits
    if has.melds_with_pile:
        said = msg(
            "If you take the pile later, you get the {card} back and can lay a meld.", card=card
        )
        yield Cause(Reason(said), like.but(melds_with_pile=False))
    if has.in_pile:
        said = msg(
            "The pile has a card that goes with the {card}. If you take the pile later, "
            "you get both cards.",
            card=card,
        )
        yield Cause(Reason(said), like.but(in_pile=0))
    if held := sorted(partners(card, like.others), key=lambda each: each == other):
        said = msg(
            "The {card} goes with your {other_card}, but it is not lost: you may get it "
            "back with the pile.",
            card=card,
            other_card=held[0],
        )
        yield Cause(Reason(said), like.but(in_hand=0))
    if has.thrown_by_next:
        said = msg(
            "The next player may not want the {card}: they discarded a similar card.",
            card=card,
        )
        yield Cause(Reason(said), like.but(thrown_by_next=False))
    if has.with_rivals:
        said = msg(
            "The {card} is harder to use: an opponent picked up a card that goes with it.",
            card=card,
        )
        yield Cause(Reason(said), like.but(with_rivals=0))
