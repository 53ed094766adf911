"""A phone between evenings: the computer, the coach, the daily deal, and keeping its place."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from cardgames.language import ENGLISH
from cardgames.scorepad.store import new_pad
from cardgames.web.session import BrowserSession
from tests.support import positions
from tests.support.daily import on_day
from tests.support.lobby import finish_the_deal, host_in, play_out, started, ticket, visitor
from tests.support.terminal import PATIENCE
from tests.support.web import Client


class Tab(Client):
    """A session with no socket."""

    def __init__(self, session):
        self.session, self.frame, self.socket = session, None, self

    async def send_json(self, fields):
        await self.session.take(fields)

    async def read(self):
        self.frame = json.loads(await asyncio.wait_for(self.session.next_frame(), PATIENCE))

    @property
    def place(self):
        return {key: self.frame[key] for key in ("address", "picks")}

    @property
    def picked(self):
        pressed = (one for one in self.attributes("aria-pressed") if one["aria-pressed"])
        return [one.get("aria-label") or one["data-do"] for one in pressed]

    async def play_until(self, button):
        """A deal of 501, with the first card that may be played."""
        while not self.name_of(button):
            if cards := [one for one in self.attributes("class") if "slot may" in one["class"]]:
                await self.send_json({"do": cards[0]["data-do"]})
            elif self.name_of("answer 1"):
                await self.send_json({"do": self.name_of("answer 1")})
            await self.read()


class Phone:
    """One person's browser. `restart` closes every tab, and the host."""

    def __init__(self, folder):
        self.folder, self._open, self._tabs = folder, ExitStack(), []
        self.restart()

    def restart(self):
        self._open.close()
        self.host = host_in(self.folder)
        self.profile = self.host.folders.profile(ticket(self.host, "Ann").person)
        self.profile.settings.update({"speed": "instant", "tips": "off", "501.level": "easy"})

    def drop(self):
        self._open.close()

    async def tab(self, sees="", address="home", picks=""):
        session = BrowserSession(self.host, ticket(self.host, "Ann"), ENGLISH, self._tabs)
        tab = Tab(self._open.enter_context(session))
        await tab.send_json({"address": address, "picks": picks})
        await tab.read()
        await tab.see(sees)
        return tab

    async def again(self, tab, sees=""):
        self.restart()
        return await self.tab(sees, **tab.place)

    def plant(self, match):
        self.profile.matches.new_file(match, "planted.json").save(match)
        return "match.planted"


@pytest.fixture
def phone(tmp_path, monkeypatch):
    on_day(monkeypatch)
    return Phone(tmp_path)


async def test_one_tap_plays_a_private_match_that_is_resumed_counted_and_deleted(phone):
    phone.profile.settings.update({"501.target": 30})
    tab = await phone.tab("Play 501")
    await tab.press("play 501", "Trumps")
    assert not phone.host.lobby.tables
    phone.restart()
    tab = await phone.tab("Continue: 501")
    await tab.press("continue", "Trumps")
    await tab.play_until("rematch")
    won = "You won the match!" in tab.text
    await tab.press("home")
    await tab.press("statistics", f"Finished 1 Won {'1 (100%)' if won else '0 (0%)'}")
    await tab.press("back 1")
    await tab.press("saved", "won")
    (stored,) = phone.profile.matches.newest_first()
    await tab.press(f"delete {stored.path.stem}", "permanently?")
    await tab.press("yes delete", "No matches yet")
    assert not stored.path.exists()


async def test_a_hint_why_not_and_undo_follow_the_terminals_rules(phone):
    tab = await phone.tab("Trumps", phone.plant(positions.mid_501()))
    before = len(steps := tab.session.place.seat.table.match.steps)
    await tab.press("hint", "Why not another card?")
    await tab.press("why not", "Tap the card")
    card = next(one for one in tab.attributes("class") if "slot may" in one["class"])
    await tab.press(card["data-do"].partition(" @")[0], "Why not another card?")
    assert len(steps) == before
    await tab.press("close")
    await tab.press(card["data-do"].partition(" @")[0])
    assert len(steps) > before
    await tab.press("undo", "taken back")
    assert len(steps) == before
    assert tab.session.place.seat.table.assisted


async def test_a_daily_deal_is_shared_reviewed_and_tried_again_across_restarts(phone):
    tab = await phone.tab("Not played yet")
    await tab.press("daily")
    await tab.press("daily 501", "Trumps")
    await tab.press("hint", "only practice")
    await tab.press("cancel")
    await tab.play_until("again")
    tab = await phone.again(tab, "Send your result")
    assert "streak 1" in tab.attributes("data-share")[0]["data-share"]
    await tab.press("review", "Your choices cost")
    see = next(one for one in tab.attributes("data-do") if one["data-do"].startswith("decision"))
    await tab.press(see["data-do"], "Your choice:")
    await tab.press("try again", "does not count")
    card = next(one for one in tab.attributes("class") if "slot may" in one["class"])
    await tab.press(card["data-do"].partition(" @")[0])
    moves = json.loads(tab.frame["picks"])[-1][0]
    tab = await phone.again(tab)
    assert moves
    assert json.loads(tab.frame["picks"])[-1][0].startswith(moves)
    await tab.play_until("try again")
    assert "First time" in tab.text
    assert len(phone.profile.matches.newest_first()) == 1


async def test_picked_cards_and_choices_outlive_a_restart(phone):
    tab = await phone.tab("Lay", phone.plant(positions.with_a_swap()))
    await tab.press("card 1")
    picked = tab.picked
    assert len(picked) == 1
    assert (await phone.again(tab)).picked == picked

    tab = await phone.tab(address="home/open.500")
    usual = tab.picked
    await tab.press("level 0")
    await tab.press("private 1")
    assert (await phone.again(tab)).picked == tab.picked != usual


async def test_the_forecast_follows_a_typed_target(phone):
    tab = await phone.tab(address="home/open.500")
    usual = tab.text
    await tab.press("typing", target="50")
    assert tab.text.partition("A match like")[2] != usual.partition("A match like")[2]


async def test_a_score_sheet_and_a_winners_page_are_returned_to_with_the_talk_marked(phone):
    bo = visitor(host := phone.host, "Bo")
    hosted = await started(host, ann := visitor(host, "Ann"), bo, clock=0)
    host.depart(ann)
    tab = await phone.tab("Trumps", f"table.{hosted.code}")
    finish_the_deal(hosted.table)
    await tab.see("1 is over")
    phone.drop()
    hosted.talk.say(bo.person, "Well played")
    tab = await phone.tab("1 is over", **tab.place)
    assert "Talk 1" in tab.text
    play_out(hosted.table)
    while not tab.name_of("rematch"):
        await (tab.press("next") if tab.name_of("next") else tab.read())
    assert "won the match!" in (await phone.again(tab)).text


async def test_two_tabs_keep_one_match_and_one_pad(phone):
    address = phone.plant(positions.mid_501())
    one, other = [await phone.tab("Trumps", address) for _ in range(2)]
    await one.play_until("next")
    await other.see("is over")
    assert len(phone.profile.matches.newest_first()) == 1

    pad = new_pad(phone.profile.pads, "500", ["Aino", "Eero"], {})
    address = f"home/pads/pad.{pad.file.path.stem}"
    one, other = [await phone.tab("Points for Aino", address) for _ in range(2)]
    await one.press("write", "Points for Eero", entry="55")
    await other.see("Points for Eero")
    await other.press("write", "+20", entry="20")
    assert len(phone.profile.pads.newest_first()) == 1


async def test_a_pads_picks_outlive_a_restart_and_a_doubt(phone):
    pad = new_pad(phone.profile.pads, "500", ["Aino", "Eero"], {})
    tab = await phone.tab(address=f"home/pads/pad.{pad.file.path.stem}")
    await tab.press("write", "Points for Eero", entry="AS KS QS / -")
    await tab.press("pick")
    await tab.press("card (0, 11)")
    await tab.press("more", "Pile penalty : -50")
    picked = tab.picked
    tab = await phone.again(tab, "Pile penalty : -50")
    await tab.press("write", "Write it down anyway?")
    await tab.press("cancel")
    assert tab.picked == picked
    await tab.press("write")
    await tab.press("insist", "Total")


async def test_the_oldest_pad_can_be_reached(phone):
    for number in range(6):
        new_pad(phone.profile.pads, "500", [f"Aino{number}", "Eero"], {})
    tab = await phone.tab(address="home/pads")
    first = tab.text
    await tab.press("page 1", "Newer")
    assert all(f"Aino{number} " in first + tab.text for number in range(6))


@pytest.mark.parametrize(
    ("address", "picks", "reached"),
    [
        ("match.../../people", "", "home"),
        ("home/pads/pad..", "", "home/pads"),
        ("home/people", "", "home"),
        ("home/talk/menu", "", "home"),
        ("today.poker", "7", "home"),
        ("match.planted/review.9", "", "match.planted"),
        ("match.planted/review.x", '[["cards"]]', "match.planted"),
        ("home/rules/pads", '[[], ["poker"], ["-3", "game=x"]]', "home/rules/pads"),
    ],
)
async def test_a_made_up_address_leads_only_as_far_as_a_tap_could(phone, address, picks, reached):
    phone.plant(positions.mid_501())
    assert (await phone.tab(address=address, picks=picks)).frame["address"] == reached
