"""Why a move is good, in a player's words.

Each generator yields the remarks that hold, the most telling first. Nothing is said of the other
hands unless it follows from the count of the cards, and a guess is worded as one.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.cards import ACE, COUPLES, SEVENS, Card, Suit, card_of
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points, playable, undeclared, winning_card
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move

NO_PLAIN_REASON = "No simple rule decides this: it did best over many guesses at the hands."

_RIVALS = ("The next player", "The player before you")
_BIG = 10
"""The points of a Three. With the Ace, it is what a deal is fought over."""


def reason(view: View, move: Move) -> str:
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


def _for_marriage(view: View, suit: Suit) -> str:
    points = marriage_points(suit, view.trumps)
    if _reaches_target(view, points):
        return f"Its {points} points win you the match."
    return f"The King and Knight of {suit.word} score {points} at once, and you keep both cards."


def _for_change(view: View) -> str:
    card = view.face_up
    if card in COUPLES[card.suit] and card.suit in undeclared((*view.hand, card), view.marriages):
        return f"The {card.name} completes a marriage in trumps, worth 40 points."
    return f"Your 7 buys the {card.name}, a trump worth {card.points} points."


def _above_tactics(count: Count, card: Card) -> Iterator[str]:
    view = count.view
    cards = _choices(view)
    if len(view.hand) == 1:
        yield "It is your last card."
    if len(cards) == 1 and card.suit == view.trick[0].suit:
        yield f"You must follow {card.suit.word}, and you hold no other."
    if len(cards) == 1:
        yield f"You have no {view.trick[0].suit.word}, so you must play your only trump."
    if _is_sure(count, card) and _reaches_target(view, _stake(view, card)):
        yield f"It is sure to take the trick, with enough points to reach {view.rules.target}."
    for suit in undeclared(view.hand, view.marriages):
        if card not in COUPLES[suit] and card.suit == suit and card.points:
            yield f"It keeps your King and Knight of {suit.word} together for a marriage."


def _for_lead(count: Count, card: Card) -> Iterator[str]:
    view, suit = count.view, card.suit.word
    out = len(count.out(card.suit))
    if card.suit == view.trumps:
        yield from _for_trump_lead(count, card)
    elif _is_sure(count, card):
        yield f"Nobody can beat it in {suit} or trump it, so the trick is yours."
    elif card.points >= _BIG:
        if not count.above(card) and count.chance_to_take(card) > 0.5:
            yield f"Nothing in {suit} beats it, and with {out} out it will probably not be trumped."
        elif not count.above(card) and not _ruffers(count, card.suit):
            yield f"Nothing in {suit} beats it, though a trump might: it is a fair gamble."
    else:
        yield from _for_cheap_lead(count, card)
    if card.points == min(other.points for other in view.hand):
        yield f"It risks {_points(card.points)}, and no lead of yours risks less."
    elif card.points < _BIG and (best := _richest(view.hand)).points >= _BIG:
        yield f"It risks only {card.points} points, and keeps back your {best.name}."


def _for_trump_lead(count: Count, card: Card) -> Iterator[str]:
    view = count.view
    out, held = len(count.out(card.suit)), len(_held(view, card.suit))
    if not out:
        yield "Nobody else has a trump, so the trick is yours."
    if _is_sure(count, card):
        drawn = f"at least one of the {out}" if out > 1 else "the last one"
        yield f"No trump can beat it, and it draws {drawn} still out."
    if held >= out:
        yield f"It draws trumps, and you hold {held} against {out} in the other two hands."
    yield from _drawing_the_ace(count, card)


def _for_cheap_lead(count: Count, card: Card) -> Iterator[str]:
    view, suit = count.view, card.suit.word
    out, held = len(count.out(card.suit)), len(_held(view, card.suit))
    ruffers = _ruffers(count, card.suit)
    if ruffers and not out:
        yield f"Nobody else has {suit}, so whoever holds a trump must spend one on it."
    if ruffers:
        yield f"{ruffers[0]} has no {suit}, so must trump it if they can."
    yield from _drawing_the_ace(count, card)
    if held == 1 and out and _held(view, view.trumps):
        yield f"It is your last card in {suit}, which frees you to trump that suit."
    for other in view.hand:
        if other.points >= _BIG and (ruffers := _ruffers(count, other.suit)):
            yield f"{ruffers[0]} could trump your {other.name}, so hold it back."
    if not count.above(card) and count.chance_to_take(card) > 0.5:
        yield f"It is now higher than any {suit} still out, so it will probably win."
    if held >= out > 0 and count.out(view.trumps):
        yield f"You hold {held} {suit} to their {out}: leading them can force out trumps."
    if held == 2 and out > held and _held(view, view.trumps):
        yield f"It leaves you one card in {suit}, a step towards trumping that suit."
    if card.points == 0 and (big := [c for c in count.out(card.suit) if c.points >= _BIG]):
        yield f"It risks no points, and the {max(big).name} is still out."


def _drawing_the_ace(count: Count, card: Card) -> Iterator[str]:
    ace, three = card_of(ACE, card.suit), card_of(3, card.suit)
    if card < three and three in count.view.hand and ace in count.unseen:
        yield f"It may draw out the {ace.name}, the one card above your Three."


def _for_winner(count: Count, card: Card) -> Iterator[str]:
    view = count.view
    led, stake = view.trick[0].suit, _stake(view, card)
    winners = [other for other in _choices(view) if _heads_trick(view, other)]
    cheapest = len(winners) > 1 and card == min(winners)
    if not count.still_to_play:
        if card.rank == 3 and card_of(ACE, card.suit) in count.unseen:
            yield "You play last, so your Three gets home while the Ace is still out."
        if card.points >= _BIG:
            yield f"You play last, so your {card.rank_name} is safe, and takes {stake} points."
        if card.suit != led and cheapest and stake:
            yield f"You have no {led.word}. Your lowest winning trump takes {stake} points."
        if card.suit != led:
            yield f"You have no {led.word}. This trump takes the trick, with {_points(stake)}."
        if cheapest:
            yield f"It is your lowest card that takes the trick, with {_points(stake)}."
        yield f"You play last, so it takes the trick, with {_points(stake)}, and you lead."
    if _is_sure(count, card):
        worth = f"at least {stake} points" if stake else "the trick"
        yield f"The next player cannot beat it, so you take {worth}."
    if card.suit != led:
        if count.chance_to_take(card) > 0.5:
            yield f"You have no {led.word}, and the next player will probably not overtrump."
        if cheapest:
            yield "The next player may overtrump, so spend only your lowest trump."
    yield from _dangers(count, card)
    if not count.above(card) and card.suit == led != view.trumps:
        yield f"No higher {led.word} are out, so only a trump can beat it."
    if cheapest:
        yield f"It is your lowest card that beats the {view.trick[0].name}."
    if count.chance_to_take(card) > 0.5:
        yield f"It beats the {view.trick[0].name}, and will probably hold the trick."
    yield f"It beats the {view.trick[0].name}, so the next player must do better to win."


def _for_loser(count: Count, card: Card) -> Iterator[str]:
    view = count.view
    cards = _choices(view)
    winners = [other for other in cards if _heads_trick(view, other)]
    if winners:
        yield from _dangers(count, card)
        stake, saved = _stake(view, card), min(winners).name
        if stake < _BIG:
            yield f"Let it go: the trick has {_points(stake)}, and you keep your {saved}."
        return
    cheapest = card.points == min(other.points for other in cards)
    if card.suit == view.trumps != view.trick[0].suit and card == min(cards):
        yield "You must trump but cannot win, so give up your lowest."
    if card.points == 0 and (best := _richest(cards)).points >= _BIG:
        yield f"You cannot win this trick, so give it nothing and keep your {best.rank_name}."
    if cheapest:
        gift = "the fewest points" if card.points else "no points"
        yield f"You cannot win this trick, and this gives away {gift}."
    if lower := [other for other in cards if other.suit == card.suit and other < card]:
        yield f"You cannot win this trick. Keep the {min(lower).name} to lose cheaply later."
    if card.points < (best := _richest(cards)).points:
        yield f"You cannot win this trick, and it costs less than your {best.name}."


def _dangers(count: Count, card: Card) -> Iterator[str]:
    """What the last player could do to a big card that the second is holding back."""
    view = count.view
    led = view.trick[0].suit
    best = max(_held(view, led), default=card)
    if not count.still_to_play or best == card or best.points < _BIG:
        return
    if _RIVALS[0] in _ruffers(count, led):
        yield f"The next player has no {led.word}, so your {best.rank_name} could be trumped."
    if count.chance_of_none(count.rivals[0], count.above(best)) < 1:
        yield f"The next player may hold the Ace of {led.word}, which would catch your Three."
    if led != view.trumps and count.chance_to_pass(count.rivals[0], best, led) < 0.7:
        yield f"The next player may be out of {led.word}, and trump your {best.rank_name}."


def _ruffers(count: Count, suit: Suit) -> list[str]:
    """The rivals who certainly have none of a suit, and may have a trump."""
    return [
        name
        for name, rival in zip(_RIVALS, count.rivals, strict=True)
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


def _points(number: int) -> str:
    return f"{number or 'no'} points"
