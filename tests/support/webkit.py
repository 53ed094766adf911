"""A guest in WebKit, the engine of Safari, driven by WebDriver on a virtual screen."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from cardgames.web import cookie
from tests.support.host import LOOPBACK
from tests.support.layout import FLAWS
from tests.support.terminal import PATIENCE
from tests.support.web import cookie_of

DRIVER = shutil.which("WebKitWebDriver")


@contextmanager
def webkit(folder):
    """Gives a `Window`. The browser keeps its files in the folder."""
    (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    # Without this, the browser's own toolbar keeps the window wider than a phone.
    (settings / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1400x1100x24"]
    places = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder)}
    with (folder / "log").open("w") as log:
        driver = subprocess.Popen(
            [*screen, "WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}"],
            env=places | {"NO_AT_BRIDGE": "1", "GTK_A11Y": "none"},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        _wait_until_listening(driver, port, folder / "log")
        yield Window(port)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGTERM)
        driver.wait(PATIENCE)


def _wait_until_listening(driver, port, log):
    """The driver gives no sign that it is ready, so it is asked until it answers."""
    deadline = time.monotonic() + PATIENCE
    while driver.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(0.05)
    raise AssertionError(f"WebKitWebDriver did not start: {log.read_text()}")


class Window:
    """The browser's one window. Elements are named by CSS selectors."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]},
            "timeouts": {"script": PATIENCE * 1000},
        }
        self._path += "/" + self._ask("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def _ask(self, path, fields=None):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=2 * PATIENCE)
        try:
            method, body = ("GET", None) if fields is None else ("POST", json.dumps(fields))
            connection.request(method, self._path + path, body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, (path, fields, value)
        return value

    def open(self, url, name=None):
        """With a name it has that guest's cookie."""
        if name:
            self._ask("/url", {"url": f"{url}icon.svg"})
            self._ask("/cookie", {"cookie": {"name": cookie.NAME, "value": cookie_of(name)}})
        self._ask("/url", {"url": url})
        self.wait_for("main")

    def resize(self, width, height):
        """Of the page, without the browser's own bars."""
        across, down = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("/window/rect", {"width": width + across, "height": height + down})
        self.wait_until("(w, h) => innerWidth === w && innerHeight === h", width, height)

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self._ask("/execute/sync", {"script": script, "args": arguments})

    def wait_until(self, function, *arguments):
        """Returns the function's first true value."""
        waiting = f"""async (...given) => {{
          for (;;) {{
            const value = ({function})(...given);
            if (value) return value;
            await new Promise(requestAnimationFrame);
          }}
        }}"""
        return self.run(waiting, *arguments)

    def wait_for(self, selector):
        self.wait_until("(selector) => document.querySelector(selector) !== null", selector)

    def click(self, selector):
        """By script, since a test's quick clicks in one spot would be taken for a double tap."""
        self.wait_for(selector)
        self.run("(selector) => document.querySelector(selector).click()", selector)

    def flaws(self):
        return self.run(FLAWS)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._ask("/screenshot")))
