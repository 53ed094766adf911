"""A table that is waiting for its players."""

from collections.abc import Iterator
from functools import partial

from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Sayable, joined, msg, term
from cardgames.presenters.guest.lobby import why_no_seat
from cardgames.web.nodes import Child, Node, button, h
from cardgames.web.pages.forms import HOUSE_RULES
from cardgames.web.pages.invitation import invitation
from cardgames.web.pages.menu import Menu, house_rules
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import folded
from cardgames.web.pages.talk import TalkPage, overheard
from cardgames.words.games import guide_for
from cardgames.words.levels import level_name
from cardgames.words.sentences import capitalised


class WaitingRoom(Page):
    """The page of a table that is waiting for its players."""

    def __init__(self, session: SessionState, hosted: HostedTable) -> None:
        super().__init__(session)
        self._hosted, self.game = hosted, hosted.setup.game

    def title(self) -> Sayable:
        return joined([self.game, super().title()], " · ")

    def draw(self) -> Iterator[Child]:
        hosted, session, game = self._hosted, self.session, self.game
        heading = h("h1", game, h("small", guide_for(game).about))
        yield h("header.bar", heading, TalkPage.tool(self), Menu.tool(self))
        seats = h("ol.seats", *map(self._seat, range(hosted.setup.players)), aria_live="polite")
        rules = folded(HOUSE_RULES, house_rules(hosted))
        yield h(".scroll", h(".column", seats, *invitation(session), rules))
        yield h("footer.column", overheard(self), self.notice(), *self._going_on())

    def _seat(self, seat: int) -> Node:
        hosted = self._hosted
        if seat >= len(hosted.seated):
            free = msg("free, or the computer ({level})", level=level_name(hosted.setup.level))
            return h("li.free", capitalised(free))
        person = hosted.seated[seat]
        absent = None if hosted.is_here(person) else h("small", msg("not here yet"))
        return h(f"li.seat{seat}", h("bdi.name", person.name), absent)

    def _going_on(self) -> Iterator[Node]:
        hosted, session = self._hosted, self.session
        if hosted.seat_of(session.visit.person) is None and (why := why_no_seat(hosted)):
            yield h("p.tip", why)
        if hosted.may_deal(session.visit.person):
            if hosted.state.invited:
                yield h("p.soft", msg("Seats are held for the others until you deal."))
            label = term("what a key does", "deal now")
            if hosted.is_full and not hosted.state.invited:
                label = term("what a key does", "deal the cards")
            deal = partial(session.lobby.deal, session.visit)
            yield button(".main", "deal", deal, capitalised(label), data_key="Enter")
        elif hosted.dealer:
            yield h("p.lead", msg("Waiting for {name} to deal…", name=hosted.dealer.name))
