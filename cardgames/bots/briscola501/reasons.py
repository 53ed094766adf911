"""Why a move is good, in a player's words.

Each generator yields the remarks that hold, the most telling first. Nothing is said of the other
hands unless it follows from the count of the cards, and a guess is worded as one.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.cards import ACE, COUPLES, SEVENS, Card, Suit, card_of, rank_term
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points, playable, undeclared, winning_card
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import (
    Message,
    msg,
    plural,
)

# Translators: in this file's reasons, "it" is the card or move that the coach suggests.
NO_PLAIN_REASON = msg("No simple rule decides this: it did best over many guesses at the hands.")

_NEXT, _BEFORE = range(2)
_BIG = 10
"""The points of a Three. With the Ace, it is what a deal is fought over."""


def reason(view: View, move: Move) -> Message:
    """One true sentence in favour of any legal move."""
    if isinstance(move, Marriage):
        return _for_marriage(view, move.suit)
    if not isinstance(move, Play):
        return _for_change(view)
    count, card = Count(view), move.card
    if not view.trick:
        tactics = _for_lead
    elif _heads_trick(view, card):
        tactics = _for_winner
    else:
        tactics = _for_loser
    return next(chain(_above_tactics(count, card), tactics(count, card)), NO_PLAIN_REASON)


def _for_marriage(view: View, suit: Suit) -> Message:
    points = marriage_points(suit, view.trumps)
    if _reaches_target(view, points):
        return plural(
            "Its {count} point wins you the match.", "Its {count} points win you the match.", points
        )
    return msg(
        "The King and Knight of {suit} score {points} at once, and you keep both cards.",
        suit=suit,
        points=points,
    )


def _for_change(view: View) -> Message:
    card = view.face_up
    if card in COUPLES[card.suit] and card.suit in undeclared((*view.hand, card), view.marriages):
        return msg("The {card} completes a marriage in trumps, worth 40 points.", card=card)
    return plural(
        "Your 7 buys the {card}, a trump worth {count} point.",
        "Your 7 buys the {card}, a trump worth {count} points.",
        card.points,
        card=card,
    )


def _above_tactics(count: Count, card: Card) -> Iterator[Message]:
    view = count.view
    cards = _choices(view)
    if len(view.hand) == 1:
        yield msg("It is your last card.")
    if len(cards) == 1 and card.suit == view.trick[0].suit:
        yield msg("You must follow {suit}, and you hold no other.", suit=card.suit)
    if len(cards) == 1:
        yield msg("You have no {suit}, so you must play your only trump.", suit=view.trick[0].suit)
    if _is_sure(count, card) and _reaches_target(view, _stake(view, card)):
        yield msg(
            "It is sure to take the trick, with enough points to reach {target}.",
            target=view.rules.target,
        )
    for suit in undeclared(view.hand, view.marriages):
        if card not in COUPLES[suit] and card.suit == suit and card.points:
            yield msg("It keeps your King and Knight of {suit} together for a marriage.", suit=suit)


def _for_lead(count: Count, card: Card) -> Iterator[Message]:
    view, suit = count.view, card.suit
    out = len(count.out(card.suit))
    if card.suit == view.trumps:
        yield from _for_trump_lead(count, card)
    elif _is_sure(count, card):
        yield msg("Nobody can beat it in {suit} or trump it, so the trick is yours.", suit=suit)
    elif card.points >= _BIG:
        if not count.above(card) and count.chance_to_take(card) > 0.5:
            # Translators: {count} cards of the suit are in the other hands.
            yield plural(
                "Nothing in {suit} beats it, and with {count} out it will probably not be trumped.",
                "Nothing in {suit} beats it, and with {count} out it will probably not be trumped.",
                out,
                suit=suit,
            )
        elif not count.above(card) and not _ruffers(count, card.suit):
            yield msg(
                "Nothing in {suit} beats it, though a trump might: it is a fair gamble.", suit=suit
            )
    else:
        yield from _for_cheap_lead(count, card)
    if not card.points:
        yield msg("It risks no points, and no lead of yours risks less.")
    elif card.points == min(other.points for other in view.hand):
        yield plural(
            "It risks {count} point, and no lead of yours risks less.",
            "It risks {count} points, and no lead of yours risks less.",
            card.points,
        )
    elif card.points < _BIG and (best := _richest(view.hand)).points >= _BIG:
        yield plural(
            "It risks only {count} point, and keeps back your {card}.",
            "It risks only {count} points, and keeps back your {card}.",
            card.points,
            card=best,
        )


def _for_trump_lead(count: Count, card: Card) -> Iterator[Message]:
    view = count.view
    out, held = len(count.out(card.suit)), len(_held(view, card.suit))
    if not out:
        yield msg("Nobody else has a trump, so the trick is yours.")
    if _is_sure(count, card):
        yield plural(
            "No trump can beat it, and it draws the last one still out.",
            "No trump can beat it, and it draws at least one of the {count} still out.",
            out,
        )
    if held >= out:
        # Translators: both numbers count trumps.
        yield plural(
            "It draws trumps, and you hold {count} against {out} in the other two hands.",
            "It draws trumps, and you hold {count} against {out} in the other two hands.",
            held,
            out=out,
        )
    yield from _drawing_the_ace(count, card)


def _for_cheap_lead(count: Count, card: Card) -> Iterator[Message]:
    view, suit = count.view, card.suit
    out, held = len(count.out(card.suit)), len(_held(view, card.suit))
    ruffers = _ruffers(count, card.suit)
    if ruffers and not out:
        yield msg(
            "Nobody else has {suit}, so whoever holds a trump must spend one on it.", suit=suit
        )
    if _NEXT in ruffers:
        yield msg("The next player has no {suit}, so must trump it if they can.", suit=suit)
    if _BEFORE in ruffers:
        yield msg("The player before you has no {suit}, so must trump it if they can.", suit=suit)
    yield from _drawing_the_ace(count, card)
    if held == 1 and out and _held(view, view.trumps):
        yield msg("It is your last card in {suit}, which frees you to trump that suit.", suit=suit)
    for other in view.hand:
        ruffers = _ruffers(count, other.suit) if other.points >= _BIG else []
        if _NEXT in ruffers:
            yield msg("The next player could trump your {card}, so hold it back.", card=other)
        if _BEFORE in ruffers:
            yield msg("The player before you could trump your {card}, so hold it back.", card=other)
    if not count.above(card) and count.chance_to_take(card) > 0.5:
        yield msg("It is now higher than any {suit} still out, so it will probably win.", suit=suit)
    if held >= out > 0 and count.out(view.trumps):
        # Translators: the other two players hold {out} cards of the suit between them.
        yield plural(
            "You hold {count} card in {suit} to their {out}: leading it can force out trumps.",
            "You hold {count} {suit} to their {out}: leading them can force out trumps.",
            held,
            suit=suit,
            out=out,
        )
    if held == 2 and out > held and _held(view, view.trumps):
        yield msg("It leaves you one card in {suit}, a step towards trumping that suit.", suit=suit)
    if card.points == 0 and (big := [c for c in count.out(card.suit) if c.points >= _BIG]):
        yield msg("It risks no points, and the {card} is still out.", card=max(big))


def _drawing_the_ace(count: Count, card: Card) -> Iterator[Message]:
    ace, three = card_of(ACE, card.suit), card_of(3, card.suit)
    if card < three and three in count.view.hand and ace in count.unseen:
        yield msg("It may draw out the {card}, the one card above your Three.", card=ace)


def _for_winner(count: Count, card: Card) -> Iterator[Message]:
    view = count.view
    led, stake = view.trick[0].suit, _stake(view, card)
    winners = [other for other in _choices(view) if _heads_trick(view, other)]
    cheapest = len(winners) > 1 and card == min(winners)
    if not count.still_to_play and not stake:
        if card.suit != led:
            yield msg("You have no {suit}. This trump takes the trick, with no points.", suit=led)
        if cheapest:
            yield msg("It is your lowest card that takes the trick, with no points.")
        yield msg("You play last, so it takes the trick, with no points, and you lead.")
    elif not count.still_to_play:
        if card.rank == 3 and card_of(ACE, card.suit) in count.unseen:
            yield msg("You play last, so your Three gets home while the Ace is still out.")
        if card.points >= _BIG:
            yield plural(
                "You play last, so your {rank} is safe, and takes {count} point.",
                "You play last, so your {rank} is safe, and takes {count} points.",
                stake,
                rank=rank_term(card.rank),
            )
        if card.suit != led and cheapest:
            yield plural(
                "You have no {suit}. Your lowest winning trump takes {count} point.",
                "You have no {suit}. Your lowest winning trump takes {count} points.",
                stake,
                suit=led,
            )
        if card.suit != led:
            yield plural(
                "You have no {suit}. This trump takes the trick, with {count} point.",
                "You have no {suit}. This trump takes the trick, with {count} points.",
                stake,
                suit=led,
            )
        if cheapest:
            yield plural(
                "It is your lowest card that takes the trick, with {count} point.",
                "It is your lowest card that takes the trick, with {count} points.",
                stake,
            )
        yield plural(
            "You play last, so it takes the trick, with {count} point, and you lead.",
            "You play last, so it takes the trick, with {count} points, and you lead.",
            stake,
        )
    if _is_sure(count, card):
        if not stake:
            yield msg("The next player cannot beat it, so you take the trick.")
        yield plural(
            "The next player cannot beat it, so you take at least {count} point.",
            "The next player cannot beat it, so you take at least {count} points.",
            stake,
        )
    if card.suit != led:
        if count.chance_to_take(card) > 0.5:
            yield msg(
                "You have no {suit}, and the next player will probably not overtrump.", suit=led
            )
        if cheapest:
            yield msg("The next player may overtrump, so spend only your lowest trump.")
    yield from _dangers(count, card)
    if not count.above(card) and card.suit == led != view.trumps:
        yield msg("No higher {suit} are out, so only a trump can beat it.", suit=led)
    if cheapest:
        yield msg("It is your lowest card that beats the {card}.", card=view.trick[0])
    if count.chance_to_take(card) > 0.5:
        yield msg("It beats the {card}, and will probably hold the trick.", card=view.trick[0])
    yield msg("It beats the {card}, so the next player must do better to win.", card=view.trick[0])


def _for_loser(count: Count, card: Card) -> Iterator[Message]:
    view = count.view
    cards = _choices(view)
    winners = [other for other in cards if _heads_trick(view, other)]
    if winners:
        yield from _dangers(count, card)
        stake, saved = _stake(view, card), min(winners)
        if not stake:
            yield msg("Let it go: the trick has no points, and you keep your {card}.", card=saved)
        elif stake < _BIG:
            yield plural(
                "Let it go: the trick has {count} point, and you keep your {card}.",
                "Let it go: the trick has {count} points, and you keep your {card}.",
                stake,
                card=saved,
            )
        return
    cheapest = card.points == min(other.points for other in cards)
    if card.suit == view.trumps != view.trick[0].suit and card == min(cards):
        yield msg("You must trump but cannot win, so give up your lowest.")
    if card.points == 0 and (best := _richest(cards)).points >= _BIG:
        yield msg(
            "You cannot win this trick, so give it nothing and keep your {rank}.",
            rank=rank_term(best.rank),
        )
    if cheapest:
        if not card.points:
            yield msg("You cannot win this trick, and this gives away no points.")
        yield msg("You cannot win this trick, and this gives away the fewest points.")
    if lower := [other for other in cards if other.suit == card.suit and other < card]:
        yield msg(
            "You cannot win this trick. Keep the {card} to lose cheaply later.", card=min(lower)
        )
    if card.points < (best := _richest(cards)).points:
        yield msg("You cannot win this trick, and it costs less than your {card}.", card=best)


def _dangers(count: Count, card: Card) -> Iterator[Message]:
    """What the last player could do to a big card that the second is holding back."""
    view = count.view
    led = view.trick[0].suit
    best = max(_held(view, led), default=card)
    if not count.still_to_play or best == card or best.points < _BIG:
        return
    if _NEXT in _ruffers(count, led):
        yield msg(
            "The next player has no {suit}, so your {rank} could be trumped.",
            suit=led,
            rank=rank_term(best.rank),
        )
    if count.chance_of_none(count.rivals[0], count.above(best)) < 1:
        yield msg(
            "The next player may hold the Ace of {suit}, which would catch your Three.", suit=led
        )
    if led != view.trumps and count.chance_to_pass(count.rivals[0], best, led) < 0.7:
        yield msg(
            "The next player may be out of {suit}, and trump your {rank}.",
            suit=led,
            rank=rank_term(best.rank),
        )


def _ruffers(count: Count, suit: Suit) -> list[int]:
    """The rivals who certainly have none of a suit, and may have a trump."""
    return [
        place
        for place, rival in zip((_NEXT, _BEFORE), count.rivals, strict=True)
        if count.chance_of_none(rival, count.out(suit)) == 1
        and count.chance_of_none(rival, count.out(count.view.trumps)) < 1
    ]


def _is_sure(count: Count, card: Card) -> bool:
    view = count.view
    changeable = SEVENS[view.trumps] in count.unseen and bool(count.still_to_play)
    if changeable and card.suit == view.trumps and view.face_up > card:
        return False
    return count.chance_to_take(card) > 1 - 1e-9


def _reaches_target(view: View, points: int) -> bool:
    assert view.seat is not None
    return view.rules.finish == "at-once" and view.scores[view.seat] + points >= view.rules.target


def _heads_trick(view: View, card: Card) -> bool:
    return winning_card((*view.trick, card), view.trumps) == card


def _choices(view: View) -> Sequence[Card]:
    return playable(view.hand, view.trick, view.trumps)


def _held(view: View, suit: Suit) -> list[Card]:
    return [card for card in view.hand if card.suit == suit]


def _richest(cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: card.points)


def _stake(view: View, card: Card) -> int:
    return card.points + sum(played.points for played in view.trick)
