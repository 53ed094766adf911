"""Hosting from the menu, in a real terminal."""

import re
import socket
import subprocess
import sys

import pytest

from tests.support.hosting import ON_LOOPBACK, with_own_ports
from tests.support.terminal import environment
from tests.support.web import WebServer

ENTER, ESCAPE, CTRL_C = "\r", "\x1b", "\x03"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def menu(terminal, home):
    def start():
        (game := terminal(ON_LOOPBACK, environment(home))).wait("With friends")
        return game

    return start


def test_five_keys_lead_to_a_qr_code_and_nothing_listens_before_or_after(menu, home):
    ports = with_own_ports(home, "name = Ann\n")
    game = menu()
    game.press("h", "listen on your home network")
    assert not any(map(is_listening, ports))
    game.press(ENTER, "Open a 501 table")
    assert all(map(is_listening, ports))
    game.press(ENTER, "Turn clock")
    game.press(ENTER, f"127.0.0.1:{ports[1]}/#")
    game.press("1", "Point a phone's camera")
    game.press(ESCAPE, "Table code")
    game.press(ESCAPE, "Open a 501 table")
    game.press(ESCAPE, f"On, at 127.0.0.1:{ports[1]}")
    game.press("s", "Stop hosting")
    game.press(ENTER, "Invite people")
    assert not any(map(is_listening, ports))
    game.send("q")
    assert game.exit_status() == 0
    assert game.modes() == game.first_modes


def test_quitting_asks_first_while_a_guest_is_there(menu, home, terminal):
    ssh_port, _ = with_own_ports(home)
    game = menu()
    game.press("h", "What should the others call you?")
    game.press(f"Ann{ENTER}", "Open a 501 table")
    game.press(ENTER, "Turn clock")
    told = game.press(ENTER, "Press Enter")
    login, code = re.search(r"name(\+\w+)@", told)[1], re.search(r"\w{4}-\w{4}\S*", told)[0]
    options = [
        "StrictHostKeyChecking=no",
        "UserKnownHostsFile=/dev/null",
        "PubkeyAuthentication=no",
    ]
    ssh = ["ssh", "-F/dev/null", *(f"-o{one}" for one in options), f"-p{ssh_port}"]
    bo = terminal([*ssh, f"Bo{login}@127.0.0.1"], environment(home))
    bo.wait("invitation code")
    bo.send(code + ENTER)
    game.wait("Bo")
    assert "Connected now: Bo." in game.press(CTRL_C, "Quit the game?")
    game.send(CTRL_C)
    assert game.exit_status() == 0
    bo.wait("been switched off")


def test_a_server_on_the_same_folder_is_named_with_the_way_in(menu, home):
    server = WebServer(home)
    try:
        told = menu().press("h", lambda text: "already hosting" in text and "ssh -p" in text)
    finally:
        server.stop()
    assert f"-p {server.port}" in told
    assert server.origin in told


def test_the_menu_imports_nothing_of_the_host():
    script = (
        "import sys, cardgames.cli.front, cardgames.tui.launch, cardgames.tui.screens.menu;"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "cardgames.tui.app" in loaded
    assert not {"cardgames.host", "asyncssh", "aiohttp", "ifaddr", "segno"} & set(loaded)
