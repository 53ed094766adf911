"""What a card does in this trick: all there is to say for it when another is as good."""

from cardgames.bots.briscola501.coach.ideas import DRAW_TRUMPS, LIKELY, forces_a_trump
from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.rules import playable
from cardgames.engine.briscola501.view import View
from cardgames.language import Message, msg, plural

_FEW_POINTS = 4


def what_it_does(view: View, card: Card) -> Message:
    count = Count(view)
    if not count.heads_trick(card):
        return _losing(count, card)
    if count.is_sure(card):
        return _winning(count, card)
    if count.draws_trumps(card):
        return DRAW_TRUMPS
    if not view.trick and not card.points:
        if forces_a_trump(count, card):
            return msg("The {card} risks no points, and may cost an opponent a trump.", card=card)
        return msg("The {card} is a safe lead: it risks no points.", card=card)
    if count.chance_to_take(card) >= LIKELY:
        return msg("The {card} will probably win this trick.", card=card)
    if not card.points:
        return msg("The {card} is winning so far, and it risks no points.", card=card)
    if card.points <= _FEW_POINTS:
        return plural(
            "The {card} may be beaten, but it risks only {count} point.",
            "The {card} may be beaten, but it risks only {count} points.",
            card.points,
            card=card,
        )
    return msg("The {card} may be beaten, but keeping it should gain you nothing.", card=card)


def _winning(count: Count, card: Card) -> Message:
    if not (stake := sum(one.points for one in (*count.view.trick, card))):
        return msg("The {card} is sure to win this trick, so you lead next.", card=card)
    if count.still_to_play:
        return plural(
            "The {card} is sure to win this trick, and at least {count} point.",
            "The {card} is sure to win this trick, and at least {count} points.",
            stake,
            card=card,
        )
    return plural(
        "You play last, so the {card} wins this trick and {count} point.",
        "You play last, so the {card} wins this trick and {count} points.",
        stake,
        card=card,
    )


def _losing(count: Count, card: Card) -> Message:
    view = count.view
    cards = playable(view.hand, view.trick, view.trumps)
    if any(map(count.heads_trick, cards)):
        return msg("Let this trick go, and keep a higher card for later.")
    if not card.points:
        return msg("You cannot win this trick, and the {card} gives away no points.", card=card)
    if count.is_cheapest(card):
        return msg(
            "You cannot win this trick, and the {card} gives away the fewest points.", card=card
        )
    if count.above(card):
        return msg(
            "You cannot win this trick. You may as well play the {card}: a higher card "
            "could take it later anyway.",
            card=card,
        )
    if card.suit != view.trumps and count.out(view.trumps):
        return msg(
            "You cannot win this trick. You may as well play the {card}: it could be "
            "trumped later anyway.",
            card=card,
        )
    return msg(
        "You cannot win this trick, and keeping the {card} should gain you nothing.", card=card
    )
