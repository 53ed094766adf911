"""Who comes in, and as whom."""

import pytest

from cardgames.host.access import device_requests
from cardgames.host.access.entrance import Caller, Entrance, Step
from cardgames.host.access.policy import Policy
from cardgames.host.errors import Refused
from cardgames.host.own_tools import OwnTools
from cardgames.host.owner_tools import OwnerTools
from cardgames.presenters.guest.myself import MyPages
from tests.support.entrance import Browser
from tests.support.lobby import HOME, by_key, host_in, owner_of, started, visitor


@pytest.fixture
def host(tmp_path):
    host = host_in(tmp_path, policy=Policy.INVITED)
    host.web_url = "http://cards.example/"
    return host


def phone_of(host, visit):
    phone = Browser()
    assert phone.enter(host, code=host.people.code_of(visit.person)) is None
    return phone


def sharing(host, login, key):
    """Someone else comes in on that key."""
    (entrance := by_key(host, login, key)).choose(None)
    return host.arrive(entrance.enter(), lambda: None)


async def test_a_stranger_is_stopped_at_each_way_in_before_any_name_is_compared(host):
    hosted = await started(host, visitor(host, "Ann"))
    for entrance in (by_key(host, "Ann", "Eve"), Entrance(host, Caller(HOME, label="Ann"))):
        with pytest.raises(Refused, match="not right"):
            entrance.give_code(hosted.code)
        assert entrance.step is Step.ADMISSION
    assert (eve := Browser()).enter(host, name="Ann", link=hosted.code) is Step.ADMISSION
    assert (eve.ticket(host), [one.name for one in host.people]) == (None, ["Ann"])


@pytest.mark.parametrize("way", ["code", "link", "pasted link", "table's link"])
async def test_any_form_of_the_invitation_admits_a_device_once_and_for_all(host, tmp_path, way):
    table = (await started(host, visitor(host, "Ann"))).state.link.secret
    given = {
        "code": {"code": f" {host.invitation_code.lower()} "},
        "link": {"link": host.people.invitation.secret},
        "pasted link": {"code": host.link_with(host.people.invitation.secret)},
        "table's link": {"link": table},
    }
    nonna = Browser()
    assert nonna.enter(host, **given[way]) is Step.NAME
    assert nonna.enter(host, name="Nonna") is None
    host.people.renew_invitation()
    visit = nonna.visit(host_in(tmp_path, policy=Policy.INVITED))
    assert (visit.person.name, visit.is_confined) == ("Nonna", False)
    assert nonna.token not in (tmp_path / "people.json").read_text()


def test_an_invitation_that_is_renewed_halfway_admits_nobody(host):
    assert (eve := Browser()).enter(host, code=host.invitation_code) is Step.NAME
    host.people.renew_invitation()
    assert eve.enter(host, name="Eve") is Step.ADMISSION


def test_a_cookie_that_a_stranger_chose_is_never_a_devices_token(host):
    (ann := Browser("planted")).enter(host, code=host.invitation_code, name="Ann")
    ann.enter(host, name="Ann")
    assert (ann.ticket(host).person.name, Browser("planted").ticket(host)) == ("Ann", None)


def test_wrong_codes_shut_an_address_out_but_not_its_known_devices(host):
    phone = phone_of(host, ann := visitor(host, "Ann"))
    for guess in range(9):
        with pytest.raises(Refused, match="not right"):
            by_key(host, "Eve").give_code(f"AAAA-AAAA-AAA{guess}")
    with pytest.raises(Refused, match="Too many wrong"):
        MyPages(host, ann).rejoin("wrong", list)
    for secret in (host.invitation_code, host.people.code_of(ann.person)):
        with pytest.raises(Refused, match="Too many wrong"):
            by_key(host, "Eve").give_code(secret)
        assert Browser(f"{secret}..Eve").enter(host, link=secret) is Step.ADMISSION
    assert (by_key(host, "Ann").step, phone.enter(host)) == (Step.DONE, None)
    assert Browser(address="192.0.2.2").enter(host, code=host.invitation_code) is Step.NAME


@pytest.mark.parametrize("typed", ["aino", " AINO ", "Ａino", "Ai\u00adno"])
def test_a_name_in_use_needs_its_code_or_another_name(host, typed):
    aino, phone = visitor(host, "Aino"), Browser()
    phone.enter(host, code=host.invitation_code)
    assert phone.enter(host, name=typed) is Step.NAME_IN_USE
    assert phone.enter(host, answer="no") is Step.NAME
    phone.enter(host, name=typed)
    assert phone.enter(host, answer="yes") is Step.PROOF
    assert phone.entrance.request is None  # There is no owner to ask.
    assert phone.enter(host, code=host.people.code_of(aino.person)) is None
    assert (phone.visit(host).person, len(aino.person.devices)) == (aino.person, 2)


@pytest.mark.parametrize(
    ("name", "why"),
    [(" ", "Type a name"), ("you", "own screen"), ("x" * 17, "16"), ("a\x1bb", "control")],
)
def test_a_browsers_name_is_checked_like_a_login_name(tmp_path, name, why):
    assert (browser := Browser()).enter(host_in(tmp_path), name=name) is Step.NAME
    assert why in browser.problem


async def test_only_the_owner_lets_in_a_device_and_only_within_ten_minutes(host, monkeypatch):
    (_, tools), bo, cy = owner_of(host), visitor(host, "Bo"), visitor(host, "Cy")
    hosted, safari = await started(host, cy, bo), Browser()
    safari.enter(host, link=hosted.state.link.secret, name="Bo")
    safari.enter(host, answer="yes")
    stale = safari.entrance.request
    with pytest.raises(Refused, match="Only the owner"):
        OwnerTools(host, cy).let_in(stale)
    monkeypatch.setattr(device_requests, "monotonic", lambda: stale.made_at + 601)
    with pytest.raises(Refused, match="ten minutes"):
        tools.request_numbered(stale.number)
    assert safari.enter(host, answer="yes") is Step.PROOF
    tools.let_in(tools.request_numbered(" ".join(safari.entrance.request.number)))
    assert safari.enter(host) is None
    assert hosted.seat_of(safari.visit(host).person) == 1
    assert "let in a new device" in str(bo.notice)


async def test_a_known_key_under_a_new_name_is_asked_who_it_is_once(host):
    await started(host, ann := visitor(host, "Ann"))
    assert by_key(host, "ANN", "Ann").step is Step.DONE
    at_work = by_key(host, "ann.w", "Ann")
    assert at_work.step is Step.WHO
    at_work.choose(ann.person)
    assert at_work.enter().person is ann.person
    bo = sharing(host, "Bo", "Ann")
    assert host.lobby.table_of(bo.person) is None
    again = [by_key(host, login, "Ann").enter().person for login in ("Ann", "ann.w", "Bo")]
    assert again == [ann.person, ann.person, bo.person]


def test_on_a_shared_key_the_owners_code_is_asked_for_and_never_shown(host):
    ann, tools = owner_of(host)
    code, bo = host.people.code_of(ann.person), sharing(host, "Bo", "Ann")
    phone_of(host, bo)
    OwnTools(host, bo).sign_out(bo.device)  # That must not make the key look unshared.
    (again := by_key(host, "x", "Ann")).choose(ann.person)
    own, posing = OwnTools(host, ann), OwnTools(host, host.arrive(again.enter(), list))
    for use in (tools.renew_invitation, own.code, own.renew_code, posing.code):
        with pytest.raises(Refused, match="Other people can use"):
            use()
    (pages := MyPages(host, ann)).rejoin(host.people.code_of(bo.person), list)
    assert [choice.key for choice in pages.dialogue.page().choices] == ["unlock"]
    with pytest.raises(Refused, match="not right"):
        own.unlock(host.people.code_of(bo.person))
    own.unlock(code)
    assert own.code() == code


async def test_moving_a_device_from_a_history_asks_and_shows_the_way_back(host):
    ann, bo = visitor(host, "Ann"), visitor(host, "Bo")
    hosted, tablet = await started(host, ann), phone_of(host, ann)
    await host.lobby.join(other_tab := tablet.visit(host), hosted)
    assert tablet.enter(host, code=host.people.code_of(bo.person)) is Step.MOVE
    assert (way_back := tablet.entrance.holders_code) == host.people.code_of(ann.person)
    assert (tablet.enter(host, answer="no"), tablet.ticket(host).person) == (None, ann.person)
    tablet.enter(host, link=host.people.code_of(bo.person))
    assert (tablet.enter(host, answer="yes"), tablet.ticket(host).person) == (None, bo.person)
    assert (other_tab.at, ann.at, hosted.seat_of(ann.person)) == (None, hosted, 0)
    with pytest.raises(Refused, match="given to another"):
        await host.lobby.join(other_tab, hosted)
    assert (tablet.enter(host, code=way_back), tablet.ticket(host).person) == (None, ann.person)


def test_a_key_moves_by_a_code_and_a_blank_person_frees_their_name(host):
    aino, laptop = visitor(host, "Aino"), visitor(host, "aino-laptop")
    MyPages(host, laptop).rejoin(host.people.code_of(aino.person), list)
    assert laptop.person is by_key(host, "aino-laptop").enter().person is aino.person
    assert list(host.people) == [aino.person]


def test_signing_a_device_out_ends_it_and_the_code_that_it_could_show(host):
    phone = phone_of(host, ann := visitor(host, "Ann"))
    lost, code = phone.visit(host), host.people.code_of(ann.person)
    (with_no_key := Entrance(host, Caller(HOME, label="Eve"))).give_code(code)
    finder = host.arrive(with_no_key.enter(), list)
    OwnTools(host, ann).sign_out(lost.device)
    for visit in (lost, finder):
        with pytest.raises(Refused, match=r"signed out|replaced"):
            OwnTools(host, visit).code()
    assert phone.enter(host, code=code) is Step.ADMISSION


def test_a_key_is_signed_out_under_all_its_names_but_never_as_ones_last_device(host):
    ann, tools = owner_of(host)
    (at_work := by_key(host, "ann.w", "Ann")).choose(ann.person)
    at_work.enter()
    with pytest.raises(Refused, match="only device"):
        tools.sign_out(ann.person, ann.device)
    OwnTools(host, phone_of(host, ann).visit(host)).sign_out(ann.device)
    assert by_key(host, "ann.w", "Ann").step is Step.ADMISSION


def listed(folder, password=None):
    host = host_in(folder, policy=Policy.LISTED, password=password)
    host.web_url = "http://cards.example/"
    return host


def test_on_a_host_of_keys_no_code_admits_a_browser(tmp_path):
    ann = visitor(host := listed(tmp_path), "Ann")
    for code in (host.people.code_of(ann.person), host.invitation_code):
        assert Browser().enter(host, code=code, password="") is Step.ADMISSION
    assert Browser().enter(host, link=host.people.invitation.secret, name="Eve") is Step.ADMISSION


async def test_a_link_on_one_device_and_the_password_on_another_both_hold(tmp_path):
    host, phone, laptop = listed(tmp_path, "sesame"), Browser(), Browser()
    hosted = await started(host, visitor(host, "Ann"))
    phone.enter(host, link=hosted.state.link.secret, name="Nonna")
    host.people.make_owner(nonna := phone.ticket(host).person)
    laptop.enter(host, password="sesame", code=host.people.code_of(nonna))
    for one in (host, listed(tmp_path, "sesame")):
        visits = [device.visit(one) for device in (phone, laptop)]
        assert [(visit.is_confined, one.is_owner(visit)) for visit in visits] == [
            (True, False),
            (False, True),
        ]
    assert laptop.ticket(listed(tmp_path, "another")) is None


async def test_a_link_and_a_regulars_code_are_no_substitute_for_the_password(tmp_path):
    host, phone = listed(tmp_path, "sesame"), Browser()
    link = (await started(host, ann := visitor(host, "Ann"))).state.link.secret
    assert phone.enter(host, link=link, code=host.people.code_of(ann.person)) is Step.ADMISSION
    assert phone.enter(host, password="sesame") is None


def test_guesses_at_the_password_run_out(tmp_path):
    host, known, eve = listed(tmp_path, "sesame"), Browser(), Browser()
    known.enter(host, name="Bo", password="sesame")
    problems = []
    for guess in (*"123456789", "last", "sesame"):
        assert eve.enter(host, name="Bo", password=guess) is Step.ADMISSION
        problems.append("Too many wrong" in eve.problem)
    assert (problems, known.enter(host)) == ([False] * 9 + [True] * 2, None)
