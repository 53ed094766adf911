"""Plain mode. To rewrite the transcripts, run with --snapshot-update, and read them."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardgames import Match, bot
from cardgames.plain.console import Console
from cardgames.plain.menu import Menu
from cardgames.plain.play import PlainMatch
from cardgames.plain.replay import replay_in_words
from cardgames.plain.streams import BlockingThinker, Streams, run
from cardgames.play.replay import Replay
from cardgames.play.table import Table
from cardgames.storage.profile import Folders, Profile
from cardgames.words.games import GUIDES
from tests.support import positions
from tests.support.app import new_match
from tests.support.command import cardgames
from tests.support.files import InMemory, plant, records, saved_moves

PLAYS = {
    "501": (
        lambda: positions.with_marriages(target=90),
        "help\nz\nc\nn\n2\n1\nscores\nplay AS\nundo\nmarriage d\nmarriage s\nAD\nlook\nsave\n",
    ),
    "500": (
        positions.with_a_swap,
        "help\ndraw\nb\nc\n1\n4\nd f\n1\nadd 1 *=3h\ndiscard b\n3\nn\ndraw\nlook\nquit\n",
    ),
    "500-round": (positions.about_to_be_caught, "discard 4H\nscores\n"),
    "501-won": (lambda: positions.with_marriages(target=20), "1\n"),
}


class Echoing(io.StringIO):
    """Shows what is typed, as a terminal would."""

    def __init__(self, typed, screen):
        super().__init__(typed)
        self._screen = screen

    def isatty(self):
        return True

    def readline(self, size):
        self._screen.write(line := super().readline(size))
        return line


def transcript(match, typed, tmp_path, settings=""):
    (tmp_path / "settings.conf").write_text(settings)
    screen = io.StringIO()
    console = Console(Streams(Echoing(typed, screen), screen), ascii_only=False)
    table = Table(match, InMemory(), BlockingThinker())
    run(PlainMatch.at(table, Profile(Folders.under(tmp_path)), console).run())
    return screen.getvalue()


@pytest.mark.parametrize("name", PLAYS)
def test_golden_transcript(name, tmp_path, request):
    start, typed = PLAYS[name]
    said = transcript(start(), typed, tmp_path)
    golden = Path(__file__).with_name("transcripts") / f"{name}.txt"
    if request.config.getoption("--snapshot-update"):
        golden.write_text(said)
    assert said == golden.read_text()


@pytest.mark.parametrize("game", ["501", "500"])
def test_a_script_plays_a_whole_match_in_notation(home, game):
    match, typed = new_match(game, seed=5), []
    while match.turn is not None:
        move = bot(game, "normal", seed=5)(match.view(match.turn))
        typed += [f"{move}\r\n"] * (match.turn == 0)
        match.play(move)
    result = cardgames(home, "play", game, "--seed", "5", typed="\ufeff" + "".join(typed))
    assert (result.returncode, result.stderr) == (0, "")
    assert "won the match!" in result.stdout
    assert re.fullmatch(r"[ -~\n]*", result.stdout)
    assert Match.from_record(records(home)[0]).scores == match.scores


def test_the_end_of_input_saves_and_the_menu_continues(home):
    assert "Saved." in cardgames(home, typed="b\ndraw\n").stdout
    assert "Lay cards if you can" in cardgames(home, typed="x\nc\n").stdout
    assert saved_moves(home)[-1] == "draw"


def test_quitting_an_old_window_leaves_the_newer_position_as_the_only_one(home, game):
    plant(home, positions.with_marriages())
    old = game("resume", "--plain")
    old.wait("Lead any card")
    cardgames(home, "resume", typed="change\n")
    old.press("quit\n", "Saved.")
    assert saved_moves(home)[1:] == ["change"]


def test_junk_lines_are_refused_one_by_one(home):
    plant(home, positions.with_marriages())
    typed = b"\xe0\xff\n\x1b[31mred\n" + b"x" * 1_000_000 + b"\nplay AD\n"
    result = cardgames(home, "resume", typed=typed.decode(errors="surrogateescape"))
    assert "\x1b" not in result.stdout
    assert "1,000 characters at most" in result.stdout
    assert saved_moves(home)[1] == "play AD"


def test_confirm_asks_about_a_card_and_never_about_notation(tmp_path):
    match = positions.with_marriages()
    said = transcript(match, "a\nn\nplay 2D\n", tmp_path, "confirm = on")
    assert said.count("Go ahead?") == said.count("Play the Ace of coins. Go ahead? (y/n) n") == 1
    assert str(match.steps[1].move) == "play 2D"


def test_the_coach_hints_and_reviews(tmp_path):
    match = positions.about_to_be_caught()
    said = transcript(match, "review\nhint\ndiscard 4H\nreview\n", tmp_path)
    assert "No round is finished yet." in said
    assert re.search(r"Hint: discard the .+\. [A-Z].+\.", said)
    assert re.search(r"Your choices cost .+ in all\.", said)
    assert re.search(r"You scored \d+ points less than the others' average. Bad luck cost", said)
    assert match.notes["assisted"]


@pytest.mark.parametrize(
    ("start", "asked", "named"),
    [
        (positions.with_marriages, "why a", "play the Ace of coins"),
        (positions.with_marriages, "Why not the king of coins?", "play the King of coins"),
        (positions.with_marriages, "why 10D", "play the King of coins"),
        (positions.with_marriages, "why play 10D", "play the King of coins"),
        (positions.about_to_be_caught, "why 4h", "discard the 4 of hearts"),
        (positions.about_to_be_caught, "why four of hearts", "discard the 4 of hearts"),
        (positions.about_to_be_caught, "why a", "discard the "),
    ],
)
def test_why_asks_about_a_card_and_plays_nothing(tmp_path, start, asked, named):
    steps = len((match := start()).steps)
    said = transcript(match, f"{asked}\n", tmp_path)
    assert re.search(f"(Your idea|That will do|That is the best move): {named}", said)
    assert (len(match.steps), match.notes["assisted"]) == (steps, True)


@pytest.mark.parametrize("asked", ["why", "why z", "why play AC", "why banana"])
def test_a_question_that_is_refused_is_no_assistance(tmp_path, asked):
    said = transcript(match := positions.with_marriages(), f"{asked}\n", tmp_path)
    assert re.search(f"> {asked}\n[A-Z'\"]", said)
    assert "assisted" not in match.notes


def test_a_replay_jumps_to_a_comment_and_on_and_back():
    screen, replay = io.StringIO(), Replay(positions.marriage_thrown_away())
    console = Console(
        Streams(Echoing("comment\nnext\nprevious\n", screen), screen), ascii_only=False
    )
    run(replay_in_words(replay, console, BlockingThinker()))
    start, comment, end, back, *_ = screen.getvalue().split("\n> ")
    assert "Better: declare the marriage" in comment
    assert "won the match" in end
    assert back.removeprefix("previous\n") in start


def test_at_one_keyboard_the_last_hand_scrolls_away_before_the_next(tmp_path):
    match = positions.with_marriages(people=("Ann", "Bo"))
    said = transcript(match, "\na\n\n", tmp_path)
    between = said[said.index("M: 7 of swords") : said.index("Ace of swords")]
    assert "\n" * 50 in between
    assert "Pass the keyboard to Bo" in between


def test_ascii_spells_names_without_accents(home):
    plant(home, positions.with_marriages(people=("Zoë 漢",)))
    assert "Zoe ? 0" in cardgames(home, "resume", "--ascii").stdout


def test_at_a_terminal_a_line_can_be_brought_back_and_edited(home, game):
    pytest.importorskip("readline")
    plant(home, positions.with_marriages())
    playing = game("resume", "--plain")
    playing.wait("\n>")
    playing.press("ace of cons\n", 'understood here. Type "help" for examples.\n>')
    playing.press("\x1b[A\x1b[D\x1b[Di\n", "You played")
    assert saved_moves(home)[1] == "play AD"


def test_a_dumb_terminal_is_sent_no_escape_codes(home, game):
    plant(home, positions.with_marriages())
    playing = game("resume", TERM="dumb")
    playing.wait("Lead any card")
    playing.press("quit\n", "Saved.")
    assert b"\x1b" not in playing.raw


def test_the_setting_holds_at_a_terminal_until_it_is_switched_off(home, game):
    cardgames(home, typed="plain on\n")
    playing = game()
    playing.wait("G: Settings.")
    playing.press("plain off\n", "next time")
    assert "plain = off" in (home / "settings.conf").read_text()


def test_more_games_leave_the_released_letters_alone(tmp_path, monkeypatch):
    more = [GUIDES[0]._replace(game=f"game{number}") for number in range(20)]
    monkeypatch.setattr("cardgames.plain.menu.GUIDES", (*GUIDES, *more))
    plant(tmp_path, positions.with_marriages())
    screen = io.StringIO()
    console = Console(Streams(io.StringIO("c\n"), screen), ascii_only=False)
    run(Menu(Profile(Folders.under(tmp_path)), console, BlockingThinker()).run())
    said = screen.getvalue()
    assert all(one in said for one in ("A: 501", "B: 500", "T: game0", "game19: ", "Lead any"))


def test_local_play_does_not_load_the_host():
    script = (
        "import sys, cardgames.cli, cardgames.plain.menu; sys.exit('cardgames.host' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
