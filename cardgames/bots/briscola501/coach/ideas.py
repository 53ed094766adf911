"""The ideas of good play that one card follows and another does not, each in a sentence.

An idea is a fact that the player can see. It is offered only for points that it could explain.
"""

from collections.abc import Iterator
from statistics import fmean

from cardgames.bots.briscola501.coach.ledger import Cause, Source
from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.cards import ACE, Card, card_of
from cardgames.engine.briscola501.rules import winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.language import Message, msg

DRAW_TRUMPS = msg("Lead a trump, to make the others use up their trumps.")
LIKELY = 0.5
_LONG_SUIT, _SHORT_SUIT = 4, 2
_LAST_CHOICE = 2
"""After a choice between two cards, no suit is left to choose and no lead to give up."""


def ideas_for(count: Count, best: Card, other: Card, cause: Cause) -> Iterator[Message]:
    """Those that could explain the points from this cause, the most telling first."""
    if cause is Source.THIS_TRICK or cause == best:
        yield from _winning_now(count, best, other)
    elif cause == other or (cause is Source.NEAREST_RIVAL and _feeds_leader(count, best, other)):
        yield from _sparing(count, best, other)
    elif isinstance(cause, Card) or cause in (Source.TRUMPS, Source.SIDE_SUITS):
        trumps = count.view.trumps
        by_trumps = cause.suit == trumps if isinstance(cause, Card) else cause is Source.TRUMPS
        draws = not by_trumps and count.draws_trumps(best) and not count.draws_trumps(other)
        if isinstance(cause, Card):
            if not draws:
                yield from _protecting(count, best, other, cause)
        elif (other.suit == trumps) == by_trumps:
            yield from _holding_up(count, best, other)
            yield from _sparing(count, best, other)
        if by_trumps:
            yield from _using_trumps(count, best, other)
        elif draws:
            yield DRAW_TRUMPS
        yield from _forcing_trumps(count, best, other)
        yield from _placing_the_lead(count, best, other)
        if cause is Source.SIDE_SUITS:
            yield from _keeping_a_low_card(count, best, other)
        if best.suit == other.suit == trumps:
            yield from _sparing(count, best, other)


def _winning_now(count: Count, best: Card, other: Card) -> Iterator[Message]:
    view, chance = count.view, count.chance_to_take(best)
    scores_more = best.points > other.points
    if count.is_sure(best) and (scores_more or not count.is_sure(other)):
        if len(view.trick) == PLAYERS - 1:
            yield msg("You play last, so take the points with the {card}.", card=best)
        else:
            yield msg("Take a sure trick: nobody can beat the {card}.", card=best)
    elif chance >= LIKELY and (scores_more or count.chance_to_take(other) < LIKELY):
        if best.suit != view.trumps and not count.above(best) and not forces_a_trump(count, best):
            yield msg("Play the {card} now, before the others run out of that suit.", card=best)
        else:
            yield msg("Try for the trick now: few cards can beat the {card}.", card=best)
    elif count.heads_trick(best) and not count.heads_trick(other):
        yield msg("The {best} can win this trick, and the {other} cannot.", best=best, other=other)
    elif chance > count.chance_to_take(other):
        yield msg("The {best} is harder to beat than the {other}.", best=best, other=other)
    elif not view.trick and chance and _catch(count, best) > _catch(count, other):
        prize = max(card for card in count.out(best.suit) if card < best)
        yield msg(
            "The others must follow suit, so the {card} may take the {prize}.",
            card=best,
            prize=prize,
        )


def _catch(count: Count, card: Card) -> float:
    """The mean points of the cards that the others might have to play under this lead."""
    return fmean([one.points for one in count.out(card.suit) if one < card] or [0])


def _sparing(count: Count, best: Card, other: Card) -> Iterator[Message]:
    if best.suit != other.suit:
        if not count.view.trick and other.points and not best.points:
            yield msg("Lead a card with no points, and keep the {card} for later.", card=other)
    elif best < other:
        if count.is_sure(best):
            yield msg(
                "The {best} is enough to win. Keep the {card} for another trick.",
                best=best,
                card=other,
            )
        elif count.chance_to_take(best) >= LIKELY:
            yield msg(
                "The {best} should be enough to win. Keep the {card} for another trick.",
                best=best,
                card=other,
            )
        elif count.heads_trick(best):
            yield msg("Play low now, and keep the {card} for later.", card=other)
        else:
            yield msg("Lose this trick cheaply, and keep the {card} for later.", card=other)


def _holding_up(count: Count, best: Card, other: Card) -> Iterator[Message]:
    prizes = [card for card in count.out(other.suit) if card.points and card < other]
    if not prizes or (best.suit == other.suit and best > max(prizes)):
        return
    if other.rank == ACE or not count.above(other):
        yield msg(
            "Hold back the {card}: later it may take the {prize}.", card=other, prize=max(prizes)
        )


def _protecting(count: Count, best: Card, other: Card, card: Card) -> Iterator[Message]:
    view, above = count.view, count.above(card)
    if other.suit == card.suit != best.suit and other < card and above:
        yield msg(
            "Keep the {low} to protect your {card}: play it when a higher card is led.",
            low=other,
            card=card,
        )
    if not view.trick and best.suit == card.suit != other.suit and best < card and above:
        if above == [card_of(ACE, card.suit)]:
            yield msg("Lead the {card} to bring out the Ace of that suit.", card=best)
        else:
            yield msg("Lead the {card} to bring out the high cards of that suit.", card=best)
    may_be_trumped = card.suit != view.trumps and count.out(view.trumps) and count.out(card.suit)
    is_not_yet = may_be_trumped and not forces_a_trump(count, card)
    if not view.trick and other.suit == card.suit != best.suit and is_not_yet:
        yield msg(
            "Lead another suit, so that the others keep their {suit} and cannot trump.",
            suit=card.suit,
        )


def _using_trumps(count: Count, best: Card, other: Card) -> Iterator[Message]:
    view = count.view
    if other.suit == view.trumps != best.suit:
        yield msg("Save your trumps for tricks with more points in them.")
    if view.trumps in (best.suit, other.suit) or not any(c.suit == view.trumps for c in view.hand):
        return
    held, other_held = _held(count, best), _held(count, other)
    if held < other_held and len(count.out(best.suit)) > held * len(count.still_to_play):
        if held == 1:
            yield msg("Play your last card in {suit}, so you can trump that suit.", suit=best.suit)
        elif held == _SHORT_SUIT:
            yield msg("Use up your few {suit}, so you can trump that suit sooner.", suit=best.suit)
    if other_held == 1 < held and count.out(other.suit):
        yield msg("Keep the {card}, so that you need not waste a trump on that suit.", card=other)


def _forcing_trumps(count: Count, best: Card, other: Card) -> Iterator[Message]:
    view = count.view
    if view.trick or best.suit in (view.trumps, other.suit) or not count.out(view.trumps):
        return
    if forces_a_trump(count, other):
        return
    if forces_a_trump(count, best):
        yield msg("An opponent has no {suit}, and may have to use up a trump.", suit=best.suit)
    elif _held(count, best) >= _LONG_SUIT and len(count.out(best.suit)) < len(
        count.out(other.suit)
    ):
        yield msg("Lead your long suit: the others will soon have to use up their trumps on it.")


def _placing_the_lead(count: Count, best: Card, other: Card) -> Iterator[Message]:
    wins, other_wins = (count.chance_to_take(card) >= LIKELY for card in (best, other))
    if other_wins and not wins and count.heads_trick(best):
        yield msg(
            "If someone beats the {card}, they must lead, and you see their card before you play.",
            card=best,
        )
    elif other_wins and not wins:
        yield msg("Let someone else win this trick, so that you need not lead next.")
    if len(count.view.hand) <= _LAST_CHOICE:
        return
    if count.is_sure(best) and not other_wins:
        yield msg("Win this trick, so that you choose the next suit.")
    elif wins and not other_wins:
        yield msg("Try to win this trick, so that you choose the next suit.")


def _keeping_a_low_card(count: Count, best: Card, other: Card) -> Iterator[Message]:
    if len(count.view.hand) <= _LAST_CHOICE:
        return
    loses_more_surely = best.suit == other.suit and len(count.above(other)) > len(count.above(best))
    spare = (
        card for card in count.view.hand if card.suit == other.suit and card not in (best, other)
    )
    is_needed = _is_low(count, other) and not any(_is_low(count, card) for card in spare)
    if is_needed and (loses_more_surely or not _is_low(count, best)):
        yield msg(
            "Keep the {card}: later you can lead it, and let someone else win a cheap trick.",
            card=other,
        )


def forces_a_trump(count: Count, card: Card) -> bool:
    """Whether a rival lacks the suit of this lead, and may have a trump."""
    return any(count.may_trump(rival, card.suit) for rival in count.rivals)


def idea_for_the_match(count: Count, best: Card, other: Card) -> Message | None:
    """Near the target, it matters which of the rivals gets a trick's points."""
    if count.heads_trick(best) or count.still_to_play:
        return None
    if _feeds_leader(count, best, other):
        return msg(
            "This trick goes to the opponent with the higher score, so give away few points."
        )
    if best.points > other.points and not count.heads_trick(other) and not _leader_wins(count):
        return msg(
            "This trick goes to the opponent with the lower score, so let them have the points."
        )
    return None


def _feeds_leader(count: Count, best: Card, other: Card) -> bool:
    """Whether the other card gives more points to a trick that the leading rival is winning."""
    return not count.heads_trick(other) and other.points > best.points and _leader_wins(count)


def _leader_wins(count: Count) -> bool:
    view = count.view
    winner = count.rivals[view.trick.index(winning_card(view.trick, view.trumps)) - len(view.trick)]
    return view.scores[winner] == max(view.scores[rival] for rival in count.rivals)


def _is_low(count: Count, card: Card) -> bool:
    return not card.points and card.suit != count.view.trumps and bool(count.above(card))


def _held(count: Count, card: Card) -> int:
    return sum(one.suit == card.suit for one in count.view.hand)
