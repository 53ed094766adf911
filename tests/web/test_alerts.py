"""The browser's side of the sound, the Wake Lock, notifications and the home screen."""

import json
import re
from urllib.parse import urlsplit

import pytest

from cardgames.web.security_policy import security_policy
from cardgames.web.site import Site
from tests.support.push import KEYS

# The browser subscribes nowhere. The host sends nothing either, since its guest has no match.
NO_REAL_PUSH = f"""
PushManager.prototype.getSubscription = async () => window.subscription ?? null;
PushManager.prototype.subscribe = async ({{ applicationServerKey }}) => {{
  window.keyLength = applicationServerKey.length;
  return (window.subscription = {{
    toJSON: () => ({{ endpoint: "https://fcm.googleapis.com/none", keys: {json.dumps(KEYS)} }}),
    unsubscribe: async () => delete window.subscription,
  }});
}};
"""
IPHONE = "delete window.PushManager; navigator.standalone = false;"
WATCHED = """async () => {
  window.alerts = await import("./alerts.js");
  Object.assign(window, { locks: [], tones: 0 });
  navigator.wakeLock.request = async () => {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  };
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
}"""


def sockets_in(policy):
    return re.search(r"connect-src 'self' ([^;]*);", policy)[1].split()


@pytest.mark.parametrize(
    ("host_header", "is_named"),
    [
        ("192.0.2.7:8080", True),
        ("kitchen.local", True),
        ("other.example", False),
        ("[::1]:8080", False),
        ("x; script-src *", False),
        ("kitchen *", False),
        ("kitchen\n", False),
        ("*", False),
        ("", False),
    ],
)
def test_the_policy_names_only_the_hosts_own_sockets(host_header, is_named):
    site = Site("https://cards.example/play/")
    policy = security_policy(site, host_header, [])
    named = [f"ws://{host_header}", f"wss://{host_header}"] * is_named
    assert sockets_in(policy) == ["wss://cards.example", *named]
    assert is_named or policy == security_policy(site, "", [])


def check_the_home_screen(phone, url):
    found = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], url)
    for icon in json.loads(found["data"])["icons"]:
        headers = phone.page.request.get(url + icon["src"]).headers
        assert headers["content-type"].startswith(icon["type"])
    assert f"ws://{urlsplit(url).netloc}" in sockets_in(headers["content-security-policy"])


def test_a_phone_asks_for_notifications_and_its_worker_shows_one(serve, tab):
    server = serve("--web-url", "https://cards.example/play", "--open")
    phone = tab(server.url, "Ann", permissions=["notifications"])
    page = phone.page
    page.evaluate(f"() => {{ {NO_REAL_PUSH} }}")
    check_the_home_screen(phone, server.url)
    phone.tap("menu")
    phone.see("Turn on notifications")
    assert not page.locator(".push-advice").is_visible()
    phone.tap_words("Turn on notifications")
    phone.see("Notifications are on.")
    assert page.evaluate("keyLength") == 65

    [worker] = phone.context.service_workers
    shown = worker.evaluate(
        """(data) => new Promise((resolve) => {
          registration.showNotification = async (title, { body }) => resolve([title, body]);
          dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
        })""",
        json.dumps({"title": "Your turn.", "body": "501: Bo"}),
    )
    assert (worker.url, shown) == (f"{server.url}worker.js", ["Your turn.", "501: Bo"])

    phone.tap("notifications off")
    phone.see("Notifications are off.")
    page.wait_for_function("() => !window.subscription")

    phone.context.add_init_script(IPHONE)
    page.reload()
    phone.see("Add to Home Screen")
    assert not page.locator(".push-offer").is_visible()


def test_a_turn_sounds_after_a_tap_and_a_match_keeps_the_screen_on(serve, tab):
    phone = tab(serve().url, "Ann")
    page = phone.page
    page.evaluate(WATCHED)
    phone.button("menu").wait_for()
    assert page.evaluate("alerts.alertOf({ rings: true }), tones") == 0
    phone.tap("menu")
    phone.see("Settings")
    page.evaluate("alerts.alertOf({ rings: true, isPlaying: true })")
    page.wait_for_function("() => tones === 2 && locks.length === 1")
    page.evaluate("locks[0].released = true, document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => locks.length === 2")
    assert page.evaluate("alerts.alertOf({}), [locks[1].released, tones]") == [True, 2]
