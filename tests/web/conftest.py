import os

import pytest

from tests.support.browser import CHROMIUM, Tab, chromium
from tests.support.host import one_at_a_time
from tests.support.web import WebServer
from tests.support.webkit import DRIVER, webkit


@pytest.fixture
def serve(home):
    with one_at_a_time(WebServer, home) as (start, started):
        yield start
    for server in started:
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def tab():
    """Each is a device of its own. Playwright runs an event loop, so it lasts for one test only."""
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    opened = []
    with chromium() as browser:

        def start(*arguments, **options):
            opened.append(Tab(browser, *arguments, **options))
            return opened[-1]

        yield start
    assert [fault for one in opened for fault in one.faults] == []


@pytest.fixture
def webkit_window(tmp_path):
    if not DRIVER and not os.environ.get("CI"):
        pytest.skip("needs WebKitWebDriver")
    with webkit(tmp_path / "webkit") as window:
        yield window
