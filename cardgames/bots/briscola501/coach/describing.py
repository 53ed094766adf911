"""What a card does in this trick: all there is to say for it when another is as good."""

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.expert.worth import measure
from cardgames.engine.briscola501.cards import Card
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.rules import playable
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import Message, msg, plural

_LIKELY = 0.5


def what_it_does(view: View, card: Card) -> Message:
    count = Count(view)
    if not count.heads_trick(card):
        return _losing(count, card)
    if count.is_sure(card):
        return _winning(count, card)
    if count.draws_trumps(card):
        return msg("The {card} draws trumps from the others.", card=card)
    if not view.trick and not card.points:
        if any(count.may_trump(rival, card.suit) for rival in count.rivals):
            return msg("The {card} risks no points, and may cost a rival a trump.", card=card)
        return msg("The {card} is a safe lead: it risks no points.", card=card)
    if (chance := count.chance_to_take(card)) < _LIKELY:
        return msg("The {card} is unlikely to win, but keeping it should gain nothing.", card=card)
    return msg(
        "The chance that nobody can beat the {card} is about {chance}%.",
        card=card,
        chance=min(5 * round(20 * chance), 95),
    )


def why_as_good(view: View, best: Card, other: Move) -> Message | None:
    """Where the other gives away more points, and yet costs no more in the end."""
    if not isinstance(other, Play) or measure(view) is not Measure.POINTS:
        return None
    if other.card.points <= best.points or any(map(Count(view).heads_trick, (best, other.card))):
        return None
    return msg("The {card} is unlikely to score later anyway.", card=other.card)


def _winning(count: Count, card: Card) -> Message:
    if not (stake := sum(one.points for one in (*count.view.trick, card))):
        return msg("The {card} is sure to take this trick, so you lead next.", card=card)
    return plural(
        "The {card} is sure to take this trick, and banks {count} point.",
        "The {card} is sure to take this trick, and banks {count} points.",
        stake,
        card=card,
    )


def _losing(count: Count, card: Card) -> Message:
    view = count.view
    cards = playable(view.hand, view.trick, view.trumps)
    if winners := [other for other in cards if count.heads_trick(other)]:
        return msg("It lets this trick go, and keeps your {card} for later.", card=min(winners))
    if not card.points:
        return msg("You cannot win this trick, and the {card} gives nothing away.", card=card)
    if card.points == min(other.points for other in cards):
        return msg("You cannot win this trick, and the {card} gives away least.", card=card)
    return msg("You cannot win this trick, and keeping the {card} should gain nothing.", card=card)
