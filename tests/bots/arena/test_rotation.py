"""What would take too long to see through the command."""

import signal

import pytest

from cardgames.bots.arena import rotation
from cardgames.bots.arena.rotation import BotFailed, Contest, play_rotation


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="this platform has no time limit")
def test_a_bot_that_never_answers_is_stopped_and_named(monkeypatch):
    monkeypatch.setattr(rotation, "MAX_SECONDS_A_MOVE", 0.05)
    contest = Contest("500", ("random", "tests.bots.arena.visitors:ponder"), {}, seed=0)
    with pytest.raises(BotFailed, match=r"ponder in seat 1.*no move after"):
        play_rotation(contest, 0)
