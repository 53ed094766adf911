"""Fixed opponents to measure the players of 501 against. Nothing in them is tuned.

    cardgames arena 501 expert tests.bench.yardsticks501:greedy tests.bench.yardsticks501:greedy

Sets of cards are bitmasks here, since Monte Carlo plays hundreds of deals for each move.
"""

from functools import cache

from cardgames.bots import chance
from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.cards import COUPLES, PACK, SEVENS
from cardgames.engine.briscola501.moves import Change, Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points, playable, winning_card
from cardgames.engine.briscola501.state import PLAYERS, TRICKS

ROLLOUTS = 100

_POINTS = [card.points for card in PACK]
_SUITS = [0b11111_11111 << 10 * card.suit for card in PACK]
_TWOS = sum(1 << card for card in PACK if card.strength == 0)
_KNIGHTS = sum(1 << knight for _, knight in COUPLES)


def greedy(view):
    """Declares every marriage and changes the 7 for any card with points. Leads its lowest card,
    non-trumps first. Follows with the lowest card that beats the trick so far, else its lowest.
    """
    if move := _declaration(view):
        return move
    cards = playable(view.hand, view.trick, view.trumps)
    winners = [card for card in cards if winning_card((*view.trick, card), view.trumps) == card]
    return Play(min(winners or cards, key=lambda card: (card.suit == view.trumps, card.strength)))


def flat_monte_carlo(view):
    """Declares as greedy does. Plays the card with the best edge over 100 sampled deals, each
    played out by three greedy players. The samples respect shown voids and known cards.
    """
    if move := _declaration(view):
        return move
    cards = playable(view.hand, view.trick, view.trumps)
    if len(cards) == 1:
        return Play(cards[0])
    count, rng = Count(view), chance(0, view)
    samples = [_sample_hands(count, rng) for _ in range(ROLLOUTS)]

    def edge(card):
        results = [rollout(view, hands, card) for hands in samples]
        return sum(PLAYERS * points[view.seat] - sum(points) for points in results)

    return Play(max(cards, key=edge))


def rollout(view, hands, first):
    """The points that each seat has yet to score if `first` is played, and all go on greedily."""
    hands, points = list(hands), [0] * PLAYERS
    trumps, seven = _SUITS[view.face_up], 1 << SEVENS[view.trumps]
    on_offer = 1 << view.face_up if view.face_up.points else 0
    unmarried = _KNIGHTS - sum(1 << COUPLES[married.suit][1] for married in view.marriages)
    any_turn = view.rules.marriage == "any-turn"
    given = [first, *reversed(view.trick)]
    seat = view.leader
    for _ in range(TRICKS - len(view.tricks)):
        led = stake = beaters = 0
        for _ in range(PLAYERS):
            hand = hands[seat]
            if given:
                card = given.pop()
            else:
                if on_offer and hand & seven:
                    hand, on_offer = hand ^ seven | on_offer, 0
                if (couples := hand & hand >> 1 & unmarried) and (any_turn or not led):
                    unmarried ^= couples
                    points[seat] += _marriage_points(couples, view.trumps)
                legal = (hand & led or hand & trumps if led else hand & ~trumps) or hand
                card = _lowest(legal & beaters or legal)
            hands[seat] = hand & ~(1 << card)
            stake += _POINTS[card]
            if not led or beaters >> card & 1:
                suit = _SUITS[card]
                led, taker, beaters = led or suit, seat, suit & -2 << card | trumps & ~suit
            seat = (seat + 1) % PLAYERS
        points[taker] += stake
        seat = taker
    return points


def _declaration(view):
    moves = view.legal_moves()
    if Change() in moves and view.face_up.points:
        return Change()
    return next((move for move in moves if isinstance(move, Marriage)), None)


def _sample_hands(count, rng):
    after, before = count.rivals
    drawn = rng.sample(count.loose, count.room(after))
    hands = [_mask(count.view.hand)] * PLAYERS
    hands[after] = _mask(count.certain[after] + drawn)
    hands[before] = _mask(count.unseen) ^ hands[after]
    return hands


def _mask(cards):
    return sum(1 << card for card in cards)


def _lowest(cards):
    rank = _TWOS
    while not cards & rank:
        rank <<= 1
    cards &= rank
    return (cards & -cards).bit_length() - 1


@cache
def _marriage_points(knights, trumps):
    return sum(marriage_points(card.suit, trumps) for card in PACK if knights >> card & 1)
