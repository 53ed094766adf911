"""A table with friends."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import Action
from cardgames.language import Sayable, joined, term
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.web.nodes import Node, button, h
from cardgames.web.pages.menu import LEAVE, Menu
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.pieces import YOUR_TURN, question
from cardgames.web.pages.table import REMATCH, TablePage
from cardgames.web.pages.talk import TalkPage
from cardgames.words.sentences import capitalised

_TAKE_A_SEAT = capitalised(term("what a key does", "take a seat"))


class SharedTablePage(TablePage):
    """The page of a table with friends, which has talk, a clock and latecomers."""

    def __init__(self, session: SessionState, hosted: HostedTable) -> None:
        super().__init__(session, SharedTablePresenter(session.host, session.visit, hosted))
        self.hosted, self._wants_a_seat = hosted, False

    def title(self) -> Sayable:
        if self.hosted.awaited and self.seat.table.match.turn == self.seat.number:
            return joined(["● ", YOUR_TURN, f" {self.seat.guide.game}"], "")
        return super().title()

    def picks(self) -> list[str]:
        return [str(self.session.talk_feed.read_up_to), *super().picks()]

    def pick_again(self, picks: Sequence[str]) -> None:
        read, *others = picks
        self.session.talk_feed.read_on_from(int(read))
        super().pick_again(others)

    def tools(self) -> list[Node]:
        return [*self.scores_tool(), TalkPage.tool(self), Menu.tool(self)]

    def status(self) -> Sayable | None:
        actions = self.session.actions
        is_called_here = actions.table_that_waits is self.hosted
        return (None if is_called_here else actions.call()) or actions.status()

    def pressing_actions(self) -> Iterator[Node]:
        actions = self.session.actions
        if self.seat.number in self.hosted.clock.bot_held:
            yield button(".main", "wake", self.session.refresh, term("button", "I am back"))
        elif pressing := actions.pressing():
            yield from (self._offer(".main", one) for one in pressing)
        elif actions.seats_on_offer():
            yield button(".main", "take a seat", partial(self._ask_for_a_seat, True), _TAKE_A_SEAT)

    def _ask_for_a_seat(self, is_asking: bool) -> None:
        self._wants_a_seat = is_asking

    def _offer(self, style: str, action: Action) -> Node:
        def act() -> None:
            self._wants_a_seat = False
            self.session.actions.act(action.key)

        return button(style, action.key, act, action.label)

    def question(self) -> Node | None:
        if self._wants_a_seat and (seats := self.session.actions.seats_on_offer()):
            offers = (self._offer(".way", seat) for seat in seats)
            return question(_TAKE_A_SEAT, *offers, cancel=partial(self._ask_for_a_seat, False))
        return super().question()

    def after_the_match(self) -> Iterator[Node]:
        lobby, visit = self.session.lobby, self.session.visit
        if news := self.session.actions.rematch_news():
            yield h("p.tip", news)
        again = button(
            ".main",
            "rematch",
            partial(rematch, lobby, visit, self.hosted),
            REMATCH,
            data_key="Enter",
        )
        out = button("", "leave", partial(lobby.leave, visit), LEAVE)
        yield h(".row", out, again if self.presenter.may_rematch else None)
