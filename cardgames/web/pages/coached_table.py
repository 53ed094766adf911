"""A table against the computer, with hints, "why not?" and undo."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cardgames.engine.cards import BaseCard
from cardgames.engine.game import Move
from cardgames.language import Sayable, msg, term
from cardgames.play.seat import Seat
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import State
from cardgames.web.boards.board import with_key
from cardgames.web.nodes import Child, Node, button, h
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.pieces import CANCEL, question, tool
from cardgames.web.pages.table import TablePage
from cardgames.words.guide import Option
from cardgames.words.sentences import capitalised

_HINT = capitalised(term("what a key does", "hint"))
_UNDO = capitalised(term("what a key does", "undo"))


class CoachedTablePage(TablePage):
    """The page of someone who plays alone. After "why not?", a tap asks and does not play."""

    def __init__(self, session: SessionState, seat: Seat) -> None:
        super().__init__(session, TablePresenter(seat, session.visit.profile))
        self._shows_advice = self._asks_why = False
        self._asked: Node | None = None

    def cost_of_help(self) -> Sayable:
        """What to ask before a hint or an undo, since a finger may slip."""
        return ""

    def note_press(self) -> None:
        super().note_press()
        self._asked = None

    def tools(self) -> list[Node]:
        if self.presenter.state is State.DEAL_OVER:
            return []
        hint = tool("hint", partial(self._help, self._hint, _HINT), _HINT)
        undo = tool("undo", partial(self._help, self._undo, _UNDO), _UNDO)
        undo.attributes["data-do"] = f"undo @{self.presenter.position}"
        return [
            with_key(hint, "!", is_on=self.presenter.may_hint),
            with_key(undo, None, is_on=self.presenter.may_undo),
        ]

    def catch_up(self) -> None:
        super().catch_up()
        self._asks_why &= self.presenter.in_turn

    def prompt_line(self) -> Node:
        if self._asks_why:
            return h("p.prompt", msg("Tap the card that you would play instead."))
        return super().prompt_line()

    def pressing_actions(self) -> Iterator[Node]:
        if self._asks_why:
            yield button("", "cancel", partial(self._ask_why, False), CANCEL, data_key="Escape")

    def move_button(
        self, style: str, name: str, propose: Callable[[], Sequence[Option]], *children: Child
    ) -> Node:
        if self._asks_why:
            return self.position_button(style, name, partial(self._why_not, propose), *children)
        return super().move_button(style, name, propose, *children)

    def question(self) -> Node | None:
        if not self._shows_advice or (words := self.presenter.advice.words) is None:
            return self._asked or super().question()
        why_not: Sayable = term("button", "Why not another card?")
        close = partial(setattr, self, "_shows_advice", False)
        answers = h(
            ".row",
            button("", "why not", partial(self._ask_why, True), why_not) if words.reason else None,
            button(".main", "close", close, term("button", "OK"), data_key="Escape"),
        )
        said = h(
            ".stack",
            h("p.headline", words.headline, id="asked"),
            h("p", words.reason, " ", h("small", words.comparison)),
            role="status",
        )
        return h("dialog.advice", h(".stack", said, answers), aria_labelledby="asked")

    def _help(self, act: Callable[[], None], label: Sayable) -> None:
        if cost := self.cost_of_help():
            self._asked = question(cost, button(".main", "yes", act, label), cancel=lambda: None)
        else:
            act()

    def _hint(self) -> None:
        self.presenter.skip()
        self._consult(None)

    def _consult(self, about: Move | BaseCard | None) -> None:
        with self.presenter.noting_refusals():
            self.work(self.presenter.advice.ask(about))
            self._shows_advice, self._asks_why = True, False

    def _ask_why(self, is_asking: bool) -> None:
        self._shows_advice, self._asks_why = False, is_asking
        self.presenter.board.pick_nothing()

    def _why_not(self, propose: Callable[[], Sequence[Option]]) -> None:
        options = propose()
        self._consult(options[0].moves[0] if options else self.presenter.board.to_ask_about())

    def _undo(self) -> None:
        with self.presenter.noting_refusals():
            self.presenter.undo()
