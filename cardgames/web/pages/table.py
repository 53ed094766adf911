"""The table: where a match is played."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.rematches import rematch
from cardgames.host.tables.table_actions import Action
from cardgames.language import Message, Sayable, joined, msg, term
from cardgames.play.seat import Frame
from cardgames.presenters.guest.table import SharedTablePresenter
from cardgames.presenters.pace import Pace
from cardgames.presenters.turn import WHICH_WAY, State
from cardgames.web.boards.board import Scene
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Node, button, classes, drawing, h
from cardgames.web.pages.menu import LEAVE, Menu
from cardgames.web.pages.page import YOUR_TURN, Page, SessionState, alert, question, tool
from cardgames.web.pages.rules import Rules
from cardgames.web.pages.scores import SCORES, ScoresPage, score_sheet
from cardgames.web.pages.talk import TalkPage, overheard
from cardgames.words.guide import Option
from cardgames.words.sentences import as_sentence, capitalised, narrate

SECONDS_A_BEAT = {"slow": 1.7, "normal": 0.9, "fast": 0.35, "instant": 0.0}
"""Longer than a terminal's, since a phone has room for only the latest news."""

_TAKE_A_SEAT = capitalised(term("what a key does", "take a seat"))


class TablePage(Page):
    """The table's page, which draws a table's presenter and passes on the taps.

    A move's button is named after its position, so that a late or second tap finds nothing.
    """

    can_see_table = True
    """Play goes on under a sheet, which has a button that calls the guest back."""

    def __init__(self, session: SessionState, hosted: HostedTable) -> None:
        super().__init__(session)
        self.presenter = SharedTablePresenter(session.host, session.visit, hosted)
        self.hosted, self.seat = hosted, self.presenter.seat
        self.board = BOARDS[hosted.setup.game](self.presenter.board)
        self._wants_a_seat = False
        self._tip_logged: Message | None = None
        self.presenter.start(self, Pace(SECONDS_A_BEAT, asyncio.get_running_loop().call_later))

    # What the presenter asks of a front end

    def table_changed(self) -> None:
        self.session.refresh()

    def show_move(self, frame: Frame) -> None:
        self.session.news.note_moves(self.seat.recent_moves())
        self.session.news.add(*narrate(self.seat.guide, frame.events, frame.names))

    def show_state(self, state: State) -> None:
        if state is State.IN_TURN and not self.presenter.is_mid_turn:
            self.session.news.add(self.board.prompt().wordings()[0])

    def ring(self) -> None:
        self.session.rings = True

    # What the session asks of a page

    @property
    def is_in_turn(self) -> bool:
        return self.presenter.in_turn

    def title(self) -> Sayable:
        table, game = self.seat.table, self.seat.guide.game
        if self.hosted.awaited and table.match.turn == self.seat.number:
            return joined(["● ", YOUR_TURN, f" {game}"], "")
        return joined([game, super().title()], " · ")

    def catch_up(self) -> None:
        presenter = self.presenter
        presenter.advance()
        if not self.session.sheets and (tip := presenter.tip()) and tip != self._tip_logged:
            self._tip_logged = tip
            self.session.news.add(tip)
        self.style = "result" if presenter.state is State.DEAL_OVER else "table"

    def note_press(self) -> None:
        self.presenter.notice.dismiss()

    def close(self) -> None:
        self.presenter.close()

    def draw(self) -> Iterator[Child]:
        presenter, seat = self.presenter, self.seat
        if presenter.state is State.DEAL_OVER:
            yield from self._result()
            return
        yield self._bar(presenter.deal_and_turn)
        scene = Scene(
            seat.names,
            presenter.captions,
            seat.table.away | seat.table.stood_in,
            presenter.resting.events if presenter.resting else (),
            presenter.recent,
            seat.lately,
            presenter.in_turn,
            self._move_button,
        )
        felt, actions, hand = self.board.draw(scene)
        yield h(".felt", felt, self._banner(), overheard(self))
        yield h(f".words{classes(due=presenter.in_turn)}", self._first_line(), self._second_line())
        yield h(".actions", *(list(self._table_actions()) or actions))
        yield hand
        yield self._question()

    def _bar(self, where: Sayable) -> Node:
        scores = self.opens(partial(ScoresPage, seat=self.seat))
        return h(
            "header.bar",
            h("h1", self.seat.guide.game, h("small", where)),
            button("", "help", self.opens(Rules), hidden="", data_key="?"),
            None if self.presenter.state is State.DEAL_OVER else tool("scores", scores, SCORES),
            TalkPage.tool(self),
            Menu.tool(self),
        )

    def _banner(self) -> Node | None:
        resting = self.presenter.resting
        if not resting or not (banner := resting.rest.banner):
            return None
        cards = h("span.cards", *map(self.board.pack.shown, banner.cards))
        return button(
            ".banner", "skip", self.presenter.skip, h("b", banner.title), cards, data_key="Enter"
        )

    def _trouble(self) -> Node | None:
        """A phone has no room for a mark, so a failed save stays in words."""
        return alert(self.session.notice or self.presenter.notice.words or self.seat.table.warning)

    def _first_line(self) -> Node:
        tip = self.presenter.tip()
        return self._trouble() or (h("p.tip", tip) if tip else h("p", self.presenter.story))

    def _second_line(self) -> Node:
        presenter, actions = self.presenter, self.session.actions
        is_called_here = actions.table_that_waits is self.hosted
        status = (None if is_called_here else actions.call()) or actions.status()
        said: Sayable = ""
        if presenter.in_turn:
            said = self.board.prompt().wordings()[0]
        elif not status:
            said = presenter.waiting_for
        return h("p.prompt", said, " " if said and status else None, h("b", status))

    def _table_actions(self) -> Iterator[Node]:
        """What a guest who cannot play just now most likely wants."""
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

    def _move_button(
        self, style: str, name: str, propose: Callable[[], Sequence[Option]], *children: Child
    ) -> Node:
        return self._button(style, name, partial(self.presenter.act, propose), *children)

    def _button(
        self,
        style: str,
        name: str,
        act: Callable[[], None],
        *children: Child,
        key: str | None = None,
    ) -> Node:
        def attempt() -> None:
            with self.presenter.noting_refusals():
                act()

        return button(style, f"{name} @{self.presenter.position}", attempt, *children, data_key=key)

    def _question(self) -> Node | None:
        presenter = self.presenter
        if self._wants_a_seat and (seats := self.session.actions.seats_on_offer()):
            offers = (self._offer(".way", seat) for seat in seats)
            return question(_TAKE_A_SEAT, *offers, cancel=partial(self._ask_for_a_seat, False))
        if (asked := presenter.question) is None:
            return None
        answers = (
            self._button(
                ".main" if asked.to_confirm else ".way",
                f"answer {number}",
                partial(presenter.answer, option),
                capitalised(option.label),
                key="Enter" if asked.to_confirm else str(number),
            )
            for number, option in enumerate(asked.options, 1)
        )
        words = asked.warning or (msg("Are you sure?") if asked.to_confirm else WHICH_WAY)
        return question(words, *answers, cancel=presenter.cancel)

    def _result(self) -> Iterator[Child]:
        seat, view, deals = self.seat, self.board.view, self.seat.guide.deals
        top: Child
        if (winner := view.winner) is None:
            yield self._bar(seat.terms)
            top = h("p.grand", as_sentence(deals.is_over(view.deal)))
            go_on = self.presenter.go_on
            foot = [self._button(".main", "next", go_on, capitalised(deals.next), key="Enter")]
        else:
            yield self._bar(msg("the match is over"))
            theirs = msg("{name} won the match!", name=seat.names[winner])
            top = h(
                ".winner",
                drawing("", "trophy"),
                h("p.grand", seat.names.either(winner, msg("You won the match!"), theirs)),
                h("p", deals.points_in(view.scores[winner], view.deal)),
                *(h("p.soft", line) for line in self.presenter.remarks()),
            )
            foot = list(self._after_the_match())
        yield h(".scroll", h(".column", top, *score_sheet(seat)))
        yield h("footer.column", overheard(self), self._trouble(), self.call_to_move(), *foot)

    def _after_the_match(self) -> Iterator[Node]:
        lobby, visit = self.session.lobby, self.session.visit
        if news := self.session.actions.rematch_news():
            yield h("p.tip", news)
        again = button(
            ".main",
            "rematch",
            partial(rematch, lobby, visit, self.hosted),
            capitalised(term("what a key does", "rematch")),
            data_key="Enter",
        )
        out = button("", "leave", partial(lobby.leave, visit), LEAVE)
        yield h(".row", out, again if self.presenter.may_rematch else None)
