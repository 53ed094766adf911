"""What one seat knows in 501."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgames.engine.briscola501.cards import COUPLES, PACK, Card, Suit
from cardgames.engine.briscola501.events import Changed, Married, TrickTaken
from cardgames.engine.briscola501.rules import moves_for
from cardgames.engine.briscola501.state import PLAYERS, Rules, State
from cardgames.engine.game import Move


class View(NamedTuple):
    """What one seat knows of a position in 501."""

    seat: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    rules: Rules
    deal: int
    scores: tuple[int, ...]
    face_up: Card
    turn: int | None
    leader: int
    trick: tuple[Card, ...]
    tricks: tuple[TrickTaken, ...]
    marriages: tuple[Married, ...]
    change: Changed | None
    winner: int | None

    @property
    def trumps(self) -> Suit:
        return self.face_up.suit

    def legal_moves(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        return moves_for(self.hand, self) if self.seat == self.turn is not None else []

    def plays(self) -> Iterator[tuple[int, Card, Suit]]:
        """Each card played in this deal, in order: by whom, which, and to what suit led."""
        taken = [(trick.leader, trick.cards) for trick in self.tricks]
        for leader, cards in (*taken, (self.leader, self.trick)):
            for place, card in enumerate(cards):
                yield (leader + place) % PLAYERS, card, cards[0].suit

    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other players hold between them."""
        seen = {self.face_up, *self.hand, *(card for _, card, _ in self.plays())}
        return tuple(card for card in PACK if card not in seen)

    def voids(self, seat: int) -> tuple[Suit, ...]:
        """The suits that a seat has shown it no longer holds."""
        shown: set[Suit] = set()
        for player, card, led in self.plays():
            if player == seat and card.suit != led:
                shown |= {led} if card.suit == self.trumps else {led, self.trumps}
        return tuple(sorted(shown))

    def known(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat has shown in a marriage or a change, and still holds."""
        shown = {card for one in self.marriages if one.seat == seat for card in COUPLES[one.suit]}
        if self.change and self.change.seat == seat:
            shown.add(self.change.card)
        return tuple(sorted(shown - {card for _, card, _ in self.plays()}))


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        rules=state.rules,
        deal=state.deal,
        scores=state.scores,
        face_up=state.face_up,
        turn=state.turn,
        leader=state.leader,
        trick=state.trick,
        tricks=state.tricks,
        marriages=state.marriages,
        change=state.change,
        winner=state.winner,
    )
