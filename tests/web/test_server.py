"""The web server, as anything but the page might call it."""

import asyncio
import socket
import subprocess
import sys

import aiohttp
import pytest

from tests.support import positions
from tests.support.terminal import CARDGAMES, PATIENCE, environment
from tests.support.web import Client, plant

PEOPLE = ("Ann", "Bo")


async def opened_table(client, game="501"):
    """Returns the secret of its link."""
    await client.connect(sees="Welcome")
    await client.press(f"open {game}")
    await client.press("open", "Send the link")
    return client.attributes("data-share")[0]["data-share"].partition("#")[2]


def test_without_the_flag_nothing_of_it_is_imported(home):
    script = (
        "import sys, click, cardgames.cli;"
        "found = lambda: {'aiohttp', 'segno', 'cardgames.web'} & set(sys.modules);"
        "click.echo = lambda _: (print(sorted(found()), flush=True), __import__('os')._exit(0));"
        "cardgames.cli.main()"
    )
    for flags, wanted in (([], "[]"), (["--web", "0"], "['aiohttp', 'cardgames.web', 'segno']")):
        command = [sys.executable, "-c", script, "serve", "--port", "0", *flags]
        run = subprocess.run(
            command, env=environment(home), capture_output=True, text=True, timeout=PATIENCE
        )
        assert run.stdout.strip() == wanted


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--web-url", "https://example.org"], "need --web PORT"),
        (["--web", "0", "--web-url", "example.org/cards"], "must be like https://"),
        (["--web", "0", "--web-proxy", "nginx"], "must be like 127.0.0.1"),
    ],
)
def test_a_wrong_flag_is_named(home, flags, words):
    command = [*CARDGAMES, "serve", "--port", "0", *flags]
    run = subprocess.run(
        command, env=environment(home), capture_output=True, text=True, timeout=PATIENCE
    )
    assert (run.returncode, words in run.stderr, run.stderr.count("\n")) == (2, True, 1)


async def test_only_its_own_page_gets_in_and_a_preview_takes_no_seat(serve):
    server = serve()
    async with Client(server, "Ann") as ann, Client(server) as previewer:
        secret = await opened_table(ann)
        async with previewer.http.get(server.url) as page:
            assert "default-src 'none'" in page.headers["Content-Security-Policy"]
            assert page.headers["Referrer-Policy"] == "no-referrer"
            assert "Set-Cookie" not in page.headers
        assert await previewer.enter(link=secret) is None
        await ann.settle()
        assert ann.text.count("Free, or the computer") == 2
        async with previewer.http.get(f"{server.url}server.py") as answer:
            assert answer.status == 404
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://rebound.example", "Host": "rebound.example"},
    ):
        async with Client(server, "Ann", **headers) as stranger:
            assert await stranger.enter() is None
            assert stranger.answer.status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await stranger.connect()


async def test_a_host_of_keys_is_entered_by_link_alone_until_the_guest_is_removed(serve, home):
    plant(home, positions.with_marriages(people=("Ann",)))
    server = serve()
    async with Client(server, "Ann") as ann:
        await ann.connect(sees="Lead any card")
        await ann.press("card A")
        await ann.press("menu", "Invite")
        secret = ann.attributes("data-share")[0]["data-share"].partition("#")[2]
    server = serve("--authorized-keys", f"{server.key_file('Cy')}.pub")
    async with Client(server, "Ann") as ann, Client(server) as pest, Client(server) as late:
        assert await ann.enter() is await pest.enter(name="Pest") is None
        assert "You need a link" in pest.text
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await ann.connect()
        await ann.connect(await ann.enter(link=secret), "Trumps")
        await pest.connect(await pest.enter(link=secret, name="Pest"), "Take a seat")
        await pest.press("take a seat")
        await pest.press("claim 1", "You play from deal 2.")
        await ann.press("menu", "Remove Pest")
        await ann.press("remove 1", "permanently?")
        await ann.press("yes remove 1")
        assert "Open a" not in await pest.see("You have been removed")
        assert await late.enter(link=secret, name="Late") is None
        assert "no longer works" in late.text


async def test_behind_a_proxy_under_a_path(serve):
    flags = ("--web-url", "https://Example.org:443/cards", "--max-per-address", 1)
    server = serve(*flags, "--web-proxy", "127.0.0.1")

    def via_proxy(address):
        return Client(server, Origin="https://example.org", X_Forwarded_For=address)

    async with via_proxy("192.0.2.1") as ann, via_proxy("192.0.2.1, 192.0.2.2") as bo:
        for client, name in ((ann, "Ann"), (bo, "Äijä")):
            await client.enter(name=name, link=server.invitation)
        kept = ann.answer.headers["Set-Cookie"]
        assert {"HttpOnly", "Secure", "SameSite=Strict"} <= set(kept.split("; "))
        assert "Path=/" not in kept
        await opened_table(ann)
        assert ann.attributes("data-share")[0]["data-share"].startswith(
            "https://example.org/cards/#"
        )
        await bo.connect(sees="Welcome, Äijä")
        async with via_proxy("192.0.2.9, 192.0.2.1") as twin:
            await twin.enter(name="Cy", link=server.invitation)
            await twin.connect(sees="1 connection from one address")
        for path in ("/cards", "/cards/main.js", "/main.js"):
            async with ann.http.get(server.origin + path) as answer:
                assert answer.status == 200


async def test_both_doors_share_the_limits_and_no_stranger_names_its_own_address(serve):
    server = serve("--max-per-address", 2)
    async with server.connect("Cy"), Client(server, "Ann") as ann:
        await ann.connect(sees="Welcome")
        async with Client(server, "Bo", X_Forwarded_For="192.0.2.1") as bo:
            await bo.connect(sees="2 connections from one address")
            assert bo.frame["then"] == "wait"
    address = ("127.0.0.1", server.web_port)
    silent = [socket.create_connection(address, PATIENCE) for _ in range(25)]
    try:
        assert silent[-1].recv(1) == b""
    except ConnectionResetError:
        pass
    finally:
        for one in silent:
            one.close()


async def test_a_browser_that_has_left_makes_room_for_the_next(serve):
    server = serve("--max-per-address", 1)
    async with Client(server, "Ann") as ann:
        await ann.connect(sees="Welcome, Ann")
    await server.logged("'Ann' left")
    async with Client(server, "Bo") as bo:
        assert "Welcome, Bo" in await bo.connect()


async def test_a_bad_message_is_refused_and_disturbs_nobody(serve, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    server = serve()
    bad = ["{", "[]", '{"do": 1}', '{"do": "\\ud800"}', "[" * 4000, b"{}", "x" * 9000]
    async with Client(server, "Ann") as ann:
        for message in bad:
            await ann.connect(sees="Lead any card")
            await (ann.socket.send_bytes if type(message) is bytes else ann.socket.send_str)(
                message
            )
            assert await ann.closing() == (1009 if len(message) > 8192 else 1008)
        for body, status in (("{", 400), ('{"name": []}', 400), ("x" * 9000, 413)):
            async with ann.http.post(
                f"{server.url}enter", data=body, headers=ann.headers
            ) as answer:
                assert answer.status == status
        await ann.connect(sees="Lead any card")
        for _ in range(150):
            await ann.socket.send_json({"do": "nothing"})
        await ann.see("Too fast")
    for cookie in ("cardgames=x", "cardgames=ABCD-EFGH-JKMN..%1b", "cardgames=..Ann"):
        async with Client(server, Cookie=cookie) as forger:
            assert await forger.enter() is None


async def test_a_second_press_or_a_stale_tab_plays_nothing(serve, home):
    plant(home, positions.about_to_be_caught(people=PEOPLE))
    server = serve()
    async with Client(server, "Ann") as ann, Client(server, "Ann") as stale:
        for client in (ann, stale):
            await client.connect(sees="then discard")
            await client.press("card 1")
        before, discard = len(server.shared_match().steps), ann.name_of("discard")
        for _ in range(2):
            await ann.socket.send_json({"do": discard})
        await ann.see("Waiting for Bo")
        await stale.socket.send_json({"do": stale.name_of("discard")})
        await stale.settle()
        await ann.settle()
        assert len(server.shared_match().steps) == before + 1
        assert "alert" not in {one["role"] for one in ann.attributes("role")}


async def test_a_link_to_another_table_costs_no_match(serve, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    server = serve()
    async with Client(server, "Cy") as cy, Client(server, "Ann") as ann:
        table = await ann.enter(link=await opened_table(cy, "500"))
        await ann.connect(table, "Waiting for Cy to deal")
    async with Client(server, "Ann") as ann:
        await ann.connect(sees="with Bo")
        await ann.press("own KQ7M2", "Trumps")


async def test_a_slow_guest_sees_the_clock_and_takes_the_seat_back(serve, home):
    plant(home, positions.new_match("500", players=2, people=PEOPLE))
    server = serve("--turn-clock", 1)
    async with Client(server, "Ann") as ann, Client(server, "Bo") as bo:
        await ann.connect(sees="Waiting for Bo")
        await bo.connect(sees="Your time: 1 s")
        await bo.see("I am back")
        await bo.press("wake")
        await ann.see("Bo is back.")


async def test_the_call_and_the_countdown_show_on_the_score_sheet(serve, home):
    match = positions.about_to_be_caught(people=PEOPLE)
    for move in ("discard 4H", "draw", "meld 2C 3C 4C 5C 6C 7C"):
        match.play(move)
    plant(home, match)
    server = serve("--turn-clock", 20)
    async with Client(server, "Ann") as ann, Client(server, "Bo") as bo:
        await ann.connect(sees="Time for Bo")
        await bo.connect(sees="Your time")
        await bo.press("card 0")
        await bo.press("discard")
        await bo.press("next", "Time for Ann")
        assert "Next round" in await ann.see("Your turn. Your time: ")


async def test_an_onlooker_is_sent_no_link(serve, home):
    plant(home, positions.with_marriages(people=PEOPLE))
    async with Client(serve(), "Cy") as cy:
        await cy.connect("KQ7M2", "Trumps")
        await cy.press("menu", "Settings")
        assert (cy.attributes("data-share"), "#" in cy.text) == ([], False)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ([], "Only this machine can connect"),
        (["--web-url", "https://example.org"], "Invitation link: https://example.org/#"),
        (["--web-proxy", "127.0.0.1"], "Invitation code: "),
        (["--address", "example.org"], "Invitation code: "),
        (["--address", "example.org", "--open"], "Anyone who can reach this host may play"),
    ],
)
def test_the_host_is_told_truly_who_can_come(serve, flags, words):
    assert words in serve(*flags).welcome


async def test_the_idle_and_the_last_are_told_why_they_go(serve):
    server = serve("--max-idle", 1)
    async with Client(server, "Ann") as ann:
        await ann.connect()
        await ann.closing()
        assert (ann.frame["then"], "You tapped nothing for 1 second" in ann.text) == ("stop", True)
        await ann.connect()
        server.process.terminate()
        await ann.closing()
        assert (ann.frame["then"], "been switched off" in ann.text) == ("wait", True)
    assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
