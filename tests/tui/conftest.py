import pytest

from cardgames.coach.review import Reviewer
from cardgames.tui.screens import table


@pytest.fixture
def still(monkeypatch):
    """At slow speed, a pause then lasts until a key skips it."""
    monkeypatch.setitem(table.SECONDS_A_BEAT, "slow", 3600.0)


@pytest.fixture
def short_reviews(monkeypatch):
    """The coach looks at a deal's first two decisions only, for tests that are about screens."""
    decisions = Reviewer.decisions
    monkeypatch.setattr(Reviewer, "decisions", lambda self, deal: decisions(self, deal)[:2])
