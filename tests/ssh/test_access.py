"""Passwords, names and clients as people really have them."""

import shutil
import subprocess
import sys

import asyncssh
import pytest

from cardgames.host.access.gate import Gate
from cardgames.host.errors import CannotHost
from cardgames.host.limits import Limits
from cardgames.ssh.access import SshAccess, read_password
from cardgames.ssh.password import PasswordPrompt
from tests.support.host import LOOPBACK
from tests.support.terminal import ENTER, PATIENCE, environment

HERE = "192.0.2.1"


def test_an_ipv4_address_is_counted_as_one_however_it_is_written():
    gate, mapped = Gate(Limits(max_per_address=1), "sisu"), f"::ffff:{HERE}"
    assert gate.connect(mapped) is None
    assert "from one address" in str(gate.connect(HERE))
    gate.disconnect(mapped)
    assert gate.connect(HERE) is None
    assert not any(gate.is_password("x", mapped) for _ in range(10))
    assert not gate.is_password("sisu", HERE)


def test_the_gate_needs_no_asyncssh():
    script = "import sys, cardgames.host.access.gate; sys.exit('asyncssh' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("pää 1º".encode(), True),
        ("pa\u0308a\u0308\u00a01o".encode(), True),
        ("päää\x7f 1º".encode(), True),
        ("päää\x7f 1º".encode("latin-1"), True),
        (b"paa 1o", None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_password_matches_in_any_spelling(tmp_path, encoding, typed, verdict):
    (path := tmp_path / "password").write_bytes("pää 1º \r\nmore".encode(encoding))
    prompt = PasswordPrompt(Gate(Limits(), read_password(path)), HERE, lambda _: None)
    assert prompt.feed(typed + b"\r") is verdict


def test_the_encoding_of_a_password_file_is_never_guessed(tmp_path):
    (path := tmp_path / "password").write_bytes("p@$$wörd!#¤%&".encode())
    assert read_password(path) == "p@$$wörd!#¤%&"
    path.write_bytes("pää".encode("latin-1"))
    with pytest.raises(CannotHost, match="password: it is not UTF-8 text"):
        read_password(path)


@pytest.mark.parametrize("password", ["", " ", "\u00ad"])
def test_a_password_that_comes_to_nothing_is_refused(password):
    with pytest.raises(CannotHost, match="empty"):
        SshAccess(Limits(), None, password)


@pytest.mark.parametrize("password", ["1º-piano", "sisu🂡🙂"])
def test_a_password_matches_with_a_key_and_without(serve, guest, password):
    server = serve(CARDGAMES_PASSWORD=password)
    keyless = guest(server, "Bo", key=None, sees="password:")
    keyless.press("🙃" + ENTER, "again.\nBo@")
    keyless.press(password + ENTER, "rejoin code")
    guest(server, "Ann", sees="Password:").press(password + ENTER, "Welcome, Ann")


def test_any_name_is_usable_or_gets_a_sentence(serve, guest):
    server = serve()
    for name, words in [
        ("Ann🙂", "Welcome, Ann🙂"),
        ("P\udce4ivi", "Welcome, Päivi"),
        ("Ａnn%41", "Welcome, Ann%41"),
        ("Ｙou\u200d", "called You"),
        ("\u00ad", "must be some text"),
        ("ä" * 600, "16 characters at most"),
    ]:
        guest(server, name, key=None, sees=words, size=(200, 24))


@pytest.mark.parametrize(("name", "words"), [("A\x1b[2J", "control character"), ("", "some text")])
async def test_a_name_that_openssh_will_not_send_gets_a_sentence(serve, monkeypatch, name, words):
    monkeypatch.setattr("asyncssh.connection.saslprep", lambda _: name)
    with pytest.raises(asyncssh.IllegalUserName, match=words) as refusal:
        await serve().connect("Ann")
    assert refusal.value.reason.isprintable()


def test_an_expired_key_is_refused_and_logged(serve, guest, home):
    server, keys = serve(), home / "keys"
    ann, bo = (server.key_file(name).with_suffix(".key.pub").read_text() for name in ("Ann", "Bo"))
    keys.write_text(f'FROM="127.0.0.0/8" {ann}')
    server = serve("--authorized-keys", keys)
    keys.write_text(f'{keys.read_text()}expiry-time="20200101" {bo}')
    guest(server, "Bo", sees="Permission denied")
    guest(server, "Ann")
    assert server.log.count("line 2 admits nobody") == 1


@pytest.mark.skipif(not shutil.which("dbclient"), reason="needs Dropbear's client")
def test_dropbear_connects(serve, terminal, home):
    command = ["dbclient", "-y", "-y", "-p", serve().port, f"Ann@{LOOPBACK}"]
    ann = terminal(command, environment(home))
    ann.wait("With friends")
    ann.press("h", "Here now (1): Ann")


def test_a_user_with_no_home_can_host(serve, guest, home):
    """As under systemd's DynamicUser, where the user may have no entry in the password file."""
    script = "import pwd, cardgames.cli; pwd.getpwuid = {}.__getitem__; cardgames.cli.main()"
    command = [sys.executable, "-c", script]
    guest(serve(command=command, HOME=None), "Ann", sees="Welcome, Ann")
    lost = subprocess.run(
        [*command, "serve", "--port", "0"],
        env=environment(home, HOME=None, CARDGAMES_HOME=None),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (lost.returncode, lost.stderr.count("\n")) == (1, 1)
    assert "set CARDGAMES_HOME" in lost.stderr


@pytest.mark.parametrize("options", ["restrict", "pty,No-Pty"])
async def test_a_key_that_may_have_no_terminal_plays_in_plain_mode(serve, home, options):
    (keys := home / "keys").parent.mkdir(exist_ok=True)
    keys.write_text(f"{options} " + serve().key_file("Ann").with_suffix(".key.pub").read_text())
    async with serve("--authorized-keys", keys).connect("Ann") as connection:
        plain = await connection.run(input=b"quit\n", encoding=None)
        assert b"Welcome, Ann" in plain.stdout
    async with serve("--authorized-keys", keys).connect("Ann") as connection:
        with pytest.raises(asyncssh.ChannelOpenError, match="PTY"):
            await connection.create_process(term_type="xterm")
