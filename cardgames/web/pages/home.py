"""The lobby."""

from collections.abc import Callable, Iterator
from functools import partial

from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Sayable, joined, msg
from cardgames.presenters.guest.lobby import names_here, way_to, who_is_at
from cardgames.presenters.guest.matches import own_matches
from cardgames.web.boards.games import cover
from cardgames.web.nodes import Child, Fields, Node, button, field, form, h, submit
from cardgames.web.pages.menu import Menu, reading_matter
from cardgames.web.pages.page import Page, SessionState, entry, folded
from cardgames.web.pages.setup import OpenTable
from cardgames.web.pages.welcome import GO_IN, password_field, way_in
from cardgames.words.games import GUIDES

_NAMES_SHOWN = 12


class Home(Page):
    """The lobby's page."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        session.lobby.browsing.add(session.visit)

    def close(self) -> None:
        self.session.lobby.browsing.discard(self.session.visit)

    def draw(self) -> Iterator[Child]:
        greeting = msg("Welcome, {name}", name=self.session.visit.person.name)
        yield h("header.bar", h("h1", greeting), Menu.tool(self))
        yield h(".scroll", h(".column", *self._tables(), *reading_matter(self), *self._others()))
        yield h("footer.column", self.notice(), self.call_to_move())

    def _tables(self) -> Iterator[Child]:
        lobby, visit = self.session.lobby, self.session.visit
        matches = own_matches(self.session.host, visit)
        own = [one.hosted for one in matches]
        for match in matches:
            is_only = len(matches) == 1 and match.hosted
            name = "own" if is_only else f"own {match.key}"
            title = msg("Back to your table") if is_only else match.title
            if match.waits or is_only:
                yield self._game(name, match.game, title, match.status, match.go)
            else:
                yield entry(name, match.go, title, match.status)
        if not visit.is_confined:
            for guide in GUIDES:
                game, label = guide.game, msg("Open a {game} table", game=guide.game)
                opening = self.opens(partial(OpenTable, game=game))
                yield self._game(f"open {game}", game, label, guide.about, opening)
        tables = [hosted for hosted in lobby.tables_for(visit) if hosted not in own]
        for hosted in tables:
            name = f"join {hosted.code_for(visit.person) or ''}"
            label, there = way_to(hosted, visit.person), who_is_at(hosted, visit.person)
            yield entry(name, self._joining(hosted), label, there)
        if visit.is_confined and not own and not tables:
            yield h("p.lead", msg("Your table has closed. Ask for a link to the next one."))

    def _others(self) -> Iterator[Child]:
        session = self.session
        if session.visit.is_confined:
            if session.host.gate.has_password:
                yield folded(msg("I have the password"), way_in(password_field(), submit(GO_IN)))
            return
        code = field(msg("Table code"), "code", maxlength=8, autocapitalize="characters")
        asking = form(".stack", "join by code", self._join_by_code, code, submit(GO_IN))
        yield folded(msg("Join by code"), asking)
        names = names_here(session.lobby)
        shown = joined(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
        yield h("p.soft", msg("Here now ({count}):", count=len(names)), " ", shown)

    @staticmethod
    def _game(
        name: str, game: str, label: Sayable, note: Sayable, act: Callable[[], object]
    ) -> Node:
        return button(".game", name, act, cover(game), h("span", h("b", label), h("small", note)))

    def _joining(self, hosted: HostedTable) -> Callable[[], object]:
        return partial(self.session.go_to, hosted)

    def _join_by_code(self, fields: Fields) -> object:
        return self._joining(self.session.lobby.find(fields.get("code", "")))()
