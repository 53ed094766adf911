"""A guest in a browser: which page they are on, and what their presses do."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Self

from cardgames.host.host import Host
from cardgames.host.people.person import Ticket
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.language import Language, Message, Problem, codes, joined, language_named
from cardgames.web.addresses import MOST_PAGES, addresses_of, go_to_place, picks_in, sheet_at
from cardgames.web.nodes import Act, Fields, encoded, h
from cardgames.web.pages.home import Home
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import frame_of
from cardgames.web.pages.shared_table import SharedTablePage
from cardgames.web.pages.talk import TalkPage
from cardgames.web.pages.waiting import WaitingRoom
from cardgames.web.pages.welcome import farewell

_LONGEST_PICKS = 6000
"""They must fit a message on their way back."""


class BrowserSession(SessionState):
    """One browser tab: it takes presses, and composes the page that follows.

    Use it in a `with` block, which is how long the lobby counts the guest as here.
    """

    def __init__(
        self, host: Host, ticket: Ticket, language: Language, tabs: list[SessionState]
    ) -> None:
        self._is_stale = False
        self._is_unsent, self._has_arrived = asyncio.Event(), asyncio.Event()
        super().__init__(host, host.arrive(ticket, self.refresh), language, tabs)
        self._where: tuple[HostedTable | None, bool] | None = None
        self._acts: dict[str, Act] = {}
        self._frame = self._sent = self._asked = ""
        self._drawn: tuple[Page, str] | None = None
        self._tick: asyncio.TimerHandle | None = None
        if problems := self.settings.take_problems():
            self.warn(joined(problems, " "))

    def __enter__(self) -> Self:
        self.tabs.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        self.tabs.remove(self)
        self.close_sheets()
        self.place.close()
        self.host.depart(self.visit)
        if self._tick:
            self._tick.cancel()
        self.host.garbage_collector.note_departure()

    def refresh(self) -> None:
        self._is_stale = True
        self._is_unsent.set()

    def show(self, place: Page | None = None) -> None:
        self.lobby.step_out(self.visit)
        self.close_sheets()
        self.place.close()
        self.news.clear()
        self._where, self.place = (None, False), place or Home(self)

    def open_at(self, address: str) -> None:
        if sheet := sheet_at(self, address):
            self.open(sheet)

    async def take(self, fields: Fields) -> None:
        """A message from the browser. The first says where it was, and so does Back or Forward."""
        if fields.get("lang") in codes():
            self.language = language_named(fields["lang"])
        if "address" in fields or self._where is None:
            self._asked = fields.get("asked", "")
            await self.go(fields.get("address", ""), fields.get("picks", ""))
        else:
            await self.press(fields)

    async def go(self, address: str, picks: str = "") -> None:
        """As far along the address as still leads anywhere. Open pages stay as they are."""
        wanted, picked = address.split("/")[:MOST_PAGES], dict(enumerate(picks_in(picks)))
        present = addresses_of(self) if self._where else []
        kept = len(list(takewhile(bool, map(eq, wanted, present))))
        self._has_arrived.clear()
        self.close_sheets(max(0, kept - 1))
        try:
            for depth in range(kept, len(wanted)):
                if not depth:
                    await go_to_place(self, wanted[0])
                    self._find_place()
                elif sheet := sheet_at(self, wanted[depth]):
                    self.open(sheet)
                else:
                    break
                self._pick_again(picked.get(depth, []))
        except Problem as refusal:
            self.warn(refusal.message)
        except ValueError:
            pass
        self._has_arrived.set()
        self.refresh()

    async def press(self, fields: Fields) -> None:
        self.host.garbage_collector.note_key()
        if self._is_stale:
            self._compose()
        self.notice = self.done = ""
        for page in self.pages:
            page.note_press()
        if not self.visit.note_key() and (act := self._acts.get(fields.get("do", ""))):
            try:
                if isinstance(doing := act(fields), Awaitable):
                    await doing
            except Problem as refusal:
                self.warn(refusal.message)
        for tab in self.own_tabs:
            if tab is not self:
                tab.pages[-1].note_shown()
            tab.refresh()

    async def next_frame(self) -> str:
        while True:
            await self._is_unsent.wait()
            await self._has_arrived.wait()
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
        for page in self.pages:
            page.catch_up()
        self._listen(page := self.pages[-1])
        self._is_stale = False
        body = h(f"main.{page.style}", *page.draw(), id=f"{page.style}-view")
        picks = json.dumps([one.picks() for one in self.pages])
        frame = frame_of(body, self.language, title=self.place.title()) | {
            "address": "/".join(addresses_of(self)),
            "picks": picks if len(picks) < _LONGEST_PICKS else "",
            "asked": self._asked,
            "news": self.news.unsent,
            "newsKept": len(self.news),
            "rings": self.rings,
            "isPlaying": any(one.is_in_play for one in self.pages),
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
        is_typing = is_same_talk and any(isinstance(one, TalkPage) for one in self.sheets[:1])
        self.close_sheets(kept=is_typing)
        self.news.clear()
        self._where = where
        if at is None:
            self.place = Home(self)
        else:
            self.place = WaitingRoom(self, at) if at.is_waiting else SharedTablePage(self, at)

    def _pick_again(self, picks: list[str]) -> None:
        with suppress(ValueError):
            self.pages[-1].pick_again(picks)

    def _listen(self, page: Page) -> None:
        """A line that was shown on one page would fade in afresh on the next."""
        if self._drawn != (page, page.style):
            self._drawn = (page, page.style)
            self.talk_feed.forget_fresh()
            page.note_shown()
        lines = self.talk_feed.take_new()
        self.news.add(*(line.term for line in lines))
        self.rings |= self.talk_feed.rings(lines)
