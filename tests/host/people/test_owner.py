"""The owner's tools: renaming, merging, removing and voiding."""

import logging
import os
from datetime import date, timedelta

import pytest

from cardgames.daily.tries import streak
from cardgames.host.access.entrance import Step
from cardgames.host.access.policy import Policy
from cardgames.host.errors import Refused
from cardgames.host.own_tools import OwnTools
from cardgames.host.owner_tools import OwnerTools
from cardgames.host.tables.table_actions import TableActions
from cardgames.play.setup import Setup
from cardgames.presenters.guest.myself import MyPages
from cardgames.presenters.guest.people import PeoplePages
from cardgames.storage.first_tries import FirstTry
from cardgames.storage.matches import read_all
from cardgames.words.games import guide_for
from tests.support import positions
from tests.support.entrance import Browser
from tests.support.files import plant
from tests.support.lobby import (
    Rigged,
    by_key,
    finish_the_deal,
    host_in,
    open_table,
    owner_of,
    play_out,
    started,
    visitor,
)
from tests.support.pads import pad_with

DAY = date(2026, 1, 1)


async def restarted(folder, **options):
    host = host_in(folder, Rigged(positions.with_marriages), **options)
    host.web_url = "http://cards.example/"
    await host.read_results()
    return host


async def won_by(host, winner, *others):
    table = (await started(host, winner, *others, target=20)).table
    table.play(0, ["marriage D"], table.match.steps[-1])


def rows(host, name="Ann"):
    found = host.standings(guide_for("501"), visitor(host, name))
    return {row.name: (row.played, row.won) for row in found.rows}


def results_in(profile):
    return sorted(one.summary.won for one in read_all(profile.matches.listing()))


async def test_a_new_name_shows_everywhere_and_outlives_a_restart(tmp_path):
    host = await restarted(tmp_path)
    (ann, tools), bo = owner_of(host), visitor(host, "Bo")
    await won_by(host, bo, ann)
    hosted, at_table = await started(host, ann, bo), TableActions(host.lobby, bo)
    at_table.say("Hello")
    at_table.act("pause")
    with pytest.raises(Refused, match="already called"):
        tools.rename(bo.person, "ANN")
    tools.rename(bo.person, "Boris")
    heard = [str(line.term) for line in TableActions(host.lobby, ann).lines()]
    assert heard == ["Boris: Hello", "Boris has paused the table."]
    for one in (host, await restarted(tmp_path)):
        await one.lobby.join(visit := visitor(one, "Ann"), again := one.lobby.find(hosted.code))
        assert [player.name for player in again.table.match.players][:2] == ["Ann", "Boris"]
        assert str(TableActions(one.lobby, visit).status()) == "Paused by Boris."
        assert rows(one) == {"Boris": (1, 1), "Ann": (1, 0)}


async def test_a_merge_keeps_every_file_and_a_match_of_both_counts_once_as_the_worse(tmp_path):
    host = await restarted(tmp_path, max_disk=6)
    (ann, tools), aino, phone = owner_of(host), visitor(host, "Aino"), visitor(host, "Aino 2")
    await won_by(host, aino, phone)
    await won_by(host, phone, ann)
    for visit, theme in ((aino, "dark"), (phone, "light")):
        pad_with(visit.profile.folders.data, "500", 85)
        visit.profile.settings.update({"theme": theme})
        for number in range(4):
            plant(visit.profile.folders.data, positions.mid_501(), f"{theme}{number}.json")
    before = sorted(path.read_bytes() for path in tmp_path.glob("guests/**/*.*"))
    code = host.people.code_of(phone.person)
    tools.merge(aino.person, phone.person)
    host.depart(phone)
    assert sorted(path.read_bytes() for path in tmp_path.glob("guests/**/*.*")) == before
    for one in (host, await restarted(tmp_path)):
        assert rows(one) == {"Aino": (2, 1), "Ann": (1, 0)}
        profile = visitor(one, "Aino 2").profile
        assert one.people.with_code(code).name == "Aino"
        assert [one.summary.won for one in read_all(profile.matches.listing())].count(True) == 1
        assert (len(profile.pads.newest_first()), profile.settings.choice("theme")) == (2, "dark")


async def test_the_earlier_daily_try_stands_and_streaks_join(tmp_path):
    host = await restarted(tmp_path)
    (ann, tools), bo = owner_of(host), visitor(host, "Bo")
    tries = [
        (ann, 0, 10, 2.0),
        (bo, 0, 20, 1.0),
        (ann, 1, 30, 3.0),
        (bo, 1, 40, 4.0),
        (bo, 2, 5, 5.0),
    ]
    for visit, days, points, began in tries:
        first = FirstTry("", [], points=points, streak=1, began=began)
        visit.profile.first_tries.put("501", DAY + timedelta(days), first)
    host.depart(bo)
    assert tools.merge(bo.person, ann.person) is host.people.owner is ann.person
    kept = [ann.profile.first_tries.get("501", DAY + timedelta(days)) for days in range(3)]
    assert ([one.points for one in kept], ann.person.name) == ([20, 30, 5], "Bo")
    assert streak(ann.profile, "501", DAY + timedelta(2)) == 3


async def test_two_people_of_one_match_under_way_are_not_merged_even_if_one_has_left(tmp_path):
    host = await restarted(tmp_path)
    (_, tools), bo, cy = owner_of(host), visitor(host, "Bo"), visitor(host, "Cy")
    await started(host, bo, cy)
    await host.lobby.give_up_seat(cy.person)
    with pytest.raises(Refused, match="in the same match"):
        tools.merge(bo.person, cy.person)
    with pytest.raises(Refused, match="Only the owner"):
        OwnerTools(host, bo).merge(bo.person, visitor(host, "Di").person)


async def test_a_merge_leaves_one_seat_in_a_waiting_room_and_both_at_other_tables(tmp_path):
    host = await restarted(tmp_path)
    (ann, tools), *others = owner_of(host), *(visitor(host, f"Bo {n}") for n in range(3))
    waiting = open_table(host, ann, Setup("500", 4))
    for visit in others[:2]:
        await host.lobby.join(visit, waiting)
    playing = await started(host, others[2])
    host.depart(others[2])
    for visit in others[1:]:
        bo = tools.merge(others[0].person, visit.person)
    assert waiting.seated == [ann.person, bo]
    own = (again := await restarted(tmp_path)).lobby.tables_of(again.people.named("Bo 0"))
    assert [one.code for one in own] == [playing.code, waiting.code]


@pytest.mark.parametrize("full", ["people.json", "/pads/"])
async def test_a_merge_on_a_full_disk_is_refused_or_finished_later(tmp_path, disk, full):
    host = await restarted(tmp_path)
    (ann, tools), bo = owner_of(host), visitor(host, "Bo")
    pad_with(bo.profile.folders.data, "500", 85)
    host.depart(bo)
    disk.full = full
    if full == "people.json":
        with pytest.raises(Refused, match="Nothing was merged: no space"):
            tools.merge(ann.person, bo.person)
    else:
        tools.merge(ann.person, bo.person)
    disk.full = None
    again = visitor(await restarted(tmp_path), "Bo")
    assert again.person.name == ("Bo" if full == "people.json" else "Ann")
    assert len(again.profile.pads.newest_first()) == 1


async def test_removal_ends_every_device_seat_link_and_code(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    host = await restarted(tmp_path, policy=Policy.INVITED)
    (ann, tools), eve, cy = owner_of(host), visitor(host, "Eve"), visitor(host, "Cy")
    await won_by(host, eve, ann)
    tables = [eve.at, await started(host, eve, ann), await started(host, cy)]
    host.depart(cy)
    (phone := Browser()).enter(host, code=host.people.code_of(eve.person))
    seen = [host.invitation_code, host.people.invitation.secret, host.people.code_of(eve.person)]
    seen += [one.state.link.secret for one in tables]
    codes, visits = [one.code for one in tables], [eve, phone.visit(host)]
    with pytest.raises(Refused, match="cannot be removed"):
        await tools.remove(ann.person)
    await tools.remove(eve.person)
    assert [(one.at, bool(one.farewell)) for one in visits] == [(None, True)] * 2
    assert "the owner removed 'Eve'" in caplog.text
    for one in (host, await restarted(tmp_path, policy=Policy.INVITED)):
        assert (phone.enter(one), by_key(one, "Eve").step) == (Step.ADMISSION, Step.ADMISSION)
        assert {Browser().enter(one, code=secret) for secret in seen} == {Step.ADMISSION}
        assert not set(codes) & set(one.lobby.tables)
        assert sorted(p.name for t in one.lobby.tables.values() for p in t.seated) == ["Ann", "Cy"]
        assert rows(one) == {"Eve": (1, 1), "Ann": (1, 0)}


async def test_the_owner_is_told_when_a_removal_is_not_saved_yet(tmp_path, disk):
    host = await restarted(tmp_path)
    (pages := PeoplePages(host, owner_of(host)[0])).show()
    visitor(host, "Eve")
    disk.full = ""
    for key in ("person Eve", "remove", "yes"):
        await pages.dialogue.choose(key)
    assert "Not saved: no space left" in str(pages.dialogue.take_done())


async def test_a_listed_key_stays_out_after_a_removal_until_it_is_invited(tmp_path):
    host = await restarted(tmp_path, policy=Policy.LISTED)
    (_, tools), eve = owner_of(host), visitor(host, "Eve")
    await tools.remove(eve.person)
    assert {by_key(host, login, "Eve").step for login in ("Eve", "Eva")} == {Step.ADMISSION}
    assert visitor(host, "Eve").person is not eve.person


async def test_removal_renews_the_codes_of_those_who_share_the_key(tmp_path):
    host = await restarted(tmp_path, policy=Policy.INVITED)
    (_, tools), bo = owner_of(host), visitor(host, "Bo")
    (entrance := by_key(host, "Eve", "Bo")).choose(None)
    code = host.people.code_of(bo.person)
    await tools.remove(entrance.enter().person)
    assert (host.people.with_code(code), bo.farewell) == (None, None)
    steps = [by_key(host, login, "Bo").step for login in ("Bo", "Eve", "Eva")]
    assert steps == [Step.DONE, Step.ADMISSION, Step.ADMISSION]


async def test_removal_renews_a_code_that_was_shown_when_a_device_moved(tmp_path):
    host, tablet = await restarted(tmp_path), Browser()
    (ann, _), eve = owner_of(host), visitor(host, "Eve")
    tablet.enter(host, code=(old := host.people.code_of(ann.person)))
    tablet.enter(host, code=host.people.code_of(eve.person), answer="yes")
    (pages := PeoplePages(host, ann)).show()
    for key in ("person Eve", "remove", "yes"):
        await pages.dialogue.choose(key)
    assert host.people.with_code(old) is None
    assert pages.dialogue.page().code == host.people.code_of(ann.person)


async def test_each_device_hears_once_of_a_new_code_even_after_a_restart(tmp_path):
    host = await restarted(tmp_path)
    (_, tools), bo, phone = owner_of(host), visitor(host, "Bo"), Browser()
    phone.enter(host, code=(old := host.people.code_of(bo.person)))
    new = tools.give_new_code(bo.person)
    assert "new rejoin code for you" in str(bo.notice)
    host = await restarted(tmp_path)
    assert (host.people.with_code(old), host.people.with_code(new).name) == (None, "Bo")
    notices = [
        visit.notice for visit in (visitor(host, "Bo"), phone.visit(host), phone.visit(host))
    ]
    assert list(map(bool, notices)) == [False, True, False]


async def test_a_voided_result_leaves_the_standings_records_and_statistics(tmp_path):
    host = await restarted(tmp_path)
    (ann, tools), bo = owner_of(host), visitor(host, "Bo")
    await won_by(host, bo, ann)
    finish_the_deal((await started(host, ann, bo)).table)
    (name,) = tools.results()
    tools.void(name)
    for one in (host, await restarted(tmp_path)):
        assert one.standings(guide_for("501"), visitor(one, "Ann"))[::2] == ([], [])
    assert (results_in(bo.profile), (host.results.folder / name).exists()) == ([None], True)


async def test_whatever_cannot_be_undone_asks_first(tmp_path):
    host = await restarted(tmp_path)
    (ann, _), bo = owner_of(host), visitor(host, "Bo")
    play_out((await started(host, bo, target=20)).table)
    stored = [*tmp_path.glob("people.json"), *tmp_path.glob("finished/*")]
    before = [path.read_bytes() for path in stored]
    for way in ("Bo/Give", "Bo/Merge/Ann", "Bo/Remove", "Bo/Sign out", "The inv/Renew", "Void/501"):
        (pages := PeoplePages(host, ann)).show()
        for words in way.split("/"):
            choices = pages.dialogue.page().choices
            await pages.dialogue.choose(
                next(o.key for o in choices if str(o.label).startswith(words))
            )
        assert pages.dialogue.page().is_a_question
    assert [path.read_bytes() for path in stored] == before


async def test_a_long_list_of_people_is_paged_and_searched(tmp_path):
    host = await restarted(tmp_path)
    (pages := PeoplePages(host, owner_of(host)[0])).show()
    for number in range(12):
        host.people.add(f"Guest {number:02}")

    def names():
        return [one.label for one in pages.dialogue.page().choices if one.key.startswith("person")]

    assert names() == ["Ann", *(f"Guest 0{number}" for number in range(9))]
    await pages.dialogue.choose("more")
    assert names() == ["Guest 09", "Guest 10", "Guest 11"]
    pages.dialogue.give("find", "ST 1")
    assert names() == ["Guest 10", "Guest 11"]


async def test_someone_whose_space_is_full_can_delete_their_oldest_matches(tmp_path):
    ann = visitor(host := await restarted(tmp_path, max_disk=4), "Ann")
    number = 0
    while not ann.profile.matches.is_full:
        plant(ann.profile.folders.data, positions.mid_501(), f"{(number := number + 1)}.json")
        os.utime(ann.profile.matches.path / f"{number}.json", (number, number))
    (pages := MyPages(host, ann)).make_room()
    assert ann.profile.matches.is_full
    await pages.dialogue.choose("yes")
    left = [one.path.stem for one in ann.profile.matches.newest_first()]
    assert (left[0], "1" in left, OwnTools(host, ann).matches_to_delete()) == (
        str(number),
        False,
        [],
    )
