"""The board of 500: the selection of cards, what can be done with it, and what is worth a rest."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import compress

from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, FACES, JOKER, QUEEN_IN_HAND, Card, Face
from cardgames.engine.rummy500.events import (
    Added,
    CaughtWithQueen,
    Drew,
    Melded,
    Penalised,
    Swapped,
    TookPile,
    WentOut,
)
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Message, Sayable, msg, term
from cardgames.presenters.board import BoardPresenter
from cardgames.presenters.pace import BANNER_BEATS, Banner, Rest
from cardgames.presenters.rummy500.letters import PAGE, Hand, letter_of, melding, possible_melds
from cardgames.storage.settings import Settings
from cardgames.words.guide import Guide, Option
from cardgames.words.names import Names
from cardgames.words.rummy500 import words
from cardgames.words.rummy500.lays import fitting, ways_to_lay
from cardgames.words.sentences import in_a_row, no_such_letter

# Translators: 4 cells. The card would make a new meld.
MELD_MARK = term("mark on a card", "meld")
# Translators: 4 cells. The card would go on a meld on the table.
FIT_MARK = term("mark on a card", "fit")
# Translators: 5 cells. The card came this turn.
NEW_MARK = term("mark on a card", "new")

TAP_A_MELD = msg("Tap one of the marked melds.")


class RummyPresenter(BoardPresenter[View]):
    """A hand of 500 and the selection in it. A card is known by its slot in the `hand`.

    `picked` has the selection in the order picked, and `ways` how it could be laid. Only the cards
    on the current `page` have letters. `spelling` writes the cards in its sentences: by their
    names, unless a front end that is short of room sets one that writes signs.
    """

    def __init__(self, guide: Guide, settings: Settings) -> None:
        super().__init__(guide, settings)
        self.hand = Hand(settings.choice("sort"))
        self.spelling: words.Spelling = words.in_full
        self.picked: list[int] = []
        self.ways: list[Option] = []
        self.cursor: int | None = None
        self.page = 0
        self._suggested: set[int] = set()
        self._suggested_ways: list[Option] = []

    def follow(self, view: View) -> None:
        self.hand.follow(view, played_first=self.picked)
        self.view, self.fitting, self._melds = view, fitting(view), possible_melds(view)
        self._melding_with_no_joker = melding(self._melds)
        self.pick([])
        if self.cursor not in self.hand.slots or view.turn != view.seat:
            self.cursor = None
        if self.page not in self.hand.pages:
            self.page = min(self.hand.pages, default=0)

    @property
    def picked_cards(self) -> list[Card]:
        return [self.hand[slot] for slot in self.hand.in_order if slot in self.picked]

    @property
    def page_in_words(self) -> Message | None:
        """Only for a hand with more cards than there are letters."""
        if len(pages := self.hand.pages) < 2:
            return None
        return msg("page {number} of {last}", number=pages.index(self.page) + 1, last=len(pages))

    def is_on_page(self, slot: int) -> bool:
        return slot // PAGE == self.page

    def marks(self, slot: int) -> list[Message]:
        """What is worth noting of a card, the weightiest first."""
        card = self.hand[slot]
        # A picked card keeps its own mark, since it always goes with itself.
        marked = self._melding_with_no_joker if slot in self.picked else self._melding
        applies = (card in marked, card in self.fitting, self.hand.is_new(slot))
        return list(compress((MELD_MARK, FIT_MARK, NEW_MARK), applies))

    def pick(self, slots: Sequence[int]) -> None:
        self.picked, self.ways, self._suggested_ways = list(slots), [], []
        self._suggested.intersection_update(slots)
        self._melding = melding(self._melds, self.picked_cards)
        if slots:
            with suppress(IllegalMove):
                self.ways = self.lay()

    def toggle(self, slot: int) -> None:
        if slot not in self.hand.slots:
            raise IllegalMove(no_such_letter(letter_of(slot)))
        others = [one for one in self.picked if one != slot]
        self.pick(others if slot in self.picked else [*others, slot])

    def move_cursor(self, by: int) -> None:
        slots = self.hand.in_order
        place = (-1 if by > 0 else 0) if self.cursor is None else slots.index(self.cursor)
        self.cursor = slots[(place + by) % len(slots)]
        self.page = self.cursor // PAGE

    def turn_page(self, by: int) -> None:
        pages = self.hand.pages
        self.page = pages[(pages.index(self.page) + by) % len(pages)]

    def sort(self) -> None:
        self.hand.toggle_order()
        self.hand.follow(self.view)
        self.settings.update({"sort": self.hand.order})

    def lay(self, cards: Sequence[Card] | None = None) -> list[Option]:
        """Every way to lay those cards, or else the selection. Raises IllegalMove for none."""
        ways = ways_to_lay(self.view, self.picked_cards if cards is None else cards)
        return [Option(way, words.orders(way, self.spelling)) for way in ways]

    @property
    def fitting_melds(self) -> set[int]:
        """The numbers of the melds that picked cards can go on. After a hint, only its meld."""
        ways = self._suggested_ways or self.ways
        return {move.meld for way in ways for move in way.moves if isinstance(move, Add | Swap)}

    @property
    def ways_without_choosing_a_meld(self) -> list[Option]:
        """The only way that there is to lay the selection, or else those that make a new meld."""
        ways = self._suggested_ways or self.ways
        return [way for way in ways if len(ways) == 1 or isinstance(way.moves[0], Meld)]

    def lay_without_choosing_a_meld(self) -> list[Option]:
        """For a front end in which melds are tapped. Raises IllegalMove if one has to be."""
        if ways := self.ways_without_choosing_a_meld:
            return ways
        if self.ways:
            raise IllegalMove(TAP_A_MELD)
        return self.lay()

    def lay_on(self, meld: int) -> list[Option]:
        """Every way to put the selection on one meld, or else the part of it that goes there."""
        parts = dict.fromkeys(
            tuple(move for move in way.moves if isinstance(move, Add | Swap) and move.meld == meld)
            for way in self.ways
        )
        most = max(map(len, parts), default=0)
        longest = (part for part in parts if part and len(part) == most)
        return [Option(part, words.orders(part, self.spelling)) for part in longest]

    def discard(self, otherwise: Message) -> list[Option]:
        """The one picked card. `otherwise` says how to pick one in this front end."""
        if len(self.picked) != 1:
            raise IllegalMove(otherwise)
        return [self.option(Discard(self.hand[self.picked[0]]))]

    def to_ask_about(self) -> Move | Card | None:
        """Several cards stand for what they would lay, or else for the one picked last."""
        own = [slot for slot in self.picked if slot not in self._suggested]
        if not own or self.view.phase is Phase.DRAW:
            return None
        return self.ways[0].moves[0] if len(own) > 1 and self.ways else self.hand[own[-1]]

    def picks(self) -> list[str]:
        return [str(self.hand[slot]) for slot in self.picked]

    def pick_again(self, cards: Sequence[str]) -> None:
        self.pick(self.hand.slots_of(cards))

    def suggest(self, move: Move) -> None:
        slots = self.hand.slots_of(map(str, _cards_of(move)))
        self._suggested = set(slots)
        self.pick(slots)
        self._suggested_ways = [way for way in self.ways if way.moves == (move,)]

    def label(self, move: Move) -> Sayable:
        return words.order(move, self.spelling)

    def label_in_turn(self, move: Move) -> Sayable:
        return words.drawing_label(self.view) if move == Draw() else self.label(move)

    def parts_with_a_card(self, move: Move) -> bool:
        return isinstance(move, Discard)

    def story(self, events: Sequence[Event], names: Names) -> Sayable:
        told = in_a_row(words.tell(event, names, self.spelling) for event in events)
        return told or super().story(events, names)

    def rest_on(self, events: Sequence[Event], names: Names) -> Rest:
        for event in reversed(events):
            match event:
                case CaughtWithQueen(seat):
                    title = msg(
                        "{name}: caught with the evil Queen! -{points}",
                        name=names.label(seat),
                        points=QUEEN_IN_HAND,
                    )
                    return Rest(BANNER_BEATS * 2, Banner(title, (EVIL_QUEEN,)))
                case Swapped(seat, _, card):
                    won = names.either(
                        seat, msg("You won a joker!"), msg("{name} won a joker!", name=names[seat])
                    )
                    return Rest(BANNER_BEATS, Banner(won, (card, JOKER)))
                case WentOut() | Penalised():
                    return Rest(BANNER_BEATS, Banner(words.tell(event, names) or ""))
                case Melded() | TookPile():
                    return Rest((1.6,))
                case Drew():
                    return Rest((0.6,))
        return Rest()


def freshly_laid(recent: Sequence[Event]) -> set[tuple[int, Face]]:
    """The cards that these events put on the table, each with its meld's number."""
    fresh = set()
    for event in recent:
        match event:
            case Melded(_, meld, faces):
                fresh |= {(meld, face) for face in faces}
            case Added(_, meld, face):
                fresh.add((meld, face))
            case Swapped(_, meld, card):
                fresh.add((meld, FACES[card]))
    return fresh


def _cards_of(move: Move) -> list[Card]:
    match move:
        case Meld(faces):
            return [face.card for face in faces]
        case Add(_, face):
            return [face.card]
        case Swap(_, card) | Discard(card):
            return [card]
    return []
