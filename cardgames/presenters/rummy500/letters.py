"""The letters, the order and the possible melds of a hand of 500."""

from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from cardgames.engine.rummy500.cards import JOKER, Card
from cardgames.engine.rummy500.moves import Meld
from cardgames.engine.rummy500.view import View

PAGE = len(ascii_uppercase)


def letter_of(slot: int) -> str:
    return ascii_uppercase[slot % PAGE]


def possible_melds(view: View) -> list[Counter[Card]]:
    moves = (move for move in view.legal_moves() if isinstance(move, Meld))
    return [Counter(face.card for face in move.faces) for move in moves]


def melding(melds: Iterable[Counter[Card]], picked: Sequence[Card] = ()) -> set[Card]:
    """The cards of the melds that need no joker, or else those that go with the `picked` ones.

    Counting every use of a joker would mark nearly the whole hand.
    """
    wanted = Counter(picked)
    most_jokers = max(1, wanted[JOKER]) if picked else 0
    fitting = (one for one in melds if wanted <= one and one[JOKER] <= most_jokers)
    return {card for meld in fitting for card in meld}


class Hand:
    """A hand of 500 in the player's order.

    It gives each card a slot, and so a letter, which it keeps until the turn is over. `slots` lists
    those still held, with the cards that came this turn last.
    """

    def __init__(self, order: str) -> None:
        self.order = order
        self.slots: list[int] = []
        self._cards: list[Card] = []
        self._held_at_first = 0
        self._turn: tuple[int | None, int, int] | None = None

    def __getitem__(self, slot: int) -> Card:
        return self._cards[slot]

    def is_new(self, slot: int) -> bool:
        return slot >= self._held_at_first

    @property
    def in_order(self) -> list[int]:
        """The slots with the new cards sorted in, so their letters need not run from A to Z."""
        return sorted(self.slots, key=lambda slot: self._place(self[slot]))

    @property
    def pages(self) -> list[int]:
        return sorted({slot // PAGE for slot in self.slots})

    def slots_of(self, cards: Iterable[str]) -> list[int]:
        """For cards in notation, a slot each. Any that are not held are passed over."""
        found: list[int] = []
        for card in cards:
            free = (slot for slot in self.slots if slot not in found)
            found += [slot for slot in free if str(self[slot]) == card][:1]
        return found

    def follow(self, view: View, played_first: Sequence[int] = ()) -> None:
        """`played_first` says which cards were picked, since a view cannot tell jokers apart."""
        turn = (view.seat, view.deal, view.turns_played)
        if turn != self._turn or view.turn != view.seat:
            self._turn = turn
            self._cards = sorted(view.hand, key=self._place)
            self._held_at_first = len(self._cards)
            self.slots = list(range(len(self._cards)))
            return
        left, kept = Counter(view.hand), []
        for slot in sorted(self.slots, key=played_first.__contains__):
            if left[self[slot]]:
                left[self[slot]] -= 1
                kept.append(slot)
        self.slots = [slot for slot in self.slots if slot in kept]
        for card in sorted(left.elements(), key=self._place):
            self.slots.append(self._free_slot(card))

    def toggle_order(self) -> None:
        self.order = "rank" if self.order == "suit" else "suit"
        self.slots.sort(key=lambda slot: self._place(self[slot]))

    def _free_slot(self, card: Card) -> int:
        """A card that comes back, as after an undo, gets its own letter again."""
        for slot, earlier in enumerate(self._cards):
            if earlier == card and slot not in self.slots:
                return slot
        self._cards.append(card)
        return len(self._cards) - 1

    def _place(self, card: Card) -> tuple[int, int, int]:
        return card == JOKER, card.rank if self.order == "rank" else 0, card
