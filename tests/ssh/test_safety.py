"""Who gets in, what they get, and each limit."""

import asyncio
import subprocess
import sys
from pathlib import Path

import asyncssh
import pytest

from tests.support import positions
from tests.support.command import cardgames
from tests.support.files import plant
from tests.support.host import LOOPBACK
from tests.support.terminal import ENTER, ESCAPE, PATIENCE


def run(command):
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode != 0
    return done.stdout + done.stderr


async def screen_of(connection, size=(80, 24), **options):
    return await connection.create_process(
        term_type="xterm-256color", term_size=size, encoding=None, **options
    )


async def read_until(process, words):
    received = b""
    while words.encode() not in received:
        data = await asyncio.wait_for(process.stdout.read(1 << 16), PATIENCE)
        assert data, received[-500:]
        received += data
    return received


def test_it_listens_on_loopback_and_says_how_to_connect(serve):
    server = serve()
    key = server.folder / "host_key"
    assert f"ssh -p {server.port} name@{LOOPBACK}" in server.welcome
    assert asyncssh.read_private_key(key).get_fingerprint() in server.welcome
    assert key.stat().st_mode & 0o777 == 0o600
    assert server.log == ""


def test_a_port_or_a_folder_in_use_gives_one_line(serve, home):
    port = serve().port
    for asked, words in ((port, f"port {port} is already in use"), (0, "another server is using")):
        result = cardgames(home, "serve", "--port", asked)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert words in result.stderr


@pytest.mark.parametrize("flag", ["--authorized-keys", "--password-file"])
@pytest.mark.parametrize("content", [None, "\n"], ids=["missing", "empty"])
def test_a_bad_entry_file_stops_the_server_rather_than_leave_it_open(tmp_path, flag, content):
    if content:
        (tmp_path / "file").write_text(content)
    result = cardgames(tmp_path, "serve", "--port", 0, flag, tmp_path / "file")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_guests_get_the_game_and_nothing_else(serve, guest, tmp_path):
    server, mark = serve(), tmp_path / "mark"
    assert "nothing else" in run(server.ssh("Ann", command=["touch", mark]))
    assert "nothing else" in run(server.ssh("Ann", "-tt", command=["touch", mark]))
    assert "nothing else" in run(server.ssh("Ann", "-T", command=["touch", mark]))
    assert "subsystem request failed" in run(server.ssh("Ann", "-s", command=["sftp"]))
    assert "failed" in run(server.ssh("Ann", "-W", f"{LOOPBACK}:{server.port}"))
    backwards = ["-oExitOnForwardFailure=yes", "-R", f"{LOOPBACK}:0:{LOOPBACK}:{server.port}"]
    assert "forwarding failed" in run(server.ssh("Ann", *backwards))
    assert not mark.exists()


def test_a_list_of_keys_limits_entry(serve, guest, home):
    keys = home / "keys"
    keys.write_bytes(
        b"\xef\xbb\xbf# family\r\n" + serve().key_file("Ann").with_suffix(".key.pub").read_bytes()
    )
    server = serve("--authorized-keys", keys)
    guest(server, "Ann")
    assert "Permission denied" in run(server.ssh("Ann", key="stranger"))
    assert "Permission denied" in run(server.ssh("Ann", key=None))


def test_a_password_limits_entry_and_a_key_still_says_who_you_are(serve, guest):
    server = serve(CARDGAMES_PASSWORD="sisu")
    keyless = guest(server, "Bo", key=None, sees="password:")
    keyless.press("wrong" + ENTER, "again.\nBo@")
    keyless.press("sisu" + ENTER, "rejoin code")
    ann = guest(server, "Ann", sees="Password:")
    ann.press("wrong" + ENTER, "Try again")
    ann.press("sisu" + ENTER, "Welcome, Ann")
    assert b"sisu" not in ann.raw


def test_with_a_list_and_a_password_a_listed_key_is_tried_after_an_unlisted_one(serve, guest):
    listed = serve().key_file("Ann")
    server = serve("--authorized-keys", f"{listed}.pub", CARDGAMES_PASSWORD="sisu")
    guest(server, "Ann", "-i", listed, key="an old key", sees="Welcome, Ann")
    guest(server, "Bo", sees="password:").press("sisu" + ENTER, "rejoin code")


def test_guessing_at_the_password_shuts_out_typed_passwords_and_no_known_key(serve, guest):
    server = serve(CARDGAMES_PASSWORD="sisu")
    guest(server, "Bo", sees="Password:").press(f"sisu{ENTER}", "With friends")
    for _ in range(3):
        guest(server, "Ann", sees="Password:").press(f"x{ENTER}" * 3, "That is not the password")
    guest(server, "Ann", sees="Password:").press(f"x{ENTER}sisu{ENTER * 2}", "Too many wrong")
    guest(server, "Ann", sees="Too many wrong passwords")
    guest(server, "Cy", key=None, sees="assword:").press(f"sisu{ENTER}", "Too many wrong")
    guest(server, "Bo", sees="With friends")


def test_a_guest_whose_key_is_deleted_is_put_out(serve, guest, tmp_path):
    server = serve()
    lines = [Path(f"{server.key_file(name)}.pub").read_text() for name in ("Ann", "Bo")]
    (keys := tmp_path / "keys").write_text("".join(lines))
    script = "import cardgames.cli, cardgames.ssh.connection as ssh; ssh.SECONDS_A_KEY_CHECK = 0.2;"
    command = [sys.executable, "-c", f"{script} cardgames.cli.main()"]
    server = serve("--authorized-keys", keys, command=command)
    ann, bo = guest(server, "Ann"), guest(server, "Bo")
    (draft := tmp_path / "draft").write_text(lines[0])
    draft.replace(keys)
    bo.wait("no longer lets in your SSH key")
    assert bo.exit_status() == 1
    ann.press("h", "Here now (1): Ann")


def test_offering_a_public_key_without_its_private_half_claims_nothing(serve_table, guest, home):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    server.key_file("Ann").unlink()
    offer = ("-oPubkeyAuthentication=yes", "-i", home / "Ann.key.pub")
    guest(server, "Ann", *offer, key=None, sees="Is that you?")


@pytest.mark.parametrize(
    ("flag", "words"),
    [("--max-connections", "This host is full"), ("--max-per-address", "from one address")],
)
def test_one_connection_too_many_is_told_why(serve, guest, flag, words):
    server = serve(flag, 1)
    guest(server, "Ann")
    assert words in run(server.ssh("Bo"))


async def test_a_household_of_twelve_fits(serve):
    server = serve()
    connections = [await server.connect(f"cousin{number}") for number in range(12)]
    for connection in connections:
        assert b"Welcome" in await read_until(await screen_of(connection), "Q")
        with pytest.raises(asyncssh.ChannelOpenError):
            await screen_of(connection)


def test_a_long_or_confusing_name_is_refused(serve, guest):
    server = serve()
    assert "16 characters at most" in run(server.ssh("x" * 17))
    assert "called You" in run(server.ssh("you"))


def test_one_table_too_many_is_refused(serve, guest):
    server = serve("--max-tables", 1)
    guest(server, "Ann").press("haa", "Table code")
    guest(server, "Bo").press("haa", "room for 1 table, which is in use")


def test_an_idle_guest_is_let_go_with_their_rejoin_code(serve, guest):
    ann = guest(serve("--max-idle", 3), "Ann", key=None)
    ann.press("a" + ENTER, "no key for 3 seconds")
    assert ann.exit_status() == 0
    assert "Your rejoin code is" in ann.text


def test_a_guest_who_has_filled_their_space_is_warned_and_plays_on(serve, guest):
    server = serve("--max-disk", 1)
    (matches := server.folder_of("Ann") / "matches").mkdir()
    (matches / "old.json").write_text(" " * 1024)
    ann = guest(server, "Ann")
    ann.press("a" + ENTER, "Not saved: your space here is full")
    ann.press("0haa", "Your space here is full")
    assert [path.name for path in matches.iterdir()] == ["old.json"]


def test_past_the_limit_on_guests_a_newcomer_leaves_nothing_behind(serve, guest):
    plant(known := serve().folder_of("Ann"), positions.mid_501())
    server = serve("--max-guests", 1)
    newcomer = guest(server, "Bo", key=None, sees="no room for new players")
    newcomer.press("a" + ENTER, "Not saved: there is no room for new players")
    newcomer.press(ESCAPE, "Lead any card")
    assert list(known.parent.iterdir()) == [known]


async def test_a_huge_window_is_clamped_even_if_the_size_is_typed(serve):
    async with serve().connect("Ann") as connection:
        screen = await screen_of(connection, size=(3000, 3000))
        sent = await read_until(screen, "250x80 at most")
        screen.stdin.write(b"\x1b[48;3000;3000;0;0t?")
        sent += await read_until(screen, "Help")
    assert b"\x1b[80;1H" in sent
    assert b"\x1b[81;1H" not in sent


async def test_a_flood_is_dropped_and_a_long_paste_still_ends(serve):
    server = serve()
    async with server.connect("Ann") as flooder, server.connect("Bo") as other:
        flooding, calm = await screen_of(flooder), await screen_of(other)
        await read_until(flooding, "Welcome")
        flooding.stdin.write(b"\x1b[B" * 500)
        await read_until(flooding, "Too fast")
        await read_until(calm, "Welcome")
        calm.stdin.write(b"\x1b[200~" + b"a" * 100_000 + b"\x1b[201~\xe0\x1b[9999999ug")
        assert b"Start" not in await read_until(calm, "kept at once")


async def test_a_stalled_link_gets_no_backlog_and_holds_up_nobody(serve_table):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")), "--max-keys", 1000)
    async with server.connect("Ann") as stalling, server.connect("Bo") as other:
        stalled, bo = await screen_of(stalling, (200, 60), window=4096), await screen_of(other)
        await read_until(stalled, "Your turn")
        stalled.channel.pause_reading()
        for _ in range(40):
            stalled.stdin.write(b"\t\t\x1b[I")
        stalled.stdin.write(b"a")
        await read_until(bo, "Ace of coins")
        stalled.channel.resume_reading()
        backlog = await read_until(stalled, "aiting for Bo")
    assert backlog.count(b"No deal is finished") < 10


def test_one_guests_crash_is_logged_and_disturbs_no_other(serve, guest):
    script = (
        "import cardgames.cli, cardgames.tui.screens.statistics as screen;"
        "screen.StatisticsScreen.update = lambda *_: 1 / 0; cardgames.cli.main()"
    )
    server = serve(command=[sys.executable, "-c", script])
    ann, bo = guest(server, "Ann"), guest(server, "Bo")
    bo.press("h", "Ann, Bo")
    ann.press("f", "because of an error")
    assert (ann.exit_status(), b"ZeroDivision" in ann.raw) == (1, False)
    bo.wait("Here now (1): Bo")
    assert "ZeroDivisionError" in server.log


def test_stopping_the_server_says_goodbye_and_restores_terminals(serve, guest):
    ann = guest(server := serve(), "Ann")
    ann.send("\x10")  # Ctrl+P would open Textual's palette, which can write files on the host.
    ann.press("g", "Theme")
    server.process.terminate()
    ann.wait("The host has been switched off")
    assert server.process.wait(PATIENCE) == 0
    assert b"\x1b[?1049l" in ann.raw
    assert not any(mode in ann.raw for mode in (b"?1003h", b"?1004h", b"\x1b[>"))
