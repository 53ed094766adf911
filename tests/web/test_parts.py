"""What needs no socket."""

import asyncio
from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from cardgames import Match
from cardgames.engine.games import GAME_NAMES
from cardgames.host.access.invitation import parse_url
from cardgames.language import ENGLISH
from cardgames.web import assets
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import h
from cardgames.web.session import BrowserSession
from cardgames.web.site import Site, language_for
from cardgames.web.websocket import GuestSocket
from tests.support.lobby import host_in, move, started, ticket, visitor


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_a_board_and_no_page_can_hold_its_view(game):
    view = Match(game, seed=1).view(0)
    drawings = assets.files()["drawings.svg"].plain.decode()
    for card in view.hand:
        for svg in BOARDS[game].pack.picture(card).children[1:]:
            assert f'id="{svg.children[0].attributes["href"][1:]}"' in drawings
    for secret in (view, view.hand, view.hand[0]):
        with pytest.raises(TypeError):
            h("p", secret)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Example.org:443 ", "https://example.org/"),
        ("http://[::1]:8080/a/b/", "http://[::1]:8080/a/b/"),
        ("https://kortit.ää.fi/x", "https://kortit.xn--4caa.fi/x/"),
        ("https://example.org/?a", None),
        ("https://example.org/../{a}", None),
        ("ftp://example.org", None),
        ("https://user@example.org", None),
    ],
)
def test_an_address_is_written_as_a_browser_would(typed, url):
    if url:
        assert parse_url(typed) == url
    else:
        with pytest.raises(ValueError, match="must be like"):
            parse_url(typed)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", ["192.0.2.2"], "192.0.2.1"),
        ("::ffff:10.0.0.1", ["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.9", "192.0.2.2, 10.0.0.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.9, nonsense"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
    ],
)
def test_only_a_named_proxy_is_believed(peer, forwarded, address):
    assert (
        Site("https://a.example/", [ip_network("10.0.0.0/24")]).address_of(peer, forwarded)
        == address
    )


async def test_a_stalled_reader_has_one_page_waiting_and_then_gets_the_latest(tmp_path):
    host = host_in(tmp_path)
    hosted = await started(host, *(visitor(host, name) for name in ("Ann", "Bo", "Cy")))
    sent, reads = [], asyncio.Event()

    class Socket:
        async def send_str(self, frame):
            sent.append(frame)
            await reads.wait()

        def __aiter__(self):
            return self

        async def __anext__(self):
            await asyncio.Future()

    with BrowserSession(host, ticket(host, "Di"), ENGLISH, []) as onlooker:
        onlooker.settings.override("speed", "instant")
        transport = SimpleNamespace(set_write_buffer_limits=lambda _: None)
        await onlooker.go(f"table.{hosted.code}")
        running = asyncio.create_task(GuestSocket(Socket(), transport, onlooker, "").run())
        while len(hosted.table.match.view(0).tricks) < 9:
            move(hosted.table)
            await asyncio.sleep(0)
        assert len(sent) == 1
        reads.set()
        while len(sent) < 2:
            await asyncio.sleep(0)
        assert "trick 10 of 13" in sent[1]
        running.cancel()


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("en;q=0.3,fi;q=0.9", "fi"),
        ("it;q=0,en", "en"),
        ("sv, fi-FI ; q=0.5, it-CH;Q=0.8", "it"),
        ("it;q=0", "en"),
        ("fi;q=x,it;q=0.1", "it"),
    ],
)
def test_the_language_that_a_browser_weighs_highest_is_chosen(header, code):
    assert language_for("", header).code == code
