"""The home page."""

from collections.abc import Callable, Iterator
from functools import partial

from cardgames.daily.words import DAILY, so_far
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Sayable, joined, msg, term
from cardgames.play.match_loader import MatchLoader
from cardgames.play.setup import Setup
from cardgames.presenters.guest.hosting import WITH_FRIENDS
from cardgames.presenters.guest.lobby import names_here, way_to, who_is_at
from cardgames.presenters.guest.matches import OwnMatch, own_matches
from cardgames.presenters.saved import SAVED_MATCHES, detail_of
from cardgames.presenters.statistics import STATISTICS
from cardgames.storage.matches import Saved
from cardgames.web.boards.games import cover
from cardgames.web.nodes import Child, Fields, Node, button, field, form, h, submit
from cardgames.web.pages.daily import DailyPage
from cardgames.web.pages.menu import Menu, reading_matter
from cardgames.web.pages.own_table import play
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import entry, folded, game_entry
from cardgames.web.pages.saved import SavedPage, open_match
from cardgames.web.pages.setup import AGAINST_THE_COMPUTER, OpenTable, SetupPage, play_label
from cardgames.web.pages.statistics import StatisticsPage
from cardgames.web.pages.welcome import GO_IN, password_field, way_in
from cardgames.words.games import GUIDES

_NAMES_SHOWN = 12


class Home(Page):
    """The home page: matches that wait, play against the computer, friends, and things to read."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._unfinished: Saved | None = None
        self._daily: Sayable = ""
        self._is_looking = False

    def catch_up(self) -> None:
        self.session.lobby.browsing.add(self.session.visit)

    def close(self) -> None:
        super().close()
        self.session.lobby.browsing.discard(self.session.visit)

    def note_shown(self) -> None:
        """The disk is read now, and not at each change in the lobby."""
        if self.session.visit.is_confined or self._is_looking:
            return
        profile, self._is_looking = self.session.visit.profile, True
        days = (joined([one.game, so_far(profile, one.game)], ": ") for one in GUIDES)
        self._daily = joined(days, "\n")
        self.work(self._find_unfinished)

    def draw(self) -> Iterator[Child]:
        visit = self.session.visit
        matches = own_matches(self.session.host, visit)
        parts = [*self._own(matches)]
        if not visit.is_confined:
            parts += [*self._alone(), h("h2", WITH_FRIENDS)]
        parts += [*self._tables(matches), *self._others(), h("h2", term("heading", "Other pages"))]
        yield h(
            "header.bar", h("h1", msg("Welcome, {name}", name=visit.person.name)), Menu.tool(self)
        )
        yield h(".scroll", h(".column", *parts, *self._history(), *reading_matter(self)))
        yield h("footer.column", self.notice(), self.call_to_move())

    async def _find_unfinished(self) -> None:
        visit = self.session.visit
        loader = MatchLoader(visit.profile.matches, visit.thinker)
        self._unfinished, _ = await loader.latest_unfinished()
        self._is_looking = False

    def _own(self, matches: list[OwnMatch]) -> Iterator[Child]:
        for match in matches:
            is_only = len(matches) == 1 and match.hosted
            name = "own" if is_only else f"own {match.key}"
            title = msg("Back to your table") if is_only else match.title
            if match.waits or is_only:
                yield game_entry(name, match.game, title, match.status, match.go)
            else:
                yield entry(name, match.go, title, match.status)

    def _alone(self) -> Iterator[Child]:
        session = self.session

        def start(game: str) -> None:
            play(session, Setup.remembered(game, session.settings))

        games = (
            button("", f"play {g}", partial(start, g), cover(g), h("b", play_label(g)))
            for g in (guide.game for guide in GUIDES)
        )
        yield h("h2", AGAINST_THE_COMPUTER)
        yield h(".games", *games, id="games")
        if (saved := self._unfinished) and saved.summary:
            label = joined([term("menu", "Continue"), saved.summary.game], ": ")
            yield entry(
                "continue", partial(open_match, session, saved.path), label, detail_of(saved)
            )
        yield entry("daily", self.opens(DailyPage), DAILY, self._daily)
        choose = self.opens(partial(SetupPage, game=GUIDES[0].game))
        yield entry("setup", choose, msg("Choose opponents and rules"))

    def _tables(self, matches: list[OwnMatch]) -> Iterator[Child]:
        lobby, visit, own = self.session.lobby, self.session.visit, [m.hosted for m in matches]
        tables = [hosted for hosted in lobby.tables_for(visit) if hosted not in own]
        for hosted in tables:
            name = f"join {hosted.code_for(visit.person) or ''}"
            label, there = way_to(hosted, visit.person), who_is_at(hosted, visit.person)
            yield entry(name, self._joining(hosted), label, there)
        if not visit.is_confined:
            for guide in GUIDES:
                game, label = guide.game, msg("Open a {game} table", game=guide.game)
                yield entry(
                    f"open {game}", self.opens(partial(OpenTable, game=game)), label, guide.about
                )
        elif not own and not tables:
            yield h("p.lead", msg("Your table has closed. Ask for a link to the next one."))

    def _history(self) -> Iterator[Node]:
        if not self.session.visit.is_confined:
            yield entry("saved", self.opens(SavedPage), SAVED_MATCHES)
            yield entry("statistics", self.opens(StatisticsPage), STATISTICS)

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

    def _joining(self, hosted: HostedTable) -> Callable[[], object]:
        return partial(self.session.go_to, hosted)

    def _join_by_code(self, fields: Fields) -> object:
        return self._joining(self.session.lobby.find(fields.get("code", "")))()
