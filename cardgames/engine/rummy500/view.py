"""What one seat knows in 500."""

from collections import Counter
from typing import NamedTuple

from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import PACK, Card
from cardgames.engine.rummy500.legal import moves_for
from cardgames.engine.rummy500.melds import TableMeld, points_on_table
from cardgames.engine.rummy500.state import Phase, Rules, State


class View(NamedTuple):
    """What one seat knows of a position in 500.

    `pile`, `known` and `discarded` are memory: everyone saw those cards, but none shows now.
    `known` has the cards that each seat was seen to pick up and still holds, and `discarded` each
    card that it has thrown in this round. A screen shows `visible_pile` and none of the three.
    """

    seat: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    rules: Rules
    deal: int
    scores: tuple[int, ...]
    stock_size: int
    pile: tuple[Card, ...]
    known: tuple[tuple[Card, ...], ...]
    discarded: tuple[tuple[Card, ...], ...]
    melds: tuple[TableMeld, ...]
    has_meld: tuple[bool, ...]
    penalties: tuple[int, ...]
    turn: int | None
    phase: Phase
    must_meld: bool
    turns_played: int
    winner: int | None
    starters: tuple[int, ...] = ()

    def __repr__(self) -> str:
        """A seeded bot's luck comes from this text, so an unused house rule must not alter it."""
        fields = self._asdict()
        if self.rules.add == "own-meld":
            del fields["starters"]
        return f"View({', '.join(f'{name}={value!r}' for name, value in fields.items())})"

    @property
    def visible_pile(self) -> tuple[Card, ...]:
        return self.pile if self.rules.pile == "open" else self.pile[-1:]

    @property
    def on_table(self) -> tuple[int, ...]:
        """The points that each seat has laid in this round."""
        return points_on_table(self.melds, len(self.scores))

    def legal_moves(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        if self.seat is None or self.seat != self.turn:
            return []
        return moves_for(self.hand, self.seat, self)

    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat has never seen: the stock, and the rest of the other hands."""
        seen = Counter(self.hand + self.pile)
        seen.update(face.card for meld in self.melds for face in meld.faces)
        for seat, cards in enumerate(self.known):
            if seat != self.seat:
                seen.update(cards)
        return tuple((Counter(PACK) - seen).elements())


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        rules=state.rules,
        deal=state.deal,
        scores=state.scores,
        stock_size=len(state.stock),
        pile=state.pile,
        known=state.known,
        discarded=state.discarded,
        melds=state.melds,
        has_meld=state.has_meld,
        penalties=state.penalties,
        turn=state.turn,
        phase=state.phase,
        must_meld=state.must_meld,
        turns_played=state.turns_played,
        winner=state.winner,
        starters=state.starters,
    )
