"""A guest in a browser: which page they are on, and what their presses do."""

import asyncio
from collections.abc import Awaitable
from typing import Self

from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Language, Message, Problem, codes, joined, language_named, msg
from cardgames.presenters.guest.entrance import DEAD_LINK
from cardgames.presenters.guest.matches import go_to_first_table
from cardgames.web.nodes import Act, Fields, encoded, h
from cardgames.web.pages.home import Home
from cardgames.web.pages.page import Page, SessionState, frame_of
from cardgames.web.pages.table import TablePage
from cardgames.web.pages.talk import TalkPage
from cardgames.web.pages.waiting import WaitingRoom
from cardgames.web.pages.welcome import farewell


class BrowserSession(SessionState):
    """One browser tab: it takes presses, and composes the page that follows.

    Use it in a `with` block, which is how long the lobby counts the guest as here.
    """

    def __init__(self, host: Host, ticket: Ticket, language: Language) -> None:
        self._is_stale = False
        self._is_unsent = asyncio.Event()
        self._has_come_in = asyncio.Event()
        super().__init__(host, host.arrive(ticket, self.refresh), language)
        self._where: tuple[HostedTable | None, bool] | None = None
        self._acts: dict[str, Act] = {}
        self._frame = self._sent = ""
        self._drawn: tuple[Page, str] | None = None
        self._tick: asyncio.TimerHandle | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.place.close()
        self.host.depart(self.visit)
        if self._tick:
            self._tick.cancel()
        self.host.garbage_collector.note_departure()

    def refresh(self) -> None:
        self._is_stale = True
        self._is_unsent.set()

    async def come_in(self, code: str) -> None:
        """To the table that the browser was at or is invited to, or else to their only match."""
        host = self.host
        wanted = host.links.table_for(self.visit.person, code)
        if code == "-":
            self.warn(DEAD_LINK)
        elif problems := self.settings.take_problems():
            self.warn(joined(problems, " "))
        try:
            await (self.go_to(wanted) if wanted else go_to_first_table(host, self.visit))
            if code and not self.visit.at and not self.notice:
                self.warn(msg("That table has closed."))
        except Problem as refusal:
            self.warn(refusal.message)
        self._has_come_in.set()
        self.refresh()

    async def press(self, fields: Fields) -> None:
        self.host.garbage_collector.note_key()
        if self._is_stale:
            self._compose()
        self.notice = self.done = ""
        self.place.note_press()
        if fields.get("lang") in codes():
            self.language = language_named(fields["lang"])
        if not self.visit.note_key() and (act := self._acts.get(fields.get("do", ""))):
            try:
                if isinstance(doing := act(fields), Awaitable):
                    await doing
            except Problem as refusal:
                self.warn(refusal.message)
        self.refresh()

    async def next_frame(self) -> str:
        await self._has_come_in.wait()
        while True:
            await self._is_unsent.wait()
            if self._is_stale:
                self._compose()
            self._is_unsent.clear()
            self.news.note_sent()
            self.rings = False
            if self._frame != self._sent:
                self._sent = self._frame
                return self._frame

    def last_frame(self, words: Message, *, will_return: bool) -> str:
        words = joined(filter(None, [words, self.host.save_status(self.visit)]), " ")
        frame = frame_of(farewell(words), self.language, "wait" if will_return else "stop")
        return encoded(frame, self.language)[0]

    def _compose(self) -> None:
        self._find_place()
        place, at = self.place, self.visit.at
        place.catch_up()
        page = self.sheets[-1] if self.sheets else place
        self._listen(page)
        self._is_stale = False
        body = h(f"main.{page.style}", *page.draw(), id=page.style)
        frame = frame_of(body, self.language, title=place.title()) | {
            "table": self.host.links.way_back(at, self.visit.person) if at else "",
            "news": self.news.unsent,
            "newsKept": len(self.news),
            "rings": self.rings,
        }
        self._frame, self._acts = encoded(frame, self.language)
        if self._tick:
            self._tick.cancel()
        if self.actions.is_counting_down:
            self._tick = asyncio.get_running_loop().call_later(1, self.refresh)

    def _find_place(self) -> None:
        visit = self.visit
        if notice := visit.sent_away or visit.notice:
            self.warn(notice)
            visit.sent_away = visit.notice = None
        at = visit.at
        if (where := (at, at is not None and at.is_waiting)) == self._where:
            return
        was_at = self._where[0] if self._where else None
        is_same_talk = at is not None and was_at is not None and at.talk is was_at.talk
        self.place.close()
        # Someone who is typing as the cards are dealt must not play them with the next letters.
        self.sheets[:] = [one for one in self.sheets if is_same_talk and isinstance(one, TalkPage)]
        self.news.clear()
        self._where = where
        if at is None:
            self.place = Home(self)
        else:
            self.place = WaitingRoom(self, at) if at.is_waiting else TablePage(self, at)

    def _listen(self, page: Page) -> None:
        """A line that was shown on one page would fade in afresh on the next."""
        if self._drawn != (page, page.style):
            self._drawn = (page, page.style)
            self.talk_feed.forget_fresh()
        lines = self.talk_feed.take_new()
        self.news.add(*(line.term for line in lines))
        self.rings |= self.talk_feed.rings(lines)
