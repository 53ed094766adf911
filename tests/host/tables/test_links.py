"""A table's link, and how far it takes someone on a closed host."""

import asyncio
import json
from functools import partial

import pytest

from cardgames.host.access.invitation import qr_code
from cardgames.host.access.policy import Policy
from cardgames.host.errors import Refused
from cardgames.host.tables.rematches import rematch
from cardgames.play.setup import Setup
from tests.support.entrance import Browser
from tests.support.lobby import guest, host_in, open_table, play_out, started, visitor


def with_links(folder, password=None, *, closed=True, **limits):
    host = host_in(
        folder, policy=Policy.LISTED if closed else Policy.ANYONE, password=password, **limits
    )
    host.web_url = "https://cards.example/"
    return host


def secret_of(host, hosted):
    return hosted.state.link.secret


def by_link(host, hosted, name="Nonna"):
    (browser := Browser()).enter(host, link=secret_of(host, hosted), name=name)
    return browser, browser.visit(host)


async def test_there_is_no_link_without_a_door_for_browsers(tmp_path):
    host = host_in(tmp_path)
    await started(host, ann := visitor(host, "Ann"))
    assert host.invitation(ann).link is None


async def test_only_a_player_is_given_the_invitation(tmp_path):
    host = with_links(tmp_path)
    ann, bo, cy, di = (visitor(host, name) for name in ("Ann", "Bo", "Cy", "Di"))
    hosted = await started(host, ann, bo)
    for onlooker in (cy, di):
        await host.lobby.join(onlooker, hosted)
    await host.lobby.give_up_seat(bo.person)
    host.lobby.claim(cy, 2)
    assert host.invitation(ann).link == f"https://cards.example/#{secret_of(host, hosted)}"
    assert [host.invitation(one) for one in (bo, cy, di)] == [None] * 3


@pytest.mark.parametrize(
    "stuck_on", ["{}.", "{})", "{}%20", "{}%20thanks", "%20{}", "{}?x=1", "{},"]
)
async def test_a_link_works_with_what_a_message_sticks_onto_it(tmp_path, stuck_on):
    host = with_links(tmp_path)
    hosted = await started(host, visitor(host, "Ann"))
    assert host.links.table_behind(stuck_on.format(secret_of(host, hosted))) is hosted


async def test_a_link_and_its_guest_outlive_the_server(tmp_path):
    host = with_links(tmp_path)
    hosted = await started(host, visitor(host, "Ann"))
    browser, _ = by_link(host, hosted)
    assert 62 ** len(secret := secret_of(host, hosted)) >= 2**128

    host = with_links(tmp_path)
    assert host.links.table_behind(secret).code == hosted.code
    assert host.links.table_behind(secret[:-1]) is host.links.table_behind("") is None
    assert host.lobby.tables_for(browser.visit(host)) == [host.lobby.find(hosted.code)]


async def test_a_table_that_was_saved_with_no_link_gets_one(tmp_path):
    host = with_links(tmp_path)
    hosted = await started(host, visitor(host, "Ann"))
    record = json.loads(hosted.record.path.read_text())
    del record["table"]["link"]
    hosted.record.path.write_text(json.dumps(record))
    host = with_links(tmp_path)
    hosted = host.lobby.find(hosted.code)
    assert host.links.table_behind(secret_of(host, hosted)) is hosted


async def test_removal_renews_the_link_and_the_code_and_takes_away_the_pass(tmp_path):
    host = with_links(tmp_path)
    hosted = await started(host, visitor(host, "Ann"), private=True)
    old_secret, old_code = secret_of(host, hosted), hosted.code
    (_, nonna), (browser, pest) = (by_link(host, hosted, n) for n in ("Nonna", "Pest"))
    await host.links.follow(pest, hosted)
    host.lobby.remove(pest.person, hosted)
    await host.links.follow(nonna, hosted)
    assert nonna.at is hosted
    assert (pest.is_confined, host.lobby.tables_for(pest)) == (True, [])
    with pytest.raises(Refused):
        await host.links.follow(pest, hosted)
    for one in (host, with_links(tmp_path)):
        assert (
            one.links.table_behind(old_secret) is one.links.table_for(guest("Cy"), old_code) is None
        )
        assert one.links.table_behind(secret_of(host, hosted)) is one.lobby.find(hosted.code)
        assert browser.ticket(one) is None


async def test_someone_removed_from_a_rematch_learns_nothing_at_the_old_table(tmp_path):
    host = with_links(tmp_path)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    play_out((old := await started(host, ann, bo, target=10)).table)
    await rematch(host.lobby, ann, old)
    host.lobby.remove(bo.person, ann.at)
    assert (bo.at, host.invitation(bo), ann.at.seated) == (None, None, [ann.person])


@pytest.mark.parametrize("way", ["cookie", "code"])
async def test_a_guest_by_link_reaches_only_that_table_however_they_return(tmp_path, way):
    host = with_links(tmp_path, "sesame")
    hosted, other = [await started(host, visitor(host, name)) for name in ("Ann", "Bo")]
    browser, _ = by_link(host, hosted)
    if way == "code":
        code, browser = host.people.code_of(host.people.named("Nonna")), Browser()
        browser.enter(host, code=code.lower())
    visit = browser.visit(host)
    assert host.lobby.tables_for(visit) == [hosted]
    for go in (host.lobby.join, partial(rematch, host.lobby), host.links.follow):
        with pytest.raises(Refused, match="one table only"):
            await go(visit, other)
    with pytest.raises(Refused, match="one table only"):
        open_table(host, visit, Setup("501", 3), private=False)
    play_out(other.table)
    assert host.results_for(visit) == []
    assert host.results_for(visitor(host, "Cy"))


async def test_a_guest_by_link_sees_the_end_after_a_drop_and_plays_the_rematch(tmp_path):
    host = with_links(tmp_path)
    hosted = open_table(
        host, ann := visitor(host, "Ann"), Setup("501", 3, rules={"target": 30}), private=True
    )
    browser, nonna = by_link(host, hosted)
    await host.links.follow(nonna, hosted)
    host.lobby.deal(ann)
    play_out(hosted.table)
    host.depart(ann)
    host.depart(nonna)
    nonna = browser.visit(host)
    await host.links.follow(nonna, host.links.table_for(nonna.person, hosted.code))
    assert nonna.at.is_over
    await rematch(host.lobby, nonna, hosted)
    assert nonna.at.is_waiting
    assert host.links.table_behind(secret_of(host, hosted)) is nonna.at


async def test_a_table_waits_while_its_opener_is_off_sending_the_link(tmp_path):
    host = with_links(tmp_path, grace=0)
    hosted = open_table(host, ann := visitor(host, "Ann"), Setup("500", 4), private=True)
    host.depart(ann)
    for _ in range(3):
        await asyncio.sleep(0)  # A grace of no time would have run out by now.
    _, nonna = by_link(host, hosted)
    await host.links.follow(nonna, hosted)
    await host.links.follow(ann := visitor(host, "Ann"), hosted)
    assert ann.at is nonna.at
    assert ann.at.is_opener(ann.person)
    host.lobby.leave(ann)
    host.lobby.leave(nonna)
    assert host.links.table_behind(secret_of(host, hosted)) is None


async def test_a_link_confines_nobody_on_an_open_host(tmp_path):
    host = with_links(tmp_path, closed=False)
    _, nonna = by_link(host, await started(host, visitor(host, "Ann")))
    assert open_table(host, nonna, Setup("501", 3), private=False)


def test_a_qr_code_is_square_with_a_finder_in_its_corner():
    rows = qr_code("https://cards.example/#" + "x" * 22)
    assert {len(row) for row in rows} == {len(rows)} == {29}
    assert rows[0][:8] == (True,) * 7 + (False,)


async def test_removal_ends_the_codes_of_earlier_matches_too(tmp_path):
    host = with_links(tmp_path, closed=False)
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    play_out((first := await started(host, ann, bo, private=True, target=50)).table)
    for visit in (ann, bo):
        await rematch(host.lobby, visit, first)
    assert host.links.table_for(guest("Cy"), code := first.code) is first
    host.lobby.remove(bo.person, first.rematch)
    assert host.links.table_for(guest("Cy"), code) is None


async def test_an_onlooker_gets_no_code_but_a_way_back_that_is_theirs_alone(tmp_path):
    host = with_links(tmp_path, closed=False)
    ann, bo, cy = (visitor(host, name) for name in ("Ann", "Bo", "Cy"))
    await host.lobby.join(cy, hosted := await started(host, ann, bo, private=True))
    way = host.links.way_back(hosted, cy.person)
    host.lobby.remove(bo.person, hosted)
    assert [hosted.code_for(one.person) for one in (ann, cy)] == [hosted.code, None]
    assert [host.links.table_for(guest(name), way) for name in ("Cy", "Di")] == [hosted, None]
