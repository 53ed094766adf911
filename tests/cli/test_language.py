import pytest

from cardgames.language import ENGLISH, language_named, msg
from cardgames.storage.setting_values import SETTINGS
from tests.support.command import cardgames

NO_MATCH = msg("there is no unfinished match")


def told_in(code):
    """The words must differ from the English, or any choice of language would pass."""
    words = language_named(code)(NO_MATCH)
    assert code == "en" or words != str(NO_MATCH)
    return f"cardgames: {words}"


def test_each_language_is_shown_under_its_own_name():
    names = {value: ENGLISH(name) for value, name in SETTINGS["language"].names.items()}
    assert names == {"auto": "auto", "en": "English", "fi": "Suomi", "it": "Italiano"}


@pytest.mark.parametrize(
    ("arguments", "setting", "code"),
    [
        ("resume --lang fi", "it", "fi"),
        ("--lang FI resume", "auto", "fi"),
        ("resume", "IT", "it"),
        ("resume --lang auto", "it", "en"),
        ("resume", "auto", "en"),
    ],
)
def test_a_pipe_heeds_the_flag_and_the_setting_but_not_the_locale(home, arguments, setting, code):
    home.mkdir()
    (home / "settings.conf").write_text(f"language = {setting}\n")
    result = cardgames(home, *arguments.split(), LANG="it_IT.UTF-8")
    assert (result.returncode, result.stderr) == (1, f"{told_in(code)}\n")


def test_a_terminal_heeds_a_locale_that_need_not_be_installed(game):
    game("resume", LANG="fi_FI.UTF-8").wait(told_in("fi"))


def test_plain_mode_speaks_the_language(home):
    match = ("play", "501", "--seed=1", "--lang")
    english, italian = (cardgames(home, *match, code, typed="quit\n") for code in ("en", "it"))
    assert (english.returncode, italian.returncode) == (0, 0)
    assert english.stdout.splitlines()[:3] != italian.stdout.splitlines()[:3]


@pytest.mark.parametrize("arguments", ["--lang de", "play 501 --lang de", "--lang de arena"])
def test_an_unknown_language_is_a_wrong_call(home, arguments):
    result = cardgames(home, *arguments.split())
    line = "cardgames: --lang: the language must be one of en, fi, it, not 'de'\n"
    assert (result.returncode, result.stdout, result.stderr) == (2, "", line)
