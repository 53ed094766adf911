"""One line of the keys file. asyncssh reads it, and this refuses what asyncssh would pass over."""

import ipaddress
import re
from typing import NamedTuple

import asyncssh

from cardgames.engine.errors import quoted
from cardgames.host.access.gate import plain_address

_QUOTED = r'"(?:\\"|[^"])*+"'
_LINE = re.compile(
    rf'(?:(?P<options>(?:{_QUOTED}|[^\s"])++)\s+)??(?P<key>(?:ssh|ecdsa|sk|rsa)-[\w@.-]+\s+\S+)'
)
_OPTION = re.compile(rf'(?:{_QUOTED}|[^,"])+')
_WILDCARD = re.compile(r"[\da-f.:]*[*?][\da-f.:*?]*")

# But for the first three and `pty`, these concern what no guest ever gets.
_FEATURES = ("pty", "agent-forwarding", "port-forwarding", "user-rc", "x11-forwarding")
_ALLOWED = {
    *("expiry-time", "from", "restrict"),
    *("command", "environment", "permitlisten", "permitopen", "tunnel"),
    *_FEATURES,
    *(f"no-{feature}" for feature in _FEATURES),
}


class KeyLine(NamedTuple):
    """A line's key, and whom it admits. With a `problem` it admits nobody."""

    key: asyncssh.SSHKey | None = None
    entry: asyncssh.SSHAuthorizedKeys | None = None
    from_anywhere: asyncssh.SSHAuthorizedKeys | None = None
    problem: str = ""

    @classmethod
    def parse(cls, text: str) -> "KeyLine":
        if not (line := _LINE.match(text)):
            return cls(problem="it is not of the form [OPTIONS] TYPE KEY [COMMENT]")
        try:
            key = asyncssh.import_public_key(line["key"])
        except (ValueError, OverflowError):
            return cls(problem="its key is damaged, a certificate, or of an unknown type")
        try:
            options = list(map(_checked, _OPTION.findall(line["options"] or "")))
            others = [option for option in options if not option.startswith("from=")]
            entry, from_anywhere = (
                asyncssh.import_authorized_keys(f"{','.join(some)} {line['key']}")
                for some in (options, others)
            )
        except (ValueError, OverflowError) as error:
            return cls(key, problem=str(error))
        return cls(key, entry, from_anywhere)

    @property
    def why_shut(self) -> str:
        if (
            self.key
            and self.from_anywhere
            and self.from_anywhere.validate(self.key, "", "") is None
        ):
            return "its expiry-time has passed"
        return self.problem

    def terms_for(self, key: asyncssh.SSHKey, address: str) -> "KeyTerms | None":
        """None unless it admits that key from there."""
        if not (self.key and self.entry) or key.public_data != self.key.public_data:
            return None
        try:
            options = self.entry.validate(self.key, "", plain_address(address.partition("%")[0]))
        except ValueError:
            return None
        return None if options is None else KeyTerms(has_terminal="no-pty" not in options)


class KeyTerms(NamedTuple):
    """What a key that is admitted may do."""

    has_terminal: bool = True


def _checked(option: str) -> str:
    """Raises ValueError."""
    name, equals, value = option.partition("=")
    if name.lower() not in _ALLOWED:
        raise ValueError(f"the option {quoted(name)} is not supported")
    if name.lower() != "from" or not equals:
        return option
    # A bar that can never match would let in whoever it was meant to keep out.
    value = re.sub(r"\s|::ffff:(?=\d+\.)", "", value.lower())
    for pattern in value.strip('"').split(","):
        if pattern.startswith("!") and not _WILDCARD.fullmatch(pattern[1:]):
            try:
                ipaddress.ip_network(pattern[1:])
            except ValueError:
                barred = quoted(pattern[1:])
                raise ValueError(f"from= bars {barred}, which is not an address") from None
    return f"from={value}"
