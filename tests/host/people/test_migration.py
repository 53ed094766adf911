"""A host's folder as the release a091150 left it.

Ann has a key. Another "ann" gave the password in a browser, Bo came by ssh with no key, and Nonna
by link. Cy has only settings, and Di only a cookie.
"""

import json
import shutil
from datetime import date

import pytest

from cardgames.daily.tries import streak
from cardgames.host.access import gate
from cardgames.host.access.entrance import Caller, Entrance, Step
from cardgames.host.access.policy import Policy
from cardgames.host.errors import CannotHost
from cardgames.host.own_tools import OwnTools
from cardgames.words.games import guide_for
from tests.support.entrance import Browser
from tests.support.files import SAMPLES
from tests.support.lobby import HOME, by_key, host_in, owner_of, play_out, visitor

FAMILY = SAMPLES / "host" / "family"
HAVE = json.loads((FAMILY / "what-the-guests-have.json").read_text())


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FAMILY / "host", tmp_path / "host")


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def with_code(host, name):
    (entrance := Entrance(host, Caller(HOME, label=name))).give_code(HAVE["codes"][name])
    return entrance


def played(host, visit):
    return {row.name: row.played for row in host.standings(guide_for("501"), visit).rows}


async def test_each_guest_is_a_person_with_all_that_they_had(folder):
    await (host := host_in(folder)).read_results()
    assert json.loads((folder / "people.json").read_text())["format"] == 2
    assert files_in(folder).items() >= files_in(FAMILY / "host").items()
    ann = host.arrive(by_key(host, "Ann").enter(), lambda: None)
    profile = ann.profile
    assert (len(profile.matches.listing()), len(profile.pads.newest_first())) == (4, 1)
    assert (profile.settings.choice("theme"), streak(profile, "501", date(2026, 1, 2))) == (
        "dark",
        2,
    )
    (phone := Browser(HAVE["cookies"]["ann"])).enter(host)
    names = [ann.person.name, phone.ticket(host).person.name]
    assert sorted(map(str.casefold, names)) == ["ann", "ann 2"]
    assert played(host, ann) == {"Bo": 2} | dict.fromkeys(names, 1)
    await host.lobby.join(ann, hosted := host.lobby.table_of(ann.person))
    assert hosted.seated == [
        ann.person,
        with_code(host, "Bo").enter().person,
        host.people.named("Nonna"),
    ]
    play_out(hosted.table)
    assert played(host, ann)["Nonna"] == 1


def test_a_guest_whose_name_was_never_stored_takes_their_login_name(folder):
    cy = visitor(host_in(folder), "Cy")
    assert (cy.person.name, cy.profile.settings.choice("speed")) == ("Cy", "fast")


def test_an_old_key_under_another_name_is_asked_who_it_is(folder):
    assert by_key(host_in(folder), "Eve", "Ann").step is Step.WHO


def test_each_old_way_in_needs_the_invitation_once(folder):
    host = host_in(folder, policy=Policy.INVITED)
    key, code, phone = by_key(host, "Ann"), with_code(host, "Bo"), Browser(HAVE["cookies"]["Nonna"])
    assert {key.step, code.step, phone.enter(host)} == {Step.ADMISSION}
    for entrance in (key, code):
        entrance.give_code(host.invitation_code)
        entrance.enter()
    assert phone.enter(host, link=host.people.invitation.secret) is None
    host = host_in(folder, policy=Policy.INVITED)
    tickets = (by_key(host, "Ann").enter(), with_code(host, "Bo").enter(), phone.ticket(host))
    assert [one.person for one in tickets] == next(iter(host.lobby.tables.values())).seated
    assert host.people.code_of(tickets[1].person) == HAVE["codes"]["Bo"]


def test_an_old_cookie_is_exchanged_only_while_its_code_is_current(folder):
    host = host_in(folder, policy=Policy.LISTED, password=HAVE["password"])
    phone, lost = Browser(HAVE["cookies"]["ann"]), Browser(HAVE["cookies"]["ann"])
    assert phone.enter(host) is None
    assert HAVE["codes"]["ann"] not in phone.token
    OwnTools(host, visit := phone.visit(host)).renew_code()
    assert (visit.is_confined, len(visit.person.devices)) == (False, 1)
    assert (lost.enter(host), phone.enter(host)) == (Step.ADMISSION, None)


@pytest.mark.parametrize("password", [HAVE["password"], "changed"])
def test_a_password_host_admits_old_cookies_exactly_as_before(folder, password):
    host = host_in(folder, policy=Policy.LISTED, password=password)
    browsers = {name: Browser(cookie) for name, cookie in HAVE["cookies"].items()}
    admitted = {name for name, one in browsers.items() if one.enter(host) is None}
    assert admitted == ({"Nonna"} if password == "changed" else {"ann", "Nonna", "Di"})
    nonna = browsers["Nonna"].visit(host)
    assert (nonna.is_confined, len(host.lobby.tables_for(nonna))) == (True, 1)


def test_an_old_cookie_waits_out_a_lockout(folder, monkeypatch):
    host, phone = host_in(folder), Browser(HAVE["cookies"]["Nonna"])
    for guess in range(10):
        Browser().enter(host, code=str(guess))
    assert (phone.enter(host), "Too many wrong" in phone.problem) == (Step.NAME, True)
    monkeypatch.setattr(gate, "_SECONDS_REMEMBERED", -1)
    phone.enter(host)
    assert host.lobby.table_of(phone.ticket(host).person)


def test_a_code_that_was_renewed_halfway_becomes_nobodys(folder):
    host, phone = host_in(folder, policy=Policy.INVITED), Browser(HAVE["cookies"]["ann"])
    phone.enter(host)
    host.people.renew_code(host.people.with_code(HAVE["codes"]["ann"]))
    assert phone.enter(host, link=host.people.invitation.secret, name="Eve") is None
    assert host.people.with_code(HAVE["codes"]["ann"]) is None


async def test_the_owner_can_merge_two_guests_of_one_name(folder):
    await (host := host_in(folder)).read_results()
    (ann, tools), phone = owner_of(host), Browser(HAVE["cookies"]["ann"])
    tools.merge(ann.person, host.people.with_code(HAVE["codes"]["ann"]))
    phone.enter(host)
    assert phone.ticket(host).person is ann.person
    assert (played(host, ann), len(ann.profile.matches.listing())) == (
        {"Bo": 2, ann.person.name: 2},
        5,
    )


async def test_a_full_disk_and_then_a_kill_lose_nothing(folder, disk):
    """The migration has one write, so this is every step at which it can be cut short."""
    disk.full = "people.json"
    host = host_in(folder)
    names = {person.id: person.name for person in host.people}
    await host.lobby.join(ann := visitor(host, "Ann"), hosted := host.lobby.table_of(ann.person))
    play_out(hosted.table)
    visitor(host, "Newcomer").profile.settings.update({"theme": "light"})
    (folder / ".0123456789abcdef.tmp").write_text('{"format": 2, "owner"')
    disk.full = None
    await (host := host_in(folder)).read_results()
    assert {one.id for one in host.people} > names.keys()
    (entrance := by_key(host, "Ann")).choose(entrance.key_users[0])
    ann = host.arrive(entrance.enter(), lambda: None)
    assert played(host, ann)[ann.person.name] == 2
    assert visitor(host, "Newcomer").profile.settings.choice("theme") == "light"
    assert not list(folder.glob(".*.tmp"))


@pytest.mark.parametrize(
    ("text", "why"),
    [("", "is damaged"), ('{"format": 2}', "is damaged"), ('{"format": 3}', "newer")],
)
def test_a_host_does_not_start_on_a_list_of_people_that_it_cannot_read(folder, text, why):
    (folder / "people.json").write_text(text)
    with pytest.raises(CannotHost, match=why):
        host_in(folder)
    assert (folder / "people.json").read_text() == text
