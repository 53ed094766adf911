import pytest

from tests.support.app import app_in
from tests.support.daily import on_day


@pytest.fixture
def profile(home, monkeypatch):
    on_day(monkeypatch)
    return app_in(home).viewer.profile
