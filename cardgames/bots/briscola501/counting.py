"""What a player who counts the cards knows of the other two hands."""

from collections.abc import Sequence
from math import comb, prod

from cardgames.engine.briscola501.cards import SEVENS, Card, Suit
from cardgames.engine.briscola501.rules import playable, winning_card
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View


class Count:
    """The unseen cards, sorted into those that a rival must hold and the `loose` rest.

    `rivals` are the next player and then the player before. Every split of the loose cards
    that fills both hands agrees with all that has been shown.
    """

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.rivals = ((view.seat + 1) % PLAYERS, (view.seat + 2) % PLAYERS)
        self.still_to_play = self.rivals[: PLAYERS - 1 - len(view.trick)]
        self.unseen = view.unseen()
        self.certain: dict[int, list[Card]] = {}
        for rival, other in (self.rivals, self.rivals[::-1]):
            shown, lacking = view.known(rival), view.voids(other)
            self.certain[rival] = [c for c in self.unseen if c in shown or c.suit in lacking]
        placed = {card for cards in self.certain.values() for card in cards}
        self.loose = [card for card in self.unseen if card not in placed]

    def room(self, rival: int) -> int:
        """How many of the loose cards a rival holds."""
        return self.view.hand_sizes[rival] - len(self.certain[rival])

    def out(self, suit: Suit) -> list[Card]:
        return [card for card in self.unseen if card.suit == suit]

    def above(self, card: Card) -> list[Card]:
        """The cards still out that outrank this one in its suit."""
        return [other for other in self.out(card.suit) if other > card]

    def chance_of_none(self, rival: int, cards: Sequence[Card]) -> float:
        """Exactly 0 or 1 only when the matter is certain."""
        if any(card in self.certain[rival] for card in cards):
            return 0.0
        others, room = sum(card not in cards for card in self.loose), self.room(rival)
        return comb(others, room) / comb(len(self.loose), room)

    def may_trump(self, rival: int, led: Suit) -> bool:
        """Whether a rival surely has none of the suit, and may have a trump."""
        is_void = self.chance_of_none(rival, self.out(led)) == 1
        return is_void and self.chance_of_none(rival, self.out(self.view.trumps)) < 1

    def draws_trumps(self, card: Card) -> bool:
        return not self.view.trick and card.suit == self.view.trumps and bool(self.out(card.suit))

    def is_cheapest(self, card: Card) -> bool:
        """Whether no card that may be played now has fewer points."""
        view = self.view
        return all(
            card.points <= one.points for one in playable(view.hand, view.trick, view.trumps)
        )

    def heads_trick(self, card: Card) -> bool:
        return winning_card((*self.view.trick, card), self.view.trumps) == card

    def is_sure(self, card: Card) -> bool:
        """Whether it takes the trick, even if a rival changes the 7."""
        view = self.view
        if card.suit == view.trumps and view.face_up > card:
            led, seven = (*view.trick, card)[0].suit, SEVENS[view.trumps]
            for rival in self.still_to_play if seven in self.unseen else ():
                may_play_trump = led == view.trumps or self.chance_of_none(rival, self.out(led))
                if may_play_trump and self.chance_of_none(rival, [seven]) < 1:
                    return False
        return self.chance_to_take(card) > 1 - 1e-9

    def chance_to_take(self, card: Card) -> float:
        """The chance that a card played now is winning and that nobody after can beat it."""
        if not self.heads_trick(card):
            return 0.0
        led = (*self.view.trick, card)[0].suit
        return prod(self.chance_to_pass(rival, card, led) for rival in self.still_to_play)

    def chance_to_pass(self, rival: int, card: Card, led: Suit) -> float:
        """The chance that a rival has no legal card to beat the one that is winning."""
        trumps, followers = self.view.trumps, self.out(led)
        higher = self.above(card) if card.suit == led else []
        ruffs = self.above(card) if card.suit == trumps else self.out(trumps)
        void = self.chance_of_none(rival, followers)
        void_and_harmless = self.chance_of_none(rival, followers + ruffs)
        return self.chance_of_none(rival, higher) - void + void_and_harmless
