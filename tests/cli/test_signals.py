"""A signal that does not interrupt the read, as when it comes just as the prompt is shown."""

import os
import signal
import sys

import pytest

from tests.support.terminal import environment

# Raised in another thread, it is noted by Python and wakes nobody.
LATE_SIGNAL = """
import os, signal, threading, cardgames.cli
def raise_when_told():
    with open(os.environ["TOLD"]) as told:
        signal.raise_signal(int(told.read()))
threading.Thread(target=raise_when_told, daemon=True).start()
cardgames.cli.main()
"""


@pytest.mark.parametrize("term", ["xterm", "dumb"])
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 143)])
def test_plain_mode_ends_with_no_further_key(terminal, home, tmp_path, term, number, status):
    os.mkfifo(told := tmp_path / "told")
    command = [sys.executable, "-c", LATE_SIGNAL, "play", "501", "--plain"]
    game = terminal(command, environment(home, TOLD=str(told), TERM=term))
    game.wait("\n>")
    told.write_text(str(int(number)))
    assert game.exit_status() == status
