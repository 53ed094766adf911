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
from cardgames.language import Message, Sayable, msg, term
from cardgames.presenters.rummy500.letters import PAGE, Hand, letter_of, melding
from cardgames.storage.settings import Settings
from cardgames.tui.boards.board import BANNER_BEATS, Banner, Board, Moment, Scene, with_key
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.boards.rummy500.hand import HandPicture
from cardgames.tui.boards.rummy500.layout import paint_table
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import ENTER, SPACE, Key
from cardgames.words.guide import Option, Prompt
from cardgames.words.names import Names
from cardgames.words.rummy500 import words
from cardgames.words.rummy500.lays import fitting, ways_to_lay
from cardgames.words.sentences import in_a_row, no_such_letter

_orders = partial(words.orders, spell=art.in_signs)


class RummyBoard(Board[View]):
    jump_word = term("what a key does", "turn")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._hand = Hand(settings.choice("sort"))
        self._selected: list[int] = []
        self._suggested: set[int] = set()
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
            keys += [
                Key(SPACE, term("what a key does", "draw"), "space"),
                Key("3", term("what a key does", "take pile"), "3"),
            ]
        elif in_turn:
            letters = sorted(letter_of(s) for s in self._hand.slots if s // PAGE == self._page)
            span = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
            keys.append(Key(span, term("what a key does", "pick")))
            if self._selected and self._ways():
                keys.append(Key(ENTER, term("what a key does", "lay"), "enter"))
            if len(self._selected) == 1:
                keys.append(Key(SPACE, term("what a key does", "discard"), "space"))
        if len(pages := self._hand.pages) > 1:
            page = msg(
                "page {number} of {last}", number=pages.index(self._page) + 1, last=len(pages)
            )
            keys.append(Key(", .", page, "."))
        return [*keys, Key("4", term("what a key does", "sort"), "4")]

    def prompt(self) -> Prompt:
        faces = [FACES[card] for card in self._cards()]
        if not faces or self.view.phase is Phase.DRAW:
            return words.duty(self.view)
        ways = self._ways()
        discard = self._discarding(art.in_signs(faces)) if len(faces) == 1 else ""
        if not ways:
            nothing = msg("{cards}: nothing to lay yet.", cards=art.in_signs(faces))
            return Prompt(discard or nothing, stands_alone=True)
        if len(ways) == 1:
            lay = msg("Enter: {move}.", move=ways[0].label)
        else:
            lay = msg("Enter: choose how to lay.")
        shorter = in_a_row([msg("Enter: lay."), discard], "  ")
        return Prompt(in_a_row([lay, discard], "  "), stands_alone=True, shorter=shorter)

    def _discarding(self, card: str) -> Message:
        if self.view.must_meld:
            return msg("Space: discard {card}, and lose {points}.", card=card, points=PILE_PENALTY)
        return msg("Space: discard {card}.", card=card)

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

    def label(self, move: Move) -> Sayable:
        return _orders([move])

    def in_mind(self) -> Move | Card | None:
        """Several cards stand for what they would lay, or else for the one picked last."""
        picked = [slot for slot in self._selected if slot not in self._suggested]
        if not picked or self.view.phase is Phase.DRAW:
            return None
        ways = self._ways() if len(picked) > 1 else []
        return ways[0].moves[0] if ways else self._hand[picked[-1]]

    def suggest(self, move: Move) -> Sayable:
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
        self._suggested = set(self._selected)
        key = (
            "3" if isinstance(move, Take) else SPACE if isinstance(move, Draw | Discard) else ENTER
        )
        return with_key(self.label(move), key)

    def needs_confirming(self, choice: Option) -> bool:
        return isinstance(choice.moves[0], Discard)

    def tell(self, events: Sequence[Event], names: Names) -> Sayable:
        return in_a_row(words.tell(one, names, art.in_signs) for one in events)

    def moment(self, events: Sequence[Event], names: Names) -> Moment | None:
        for event in reversed(events):
            match event:
                case CaughtWithQueen(seat):
                    title = msg(
                        "{name}: caught with paha akka! -{points}",
                        name=names.label(seat),
                        points=QUEEN_IN_HAND,
                    )
                    return Moment(BANNER_BEATS * 2, _banner(title, EVIL_QUEEN))
                case Swapped(seat, _, card):
                    won = names.either(
                        seat, msg("You won a joker!"), msg("{name} won a joker!", name=names[seat])
                    )
                    return Moment(BANNER_BEATS, _banner(won, card, JOKER))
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
            raise IllegalMove(
                msg("To discard, pick exactly one card by its letter, then press Space.")
            )
        return Discard(self._cards()[0])

    def _slot_for(self, key: str) -> int:
        if key.startswith("slot "):
            slot = int(key.removeprefix("slot "))
        elif len(key) == 1 and "a" <= key <= "z":
            slot = self._page * PAGE + ord(key) - ord("a")
        else:
            raise IllegalMove(
                msg("Letters pick cards, Enter lays them, and Space draws or discards.")
            )
        if slot not in self._hand.slots:
            raise IllegalMove(no_such_letter(letter_of(slot)))
        return slot

    def _toggle(self, slot: int) -> None:
        self._suggested.discard(slot)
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


def _banner(title: Sayable, *cards: Card) -> Banner:
    return Banner(title, lambda size, look: [art.picture(card, size, look) for card in cards])
