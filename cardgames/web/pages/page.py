"""A page in a browser, and what the pages of one tab share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.table_actions import TableActions
from cardgames.language import Language, Problem, Sayable
from cardgames.presenters.guest.talk import TalkFeed
from cardgames.web.news import News
from cardgames.web.nodes import Child, Node, button, drawing, h
from cardgames.web.pages.pieces import BACK, NAME, YOUR_TURN, alert

P = TypeVar("P", bound="Page")


class SessionState:
    """What the pages of one browser tab share. `sheets` lie over the `place`: home or a table.

    `news` is for a screen reader, and `notice` and `done` stay until the next press. `tabs` are
    all that are open on the server.
    """

    def __init__(
        self, host: Host, visit: Visit, language: Language, tabs: list["SessionState"]
    ) -> None:
        self.host, self.lobby, self.visit = host, host.lobby, visit
        self.language, self.tabs = language, tabs
        self.settings, self.actions = visit.profile.settings, TableActions(host.lobby, visit)
        self.place = Page(self)
        self.sheets: list[Page] = []
        self.notice: Sayable = ""
        self.done: Sayable = ""
        self.news = News()
        self.rings = False
        self.talk_feed = TalkFeed(visit)

    @property
    def pages(self) -> list["Page"]:
        return [self.place, *self.sheets]

    @property
    def own_tabs(self) -> list["SessionState"]:
        return [tab for tab in self.tabs if tab.visit.person is self.visit.person]

    def open_pages(self, kind: type[P]) -> Iterator[P]:
        """In any of this person's tabs. Two tabs stay in step by sharing what they have open."""
        return (page for tab in self.own_tabs for page in tab.pages if isinstance(page, kind))

    def refresh(self) -> None:
        """Has the page drawn again soon. Any guest's task may call it."""
        raise NotImplementedError

    def show(self, place: "Page | None" = None) -> None:
        """Goes to a place away from the tables with friends, or else home."""
        raise NotImplementedError

    def open_at(self, address: str) -> None:
        raise NotImplementedError

    def warn(self, words: Sayable) -> None:
        self.notice = words
        self.refresh()

    def confirm(self, words: Sayable) -> None:
        self.done = words

    async def go_to(self, hosted: HostedTable) -> None:
        """Raises Refused."""
        await self.host.links.follow(self.visit, hosted)

    def open(self, sheet: "Page") -> None:
        self.sheets.append(sheet)

    def back(self) -> None:
        self.sheets.pop().close()

    def replace(self, sheet: "Page") -> None:
        self.back()
        self.open(sheet)

    def close_sheets(self, kept: int = 0) -> None:
        while len(self.sheets) > kept:
            self.back()


class Page:
    """Something that a browser can be shown: a place, or a sheet that lies over one."""

    style = "page"
    game = ""
    is_in_play = False

    def __init__(self, session: SessionState) -> None:
        self.session = session
        self._jobs: list[asyncio.Task[None]] = []

    @property
    def address(self) -> str:
        """Its part of the browser's address, by which `addresses` makes it again."""
        return type(self).__name__.removesuffix("Page").lower()

    @property
    def is_in_turn(self) -> bool:
        return False

    def picks(self) -> list[str]:
        """What has been chosen on it. The browser keeps that, for `pick_again`."""
        return []

    def pick_again(self, picks: Sequence[str]) -> None:
        """They may be out of date, or made up. It may raise ValueError."""

    def title(self) -> Sayable:
        return NAME

    def catch_up(self) -> None:
        """Called before anything is drawn, even while a sheet covers it."""

    def note_press(self) -> None:
        """Called before any press is acted on."""

    def note_shown(self) -> None:
        """Called when it comes to the top, and when another of the person's tabs has acted."""

    def draw(self) -> Iterable[Child]:
        return ()

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    def work(self, job: Callable[[], Awaitable[object]]) -> None:
        """Runs a slow job for as long as the page is open, and then draws it again."""

        async def run() -> None:
            try:
                await job()
            except Problem as refusal:
                self.session.warn(refusal.message)
            self.session.refresh()

        self._jobs = [*(one for one in self._jobs if not one.done()), asyncio.create_task(run())]

    def go_back(self) -> None:
        self.session.back()

    def opens(self, sheet: "Callable[[SessionState], Page]") -> Callable[[], None]:
        return lambda: self.session.open(sheet(self.session))

    def notice(self) -> Node | None:
        session = self.session
        done = h("p.tip", session.done, role="status") if session.done else None
        return alert(session.notice) or done

    def call_to_move(self) -> Node | None:
        """For a page that does not show the guest's turn."""
        call = self.session.actions.call()
        return h("p.tip.summons", call) if call else None

    def back_tool(self) -> Node:
        name = f"back {len(self.session.sheets)}"
        return button(".tool", name, self.go_back, drawing("", "back"), BACK, data_key="Escape")

    def sheet(self, heading: Sayable, *content: Child, foot: Iterable[Child] = ()) -> list[Child]:
        """A page that is gone back from."""
        session = self.session
        call = button(".call", "to the table", session.close_sheets, YOUR_TURN)
        is_urgent = not session.place.is_in_turn or session.actions.is_counting_down
        return [
            h(
                "header.bar",
                self.back_tool(),
                h("h1", heading),
                call if session.place.is_in_turn else None,
            ),
            h(".scroll", h(".column", *content)),
            h("footer.column", self.notice(), self.call_to_move() if is_urgent else None, *foot),
        ]
