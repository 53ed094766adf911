"""A player's saved matches, to resume, review or delete."""

from collections.abc import Iterator, Sequence
from contextlib import aclosing
from functools import partial
from pathlib import Path

from cardgames.daily.tries import DailyTry
from cardgames.engine.errors import BadRecord
from cardgames.language import Problem, joined, msg, term
from cardgames.play.match_loader import MatchLoader
from cardgames.play.seat import Seat
from cardgames.play.table import Table
from cardgames.presenters import saved as words
from cardgames.storage.files import cause
from cardgames.storage.matches import Saved
from cardgames.storage.summary import summarise
from cardgames.web.nodes import Child, Node, button, h
from cardgames.web.pages.daily import DailyTablePage
from cardgames.web.pages.own_table import OwnTablePage, page_elsewhere
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.paging import Paging
from cardgames.web.pages.pieces import entry, question, tool
from cardgames.words.sentences import capitalised

_DELETE = capitalised(term("what a key does", "delete"))


class MatchListPage(Page):
    """A page that shows the saved matches, and fills in as they are read."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self.loader = MatchLoader(session.visit.profile.matches, session.visit.thinker)
        self._is_reading = False

    def note_shown(self) -> None:
        if not self._is_reading:
            self._is_reading = True
            self.work(self._read)

    def progress(self) -> Node | None:
        return h("p.soft", self.loader.progress) if self.loader.progress else None

    async def _read(self) -> None:
        async with aclosing(self.loader.fill()) as filling:
            async for _ in filling:
                self.session.refresh()
        self._is_reading = False


class SavedPage(MatchListPage):
    """The list of saved matches."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._paging = Paging()
        self._asked: Saved | None = None

    def picks(self) -> list[str]:
        return self._paging.picks()

    def pick_again(self, picks: Sequence[str]) -> None:
        self._paging.pick_again(picks)

    def draw(self) -> list[Child]:
        page = self.sheet(words.SAVED_MATCHES, self.progress(), *self._list())
        if asked := self._asked:
            yes = button(".main", "yes delete", partial(self._delete, asked.path), _DELETE)
            sure = joined([words.detail_of(asked), words.SURE_TO_DELETE], "\n")
            page.append(question(sure, yes, cancel=partial(self._ask, None)))
        return page

    def _list(self) -> Iterator[Child]:
        if self.loader.saved == []:
            yield h("p.lead", words.NONE_SAVED)
        shown, turning = self._paging.of(self.loader.saved or [])
        for saved in shown:
            when, *columns = words.columns_of(saved)
            name, go = saved.path.stem, partial(open_match, self.session, saved.path)
            label = joined(columns[::2][:2], " · ") if saved.summary else joined(columns)
            note = joined(filter(None, [when, *columns[1:2], words.detail_of(saved)]), " · ")
            delete = tool("delete", partial(self._ask, saved), _DELETE)
            delete.attributes["data-do"] = f"delete {name}"
            yield h(".saved", entry(f"match {name}", go, label, note), delete, id=name)
        yield turning

    def _ask(self, saved: Saved | None) -> None:
        self._asked = saved

    def _delete(self, path: Path) -> None:
        self._asked = None
        for page in list(self.session.open_pages(OwnTablePage)):
            if page.file.path == path:
                page.session.show()
        try:
            self.loader.delete(path)
        except OSError as error:
            raise Problem(msg("Not deleted: {cause}.", cause=cause(error))) from None


async def open_match(session: SessionState, path: Path) -> None:
    """A match that is over opens at its result. Raises Problem."""
    profile, thinker = session.visit.profile, session.visit.thinker
    try:
        match, file = await MatchLoader(profile.matches, thinker).open(path)
    except BadRecord as error:
        raise Problem(msg("Cannot open {problem}", problem=error.message)) from None
    if elsewhere := page_elsewhere(session, path):
        session.show(elsewhere)
    elif match.day:
        session.show(DailyTablePage(session, DailyTry.resumed(profile, match, file, thinker)))
    else:
        table, own = Table.saved_in(file, match, thinker), summarise(match).seat
        if match.turn is not None and len(table.humans) != 1:
            raise Problem(msg("That match is for one shared keyboard. Continue it in a terminal."))
        session.show(OwnTablePage(session, Seat(table, [] if own is None else [own]), file))
