"""The board of 500: choosing cards, and what the keys do with them."""

from collections.abc import Sequence
from functools import partial

from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, FACES, JOKER, QUEEN_IN_HAND, Card
from cardgames.engine.rummy500.events import (
    CaughtWithQueen,
    Drew,
    Melded,
    Penalised,
    Swapped,
    TookPile,
    WentOut,
)
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import PILE_PENALTY, Phase
from cardgames.engine.rummy500.view import View
from cardgames.storage.settings import Settings
from cardgames.table.guide import Option
from cardgames.table.rummy500 import words
from cardgames.table.rummy500.letters import PAGE, Hand, letter_of, melding
from cardgames.table.rummy500.ways import fitting, ways_to_lay
from cardgames.tui.boards.board import BANNER_BEATS, Banner, Board, Moment, Scene
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.boards.rummy500.hand import HandPicture
from cardgames.tui.boards.rummy500.layout import paint_table
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key

_orders = partial(words.orders, spell=art.in_signs)


class RummyBoard(Board):
    view: View

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._hand = Hand(settings.choice("sort"))
        self._selected: list[int] = []
        self._cursor: int | None = None
        self._page = 0

    def follow(self, view: View) -> None:
        self._hand.follow(view, played_first=self._selected)
        self.view = view
        self._fitting = fitting(view)
        self._melding = melding(view)
        self._selected = []
        if self._cursor not in self._hand.slots or view.turn != view.seat:
            self._cursor = None
        if self._page not in self._hand.pages:
            self._page = min(self._hand.pages, default=0)

    def paint(self, canvas: Canvas, body: Area, scene: Scene) -> int:
        hand = HandPicture(
            self._hand,
            self._selected,
            self._cursor,
            self._page,
            self._melding,
            self._fitting,
            scene.in_turn,
        )
        return paint_table(canvas, body, self.view, scene, hand)

    def keys(self, *, in_turn: bool) -> list[Key]:
        if self.view.seat is None:
            return []
        keys = []
        if in_turn and self.view.phase is Phase.DRAW:
            keys += [Key("Space", "draw", "space"), Key("3", "take pile", "3")]
        elif in_turn:
            letters = sorted(letter_of(s) for s in self._hand.slots if s // PAGE == self._page)
            span = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
            keys.append(Key(span, "pick"))
            if self._selected and self._ways():
                keys.append(Key("Enter", "lay", "enter"))
            if len(self._selected) == 1:
                keys.append(Key("Space", "discard", "space"))
        if len(pages := self._hand.pages) > 1:
            keys.append(Key(", .", f"page {pages.index(self._page) + 1} of {len(pages)}", "."))
        return [*keys, Key("4", "sort", "4")]

    def prompt(self) -> str:
        cards = self._cards()
        if not cards or self.view.phase is Phase.DRAW:
            return words.duty(self.view)
        ways = self._ways()
        said = []
        if ways:
            said.append(f"Enter: {ways[0].label if len(ways) == 1 else 'choose how to lay'}.")
        if len(cards) == 1:
            cost = f", and lose {PILE_PENALTY}" if self.view.must_meld else ""
            said.append(f"Space: discard {art.short(FACES[cards[0]])}{cost}.")
        return "  ".join(said) or f"{art.in_signs([FACES[c] for c in cards])}: nothing to lay yet."

    def browse(self, key: str) -> bool:
        if self.view.seat is None:
            return False
        if key == "4":
            self._hand.toggle_order()
            self._hand.follow(self.view)
            self.settings.update({"sort": self._hand.order})
        elif key in (",", ".") and len(pages := self._hand.pages) > 1:
            self._page = pages[(pages.index(self._page) + (1 if key == "." else -1)) % len(pages)]
        else:
            return False
        return True

    def press(self, key: str) -> list[Option]:
        match key:
            case "enter":
                return [Option(way, _orders(way)) for way in ways_to_lay(self.view, self._cards())]
            case "space":
                return [_choice(self._draw_or_discard())]
            case "3":
                return [_choice(Take())]
            case "left" | "right":
                self._move_cursor(1 if key == "right" else -1)
            case "up" | "down" if self._cursor is not None:
                self._toggle(self._cursor)
            case "escape":
                self._selected = []
            case "backspace":
                self._selected = self._selected[:-1]
            case _:
                self._toggle(self._slot_for(key))
        return []

    def suggest(self, move: Move) -> str:
        cards: list[Card] = []
        match move:
            case Meld(faces):
                cards = [face.card for face in faces]
            case Add(_, face):
                cards = [face.card]
            case Swap(_, card) | Discard(card):
                cards = [card]
        self._selected = []
        for card in cards:
            free = (slot for slot in self._hand.slots if slot not in self._selected)
            self._selected.append(next(slot for slot in free if self._hand[slot] == card))
        key = "3" if isinstance(move, Take) else "Space" if isinstance(move, Draw | Discard) else ""
        return f"{_orders([move])} (press {key or 'Enter'})"

    def needs_confirming(self, choice: Option) -> bool:
        return isinstance(choice.moves[0], Discard)

    def tell(self, events: Sequence[Event], names: Sequence[str]) -> str:
        return " ".join(filter(None, (words.tell(one, names, art.in_signs) for one in events)))

    def moment(self, events: Sequence[Event], names: Sequence[str]) -> Moment | None:
        for event in reversed(events):
            match event:
                case CaughtWithQueen(seat):
                    title = f"{names[seat]}: caught with paha akka! -{QUEEN_IN_HAND}"
                    return Moment(BANNER_BEATS * 2, _banner(title, EVIL_QUEEN))
                case Swapped(seat, _, card):
                    return Moment(BANNER_BEATS, _banner(f"{names[seat]} won a joker!", card, JOKER))
                case WentOut() | Penalised():
                    return Moment(BANNER_BEATS)
                case Melded() | TookPile():
                    return Moment((1.6,))
                case Drew():
                    return Moment((0.6,))
        return None

    def _cards(self) -> list[Card]:
        return [self._hand[slot] for slot in self._hand.in_order if slot in self._selected]

    def _ways(self) -> list[Option]:
        try:
            return self.press("enter")
        except IllegalMove:
            return []

    def _draw_or_discard(self) -> Move:
        if self.view.phase is Phase.DRAW:
            return Draw()
        if len(self._selected) != 1:
            raise IllegalMove("To discard, pick exactly one card by its letter, then press Space.")
        return Discard(self._cards()[0])

    def _slot_for(self, key: str) -> int:
        if key.startswith("slot "):
            slot = int(key.removeprefix("slot "))
        elif len(key) == 1 and "a" <= key <= "z":
            slot = self._page * PAGE + ord(key) - ord("a")
        else:
            raise IllegalMove("Letters pick cards, Enter lays them, and Space draws or discards.")
        if slot not in self._hand.slots:
            raise IllegalMove(f"You hold no card {letter_of(slot)}.")
        return slot

    def _toggle(self, slot: int) -> None:
        if slot in self._selected:
            self._selected.remove(slot)
        else:
            self._selected.append(slot)

    def _move_cursor(self, by: int) -> None:
        slots = self._hand.in_order
        place = (-1 if by > 0 else 0) if self._cursor is None else slots.index(self._cursor)
        self._cursor = slots[(place + by) % len(slots)]
        self._page = self._cursor // PAGE


def _choice(move: Move) -> Option:
    return Option((move,), _orders([move]))


def _banner(title: str, *cards: Card) -> Banner:
    return Banner(title, lambda size, look: [art.picture(card, size, look) for card in cards])


BOARD = RummyBoard
