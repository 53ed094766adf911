"""The table: where a match is played."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from cardgames.coach.comments import REVIEW
from cardgames.language import Message, Sayable, joined, msg, term
from cardgames.play.seat import Frame
from cardgames.presenters.pace import Pace
from cardgames.presenters.table import TablePresenter
from cardgames.presenters.turn import WHICH_WAY, State
from cardgames.web.boards.board import Scene
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Node, button, classes, drawing, h
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import alert, question, tool
from cardgames.web.pages.rules import Rules
from cardgames.web.pages.scores import SCORES, ScoresPage, score_sheet
from cardgames.web.pages.talk import overheard
from cardgames.words.guide import Option
from cardgames.words.sentences import as_sentence, capitalised, narrate

SECONDS_A_BEAT = {"slow": 1.7, "normal": 0.9, "fast": 0.35, "instant": 0.0}
"""Longer than a terminal's, since a phone has room for only the latest news."""

REMATCH = capitalised(term("what a key does", "rematch"))


class TablePage(Page):
    """The table's page, which draws a table's presenter and passes on the taps.

    A move's button is named after its position, so that a late or second tap finds nothing.
    """

    can_see_table = True
    """Play goes on under a sheet, which has a button that calls the guest back."""

    def __init__(self, session: SessionState, presenter: TablePresenter) -> None:
        super().__init__(session)
        self.presenter, self.seat, self.game = presenter, presenter.seat, presenter.seat.guide.game
        self.board = BOARDS[self.game](presenter.board)
        self._tip_logged: Message | None = None
        presenter.start(self, Pace(SECONDS_A_BEAT, asyncio.get_running_loop().call_later))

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

    @property
    def may_review(self) -> bool:
        return self.seat.number is not None and bool(self.seat.results())

    def title(self) -> Sayable:
        return joined([self.seat.guide.game, super().title()], " · ")

    def picks(self) -> list[str]:
        if self.presenter.state is State.DEAL_OVER:
            return ["result", str(self.board.view.deal)]
        cards = self.presenter.board.picks()
        return ["cards", str(len(self.seat.table.match.steps)), *cards] if cards else []

    def pick_again(self, picks: Sequence[str]) -> None:
        kind, number, *cards = picks
        if kind == "result":
            self.presenter.return_to_result(int(number))
        elif int(number) == len(self.seat.table.match.steps) and not self.seat.is_behind:
            self.presenter.board.pick_again(cards)

    def catch_up(self) -> None:
        presenter = self.presenter
        presenter.advance()
        is_on_top = self.session.pages[-1] is self
        if is_on_top and (tip := presenter.tip()) and tip != self._tip_logged:
            self._tip_logged = tip
            self.session.news.add(tip)
        self.style = "result" if presenter.state is State.DEAL_OVER else "table"
        self.is_in_play = not presenter.is_over

    def note_press(self) -> None:
        self.presenter.notice.dismiss()

    def close(self) -> None:
        super().close()
        self.presenter.close()

    def draw(self) -> Iterator[Child]:
        presenter, seat = self.presenter, self.seat
        if presenter.state is State.DEAL_OVER:
            yield from self.result()
            return
        yield self.bar(presenter.deal_and_turn)
        scene = Scene(
            seat.names,
            presenter.captions,
            seat.table.away | seat.table.stood_in,
            presenter.resting.events if presenter.resting else (),
            presenter.recent,
            seat.lately,
            presenter.in_turn,
            self.move_button,
        )
        felt, actions, hand = self.board.draw(scene)
        yield h(".felt", felt, self._banner(), overheard(self))
        yield h(f".words{classes(due=presenter.in_turn)}", self._first_line(), self.prompt_line())
        yield h(".actions", *(list(self.pressing_actions()) or actions))
        yield hand
        yield self.question()

    def open_review(self) -> None:
        self.session.open_at(f"review.{self.seat.results()[-1].number}")

    # What each kind of table adds

    def tools(self) -> Iterable[Node]:
        return ()

    def pressing_actions(self) -> Iterable[Node]:
        """What a guest who cannot play just now most likely wants."""
        return ()

    def status(self) -> Sayable | None:
        return self.session.actions.call()

    def after_the_match(self) -> Iterable[Child]:
        return ()

    # Drawing

    def bar(self, where: Sayable) -> Node:
        return h(
            "header.bar",
            h("h1", self.seat.guide.game, h("small", where)),
            button("", "help", self.opens(Rules), hidden="", data_key="?"),
            *self.tools(),
        )

    def scores_tool(self) -> Iterator[Node]:
        if self.presenter.state is not State.DEAL_OVER:
            yield tool("scores", self.opens(partial(ScoresPage, seat=self.seat)), SCORES)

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

    def prompt_line(self) -> Node:
        presenter, status = self.presenter, self.status()
        said: Sayable = ""
        if presenter.in_turn:
            said = self.board.prompt().wordings()[0]
        elif not status:
            said = presenter.waiting_for
        return h("p.prompt", said, " " if said and status else None, h("b", status))

    def move_button(
        self, style: str, name: str, propose: Callable[[], Sequence[Option]], *children: Child
    ) -> Node:
        return self.position_button(style, name, partial(self.presenter.act, propose), *children)

    def position_button(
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

    def question(self) -> Node | None:
        presenter = self.presenter
        if (asked := presenter.question) is None:
            return None
        answers = (
            self.position_button(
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

    def result(self) -> Iterator[Child]:
        presenter, seat = self.presenter, self.seat
        is_won = self.board.view.winner is not None
        yield self.bar(msg("the match is over") if is_won else seat.terms)
        review = button("", "review", self.open_review, REVIEW) if self.may_review else None
        yield h(".scroll", h(".column", *self.outcome(), review, *score_sheet(seat)))
        label = capitalised(seat.guide.deals.next)
        go_on = self.position_button(".main", "next", presenter.go_on, label, key="Enter")
        foot = self.after_the_match() if presenter.is_over else [go_on]
        yield h("footer.column", overheard(self), self._trouble(), self.call_to_move(), *foot)

    def outcome(self) -> Iterator[Child]:
        seat, view, deals = self.seat, self.board.view, self.seat.guide.deals
        if (winner := view.winner) is None:
            yield h("p.grand", as_sentence(deals.is_over(view.deal)))
            return
        theirs = msg("{name} won the match!", name=seat.names[winner])
        yield h(
            ".winner",
            drawing("", "trophy"),
            h("p.grand", seat.names.either(winner, msg("You won the match!"), theirs)),
            h("p", deals.points_in(view.scores[winner], view.deal)),
            *(h("p.soft", line) for line in self.presenter.remarks()),
        )
