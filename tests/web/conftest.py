import os

import pytest

from tests.support.browser import CHROMIUM, Tab, chromium
from tests.support.web import WebServer


@pytest.fixture
def serve(home):
    """Starts a server in place of any earlier one, which is killed."""
    started = []

    def start(*flags, **options):
        if started:
            started.pop().stop()
        started.append(WebServer(home, *flags, **options))
        return started[-1]

    yield start
    for server in started:
        server.stop()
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
