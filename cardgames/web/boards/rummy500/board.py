"""The board of 500: the cards as buttons, and what can be done with those that are picked."""

from collections.abc import Callable, Iterator
from functools import partial

from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.rummy500.moves import Discard, Draw, Meld, Take
from cardgames.engine.rummy500.rules import check_phase
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View
from cardgames.language import joined, msg, term
from cardgames.presenters.rummy500.board import TAP_A_MELD, RummyPresenter
from cardgames.presenters.rummy500.letters import letter_of
from cardgames.web.boards import pack
from cardgames.web.boards.board import Board, Layout, Scene, at_spot, hand_of, with_key
from cardgames.web.boards.rummy500 import felt
from cardgames.web.boards.rummy500.art import FRENCH
from cardgames.web.nodes import Node, button, classes, h
from cardgames.words.guide import Option, Prompt
from cardgames.words.rummy500 import words
from cardgames.words.sentences import as_sentence, capitalised


class RummyBoard(Board[View]):
    """The table of 500 on a page. A tap picks a card, and a button or a meld takes it."""

    presenter: RummyPresenter
    pack = FRENCH

    def prompt(self) -> Prompt:
        ways = self.presenter.ways_without_choosing_a_meld
        if self.presenter.fitting_melds and not ways:
            return Prompt(TAP_A_MELD)
        if self.presenter.fitting_melds and isinstance(ways[0].moves[0], Meld):
            return Prompt(msg('Tap a marked meld, or tap "Lay" for a new meld.'))
        if len(ways) == 1:
            return Prompt(as_sentence(ways[0].label), stands_alone=True)
        return words.duty(self.view)

    def draw(self, scene: Scene) -> Layout:
        view = self.view
        top = h(".top", *self._heaps(scene), felt.players(view, scene))
        fitting = self.presenter.fitting_melds if scene.in_turn else ()
        buttons = {number: self._meld_button(scene, number) for number in fitting}
        flights = h("", *felt.flights(view, scene), hidden="")
        table = h(".rummy", top, felt.middle(view, scene, buttons), flights)
        if self.view.seat is None:
            return Layout(table, [], None)
        hand = hand_of([self._card(scene, slot) for slot in self.presenter.hand.in_order])
        return Layout(table, [*self._moves(scene), *self._browsing()], hand)

    def _meld_button(self, scene: Scene, number: int) -> Node:
        """It is empty, for the meld's cards to be put in."""
        node = scene.button(".meld.fits", f"meld {number}", partial(self.presenter.lay_on, number))
        node.attributes["data-reveal"] = f"fits {number}"
        return with_key(node, str(number) if number < 10 else None)

    def _heaps(self, scene: Scene) -> Iterator[Node]:
        view = self.view
        may = scene.in_turn and view.phase is Phase.DRAW
        stock = term("under a heap of cards", "stock {cards}", cards=view.stock_size)
        pile = term("under a heap of cards", "pile {cards}", cards=len(view.pile))
        heaps = (
            ("stock", Draw(), pack.back() if view.stock_size else None, stock),
            ("pile", Take(), FRENCH.shown(view.visible_pile[-1]) if view.pile else None, pile),
        )
        for name, move, top, label in heaps:
            style = ".slot.heaped" + classes(may=may)
            card = at_spot(top or h("span.card.empty"), name)
            node = scene.button(style, name, self._only(move), card, h("small", label))
            yield with_key(node, None, is_on=may)

    def _card(self, scene: Scene, slot: int) -> Node:
        presenter, letter = self.presenter, letter_of(slot)
        card, marks = presenter.hand[slot], presenter.marks(slot)[:1]
        node = scene.button(
            ".slot",
            f"card {slot}",
            partial(self._toggle, slot),
            at_spot(FRENCH.picture(card), f"held {card}"),
            *(h("span.mark", mark) for mark in marks),
            h("kbd", letter if presenter.is_on_page(slot) else "·"),
        )
        is_picked = slot in presenter.picked
        node.attributes |= {"aria-label": joined([card, *marks]), "aria-pressed": is_picked}
        return with_key(node, letter.lower() if presenter.is_on_page(slot) else None)

    def _moves(self, scene: Scene) -> Iterator[Node]:
        if not scene.in_turn:
            return
        presenter = self.presenter
        if self.view.phase is Phase.DRAW:
            take = capitalised(term("what a key does", "take pile"))
            draw = capitalised(words.drawing_label(self.view))
            yield with_key(scene.button(".main", "draw", self._only(Draw()), draw), " ")
            yield with_key(scene.button("", "take", self._only(Take()), take), "3")
            return
        lay = scene.button(".main", "lay", self._lay, capitalised(term("what a key does", "lay")))
        yield with_key(lay, "Enter", is_on=bool(presenter.ways_without_choosing_a_meld))
        discard = scene.button(
            ".main",
            "discard",
            partial(presenter.discard, msg("First tap the one card to discard.")),
            capitalised(term("what a key does", "discard")),
        )
        yield with_key(discard, " ", is_on=len(presenter.picked) == 1)

    def _browsing(self) -> Iterator[Node]:
        presenter = self.presenter
        sort = capitalised(term("what a key does", "sort"))
        sort_key = None if 4 in presenter.fitting_melds else "4"
        yield button(".aside", "sort", presenter.sort, sort, data_key=sort_key)
        if presenter.picked:
            for key, kept in (("Escape", []), ("Backspace", presenter.picked[:-1])):
                yield button("", key, partial(presenter.pick, kept), hidden="", data_key=key)
        if page := presenter.page_in_words:
            on, back = (partial(presenter.turn_page, by) for by in (1, -1))
            yield button(".aside.keyed", "page on", on, page, data_key=".")
            yield button("", "page back", back, hidden="", data_key=",")

    def _only(self, move: Move) -> Callable[[], list[Option]]:
        return lambda: [self.presenter.option(move)]

    def _toggle(self, slot: int) -> list[Option]:
        """Before the draw there is no button for a picked card, so the tap is told why not."""
        check_phase(self.view.phase, Discard)
        self.presenter.toggle(slot)
        return []

    def _lay(self) -> list[Option]:
        if not self.presenter.picked:
            raise IllegalMove(msg("First tap the cards to lay."))
        return self.presenter.lay_without_choosing_a_meld()
