"""The board of 500: picking cards, and what can be done with them."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgames.engine.errors import IllegalMove
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, QUEEN_IN_HAND, Card
from cardgames.engine.rummy500.events import (
    CaughtWithQueen,
    Drew,
    Melded,
    Penalised,
    Swapped,
    TookPile,
    WentOut,
)
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.rules import check_phase
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import Sayable, joined, msg, term
from cardgames.presenters.rummy500.letters import PAGE, Hand, letter_of, melding
from cardgames.storage.settings import Settings
from cardgames.web.boards import pack
from cardgames.web.boards.board import SHOW_BEATS, Board, Layout, Moment, Scene, hand_of, with_key
from cardgames.web.boards.rummy500 import felt
from cardgames.web.boards.rummy500.art import FRENCH
from cardgames.web.nodes import Node, button, classes, h
from cardgames.words.guide import Option, Prompt
from cardgames.words.names import Names
from cardgames.words.rummy500 import words
from cardgames.words.rummy500.lays import fitting, ways_to_lay
from cardgames.words.sentences import as_sentence, capitalised


class RummyBoard(Board[View]):
    pack = FRENCH

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._hand = Hand(settings.choice("sort"))
        self._picked: list[int] = []
        self._page = 0

    def follow(self, view: View) -> None:
        self._hand.follow(view, played_first=self._picked)
        self.view, self._fitting, self._melding = view, fitting(view), melding(view)
        self._pick([])
        if self._page not in self._hand.pages:
            self._page = min(self._hand.pages, default=0)

    def prompt(self) -> Prompt:
        if len(self._ways) == 1:
            return Prompt(as_sentence(self._ways[0].label), stands_alone=True)
        return words.duty(self.view)

    def parts_with_a_card(self, move: Move) -> bool:
        return isinstance(move, Discard)

    def moment(self, events: Sequence[Event], names: Names) -> Moment:
        for event in reversed(events):
            match event:
                case CaughtWithQueen(seat):
                    title = msg(
                        "{name}: caught with paha akka! -{points}",
                        name=names.label(seat),
                        points=QUEEN_IN_HAND,
                    )
                    return Moment(2 * SHOW_BEATS, True, title, [FRENCH.shown(EVIL_QUEEN)])
                case Swapped(seat, _, card):
                    won = names.either(
                        seat, msg("You won a joker!"), msg("{name} won a joker!", name=names[seat])
                    )
                    return Moment(SHOW_BEATS, True, won, [FRENCH.shown(card), FRENCH.shown(JOKER)])
                case WentOut() | Penalised():
                    return Moment(SHOW_BEATS, True, words.tell(event, names) or "")
                case Melded() | TookPile():
                    return Moment(1.6)
                case Drew():
                    return Moment(0.6)
        return Moment()

    def draw(self, scene: Scene) -> Layout:
        top = h(".top", *self._heaps(scene), felt.players(self.view, scene))
        table = h(".rummy", top, felt.middle(self.view, scene))
        if self.view.seat is None:
            return Layout(table, [], None)
        hand = hand_of([self._card(scene, slot) for slot in self._hand.in_order])
        return Layout(table, [*self._moves(scene), *self._browsing()], hand)

    def _heaps(self, scene: Scene) -> Iterator[Node]:
        view, empty = self.view, h("span.card.empty")
        may = scene.in_turn and view.phase is Phase.DRAW
        stock = term("under a heap of cards", "stock {cards}", cards=view.stock_size)
        pile = term("under a heap of cards", "pile {cards}", cards=len(view.pile))
        heaps = (
            ("stock", Draw(), pack.back() if view.stock_size else empty, stock),
            ("pile", Take(), FRENCH.shown(view.visible_pile[-1]) if view.pile else empty, pile),
        )
        for name, move, top, label in heaps:
            style = ".slot.heaped" + classes(may=may)
            node = scene.button(style, name, partial(_only, move), top, h("small", label))
            yield with_key(node, None, is_on=may)

    def _card(self, scene: Scene, slot: int) -> Node:
        card, letter, mark = self._hand[slot], letter_of(slot), self._mark(slot)
        is_on_page = slot // PAGE == self._page
        node = scene.button(
            ".slot",
            f"card {slot}",
            partial(self._toggle, slot),
            FRENCH.picture(card),
            h("span.mark", mark) if mark else None,
            h("kbd", letter if is_on_page else "·"),
        )
        name = joined([card, mark]) if mark else card.term
        node.attributes |= {"aria-label": name, "aria-pressed": slot in self._picked}
        return with_key(node, letter.lower() if is_on_page else None)

    def _mark(self, slot: int) -> Sayable:
        if self._hand[slot] in self._melding:
            return term("mark on a card", "meld")
        if self._hand[slot] in self._fitting:
            return term("mark on a card", "fit")
        return term("mark on a card", "new") if self._hand.is_new(slot) else ""

    def _moves(self, scene: Scene) -> Iterator[Node]:
        if not scene.in_turn:
            return
        if self.view.phase is Phase.DRAW:
            take = capitalised(term("what a key does", "take pile"))
            draw = capitalised(term("what a key does", "draw"))
            yield with_key(scene.button(".main", "draw", partial(_only, Draw()), draw), " ")
            yield with_key(scene.button("", "take", partial(_only, Take()), take), "3")
            return
        lay = capitalised(term("what a key does", "lay"))
        discard = capitalised(term("what a key does", "discard"))
        laying = scene.button(".main", "lay", self._lay, lay)
        yield with_key(laying, "Enter", is_on=bool(self._ways))
        discarding = scene.button(".main", "discard", self._discard, discard)
        yield with_key(discarding, " ", is_on=len(self._picked) == 1)

    def _browsing(self) -> Iterator[Node]:
        sort = capitalised(term("what a key does", "sort"))
        yield button(".aside", "sort", self._sort, sort, data_key="4")
        keys = {
            "Escape": partial(self._pick, []),
            "Backspace": partial(self._pick, self._picked[:-1]),
        }
        for key, act in keys.items() if self._picked else ():
            yield button("", key, act, hidden="", data_key=key)
        if len(pages := self._hand.pages) > 1:
            page = msg(
                "page {number} of {last}", number=pages.index(self._page) + 1, last=len(pages)
            )
            yield button(".aside.keyed", "page on", partial(self._turn_page, 1), page, data_key=".")
            yield button("", "page back", partial(self._turn_page, -1), hidden="", data_key=",")

    def _cards(self) -> list[Card]:
        return [self._hand[slot] for slot in self._hand.in_order if slot in self._picked]

    def _pick(self, slots: list[int]) -> None:
        self._picked = slots
        try:
            self._ways = self._lay() if slots else []
        except IllegalMove:
            self._ways = []

    def _toggle(self, slot: int) -> list[Option]:
        check_phase(self.view.phase, Discard)
        others = [one for one in self._picked if one != slot]
        self._pick(others if slot in self._picked else [*others, slot])
        return []

    def _lay(self) -> list[Option]:
        if not self._picked:
            raise IllegalMove(msg("First tap the cards to lay."))
        return [Option(way, words.orders(way)) for way in ways_to_lay(self.view, self._cards())]

    def _discard(self) -> list[Option]:
        if len(self._picked) != 1:
            raise IllegalMove(msg("First tap the one card to discard."))
        return _only(Discard(self._cards()[0]))

    def _sort(self) -> None:
        self._hand.toggle_order()
        self._hand.follow(self.view)
        self.settings.update({"sort": self._hand.order})

    def _turn_page(self, by: int) -> None:
        pages = self._hand.pages
        self._page = pages[(pages.index(self._page) + by) % len(pages)]


def _only(move: Move) -> list[Option]:
    return [Option((move,), words.order(move))]
