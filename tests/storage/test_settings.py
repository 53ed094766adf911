import random
import subprocess
import sys

import pytest

from cardgames.engine.games import GAME_NAMES
from cardgames.engine.house_rules import typed_value
from cardgames.play.setup import Setup
from cardgames.storage.setting_values import SETTINGS
from cardgames.storage.settings import MAX_SETTINGS_BYTES, Settings
from tests.support.files import SAMPLES


def settings_from(tmp_path, data):
    (tmp_path / "settings.conf").write_bytes(data if isinstance(data, bytes) else data.encode())
    return Settings(tmp_path / "settings.conf")


def test_the_sample_of_format_1_opens_whole():
    settings = Settings(SAMPLES / "settings.conf")
    chosen = [settings.choice(key) for key in list(SETTINGS)[:9]]
    assert chosen == ["fast", "dark", "off", "256", "on", "on", "off", "off", "rank"]
    rules = {"target": 300, "draw": "one", "empty-stock": "end-round", "pile": "open"}
    rules = Setup.usual("500", settings).rules | rules
    assert Setup.remembered("500", settings) == Setup(
        "500", 5, "Zoë", ("Bo", "Cy"), 2, "expert", rules
    )
    assert settings.problems == []


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbfspeed = fast\r\nconfirm = on\r\n",
        b"  SPEED=Fast  # not too slow\n\nConfirm = TRUE",
        b"speed = \"fast\"\nconfirm = 'yes'\n# caf\xe9 in Latin-1\n",
        "speed = fast\nconfirm = on\n".encode("utf-16"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    settings = settings_from(tmp_path, data)
    assert (settings.choice("speed"), settings.choice("confirm")) == ("fast", "on")
    assert settings.problems == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("speed = ludicrous", "speed must be normal, fast, instant or slow, not 'ludicrous'"),
        ("sped = fast", "there is no setting 'sped'"),
        ("colors = 16", "there is no setting 'colors'; try colours"),
        ("500.targt = 300", "'500.targt'; try 500.target"),
        ("500.tips-sen = turn", "try 500.tips-seen"),
        ("501.pile = open", "try 500.pile"),
        ("502.level = easy", "there is no setting '502.level'"),
        ("500 = 3", "there is no setting '500'"),
        ("speed fast", "line 1"),
        ("500.players = 9", "500.players: it must be from 2 to 6, not '9'"),
        ("500.target = 0", "500.target: target must be a whole number"),
        ("name = \x1b[31mred", "control character"),
    ],
)
def test_a_bad_line_names_itself_and_costs_only_its_own_setting(tmp_path, line, named):
    settings = settings_from(tmp_path, f"{line}\ntheme = dark\n")
    setup = Setup.remembered("500", settings)
    assert (setup.name, setup.players, setup.rules["target"]) == ("You", 4, 500)
    assert (settings.choice("speed"), settings.choice("theme")) == ("normal", "dark")
    (problem,) = map(str, settings.take_problems())
    assert named in problem
    assert problem.isprintable()


def test_a_change_keeps_comments_and_what_another_copy_wrote(tmp_path):
    ours = settings_from(tmp_path, "# mine\nspeed = slow\nodd line\n")
    Settings(ours.path).update({"theme": "light"})
    ours.override("ascii", "on")
    ours.update({"speed": "fast"})
    assert ours.path.read_text() == "# mine\nspeed = fast\nodd line\ntheme = light\n"


@pytest.mark.parametrize("name", ['"Ace"', "No. #1", "a = b", "'"])
def test_a_name_comes_back_as_it_was_typed(tmp_path, name):
    Settings(tmp_path / "s").update({"name": name})
    assert Settings(tmp_path / "s").get("name", None, str) == name


def test_an_oversized_file_gives_the_defaults_and_is_never_overwritten(tmp_path):
    data = b"speed = fast\n" + b"#" * MAX_SETTINGS_BYTES
    settings = settings_from(tmp_path, data)
    settings.update({"theme": "dark"})
    assert "limit of 64 KiB" in str(settings.problems[0])
    assert (settings.choice("speed"), settings.path.read_bytes()) == ("normal", data)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ('"Ann"  # me', "Ann"),
        ("'Ann'#me", "Ann"),
        ('"Ann" # or "Annie"', "Ann"),
        ("Ann # me", "Ann"),
        ("Ann\t#me", "Ann"),
        ('"No. # 1" # me', "No. # 1"),
        ("No. #1", "No. #1"),
        ("C#", "C#"),
        ('""Ace" #1"', '"Ace" #1'),
        ("# nobody yet", "You"),
    ],
)
def test_a_comment_is_told_from_a_name(tmp_path, written, name):
    assert Setup.usual("500", settings_from(tmp_path, f"name = {written}\n")).name == name


def test_starting_a_match_keeps_the_comments_after_values(tmp_path):
    settings = settings_from(tmp_path, "500.players = 5  # with gran\nname = Ann # me\n")
    Setup("500", 3, "Bo").remember(settings)
    assert settings.path.read_text().startswith('500.players = 3  # with gran\nname = "Bo" # me\n')


def test_odd_names_and_their_comments_survive_a_rewrite(tmp_path):
    rng = random.Random(1)
    for _ in range(200):
        name = "".join(rng.choices("a #\"'=", k=6))
        settings_from(tmp_path, 'name = Ann  # 6" tall\n').update({"name": name})
        again = Settings(tmp_path / "settings.conf")
        assert again.get("name", None, str) == name
        assert '# 6" tall' in again.path.read_text()


@pytest.mark.parametrize("typed", ["1,000", "1 000", "1.000", "1_000", "1\u202f000", "1'000"])
def test_thousands_may_be_grouped(tmp_path, typed):
    settings = settings_from(tmp_path, f"500.target = {typed}\n")
    assert Setup.remembered("500", settings).rules["target"] == 1000


@pytest.mark.parametrize("typed", ["1,5", "1.00", "0.500", "10,00", "1,000.000", "1000,000"])
def test_a_fraction_is_not_taken_for_thousands(typed):
    assert typed_value(typed) == typed


def test_all_that_the_game_writes_is_known_without_importing_a_game(tmp_path):
    settings = Settings(tmp_path / "settings.conf")
    for game in GAME_NAMES:
        Setup.usual(game, settings).remember(settings)
    code = (
        "import pathlib, sys; from cardgames.storage.settings import Settings;"
        "print(Settings(pathlib.Path(sys.argv[1])).problems,"
        " [name for name in sys.modules if name.endswith('.rules')])"
    )
    said = subprocess.check_output([sys.executable, "-c", code, settings.path], text=True)
    assert said == "[] []\n"


@pytest.mark.parametrize("name", ["Päivi", "É", "Ääliö Öö", "p@$$wörd!¤%&", "Ä★Ö♠", "漢字", "😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_name_reads_and_is_kept_however_the_file_was_saved(tmp_path, name, encoding):
    data = f"name = {name}\r\n".encode(encoding, errors="replace")
    settings_from(tmp_path, data).update({"speed": "fast"})
    again = Settings(tmp_path / "settings.conf")
    expected = data.decode(encoding).removeprefix("name =").strip()
    assert (again.get("name", "", str), again.take_problems()) == (expected, [])
