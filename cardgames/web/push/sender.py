"""Takes notifications to the push services, a few at a time, while play goes on."""

import asyncio
import json
import logging
import ssl
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from time import time
from urllib.parse import urlsplit

import aiohttp
from yarl import URL

from cardgames.host.host import Host
from cardgames.host.notifier import Notification
from cardgames.host.people.subscription import Subscription
from cardgames.web.push.key import PushKey

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 4
_MOST_WAITING = 200
_SECONDS_TO_SEND = 10.0
_SECONDS_A_SIGNATURE_LASTS = 12 * 3600
_NO_CONTACT = "mailto:nobody@example.org"


class PushSender:
    """The sender of a host's notifications. One that fails is logged, and not sent again."""

    def __init__(self, host: Host, key: PushKey) -> None:
        self._host, self._key, self.public_key = host, key, key.public
        self._places = asyncio.Semaphore(_MOST_AT_ONCE)
        self.sending: set[asyncio.Task[None]] = set()

    def send(
        self, subscription: Subscription, notification: Notification, on_gone: Callable[[], object]
    ) -> None:
        # A stored subscription is checked again, since its file may have been edited.
        if (service := subscription.service) is None:
            on_gone()
        elif len(self.sending) >= _MOST_WAITING:
            log.warning("a notification was not sent: too many are waiting")
        else:
            task = asyncio.create_task(self._deliver(service, subscription, notification, on_gone))
            self.sending.add(task)
            task.add_done_callback(self.sending.discard)

    def close(self) -> None:
        for task in self.sending:
            task.cancel()

    async def _deliver(
        self,
        service: str,
        subscription: Subscription,
        notification: Notification,
        on_gone: Callable[[], object],
    ) -> None:
        try:
            async with self._places, asyncio.timeout(_SECONDS_TO_SEND):
                status = await self._post(service, subscription, notification)
        except Exception as error:
            # The error's own words may hold the endpoint, which is a secret.
            log.warning("a notification did not reach %s: %s", service, type(error).__name__)
            return
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            on_gone()
        elif status >= HTTPStatus.MULTIPLE_CHOICES:
            log.warning("%s refused a notification, with status %d", service, status)

    async def _post(
        self, service: str, subscription: Subscription, notification: Notification
    ) -> int:
        expiry = int(time()) + _SECONDS_A_SIGNATURE_LASTS
        claims = {"aud": service, "sub": self._contact(), "exp": expiry}
        body, signature = await asyncio.to_thread(
            _encrypt_and_sign, subscription, notification, self._key, claims
        )
        headers = {
            "Authorization": signature,
            "Content-Encoding": "aes128gcm",
            "TTL": str(notification.seconds),
            "Urgency": "high",
        }
        url, trusted = URL(subscription.endpoint, encoded=True), await asyncio.to_thread(_trusted)
        # The library's own way to send follows redirects, and reads an answer of any length.
        async with (
            aiohttp.ClientSession() as http,
            http.post(url, data=body, headers=headers, ssl=trusted, allow_redirects=False) as reply,
        ):
            return reply.status

    def _contact(self) -> str:
        """A service wants to know who is sending, and Apple's takes only a public name."""
        urls = map(urlsplit, (self._host.web_url or "", *self._host.other_urls.values()))
        names = (url.hostname or "" for url in urls if url.scheme == "https")
        return next((f"https://{name}" for name in names if "." in name), _NO_CONTACT)


def _encrypt_and_sign(
    subscription: Subscription, notification: Notification, key: PushKey, claims: object
) -> tuple[bytes, str]:
    """For another thread, since the first import is slow."""
    from py_vapid import Vapid
    from pywebpush import WebPusher

    keys = {"p256dh": subscription.public_key, "auth": subscription.secret}
    words = {"title": notification.title, "body": notification.body, "lang": notification.language}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    body = pusher.encode(json.dumps(words, ensure_ascii=False).encode())["body"]
    return body, Vapid(key.private).sign(claims)["Authorization"]


@cache
def _trusted() -> ssl.SSLContext:
    """The system's certificates and certifi's, since Python on a Mac may have none."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
