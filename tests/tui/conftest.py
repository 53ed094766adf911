import pytest

from cardgames.tui.screens import pacing


@pytest.fixture
def still(monkeypatch):
    """At slow speed, a pause then lasts until a key skips it."""
    monkeypatch.setitem(pacing.SECONDS_A_BEAT, "slow", 3600.0)
