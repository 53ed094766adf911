"""A match against the computer, which is the player's alone."""

from collections.abc import Iterator
from pathlib import Path

from cardgames.engine.match import Match
from cardgames.play.seat import Seat
from cardgames.play.setup import Setup, rematch
from cardgames.play.table import Table
from cardgames.storage.match_file import MatchFile
from cardgames.web.nodes import Node, button, h
from cardgames.web.pages.coached_table import CoachedTablePage
from cardgames.web.pages.menu import Menu
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.pieces import HOME
from cardgames.web.pages.table import REMATCH


class OwnTablePage(CoachedTablePage):
    """The page of a match in the player's own folder."""

    def __init__(self, session: SessionState, seat: Seat, file: MatchFile) -> None:
        super().__init__(session, seat)
        self.file = file

    @property
    def address(self) -> str:
        return f"match.{self.file.path.stem}"

    def in_tab(self, session: SessionState) -> "OwnTablePage":
        """The same table, for another of the player's tabs."""
        return OwnTablePage(session, Seat(self.seat.table, self.seat.players), self.file)

    def tools(self) -> list[Node]:
        return [*super().tools(), *self.scores_tool(), Menu.tool(self)]

    def after_the_match(self) -> Iterator[Node]:
        def again() -> None:
            start(self.session, rematch(self.seat.table.match))

        is_alone = not self.seat.table.has_company
        main = button(".main", "rematch", again, REMATCH, data_key="Enter") if is_alone else None
        yield h(".row", button("", "home", self.session.show, HOME), main)


def page_elsewhere(session: SessionState, path: Path) -> OwnTablePage | None:
    """For a match that one of the player's tabs has open."""
    same = (one for one in session.open_pages(OwnTablePage) if one.file.path == path)
    return next((one.in_tab(session) for one in same), None)


def play(session: SessionState, setup: Setup) -> None:
    """Raises Problem."""
    setup.humans = 1
    start(session, setup.new_match())


def start(session: SessionState, match: Match) -> None:
    file = session.visit.profile.matches.new_file(match)
    table = Table.saved_in(file, match, session.visit.thinker)
    session.show(OwnTablePage(session, Seat(table, table.humans), file))
