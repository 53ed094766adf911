"""The installed game in a real pty: what snapshots cannot show."""

import os
import re
import signal
import sys

import pytest

from tests.support import positions
from tests.support.files import plant, saved_moves
from tests.support.terminal import CTRL_C, ENTER, ESCAPE, RIGHT, TAB, environment

LEAD = "Lead any card"


@pytest.fixture
def table(game, home):
    """At a table of 501, with you to lead."""

    def start(*arguments, speed="instant", **options):
        plant(home, positions.with_marriages())
        terminal = game("resume", "--speed", speed, *arguments, **options)
        terminal.wait("0 menu")
        return terminal

    return start


def round_trip(terminal):
    """Keys are handled in order, so once these two have been, all before them have."""
    terminal.press(TAB, "Total")
    terminal.press(TAB, "Trumps")


def colour_codes(terminal):
    return {
        code
        for codes in re.findall(rb"\x1b\[([\d;]*)m", terminal.raw)
        for code in codes.split(b";")
    }


def assert_restored(terminal):
    assert terminal.modes() == terminal.first_modes
    last_words = terminal.raw[terminal.raw.rindex(b"\x1b[?1006l") :]
    assert all(code in last_words for code in (b"?1000l", b"?2004l", b"?1049l", b"?25h", b"?7h"))


def test_a_match_starts_within_two_keys_and_continues_after_a_kill(game, home):
    terminal = game()
    terminal.wait("No unfinished match")
    terminal.press("B" + ENTER, "Space draw")
    terminal.press(" ", "drew 1")
    hand = terminal.wait("A-G pick   4 sort").splitlines()[-6:-2]
    terminal.process.kill()

    again = game()
    again.wait("500, round 1")
    cards = again.press("c", "4 sort").splitlines()[-6:-2]
    assert sorted("".join(cards).split()) == sorted("".join(hand).split())
    assert saved_moves(home)[-1] == "draw"


@pytest.mark.parametrize("key", [CTRL_C, "\x11"], ids=["ctrl+c", "ctrl+q"])
def test_quitting_saves_and_restores_the_terminal(table, home, key):
    terminal = table()
    terminal.press("1", "marriage: coins")
    terminal.send(key)
    assert terminal.exit_status() == 0
    assert saved_moves(home)[1:] == ["marriage D"]
    assert_restored(terminal)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_the_game_with_the_terminal_restored(table, home, number):
    terminal = table()
    terminal.press("1", "marriage: coins")
    terminal.process.send_signal(number)
    assert terminal.exit_status() == 128 + number
    assert saved_moves(home)[1:] == ["marriage D"]
    assert_restored(terminal)


def test_a_dropped_link_leaves_no_orphan(table):
    terminal = table()
    terminal.hang_up()
    assert terminal.process.wait(60) == 128 + signal.SIGHUP


def test_ctrl_z_with_no_shell_to_return_to_carries_on(table):
    terminal = table()
    terminal.send("\x1a")
    terminal.wait(lambda text: terminal.raw.count(b"?1049h") == 2 and LEAD in text)
    terminal.press("1", "marriage: coins")


def test_a_split_arrow_key_plays_no_card(table, home):
    terminal = table()
    terminal.press(RIGHT, "Enter play")
    terminal.press(ESCAPE, "A-M play")
    terminal.send("[A")
    round_trip(terminal)
    assert len(saved_moves(home)) == 1


@pytest.mark.parametrize(
    "junk",
    [b"\x1b[200~abc\r1\x1b[201~", b"a paste with no markers\x1b[I", b"\xe0\xff\x00\x1b[9999999u"],
    ids=["paste", "bare paste", "stray bytes"],
)
def test_junk_plays_nothing_and_the_game_goes_on(table, home, junk):
    terminal = table()
    terminal.send(junk)
    round_trip(terminal)
    assert len(saved_moves(home)) == 1


def test_caps_lock_plays_the_same_card(table, home):
    table().press("A", "trick 2")
    assert saved_moves(home)[1] == "play AD"


def test_keys_typed_ahead_do_not_land_on_the_next_turn(table, home):
    terminal = table()
    terminal.press("ab1", "trick 2")
    round_trip(terminal)
    assert [move for move in saved_moves(home) if move in ("play 3D", "marriage D")] == []


def test_an_enter_typed_ahead_does_not_confirm_a_warning(table, home):
    terminal = table(speed="fast")
    terminal.press("c" + ENTER, "breaks up your marriage")
    terminal.send(CTRL_C)
    terminal.exit_status()
    assert len(saved_moves(home)) == 1


def test_cards_and_actions_can_be_clicked(table, home):
    terminal = table()
    terminal.click("2 swap  ")
    terminal.wait("declare +60")
    terminal.click("[B]")
    terminal.wait("trick 2")
    assert saved_moves(home)[1:3] == ["change", "play 3D"]
    assert b"?1003h" not in terminal.raw


@pytest.mark.parametrize("term", ["xterm", "linux"])
def test_with_16_colours_the_felt_is_green_and_no_exotic_code_is_sent(table, term):
    terminal = table(TERM=term)
    assert terminal.screen.buffer[6][25].bg == "green"
    assert not colour_codes(terminal) & {b"38", b"48"}
    round_trip(terminal)
    assert not re.search(rb"\x1b[^\[]|\x07", terminal.raw)


def test_no_color_is_real_monochrome_with_outlined_cards(table):
    terminal = table(NO_COLOR="1")
    assert colour_codes(terminal) <= {b"0", b"1", b"22", b"7", b"27"}
    assert "╭A──╮" in terminal.text


@pytest.mark.parametrize(
    ("arguments", "env"),
    [
        (["--ascii"], {}),
        ([], {"LANG": "C"}),
        ([], {"LANG": None}),
        ([], {"LC_ALL": "en_GB.ISO-8859-1"}),
    ],
    ids=["flag", "C", "no locale", "latin-1"],
)
@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["small", "large"])
def test_ascii_has_not_one_other_byte(game, home, arguments, env, size):
    plant(home, positions.with_a_swap(people=("Zoë 漢",)))
    terminal = game(*arguments, size=size, **env)
    for keys, wanted in (("", "500, round 1"), ("c", "Zoe ??"), (TAB, "No round"), ("?", "Help")):
        terminal.press(keys, wanted)
    assert terminal.raw.isascii()
    assert b"\\u" not in terminal.raw


def test_the_locale_chooses_the_language_and_in_ascii_its_accents_fold(game):
    terminal = game(LC_ALL="fi_FI.ISO-8859-1")
    terminal.wait("Saannot")
    terminal.press("d", "Nappaimet")
    assert terminal.raw.isascii()


def test_the_table_follows_the_real_window_and_waits_out_a_small_one(table, home):
    terminal = table(COLUMNS="80", LINES="24")
    terminal.resize(120, 36)
    terminal.wait("Cavallo")
    terminal.resize(60, 15)
    terminal.wait("too small")
    terminal.send("a\x0c")
    terminal.wait(lambda _: terminal.raw.count(b"too small") > 1)
    terminal.resize(80, 24)
    terminal.press("", "Cav.")
    assert len(saved_moves(home)) == 1


def test_a_name_is_only_ever_text(game, home):
    plant(home, positions.with_marriages(people=("[/]", "[@click=x]")))
    terminal = game("resume")
    assert "[@click=x]" in terminal.wait("Pass the keyboard to [/]")


def test_a_dumb_terminal_gets_plain_mode(game):
    terminal = game("play", "501", TERM="dumb")
    terminal.wait(LEAD)
    terminal.send("\x04")
    assert terminal.exit_status() == 0
    assert b"\x1b" not in terminal.raw


def test_a_crash_exits_non_zero_and_shows_no_hidden_cards(terminal, home):
    plant(home, positions.with_marriages())
    script = (
        "import sys, cardgames.cli, cardgames.play.seat as seat;"
        "seat.Seat.play = lambda seat, moves: 1 / 0;"
        "sys.argv[1:] = ['resume', '--speed', 'instant']; cardgames.cli.main()"
    )
    crashing = terminal([sys.executable, "-c", script], environment(home))
    crashing.wait(LEAD)
    crashing.send("a")
    assert crashing.exit_status() == 1
    assert b"ZeroDivisionError" in crashing.raw
    assert not re.search(rb"\b(AS|3S|AC)\b", crashing.raw)
    assert_restored(crashing)


def test_with_nowhere_to_save_there_is_a_warning_and_play_goes_on(game):
    terminal = game("play", "501", "--speed", "instant", "--seed", "1", CARDGAMES_HOME=os.devnull)
    terminal.wait("Not saved")
    terminal.press("a", "trick 2")
