"""A browser's request for notifications, and the push services that it may name."""

import re
from base64 import urlsafe_b64decode
from dataclasses import dataclass, field

# Those of Apple, Google, Mozilla and Microsoft. So few characters are allowed that every parser
# finds the same host in an address.
_ENDPOINT = re.compile(
    r"(?P<origin>https://(?:"
    r"(?:[a-z0-9-]{1,63}\.){1,3}push\.apple\.com"
    r"|fcm\.googleapis\.com"
    r"|updates\.push\.services\.mozilla\.com"
    r"|(?:[a-z0-9-]{1,63}\.){1,3}notify\.windows\.com"
    r"))/(?:[A-Za-z0-9_.~:/?=&+-]|%[0-9A-Fa-f]{2}){1,2000}"
)
_PUBLIC_KEY = re.compile(r"[A-Za-z0-9_-]{87}=?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{22}(?:==)?")
_UNCOMPRESSED_POINT = 4


@dataclass(frozen=True)
class Subscription:
    """Where a browser's notifications go, the keys that encrypt them, and their language."""

    endpoint: str = field(repr=False)
    public_key: str = field(repr=False)
    secret: str = field(repr=False)
    language: str

    @property
    def service(self) -> str | None:
        """The origin of its push service, if that is a known one."""
        return found["origin"] if (found := _ENDPOINT.fullmatch(self.endpoint)) else None

    @property
    def has_keys(self) -> bool:
        """Whether they have the form that Web Push asks for (RFC 8291)."""
        if not (_PUBLIC_KEY.fullmatch(self.public_key) and _SECRET.fullmatch(self.secret)):
            return False
        return urlsafe_b64decode(f"{self.public_key}=")[0] == _UNCOMPRESSED_POINT
