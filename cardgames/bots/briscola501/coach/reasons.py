"""Why one move is better than another, in a player's words.

The search says where the points were won, and the largest part is the reason. Nothing is said of
the other hands unless it follows from the count of the cards, and a guess is worded as one.
"""

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.coach.ledger import Cause, Source
from cardgames.bots.briscola501.coach.study import Gap
from cardgames.bots.briscola501.counting import Count
from cardgames.bots.briscola501.declaring import is_poor_change
from cardgames.bots.briscola501.endings import MatchOutcome, declared
from cardgames.bots.briscola501.expert.worth import measure
from cardgames.engine.briscola501.cards import ACE, COUPLES, Card, card_of
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points, undeclared
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import Message, joined, msg, plural

WINS_TOO = msg("That wins the match too.")
DO_BOTH = msg("You can make both declarations in this turn, in either order.")


def as_good(best: Card, other: Card) -> Message:
    return msg("The {other} is as good as the {best}.", best=best, other=other)


def for_only_card(view: View, card: Card) -> Message:
    if len(view.hand) == 1:
        return msg("It is your last card.")
    if card.suit == view.trick[0].suit:
        return msg("You must follow {suit}, and you hold no other.", suit=card.suit)
    return msg("You have no {suit}, so you must play your only trump.", suit=view.trick[0].suit)


def for_win(view: View, best: Move, hope: MatchOutcome) -> Message:
    if not isinstance(best, Play):
        if declared(view, best).winner is not None:
            return msg("The marriage wins you the match at once.")
        if isinstance(best, Marriage):
            return msg("Declare the marriage first, and you can win the match for certain.")
        return msg("Change your 7 first, and you can win the match for certain.")
    if hope == MatchOutcome.WON:
        return msg("The {card} wins you the match, whatever the others hold.", card=best.card)
    return msg(
        "The {card} is sure to take the trick, and then your marriage wins the match.",
        card=best.card,
    )


def for_loss(move: Move) -> Message:
    if isinstance(move, Play):
        return msg("The {card} would lose you the match for certain.", card=move.card)
    return msg("After the change, you would lose the match for certain.")


def for_declaration(view: View, move: Move) -> Message:
    if isinstance(move, Marriage):
        return msg(
            "The King and Knight of {suit} score {points} at once, and you keep both cards.",
            suit=move.suit,
            points=marriage_points(move.suit, view.trumps),
        )
    card = view.face_up
    if is_poor_change(view, move):
        return msg("Only a change of your 7 keeps the match alive.")
    if card in COUPLES[card.suit] and card.suit in undeclared((*view.hand, card), view.marriages):
        return msg("The {card} completes a marriage in trumps, worth 40 points.", card=card)
    return plural(
        "Your 7 buys the {card}, a trump worth {count} point.",
        "Your 7 buys the {card}, a trump worth {count} points.",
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
    cause = max(gap.parts, key=gap.parts.__getitem__)
    if measure(view) is Measure.POINTS:
        return _for_cause(Count(view), best, other, cause)
    if gap.wins >= max(gap.size / 2, -gap.loses) and not _comes_from_points(gap, cause):
        return msg(
            "The {best} is likelier than the {other} to win you the match in this deal.",
            best=best,
            other=other,
        )
    if -gap.loses >= gap.size / 2 and not _comes_from_points(gap, cause):
        return msg(
            "The {best} is likelier than the {other} to stop a rival winning the match now.",
            best=best,
            other=other,
        )
    lead = msg("The {best} gives you a better chance of winning the match.", best=best)
    if not _comes_from_points(gap, cause):
        return lead
    return joined([lead, _for_cause(Count(view), best, other, cause)], " ")


def _comes_from_points(gap: Gap, cause: Cause) -> bool:
    """Whether the match is served by points, rather than by who gets them, and when."""
    return cause is not Source.NEAREST_RIVAL and min(gap.points, gap.parts[cause]) > 0.5


def _for_cause(count: Count, best: Card, other: Card, cause: Cause) -> Message:
    view = count.view
    if cause == best:
        return _for_cashing(count, best)
    if cause == other:
        return _for_holding_back(count, other)
    if isinstance(cause, Card):
        return _for_helping(count, best, other, cause)
    if cause is Source.THIS_TRICK:
        return _for_this_trick(count, best, other)
    if cause is Source.TRUMPS:
        return _for_trumps(count, best, other)
    if cause is Source.SIDE_SUITS:
        return _for_side_suits(count, best, other)
    if cause is Source.MARRIAGE:
        if other in COUPLES[other.suit] and other.suit in undeclared(view.hand, view.marriages):
            return msg("Keep the {card}, or you break up your marriage.", card=other)
        return msg("The {card} gives you a better chance to declare a marriage.", card=best)
    if cause is Source.THEIR_MARRIAGES:
        return msg("The {card} gives the others less chance to declare a marriage.", card=best)
    return msg("The {card} should keep more points from your strongest rival.", card=best)


def _for_cashing(count: Count, card: Card) -> Message:
    if count.is_sure(card):
        return msg("The {card} is sure to get home now, and later it may not.", card=card)
    return msg("The {card} is likelier to get home now than later.", card=card)


def _for_holding_back(count: Count, card: Card) -> Message:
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
                "The player before you has no {suit}, so your {card} could be trumped.",
                suit=led,
                card=card,
            )
    for higher in reversed(count.above(card)):
        if any(count.chance_of_none(rival, [higher]) < 1 for rival in count.still_to_play):
            return msg(
                "The {higher} is still out, and could catch your {card}.", higher=higher, card=card
            )
    if card.suit == view.trumps or not count.out(view.trumps) or not count.still_to_play:
        return msg("The {card} is likelier to get home later than now.", card=card)
    return msg("The {card} could be trumped now, and is likelier to get home later.", card=card)


def _for_helping(count: Count, best: Card, other: Card, card: Card) -> Message:
    view, ace = count.view, card_of(ACE, card.suit)
    if other.suit == card.suit != best.suit and other < card and count.above(card):
        return msg("Keep the {other} to guard your {card}.", other=other, card=card)
    if not view.trick and best.suit == card.suit and card.rank == 3 and ace in count.unseen:
        return msg(
            "The {best} may draw out the Ace, so that your {card} gets home.", best=best, card=card
        )
    if card.suit != view.trumps and _draws_trumps(count, best, other):
        return msg(
            "The {best} draws trumps, so your {card} is likelier to get home.", best=best, card=card
        )
    return msg(
        "Your {card} is likelier to get home after the {best} than after the {other}.",
        card=card,
        best=best,
        other=other,
    )


def _for_this_trick(count: Count, best: Card, other: Card) -> Message:
    if count.is_sure(best) and not count.heads_trick(other):
        return msg(
            "The {best} takes this trick and its points, and the {other} would not.",
            best=best,
            other=other,
        )
    return msg(
        "The {best} should catch more points in this trick than the {other}.",
        best=best,
        other=other,
    )


def _draws_trumps(count: Count, best: Card, other: Card) -> bool:
    return count.draws_trumps(best) and not count.draws_trumps(other)


def _for_side_suits(count: Count, best: Card, other: Card) -> Message:
    if _draws_trumps(count, best, other):
        return msg(
            "The {card} draws trumps, so your plain suits should catch more points.", card=best
        )
    return msg(
        "Your plain suits should catch more points after the {best} than after the {other}.",
        best=best,
        other=other,
    )


def _for_trumps(count: Count, best: Card, other: Card) -> Message:
    view = count.view
    if other.suit == view.trumps and (best.suit != view.trumps or best < other):
        return msg("Keep the {card}: your trumps should catch more points later.", card=other)
    is_last = sum(card.suit == best.suit for card in view.hand) == 1
    if (
        best.suit != view.trumps
        and is_last
        and len(count.out(best.suit)) > len(count.still_to_play)
    ):
        return msg(
            "The {card} is your last card in {suit}, which frees you to trump that suit.",
            card=best,
            suit=best.suit,
        )
    return msg(
        "Your trumps should catch more points after the {best} than after the {other}.",
        best=best,
        other=other,
    )
