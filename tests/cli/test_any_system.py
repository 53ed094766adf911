"""Playing and hosting through pipes and sockets alone, so that it runs on Windows too."""

import asyncio
import re
import subprocess
from types import SimpleNamespace

import asyncssh

from tests.support.hosting import ON_LOOPBACK, with_own_ports
from tests.support.terminal import CARDGAMES, PATIENCE, environment
from tests.support.web import Client, WebServer


def test_a_pipe_carries_any_name_and_the_suits(home):
    run = subprocess.run(
        [*CARDGAMES, "pad", "500", "Łucja", "Bo"],
        input="Q♠ K♠ A♠ /\n".encode(),
        capture_output=True,
        env=environment(home),
        timeout=PATIENCE,
    )
    assert re.search("Łucja.*85", run.stdout.decode())


async def test_serve_seats_a_browser_and_keeps_a_second_server_out(home):
    server = WebServer(home)
    try:
        async with Client(server, "Ann") as ann:
            await ann.connect(sees="Welcome, Ann")
            await ann.press("open 501")
            await ann.press("open", "Send the link")
            await ann.press("deal", "Trumps")
        for flags, words in (([0], "another server is using"), ([server.port], "already in use")):
            command = [*CARDGAMES, "serve", "--port", *map(str, flags)]
            second = subprocess.run(command, env=environment(home), capture_output=True, text=True)
            assert words in second.stderr
    finally:
        server.stop()


async def test_the_plain_menu_hosts_both_kinds_of_guest_against_an_expert_and_stops(home):
    with_own_ports(home, "501.level = expert\n")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = await asyncio.create_subprocess_exec(*ON_LOOPBACK, env=environment(home), **pipes)

    async def answer(typed, words, talker=game):
        if typed:
            talker.stdin.write(typed.encode())
        async with asyncio.timeout(PATIENCE):
            return (await talker.stdout.readuntil(words.encode())).decode()

    try:
        assert "only the people whom you invite" in await answer("h\n", "Type your name")
        told = await answer("Ann\nopen 501\nok\n", 'Type "deal"')
        port, login = re.search(r"ssh -p (\d+) name(\S+)@", told).groups()
        origin, secret = re.search(r"(http://[\d.:]+)/#(\w+)", told).groups()
        options = {"known_hosts": None, "config": None, "agent_path": None, "client_keys": None}
        async with (
            asyncssh.connect(
                "127.0.0.1", int(port), username=f"Bo{login}", password="", **options
            ) as link,
            Client(SimpleNamespace(url=f"{origin}/", origin=origin)) as cy,
        ):
            bo = await link.create_process(encoding=None)
            await answer(
                re.search(r"invitation code: (\S+)", told)[1] + "\n", "Waiting for Ann", bo
            )
            await answer("deal\n", "Your turn.")
            await cy.connect(await cy.enter(link=secret, name="Cy"), "Trumps")
            game.stdin.write(b"a\n")
            await answer("", "Your turn.", bo)
            await answer("".join(f"{letter}\n" for letter in "abcdefghijklm"), "took the trick", bo)
            assert "Connected now: Bo and Cy." in await answer("quit\n", "Quit the game?")
            await answer("n\ns\n1\n", "Stop hosting?")
            await answer("y\n", "Invite people to play here")
            await answer("", "been switched off", bo)
        game.stdin.close()
        assert (await game.stderr.read(), await game.wait()) == (b"", 0)
    finally:
        if game.returncode is None:
            game.kill()
