"""A browser's pages, with no socket."""

import json
from contextlib import asynccontextmanager

import pytest

from cardgames.language import ENGLISH
from cardgames.play.setup import Setup
from cardgames.web.session import BrowserSession
from tests.support import positions
from tests.support.lobby import (
    Rigged,
    finish_the_deal,
    host_in,
    move,
    open_table,
    started,
    ticket,
    visitor,
)
from tests.support.web import nodes_in, text_of


@pytest.fixture
def host(tmp_path):
    return host_in(tmp_path, Rigged(positions.with_marriages))


@asynccontextmanager
async def tab_at(host, name, hosted):
    with BrowserSession(host, ticket(host, name), ENGLISH, []) as tab:
        tab.settings.override("speed", "instant")
        await tab.go(f"table.{hosted.code}")
        await page_of(tab)
        yield tab


async def page_of(tab):
    tab._sent = ""
    tab.refresh()
    return json.loads(await tab.next_frame())["body"]


async def tap(tab, button):
    names = (node[1].get("data-do", "") for node in nodes_in(await page_of(tab)))
    await tab.press({"do": next(name for name in names if name.partition(" @")[0] == button)})
    return await page_of(tab)


async def test_a_tap_out_of_turn_is_refused_until_the_turn_comes(host):
    hosted = await started(host, *(visitor(host, name) for name in ("Ann", "Bo", "Cy")))
    async with tab_at(host, "Bo", hosted) as tab:
        assert "It is not your turn." in text_of(await tap(tab, "card A"))
        while hosted.table.match.turn == 0:
            move(hosted.table)
        page = text_of(await page_of(tab))
        assert ("Your turn." in page, "not your turn" in page) == (True, False)


async def test_talk_stays_open_when_the_cards_are_dealt(host):
    hosted = open_table(host, ann := visitor(host, "Ann"), Setup("501", 3))
    async with tab_at(host, "Bo", hosted) as tab:
        before = await tap(tab, "talk")
        host.lobby.deal(ann)
        assert await page_of(tab) == before
        assert (await tap(tab, "back 1"))[1]["id"] == "table-view"


async def test_the_rows_of_the_score_sheet_add_up_in_the_middle_of_a_deal(host):
    hosted = await started(host, *(visitor(host, name) for name in ("Ann", "Bo", "Cy")))
    finish_the_deal(hosted.table)
    while len(hosted.table.match.view(0).tricks) < 5:
        move(hosted.table)
    async with tab_at(host, "Bo", hosted) as tab:
        rows = [node for node in nodes_in(await tap(tab, "scores")) if node[0] == "tr"]
    *deals, totals = ([int(text_of(cell)) for cell in row[3:]] for row in rows[1:])
    assert list(map(sum, zip(*deals, strict=True))) == totals == list(hosted.table.match.scores)


async def test_news_is_shown_once(host):
    hosted = await started(host, visitor(host, "Ann"), visitor(host, "Bo"))
    async with tab_at(host, "Cy", hosted) as tab:
        tab.actions.act("claim 2")
        finish_the_deal(hosted.table)
        assert "The seat is yours now." in text_of(await page_of(tab))
        assert "The seat is yours now." not in text_of(await tap(tab, "next"))
