"""Notifications, from the offer to a stand-in for the push service that decrypts them."""

import asyncio
import re
import socket
import stat
import sys
from contextlib import asynccontextmanager

import pytest

from cardgames.host import notifier
from cardgames.host.access.entrance import Caller, Entrance
from cardgames.host.errors import Refused
from cardgames.host.people import subscription
from cardgames.host.people.person import DeviceKind, Ticket
from cardgames.language import ENGLISH, language_named
from cardgames.play.setup import Setup
from cardgames.web.nodes import encoded, h
from cardgames.web.pages.notifications import notification_offer
from cardgames.web.pages.page import SessionState
from cardgames.web.push import sender
from cardgames.web.server import WebServer
from tests.support.lobby import HOME, host_in, move, open_table, owner_of, started, visitor
from tests.support.push import KEYS, PushService, claims_in

YOUR_TURN = {"title": "Your turn.", "body": "501: Ann, Cy", "lang": "en"}


@pytest.fixture(autouse=True)
def only_the_stand_in(monkeypatch):
    """It takes the place of the real services, so that none of them can be reached."""
    loopback = re.compile(r"(?P<origin>http://127\.0\.0\.1:\d+)/.+")
    monkeypatch.setattr(subscription, "_ENDPOINT", loopback)
    monkeypatch.setattr(notifier, "_SECONDS_TO_COME_BACK", 0)
    monkeypatch.setattr(notifier, "_SECONDS_AFTER_A_START", 0)


@asynccontextmanager
async def serving(folder):
    listening = socket.create_server(("127.0.0.1", 0))
    host, server = host_in(folder), WebServer(listening, "", "https://cards.example/play/", [])
    await server.open(host)
    try:
        yield host
    finally:
        server.close("")
        host.stop()
        assert host.save_for_the_last_time()


async def settled(host):
    """Once all that is due has been sent and answered."""
    while host.notifier._timers:
        await asyncio.sleep(0)
    await asyncio.gather(*host.notifier.sender.sending)


def in_a_browser(host, name):
    entrance = Entrance(host, Caller(HOME, DeviceKind.BROWSER, f"browser of {name}"))
    entrance.name = name
    return host.arrive(entrance.enter(), lambda: None)


def acts_of(host, visit, language=ENGLISH):
    offer = h("", *notification_offer(SessionState(host, visit, language, [])))
    return encoded({"body": offer}, language)[1]


def subscribed(host, service, name="Bo", language=ENGLISH):
    visit = in_a_browser(host, name)
    fields = {"endpoint": f"{service.origin}/{name}?token=a%2Fb", **KEYS}
    acts_of(host, visit, language)["notifications on"](fields)
    return visit


async def at_bos_turn(host, bo, game="501"):
    hosted = await started(host, visitor(host, "Ann"), bo, visitor(host, "Cy"), game=game, clock=0)
    while hosted.awaited is not bo.person:
        move(hosted.table)
    return hosted


def come_round(hosted):
    seat = hosted.table.match.turn
    for is_theirs in (True, False):
        while (hosted.table.match.turn == seat) == is_theirs:
            move(hosted.table)


async def test_someone_away_is_told_once_a_turn_in_their_language(tmp_path):
    async with PushService() as service, serving(tmp_path) as host:
        bo = subscribed(host, service, language=language_named("fi"))
        hosted = await at_bos_turn(host, bo, "500")
        await settled(host)
        assert service.messages == []

        host.depart(bo)
        await settled(host)
        assert service.messages == [
            {"title": "Sinun vuorosi.", "body": "500: Ann, Cy", "lang": "fi"}
        ]
        [request] = service.requests
        claims = claims_in(request.headers["Authorization"], host.notifier.sender.public_key)
        assert (claims["aud"], claims["sub"]) == (service.origin, "https://cards.example")
        assert request.raw_path == "/Bo?token=a%2Fb"
        assert request.headers["Content-Encoding"] == "aes128gcm"

        await host.lobby.join(bo := host.arrive(bo.ticket, lambda: None), hosted)
        move(hosted.table)
        host.depart(bo)
        await settled(host)
        assert (hosted.awaited, len(service.messages)) == (bo.person, 1)

        come_round(hosted)
        await settled(host)
        assert len(service.messages) == 2


async def test_a_reload_and_a_match_against_bots_send_nothing(tmp_path):
    async with PushService() as service, serving(tmp_path) as host:
        await at_bos_turn(host, bo := subscribed(host, service))
        host.depart(bo)
        host.arrive(bo.ticket, lambda: None)
        alone = await started(host, di := subscribed(host, service, "Di"), clock=0)
        while alone.awaited is not di.person:
            move(alone.table)
        host.depart(di)
        await settled(host)
        assert service.messages == []


async def test_a_full_table_calls_someone_who_may_deal(tmp_path):
    async with PushService() as service, serving(tmp_path) as host:
        hosted = open_table(host, bo := subscribed(host, service), Setup("501", 3), clock=0)
        host.depart(bo)
        await host.lobby.join(visitor(host, "Ann"), hosted)
        await settled(host)
        assert service.messages == []
        for name in ("Cy", "Di"):
            await host.lobby.join(visitor(host, name), hosted)
            await settled(host)
        title = "Every seat is taken. You can deal the cards."
        assert service.messages == [YOUR_TURN | {"title": title}]


async def test_restarts_keep_the_key_and_the_subscription_and_repeat_nothing(tmp_path):
    async with PushService() as service:
        async with serving(tmp_path) as host:
            await at_bos_turn(host, subscribed(host, service))
            key = host.notifier.sender.public_key
        for _ in range(2):
            async with serving(tmp_path) as host:
                await settled(host)
                assert service.messages == [YOUR_TURN]
        assert claims_in(service.requests[0].headers["Authorization"], key)
    if sys.platform != "win32":
        assert stat.S_IMODE((tmp_path / "push_key").stat().st_mode) == 0o600


async def test_a_damaged_key_stops_only_notifications_and_a_new_one_ends_subscriptions(tmp_path):
    async with PushService() as service, serving(tmp_path) as host:
        subscribed(host, service)
    (tmp_path / "push_key").write_text("damaged")
    async with serving(tmp_path) as host:
        assert acts_of(host, in_a_browser(host, "Bo")) == {}
    (tmp_path / "push_key").unlink()
    async with serving(tmp_path) as host:
        assert list(acts_of(host, in_a_browser(host, "Bo"))) == ["notifications on"]


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (307, True), (500, True), (None, True)]
)
async def test_only_a_subscription_that_is_gone_is_forgotten(
    tmp_path, monkeypatch, caplog, status, is_kept
):
    async with PushService() as service, serving(tmp_path) as host:
        service.status = status or 201
        if status is None:
            service.answers.clear()
            monkeypatch.setattr(sender, "_SECONDS_TO_SEND", 0.1)
        await at_bos_turn(host, bo := subscribed(host, service))
        host.depart(bo)
        await settled(host)
        assert "/elsewhere" not in [request.path for request in service.requests]
        assert (service.origin in caplog.text, "token" in caplog.text) == (is_kept, False)
    assert (service.origin in (tmp_path / "people.json").read_text()) == is_kept


async def test_only_so_many_notifications_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(sender, "_MOST_WAITING", 2)
    async with PushService() as service, serving(tmp_path) as host:
        own = subscribed(host, service).device.subscription
        for _ in range(3):
            host.notifier.sender.send(own, notifier.Notification("a", "b", "en", 1), pytest.fail)
        await settled(host)
        assert len(service.messages) == 2


@pytest.mark.parametrize("how", ["turned off", "signed out", "moved", "removed"])
async def test_a_subscription_ends(tmp_path, how):
    async with PushService() as service, serving(tmp_path) as host:
        (ann, tools), bo = owner_of(host), subscribed(host, service)
        assert service.origin in (tmp_path / "people.json").read_text()
        if how == "turned off":
            acts_of(host, bo)["notifications off"]({})
        elif how == "signed out":
            host.devices.sign_out(bo.person, bo.device, ann)
        elif how == "moved":
            (entrance := Entrance.from_inside(host, bo)).give_code(host.people.code_of(ann.person))
            assert entrance.enter()[:2] == Ticket(ann.person, bo.device)[:2]
        else:
            await tools.remove(bo.person)
        assert service.origin not in (tmp_path / "people.json").read_text()


async def test_what_a_browser_cannot_give_is_refused(tmp_path):
    async with serving(tmp_path) as host:
        turn_on = acts_of(host, bo := in_a_browser(host, "Bo"))["notifications on"]
        for fields, words in (
            ({"endpoint": "https://other.example/x", **KEYS}, "cannot get"),
            ({"endpoint": "http://127.0.0.1:1/x"}, "cannot get"),
            ({"problem": "permission"}, "not allowed"),
        ):
            with pytest.raises(Refused) as refusal:
                turn_on(fields)
            assert words in ENGLISH(refusal.value.message)
        assert bo.device.subscription is None
