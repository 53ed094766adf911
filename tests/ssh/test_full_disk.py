"""What guests are told when the host cannot save."""

import signal
import sys

import pytest

from tests.support import positions
from tests.support.disk import WITH_A_DISK
from tests.support.terminal import PATIENCE


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("recovers", [True, False])
def test_a_stopping_host_says_saved_only_when_true(serve_table, guest, tmp_path, stop, recovers):
    full = tmp_path / "full"
    match, command = positions.with_marriages(people=("Ann", "Bo")), ["-c", WITH_A_DISK]
    server = serve_table(match, command=[sys.executable, *command], FULL=str(full))
    ann = guest(server, "Ann", sees="Your turn")
    full.touch()  # Only now: coming to a table saves it too, and would bring the warning early.
    ann.press("1", "Not saved")
    ann.wait("marriage: coins")
    if recovers:
        full.unlink()
    server.process.send_signal(stop)
    ann.wait("Your match is saved." if recovers else "Your last moves are not saved")
    assert server.process.wait(PATIENCE) == (not recovers)
    assert server.shared_match().scores[0] == (20 if recovers else 0)
    assert ("changes are lost" in server.log, b"is saved" in ann.raw) == (not recovers, recovers)
