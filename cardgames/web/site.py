"""Where the page is for its guests, and how much of a request can be believed."""

import ipaddress
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from cardgames.host.access.gate import plain_address
from cardgames.host.access.home_network import is_own_name
from cardgames.host.access.invitation import Address
from cardgames.language import ENGLISH, Language, codes, language_named

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_LANGUAGE_RANGE = re.compile(
    r"\s*(?P<code>[a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*(?P<weight>[01](?:\.[0-9]*)?))?\s*"
)


@dataclass(frozen=True)
class Site:
    """The page's address for its guests, and the proxies that may be believed."""

    url: str
    proxies: Sequence[Network] = ()

    @property
    def path(self) -> str:
        return urlsplit(self.url).path

    def is_own_origin(self, origin: str, host_header: str, urls: Iterable[str] = ()) -> bool:
        """Anyone can point a public name at this machine, so only the host's own is believed.

        `urls` are more that guests may have been given.
        """
        own = [urlsplit(url) for url in (self.url, *urls)]
        if any(origin == f"{one.scheme}://{one.netloc}" for one in own):
            return True
        if origin not in (f"http://{host_header}", f"https://{host_header}"):
            return False
        try:
            name = Address.parse(host_header).name
        except ValueError:
            return False
        is_local = "." not in name or name.endswith((".local", ".lan", ".home.arpa"))
        is_given = any(name == one.hostname for one in own)
        return is_local or is_given or is_own_name(name) or _ip(name) is not None

    def is_proxy(self, address: str) -> bool:
        return (ip := _ip(address)) is not None and any(ip in proxy for proxy in self.proxies)

    def address_of(self, peer: str, forwarded_for: Sequence[str]) -> str:
        """Each proxy adds its own caller last. The rest, that caller may have made up."""
        address, chain = plain_address(peer), ",".join(forwarded_for).split(",")
        while self.is_proxy(address) and chain and (ip := _ip(chain.pop().strip())):
            address = str(ip)
        return address


def language_for(chosen: str, accept_language: str) -> Language:
    """By the page's switch, or else the one here that the browser weighs highest (RFC 9110)."""
    ranges = map(_LANGUAGE_RANGE.fullmatch, accept_language[:200].lower().split(","))
    weighed = [(float(one["weight"] or 1), one["code"]) for one in ranges if one]
    wanted = (code for weight, code in sorted(weighed, key=lambda one: -one[0]) if weight)
    return language_named(next((one for one in (chosen, *wanted) if one in codes()), ENGLISH.code))


def _ip(address: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return None if "%" in address else ipaddress.ip_address(plain_address(address))
    except ValueError:
        return None
