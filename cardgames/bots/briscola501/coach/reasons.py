"""Why one move is better than another, in a player's words.

The search says where the points were won, and the reason is an idea that explains a decisive
part of them. Nothing is said of the other hands unless it follows from the count of the cards, and
a guess is worded as one.
"""

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.coach.describing import what_it_does
from cardgames.bots.briscola501.coach.ideas import idea_for_the_match, ideas_for
from cardgames.bots.briscola501.coach.ledger import Cause, Source
from cardgames.bots.briscola501.coach.study import Gap
from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.declaring import is_poor_change
from cardgames.bots.briscola501.endings import MatchOutcome, declared
from cardgames.bots.briscola501.expert.worth import measure
from cardgames.engine.briscola501.cards import COUPLES, Card
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points, undeclared
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import Message, joined, msg, plural

_LEAST_POINTS = 0.5
_DECISIVE = 1.25
"""A part this many times the whole gap decides it beyond the noise, even if another is larger."""

WINS_TOO = msg("That wins the match too.")
DO_BOTH = msg("Declaring or swapping does not end your turn.")
_GAINS = {
    Source.THIS_TRICK: msg("This way you should win more points in this trick."),
    Source.TRUMPS: msg("This way you should win more points with your trumps."),
    Source.SIDE_SUITS: msg("This way you should win more points in later tricks."),
    Source.MARRIAGE: msg("You then have a better chance to declare a marriage."),
    Source.THEIR_MARRIAGES: msg("The others then have less chance to declare a marriage."),
    Source.NEAREST_RIVAL: msg(
        "This way the opponent with the higher score should win fewer points."
    ),
}


def as_good(best: Card, other: Card) -> Message:
    return msg("The {other} is as good as the {best}.", best=best, other=other)


def for_only_card(view: View, card: Card) -> Message:
    if len(view.hand) == 1:
        return msg("It is your last card.")
    if card.suit == view.trick[0].suit:
        return msg("You must follow suit, and this is your only card in {suit}.", suit=card.suit)
    return msg("You have no {suit}, so you must play your only trump.", suit=view.trick[0].suit)


def for_win(view: View, best: Move, hope: MatchOutcome) -> Message:
    if not isinstance(best, Play):
        if declared(view, best).winner is not None:
            return msg("The marriage wins you the match at once.")
        if isinstance(best, Marriage):
            return msg("Declare the marriage first, and you can win the match for certain.")
        return msg("Swap your 7 first, and you can win the match for certain.")
    if hope == MatchOutcome.WON:
        return msg("The {card} wins you the match, whatever the others hold.", card=best.card)
    return msg(
        "The {card} is sure to win the trick. Then your marriage wins the match.",
        card=best.card,
    )


def for_loss(move: Move) -> Message:
    if isinstance(move, Play):
        return msg("The {card} would lose you the match for certain.", card=move.card)
    return msg("If you swapped your 7, you would lose the match for certain.")


def for_declaration(view: View, move: Move) -> Message:
    if isinstance(move, Marriage):
        return msg(
            "The King and Knight of {suit} score {points} points now. You keep both cards.",
            suit=move.suit,
            points=marriage_points(move.suit, view.trumps),
        )
    card = view.face_up
    if is_poor_change(view, move):
        return msg("Swap your 7, or you lose the match for certain.")
    if card in COUPLES[card.suit] and card.suit in undeclared((*view.hand, card), view.marriages):
        return msg(
            "The {card} completes a marriage in trumps, worth {points} points.",
            card=card,
            points=marriage_points(card.suit, view.trumps),
        )
    return plural(
        "Swap your 7 for the {card}, a trump worth {count} point.",
        "Swap your 7 for the {card}, a trump worth {count} points.",
        card.points,
        card=card,
    )


def against(view: View, best: Move, move: Move) -> Message:
    """Where one of the two is a marriage or the change."""
    if is_poor_change(view, move):
        return msg("Your 7 is a stronger trump than the {card}.", card=view.face_up)
    if not isinstance(move, Play):
        return DO_BOTH
    if move.card in COUPLES[move.card.suit] and Marriage(move.card.suit) in view.legal_moves():
        return msg("The {card} would break up a marriage that you can declare now.", card=move.card)
    return for_declaration(view, best)


def for_gap(view: View, best: Card, other: Card, gap: Gap) -> Message:
    """The match is spoken of only where the points alone would not choose the same card."""
    largest, *rest = sorted(gap.parts, key=gap.parts.__getitem__, reverse=True)
    count = Count(view)
    if measure(view) is Measure.CHANCE and not _comes_from_points(gap, largest):
        seen = idea_for_the_match(count, best, other) or what_it_does(view, best)
        return joined([seen, _for_the_match(best, gap)], " ")
    decisive = [cause for cause in rest if gap.parts[cause] >= _DECISIVE * gap.points > 0]
    for cause in (largest, *decisive):
        if plain := _for_plain_cause(count, other, cause):
            # "The King would give away points" alone would argue for a card with none.
            is_dear = not (count.heads_trick(best) or count.is_cheapest(best))
            return joined([what_it_does(view, best), plain], " ") if is_dear else plain
        if idea := next(ideas_for(count, best, other, cause), None):
            return joined([idea, _gain(best, other, cause)], " ")
    rated = msg("The computer rates the {card} lower.", card=other)
    return joined([what_it_does(view, best), rated], " ")


def _comes_from_points(gap: Gap, cause: Cause) -> bool:
    """Whether the match is served by points, rather than by who gets them, and when."""
    return cause is not Source.NEAREST_RIVAL and min(gap.points, gap.parts[cause]) > _LEAST_POINTS


def _for_the_match(best: Card, gap: Gap) -> Message:
    if gap.wins >= max(gap.size / 2, -gap.loses):
        return msg("The {card} gives you a better chance to win the match in this deal.", card=best)
    if -gap.loses >= gap.size / 2:
        return msg(
            "An opponent could win the match in this deal. The {card} is more likely to stop them.",
            card=best,
        )
    return msg("The {card} gives you a better chance of winning the match.", card=best)


def _for_plain_cause(count: Count, other: Card, cause: Cause) -> Message | None:
    """Where one sentence tells both what to see and what is at stake."""
    view = count.view
    if cause == other:
        return _danger_to(count, other)
    is_needed = other in COUPLES[other.suit] and other.suit in undeclared(view.hand, view.marriages)
    if cause is Source.MARRIAGE and is_needed:
        return msg("Keep the {card}: you need it to declare your marriage.", card=other)
    return None


def _danger_to(count: Count, card: Card) -> Message | None:
    view = count.view
    if not count.heads_trick(card):
        return plural(
            "The {card} cannot win this trick, and would give away {count} point.",
            "The {card} cannot win this trick, and would give away {count} points.",
            card.points,
            card=card,
        )
    led = (*view.trick, card)[0].suit
    for rival in count.still_to_play if card.suit != view.trumps else ():
        if count.may_trump(rival, led):
            if rival == count.rivals[0]:
                return msg(
                    "The next player has no {suit}, so your {card} could be trumped.",
                    suit=led,
                    card=card,
                )
            return msg(
                "The last player in this trick has no {suit}, so your {card} could be trumped.",
                suit=led,
                card=card,
            )
    for higher in reversed(count.above(card)):
        if any(count.chance_of_none(rival, [higher]) < 1 for rival in count.still_to_play):
            return msg(
                "Keep the {card} for now: the {higher} has not been played, and could take it.",
                higher=higher,
                card=card,
            )
    if card.suit == view.trumps or not count.out(view.trumps) or not count.still_to_play:
        return None
    return msg("Your {card} could be trumped now. It should be safer later.", card=card)


def _gain(best: Card, other: Card, cause: Cause) -> Message:
    if cause == best:
        return msg("Later the {card} is less likely to score.", card=best)
    if cause == other:
        return msg("The card that you keep is more likely to score later.")
    if isinstance(cause, Card):
        return msg("This way your {card} is more likely to score.", card=cause)
    return _GAINS[cause]
