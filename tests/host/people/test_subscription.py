"""Which addresses and keys a browser may give for its notifications. Nothing is sent here."""

from urllib.parse import urlsplit

import pytest
from yarl import URL

from cardgames.host.people.subscription import Subscription
from tests.support.push import KEYS


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://web.push.apple.com/QGuQyavXutnMH-_x",
        "https://fcm.googleapis.com/fcm/send/dpH5lCsT:APA91b-_",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB==",
        "https://wns2-db5p.notify.windows.com/w/?token=BQYAAA%2bx%2F%3d",
        "https://fcm.googleapis.com//other.example/",
    ],
)
def test_a_known_service_is_the_one_that_the_sender_would_reach(endpoint):
    service, url = Subscription(endpoint, "", "", "en").service, URL(endpoint, encoded=True)
    assert service == f"https://{url.raw_host}" == f"https://{urlsplit(endpoint).netloc}"
    assert (url.port, str(url)) == (443, endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.other.example/x",
        "https://fcm.googleapis.com@other.example/x",
        "https://user@fcm.googleapis.com/x",
        "https://other.example\\.push.apple.com/x",
        "https://other.example/.push.apple.com/x",
        "https://other.example#.notify.windows.com/x",
        "https://storage.googleapis.com/x",
        "https://notpush.apple.com/x",
        "https://fcm。googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/x HTTP/1.1",
        "https://fcm.googleapis.com/%x",
        " https://fcm.googleapis.com/x",
        "https://127.0.0.1/x",
        "https://fcm.googleapis.com/" + "x" * 3000,
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_any_other_address_has_no_service(endpoint):
    assert Subscription(endpoint, "", "", "en").service is None


def test_keys_must_have_the_right_form():
    key, secret = KEYS.values()
    pairs = [(key, secret), (key[1:], secret), ("A" + key[1:], secret), (key, "é" * 22), ("", "")]
    assert [Subscription("", *pair, "en").has_keys for pair in pairs] == [True] + [False] * 4
