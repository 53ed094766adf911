"""Plain mode over real OpenSSH, with a terminal and without."""

import re
import shutil
import subprocess

import pytest

from cardgames import bot
from tests.support import positions
from tests.support.files import plant, records
from tests.support.findings import plant_findings
from tests.support.terminal import CTRL_C, LEFT, PATIENCE, environment

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")

MENU = "H: With friends"


def piped(server, name, typed, *, env=None, **options):
    return subprocess.run(
        server.ssh(name, "-T", **options),
        input=typed.encode(),
        capture_output=True,
        env=environment(server.home, **(env or {})),
        timeout=PATIENCE,
    )


def said(*arguments, **options):
    return piped(*arguments, **options).stdout.decode()


@pytest.fixture
def plain(guest):
    """A person at a terminal that cannot draw, or who has given ssh the flag -T."""

    def connect(server, name, *flags, sees=MENU, **options):
        env = {"TERM": "dumb"} | options.pop("env", {})
        return guest(server, name, *flags, sees=sees, size=(200, 300), env=env, **options)

    return connect


@pytest.mark.parametrize("typed", ["", "h\n", "a\nh\nb\nc\nsisu\n", "sisu"])
def test_a_key_alone_does_not_get_in_without_a_terminal(serve, typed):
    server = serve(CARDGAMES_PASSWORD="sisu")
    result = piped(server, "Ann", typed)
    assert result.returncode == 1
    assert b"not the password" in result.stdout
    assert b"Welcome" not in result.stdout
    assert "came from" not in server.log


def test_the_password_comes_first_in_every_kind_of_plain_mode(serve, plain):
    server = serve(CARDGAMES_PASSWORD="sisu")
    assert "In the lobby: Ann." in said(server, "Ann", "sisu\r\nh\r\nmenu\nplain on\n")
    for term in ("dumb", "xterm"):
        ann = plain(server, "Ann", sees="Password:", env={"TERM": term})
        ann.press("h\r", "Try again")
        assert "sisu" not in ann.press("sisu\r", MENU)
    assert "nothing else" in said(server, "Ann", "sisu\n", command=["ls"])


def test_a_script_plays_the_computer_and_continues(serve):
    server = serve()
    first = said(server, "Ann", "set up 500\nplayers 2\ntarget 77\nok\nhint\ndraw\nsave")
    assert re.fullmatch(r"[ -~\n]*", first)
    assert all(words in first for words in ("to 77 points", "Hint: ", "You drew", "Saved."))
    assert "cardgames resume" not in first
    assert str(server.home) not in first
    assert "Lay cards if you can" in said(server, "Ann", "c\n")


def test_the_setting_chooses_plain_mode_and_can_be_undone_there(serve, guest, plain):
    server = serve()
    said(server, "Ann", "plain on\n")
    ann = plain(server, "Ann", env={"TERM": "xterm"})
    ann.press("plain off\rquit\r", "next time")
    assert ann.exit_status() == 0
    assert b"\x1b" not in ann.raw
    assert b"\x1b" in guest(server, "Ann").raw


def test_with_a_terminal_a_line_is_echoed_and_edited(serve, plain):
    ann = plain(serve(), "Ann")
    assert "> bell off\n" in ann.press(f"junk\x15bell x漢\x7f\x7f{LEFT}off\r", "Bell: off.")
    assert b"\x1b" not in ann.raw
    ann.send(CTRL_C)
    assert ann.exit_status() == 0


def test_without_one_nothing_is_echoed_and_a_long_line_is_refused(serve):
    output = said(serve(), "Ann", "zzzz\n\x1b[31m\na\n" + "x" * 40_000 + "\nscores\n")
    assert "zzzz" not in output
    assert "\x1b" not in output
    assert "1,000 characters at most" in output


def test_friends_open_a_table_talk_and_are_removed(serve, plain):
    server = serve("--address", "cards.example.org", "--open")
    ann, bo = plain(server, "Ann"), plain(server, "Bo", "-T")
    ann.press("open 501\r", 'Type "ok"')
    text = ann.press("private yes\rclock none\rok\r", 'Type "deal"')
    code = re.search(r"Private table (\w+)", text)[1]
    assert f"ssh -p {server.port} name+{code}@cards.example.org" in text
    bo.press("h\r", "No public table")
    bo.press(f"join {code.lower()}\r", "Waiting for Ann to deal.")
    ann.press("say Hal", "> say Hal")
    bo.send("say Hei Ann!\r")
    ann.wait("Bo: Hei Ann!\n> say Hal")
    ann.send("f\r")
    bo.wait("Ann: Half")
    bo.press("say\r", "2: Well played!")
    bo.send("2\r")
    ann.wait("Bo: Well played!")
    bo.send("nudge\r")
    ann.wait(lambda _: b"\a" in ann.raw)
    ann.send("deal\r")
    bo.wait("Your hand")
    ann.press("table menu\r", "4: Remove Bo")
    ann.press("4\r", "permanently?")
    ann.send("y\r")
    bo.wait("You have been removed from that table.")


def test_a_move_out_of_turn_or_begun_too_early_is_refused(serve_table, plain):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")))
    ann, bo = plain(server, "Ann", sees="Your turn."), plain(server, "Bo", sees="Your hand")
    bo.press("a\r", "It is not your turn.")
    bo.press("a", "> a")
    ann.send("play AD\r")
    bo.wait("Your turn.")
    bo.press("\r", "The table has moved on")
    assert len(server.shared_match().steps) == 2


def test_the_clock_warns_and_a_line_only_takes_the_seat_back(serve_table, plain):
    server = serve_table(positions.with_marriages(people=("Ann", "Bo")), "--turn-clock", 1)
    ann, bo = plain(server, "Ann", sees="Your turn."), plain(server, "Bo", sees="Time for Ann")
    ann.wait("Your time")
    bo.wait(lambda text: "Press Enter to take" in text or "The computer plays for Ann" in text)
    name, dozer = ("Ann", ann) if "The computer plays for Ann" in bo.text else ("Bo", bo)
    dozer.press("say spent\r", "You have your seat back.")
    assert f"{name}: spent" not in dozer.press("say heard\r", f"{name}: heard")


def test_scripts_wait_for_their_turns_and_the_standings_follow(serve, plain):
    def start():
        return positions.with_marriages(people=("Ann", "Bo", "Cy"), target=60)

    match, typed = start(), ["", "", ""]
    while match.turn is not None:
        move = bot("501", "normal", seed=1)(match.view(match.turn))
        typed[match.turn] += f"{move}\n"
        match.play(move)
    serve().plant_table(start(), "CARDS")
    server = serve()
    onlooker = plain(server, "Di")
    onlooker.press("watch CARDS\r", "You are watching.")
    scripts = []
    for name, lines in reversed(list(zip(("Ann", "Bo", "Cy"), typed, strict=True))):
        (path := server.home / name).write_text(f"{lines}rematch\n" if name == "Ann" else lines)
        with path.open() as script:
            command, env = server.ssh(name, "-T"), environment(server.home)
            scripts.append(subprocess.Popen(command, stdin=script, stdout=subprocess.PIPE, env=env))
    outputs = [one.communicate(timeout=PATIENCE)[0].decode() for one in scripts]
    assert not any("not your turn" in output for output in outputs)
    assert 'Type "deal"' in outputs[-1]
    winner = match.players[match.winner].name
    assert "Your hand" not in onlooker.wait(f"Wins this evening: {winner} 1")
    onlooker.press("standings\r", f"1. {winner}: won 1 of 1.")


def test_a_latecomer_takes_a_bots_seat_at_the_next_deal(serve, plain):
    (server := serve()).plant_table(positions.about_to_be_caught(), "CARDS")
    owner, path = server.shared_match().players[0].name, server.folder / "tables" / "CARDS.json"
    path.write_text(path.read_text().replace('"private"', '"latecomers": true, "private"'))
    server = serve()
    late = plain(server, "Di")
    late.press("join CARDS\r", "To take the computer's seat")
    late.press("table menu\r", "1: Take the seat of")
    assert "Your hand" not in late.press("1\r", "You play from round 2.")
    said(server, "Ann", "discard 4H\n", key=owner)
    late.wait("The seat is yours now.")
    late.press("look\r", "Your hand")


def test_a_guest_with_no_key_rejoins_and_gives_up_the_seat(serve):
    server = serve()
    first = said(server, "Ann", "open 500\nok\ndeal\n", key=False)
    code = re.search(r"Your rejoin code is (\S+)\. Write", first)[1]
    again = said(server, "Ann", f"rejoin X\nrejoin {code}\ngive up\ny\n", key=False)
    assert re.search("(?s)not right.*Your hand.*You have given up your seat", again)
    assert server.shared_match() is None


def test_an_idle_guest_is_let_go(serve, plain):
    ann = plain(serve("--max-idle", 1), "Ann", "-T", sees="the connection is closed")
    assert ann.exit_status() == 0


def test_a_guest_keeps_a_score_pad(serve):
    output = said(serve(), "Ann", "j\n500\nAnn, Bo\n0\n35\nmenu\nj\n500\n\nquit\nh\n")
    assert "latest score pad: Ann 0, Bo 35" in output
    assert "cardgames pad" not in output
    assert "lobby" not in output


def test_the_door_and_the_game_speak_the_guests_language(serve):
    server, finnish = serve(CARDGAMES_PASSWORD="sisu"), {"LANG": "fi_FI.UTF-8"}
    assert said(server, "Ann", "x\n", env=finnish).lower().count("salasana") == 3
    typed = "sisu\navaa 501\nyksityinen kyllä\naika 60\nok\nlanguage it\nchi\n"
    output = said(server, "Ann", typed, env=finnish)
    assert re.search("(?s)Yksityinen pöytä.*1 minuutti.*Tavolo privato", output)
    assert "Tavolo privato" in said(server, "Ann", "sisu\n", env=finnish)


def test_a_guest_takes_up_the_daily_deal_and_hears_how_long_a_match_takes(serve):
    server = serve()
    assert "This try counts" in said(server, "Ann", "m\n501\n")
    assert "501: Under way." in said(server, "Ann", "daily\n")
    told = said(server, "Ann", "set up 500\nplayers 6\n")
    assert re.findall(r"takes about (\d+) rounds", told) == ["7", "13"]


def test_a_guest_has_puzzles_a_trend_and_practice(serve):
    server = serve()
    said(server, "Ann", "bell off\n")
    plant_findings(server.folder_of("Ann"))
    plant(server.folder_of("Ann"), match := positions.caught_with_the_queen())
    output = said(server, "Ann", "n\nplay 6S\nback\nf\ny\nc\nagain\ndiscard 9D\nback\n")
    for words in (
        "Solved: ",
        "3 puzzles to try",
        "1 deal was reviewed.",
        "practice is over",
    ):
        assert words in output
    (record,) = records(server.folder_of("Ann"))
    assert record["moves"][: len(match.steps)] == match.to_record()["moves"]
