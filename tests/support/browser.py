"""Guests in Chromium."""

import math
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from cardgames.web import cookie
from tests.support.terminal import PATIENCE
from tests.support.web import cookie_of

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
DOUBLE_TAP_PX, DOUBLE_TAP_MS = 26, 400


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


class Tab:
    """`frames` has all that its sockets were sent, and `faults` whatever went wrong in the page."""

    def __init__(self, browser, url, name=None, device=PHONE, **options):
        self.context = browser.new_context(**device, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        if name:
            value = cookie_of(name)
            self.context.add_cookies([{"name": cookie.NAME, "value": value, "url": url}])
        self.page, self._has_touch = self.context.new_page(), "has_touch" in device
        self.frames, self.faults, self.requests = [], [], []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.goto(url)
        self._last_spot = (-100, -100)

    def _note_frame(self, frame):
        self.frames.append(frame)

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def see(self, words):
        self.page.locator("#page").get_by_text(words).filter(visible=True).first.wait_for()

    def wait_until(self, function, argument=None):
        """Playwright's own way needs `eval`, which the page's security policy forbids."""
        waiting = f"""async (given) => {{
          const deadline = performance.now() + {PATIENCE * 1000};
          while (!({function})(given)) {{
            if (performance.now() > deadline) throw new Error("it never happened");
            await new Promise(requestAnimationFrame);
          }}
        }}"""
        self.page.evaluate(waiting, argument)

    def button(self, name):
        """By the host's name for it, without its position."""
        return self.page.locator(f'button[data-do="{name}"], button[data-do^="{name} @"]')

    def tap(self, target):
        """As far from the last tap as can be, since two in one spot are taken for a double tap."""
        if isinstance(target, str):
            target = self.button(target)
        target.wait_for()
        target.scroll_into_view_if_needed()
        box, last = target.bounding_box(), self._last_spot
        spots = [
            (box["x"] + x * box["width"], box["y"] + y * box["height"])
            for x in (0.2, 0.8)
            for y in (0.25, 0.75)
        ]
        self._last_spot = spot = max(spots, key=lambda one: math.dist(one, last))
        if math.dist(spot, last) < DOUBLE_TAP_PX:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        press = self.page.touchscreen.tap if self._has_touch else self.page.mouse.click
        press(*spot)

    def tap_words(self, words):
        self.tap(self.page.locator("button, summary").filter(has_text=words).first)

    def fill(self, name, text):
        self.page.locator(f'input[name="{name}"]:visible').first.fill(text)

    def come_in(self, name):
        self.fill("name", name)
        self.tap(self.page.locator("button[type=submit]").first)
