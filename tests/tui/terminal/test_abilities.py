import subprocess
import sys

import pytest

from cardgames.tui.terminal.abilities import Abilities
from cardgames.tui.terminal.encoding import speaks_utf8

TRUE = {"COLORTERM": "truecolor"}


@pytest.mark.parametrize(
    ("environment", "colours"),
    [
        ({"TERM": "xterm-256color"} | TRUE, "truecolor"),
        ({"TERM": "screen", "STY": "1.pts-0"} | TRUE, "256"),
        ({"TERM": "xterm-256color", "STY": "1.pts-0"} | TRUE, "256"),
        ({"TERM": "screen.xterm-256color"} | TRUE, "256"),
        ({"TERM": "screen.alacritty"}, "256"),
        ({"TERM": "screen", "STY": "1.pts-0", "WT_SESSION": "1"}, "256"),
        ({"TERM": "screen", "STY": "1.pts-0"}, "16"),
        ({"TERM": "screen-256color", "TMUX": "/tmp/tmux"} | TRUE, "truecolor"),
        ({"TERM": "linux"} | TRUE, "16"),
        ({"TERM": "screen.linux", "STY": "1.tty1"} | TRUE, "16"),
    ],
)
def test_a_claim_of_truecolor_is_not_believed_where_it_cannot_be_shown(environment, colours):
    assert Abilities.detect(environment, unicode=True).colours == colours


LOCALES = [
    ({"LC_CTYPE": "UTF-8"}, True),
    ({"LC_CTYPE": "C.UTF-8", "LANG": "C"}, True),
    ({"LANG": "xx_XX.utf8"}, True),
    ({"LANG": "C"}, False),
    ({"LANG": "xx_XX"}, False),
    ({"LC_CTYPE": "POSIX", "LANG": "C.UTF-8"}, False),
    ({"LC_ALL": "C", "LC_CTYPE": "UTF-8"}, False),
    ({"LANG": "fi_FI.ISO-8859-1"}, False),
]


@pytest.mark.parametrize(("environment", "expected"), [*LOCALES, ({}, True)], ids=str)
def test_a_guests_locale(environment, expected):
    assert speaks_utf8(environment, if_unset=True) == expected


@pytest.mark.parametrize("flags", [[], ["-X", "utf8"]], ids=["usual", "as Python 3.15 starts"])
@pytest.mark.parametrize(("environment", "expected"), [*LOCALES, ({}, False)], ids=str)
def test_the_players_own_locale_whatever_python_makes_of_it(environment, expected, flags):
    code = "from cardgames.tui.terminal import encoding; print(encoding.own_terminal_speaks_utf8())"
    said = subprocess.check_output([sys.executable, *flags, "-c", code], env=environment, text=True)
    assert said.strip() == str(expected)
