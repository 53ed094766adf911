"""Carries a name and a password past asyncssh as they were typed.

It drops a connection with a protocol error if either is not UTF-8, or holds a character that
SASLprep prohibits, such as any emoji. It has no setting for that, so it is shown both in
percent-encoding. A signature is still checked against the bytes that were sent. This reaches into
its handling of packets, which is why its version is pinned.
"""

from typing import Any
from urllib.parse import quote_from_bytes, unquote_to_bytes

import asyncssh
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import SSHPacket

from cardgames.host.access.gate import normalised

_LONGEST_NAME = 320  # Past any limit of ours, and within asyncssh's when encoded.


def keep_as_typed(connection: asyncssh.SSHServerConnection) -> None:
    process = connection.process_packet

    def process_shielded(pkttype: int, pktid: int, packet: SSHPacket) -> Any:
        if pkttype == MSG_USERAUTH_REQUEST:
            packet = _Request(packet)
        return process(pkttype, pktid, packet)

    connection.process_packet = process_shielded  # type: ignore[method-assign]


def typed(shielded: str) -> str:
    return normalised(as_text(unquote_to_bytes(shielded)))


def as_text(typed: bytes) -> str:
    """SSH does not say what a terminal speaks. What is not UTF-8 is taken for Windows-1252."""
    try:
        return typed.decode()
    except UnicodeError:
        return typed.decode("cp1252", errors="replace")


class _Request(SSHPacket):
    """Its strings are the name, the service, the method, and then the method's (RFC 4252)."""

    def __init__(self, packet: SSHPacket) -> None:
        super().__init__(packet.get_full_payload())
        self.get_bytes(len(packet.get_consumed_payload()))
        self._strings: list[bytes] = []

    def get_string(self) -> bytes:
        string = super().get_string()
        self._strings.append(string)
        match self._strings:
            case [name]:
                # With an empty name asyncssh would skip begin_auth, where refusals are worded.
                return quote_from_bytes(name[:_LONGEST_NAME] or b" ").encode()
            case [_, _, b"password", _, *_]:
                return quote_from_bytes(string).encode()
        return string
