"""The options before a key, as in sshd(8)'s AUTHORIZED_KEYS FILE FORMAT.

asyncssh's reader ignores an option that it does not know, and so would admit an expired key.
"""

import ipaddress
import math
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatchcase

from cardgames.engine.errors import quoted
from cardgames.host.access.gate import plain_address

QUOTED = r'"(?:\\"|[^"])*+"'
_OPTION = re.compile(rf'([\w-]+)(?:=({QUOTED}|[^",]+))?(?:,|$)')
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?(z|utc)?", re.ASCII | re.IGNORECASE)
_ADDRESS_LIKE = re.compile(r"[\d.*?/]*|.*:.*|[\da-f]*[*?]+")
_WILDCARD = re.compile(r"[\da-f.:]*[*?][\da-f.:*?]*")
_MAPPED = ipaddress.IPv6Network("::ffff:0:0/96")

# These allow, forbid or adjust what no guest ever gets.
_FEATURES = ("agent-forwarding", "port-forwarding", "user-rc", "x11-forwarding")
_HARMLESS_FLAGS = {*_FEATURES, *(f"no-{feature}" for feature in _FEATURES)}
_HARMLESS_SETTINGS = {"command", "environment", "permitlisten", "permitopen", "tunnel"}
_UNSUPPORTED = {"cert-authority", "principals", "verify-required", "no-touch-required"}

_Pattern = ipaddress.IPv4Network | ipaddress.IPv6Network | str


@dataclass
class Sources:
    """What `from=` says. `names` are the host names in it, which match nobody."""

    allowed: list[_Pattern] = field(default_factory=list)
    barred: list[_Pattern] = field(default_factory=list)
    names: list[str] = field(default_factory=list)

    def include(self, address: str) -> bool:
        try:
            ip = ipaddress.ip_address(plain_address(address.partition("%")[0]))
        except ValueError:
            return False

        def matches(pattern: _Pattern) -> bool:
            return fnmatchcase(str(ip), pattern) if isinstance(pattern, str) else ip in pattern

        return any(map(matches, self.allowed)) and not any(map(matches, self.barred))


@dataclass
class Restrictions:
    expires: float = math.inf
    sources: Sources | None = None
    has_terminal: bool = True

    def allow(self, address: str, now: float) -> bool:
        return now <= self.expires and (self.sources is None or self.sources.include(address))


def read_options(text: str) -> Restrictions:
    """Raises ValueError, with the reason, for options under which nobody can play."""
    found, position = Restrictions(), 0
    while position < len(text):
        if not (option := _OPTION.match(text, position)):
            raise ValueError("its options are malformed")
        name, value, position = option[1].lower(), option[2], option.end()
        if name in _UNSUPPORTED:
            raise ValueError(f"{name} is not supported")
        if value is None and name in ("pty", "no-pty", "restrict"):
            found.has_terminal = name == "pty"
        elif value and name == "expiry-time":
            found.expires = min(found.expires, _time(value.strip('"')))
        elif value and name == "from":
            if found.sources:
                raise ValueError("from= is given twice")
            found.sources = _sources(value.strip('"'))
        elif name not in (_HARMLESS_SETTINGS if value else _HARMLESS_FLAGS):
            raise ValueError(f"the option {quoted(option[1])} is not understood")
    return found


def _time(text: str) -> float:
    problem = ValueError(f"expiry-time must be YYYYMMDD[HHMM[SS]][Z], not {quoted(text)}")
    if not (parts := _TIME.fullmatch(text)):
        raise problem
    year, month, day, hour, minute, second = (int(part or 0) for part in parts.groups()[:6])
    try:
        moment = datetime(year, month, day, hour, minute, second, tzinfo=UTC if parts[7] else None)
        # The calendar ends before the local time of its last day can be worked out.
        return math.inf if year == datetime.max.year else moment.timestamp()
    except (ValueError, OverflowError):
        raise problem from None


def _sources(text: str) -> Sources:
    sources = Sources()
    for entry in map(str.strip, text.lower().split(",")):
        is_barred, pattern = entry.startswith("!"), entry.removeprefix("!")
        if _ADDRESS_LIKE.fullmatch(pattern):
            (sources.barred if is_barred else sources.allowed).append(_pattern(pattern))
        elif is_barred:
            raise ValueError(f"from= bars {quoted(pattern)}, and host names are not looked up")
        else:
            sources.names.append(pattern)
    return sources


def _pattern(text: str) -> _Pattern:
    if _WILDCARD.fullmatch(text):
        return text.removeprefix("::ffff:") if "." in text else text
    try:
        network = ipaddress.ip_network(text)
    except ValueError:
        raise ValueError(f"{quoted(text)} in from= is not an address or a network") from None
    if isinstance(network, ipaddress.IPv6Network) and network.subnet_of(_MAPPED):
        first = network.network_address.ipv4_mapped
        return ipaddress.IPv4Network((first, network.prefixlen - _MAPPED.prefixlen))
    return network
