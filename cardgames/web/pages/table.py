"""The table: where a match is played."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from cardgames.engine.errors import IllegalMove
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.table_actions import PLAY_FOR_THEM, Action
from cardgames.language import Sayable, joined, msg, term
from cardgames.play.seat import Frame
from cardgames.presenters.tips import next_tip
from cardgames.web.boards.board import Scene
from cardgames.web.nodes import Child, Node, button, classes, drawing, h
from cardgames.web.pages.menu import LEAVE, Menu
from cardgames.web.pages.pacing import PacedPage
from cardgames.web.pages.page import YOUR_TURN, SessionState, alert, question, tool
from cardgames.web.pages.rules import Rules
from cardgames.web.pages.scores import SCORES, ScoresPage, score_sheet
from cardgames.web.pages.talk import TalkPage, overheard
from cardgames.words.guide import Option
from cardgames.words.levels import level_name
from cardgames.words.sentences import as_sentence, capitalised, narrate

_positions = count()


class Asking(NamedTuple):
    words: Sayable
    options: Sequence[Option]


class TablePage(PacedPage):
    """A move's button is named after its position, so that a late or second tap finds nothing."""

    def __init__(self, session: SessionState, hosted: HostedTable) -> None:
        super().__init__(session, hosted)
        self._story: Sayable = ""
        self._tip: Sayable | None = None
        self._asking: Asking | None = None
        self._was_in_turn = self._is_taught = self._wants_a_seat = False
        self._take_up_position()

    @property
    def is_in_turn(self) -> bool:
        return self.seat.to_move is not None and not self.moment and not self.is_at_result

    def title(self) -> Sayable:
        table, game = self.seat.table, self.seat.guide.game
        is_awaited = self.hosted.awaited and table.match.turn == self.seat.number
        return (
            joined(["● ", YOUR_TURN, f" {game}"], "")
            if is_awaited
            else joined([game, super().title()], " · ")
        )

    def show_frame(self, frame: Frame) -> None:
        self._take_up_position()
        told = narrate(self.seat.guide, frame.events, frame.names)
        self.session.news.note_moves(self.seat.recent_moves())
        self.session.news.add(*told)
        self._story = told[-1] if told else ""

    def catch_up(self) -> None:
        super().catch_up()
        session, seat = self.session, self.seat
        if self.is_in_turn:
            if not session.sheets and not self._is_taught:
                self._tip = next_tip(seat.guide, self.board.view, session.settings)
                self._is_taught = True
                session.news.add(*filter(None, [self._tip]))
            if not self._was_in_turn:
                session.news.add(self.board.prompt().wordings()[0])
                session.rings |= (
                    len(seat.table.humans) > 1 and session.settings.choice("bell") == "on"
                )
        self._was_in_turn = self.is_in_turn
        self.style = "result" if self.is_at_result else "table"

    def _take_up_position(self) -> None:
        self.board.follow(self.seat.view)
        self._position, self._recent = next(_positions), self.seat.recent()
        self._lately = self.seat.lately()
        self._tip, self._asking, self._is_taught = None, None, False

    def draw(self) -> Iterator[Child]:
        if self.is_at_result:
            yield from self._result()
            return
        seat, view, guide = self.seat, self.board.view, self.seat.guide
        yield self._bar(joined([guide.deal_number(view.deal), guide.words.moment(view)], " · "))
        captions = [self._caption(number) for number in range(len(seat.names))]
        scene = Scene(
            seat.names,
            captions,
            seat.table.away,
            self.events,
            self._recent,
            self._lately,
            self.is_in_turn,
            self._move_button,
        )
        felt, actions, hand = self.board.draw(scene)
        yield h(".felt", felt, self._banner(), overheard(self))
        yield h(f".words{classes(due=self.is_in_turn)}", self._first_line(), self._second_line())
        yield h(".actions", *(list(self._table_actions()) or actions))
        yield hand
        yield self._question()

    def _bar(self, where: Sayable) -> Node:
        scores = self.opens(partial(ScoresPage, seat=self.seat))
        return h(
            "header.bar",
            h("h1", self.seat.guide.game, h("small", where)),
            button("", "help", self.opens(Rules), hidden="", data_key="?"),
            None if self.is_at_result else tool("scores", scores, SCORES),
            TalkPage.tool(self),
            Menu.tool(self),
        )

    def _caption(self, number: int) -> Sayable:
        table = self.seat.table
        if number in table.away:
            return msg("away: bot") if number in table.stood_in else term("of a player", "away")
        return level_name(table.level_of(number))

    def _banner(self) -> Node | None:
        if not self.moment or not self.moment.title:
            return None
        cards = h("span.cards", *self.moment.cards)
        return button(
            ".banner", "skip", self.skip, h("b", self.moment.title), cards, data_key="Enter"
        )

    def _first_line(self) -> Node | None:
        if trouble := alert(self.session.notice or self.seat.table.warning):
            return trouble
        return h("p.tip", self._tip) if self._tip else h("p", self._story)

    def _second_line(self) -> Node:
        seat, turn, status = self.seat, self.board.view.turn, self.session.actions.status()
        said: Sayable = ""
        if self.is_in_turn:
            said = self.board.prompt().wordings()[0]
        elif not self.hosted.guests:
            said = msg("Everyone has left this table.")
        elif not seat.players and (call := self.session.actions.call()):
            status = call
        elif turn is not None and turn != seat.number and not status:
            said = msg("Waiting for {name}…", name=seat.names[turn])
        return h("p.prompt", said, " " if said and status else None, h("b", status))

    def _table_actions(self) -> Iterator[Node]:
        """What a guest who cannot play just now most likely wants."""
        actions = self.session.actions
        if self.seat.number in self.hosted.clock.dozing:
            yield button(".main", "wake", self.session.refresh, term("button", "I am back"))
        elif pressing := [one for one in actions.menu() if one.key in ("resume", PLAY_FOR_THEM)]:
            yield from (self._offer(".main", one) for one in pressing)
        elif self._seats_on_offer():
            label = capitalised(term("what a key does", "take a seat"))
            yield button(".main", "take a seat", partial(self._ask_for_a_seat, True), label)

    def _seats_on_offer(self) -> list[Action]:
        if self.seat.number is not None:
            return []
        return [action for action in self.session.actions.menu() if action.key.startswith("claim")]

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
        return button(style, f"{name} @{self._position}", partial(self._try, propose), *children)

    def _try(self, propose: Callable[[], Sequence[Option]]) -> None:
        if self.moment and self.moment.is_a_show:
            self.skip()
        elif self.is_in_turn:
            self._choose(propose())
        elif self.hosted.state.paused_by:
            raise IllegalMove(msg("The table is paused."))
        else:
            raise IllegalMove(msg("It is not your turn."))

    def _choose(self, options: Sequence[Option]) -> None:
        self._asking = None
        if len(options) > 1:
            self._asking = Asking(msg("Which way?"), options)
        elif options:
            move, view = options[0].moves[0], self.board.view
            asks = self.session.settings.choice("confirm") == "on" and move in view.legal_moves()
            if warning := self.seat.guide.words.warning(view, move):
                self._asking = Asking(warning, options)
            elif asks and self.board.parts_with_a_card(move):
                self._asking = Asking(msg("Are you sure?"), options)
            else:
                self._play(options[0])

    def _play(self, option: Option) -> None:
        self._asking = None
        self.seat.play(option.moves)

    def _question(self) -> Node | None:
        if self._wants_a_seat and (seats := self._seats_on_offer()):
            offers = (self._offer(".way", seat) for seat in seats)
            heading = capitalised(term("what a key does", "take a seat"))
            return question(heading, *offers, cancel=partial(self._ask_for_a_seat, False))
        if not self._asking or not self.is_in_turn:
            return None
        words, options = self._asking
        answers = (
            button(
                ".main" if len(options) == 1 else ".way",
                f"answer {number} @{self._position}",
                partial(self._play, option),
                capitalised(option.label),
                data_key="Enter" if len(options) == 1 else str(number),
            )
            for number, option in enumerate(options, 1)
        )
        return question(words, *answers, cancel=partial(self._choose, ()))

    def _result(self) -> Iterator[Child]:
        seat, view, session, deals = self.seat, self.board.view, self.session, self.seat.guide.deals
        top: Child
        if (winner := view.winner) is None:
            yield self._bar(seat.terms)
            top = h("p.grand", as_sentence(deals.is_over(view.deal)))
            next_deal = capitalised(deals.next)
            foot = [
                button(".main", f"next @{self._position}", self.go_on, next_deal, data_key="Enter")
            ]
        else:
            yield self._bar(msg("the match is over"))
            theirs = msg("{name} won the match!", name=seat.names[winner])
            top = h(
                ".winner",
                drawing("", "trophy"),
                h("p.grand", seat.names.either(winner, msg("You won the match!"), theirs)),
                h("p", deals.points_in(view.scores[winner], view.deal)),
                *(
                    h("p.soft", line)
                    for line in session.host.tally_after(self.hosted, session.visit)
                ),
            )
            foot = list(self._after_the_match())
        yield h(".scroll", h(".column", top, *score_sheet(seat)))
        trouble = alert(session.notice or seat.table.warning)
        yield h("footer.column", overheard(self), trouble, self.call_to_move(), *foot)

    def _after_the_match(self) -> Iterator[Node]:
        session, hosted = self.session, self.hosted
        gathering = (
            hosted.rematch if hosted.rematch and session.lobby.is_open(hosted.rematch) else None
        )
        if gathering and session.visit.guest.id in gathering.state.invited:
            yield h("p.tip", msg("A rematch is gathering, and a seat is held for you."))
        again = button(
            ".main",
            "rematch",
            partial(session.lobby.rematch, session.visit, hosted),
            capitalised(term("what a key does", "rematch")),
            data_key="Enter",
        )
        out = button("", "leave", partial(session.lobby.leave, session.visit), LEAVE)
        yield h(".row", out, again if self.seat.players or gathering else None)
