"""Where guests reach a host that was started from the menu. The player's settings remember it."""

import errno
import socket
from itertools import chain

from cardgames.host.access import home_network
from cardgames.host.access.invitation import BY_NAME, OUTSIDE, Address, parse_url, url_of
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.serving import note_how_to_join
from cardgames.language import msg
from cardgames.storage.settings import Settings

LISTEN_ON = "0.0.0.0"

_USUAL_PORTS = {"ssh-port": 2222, "web-port": 8080}
_PORTS_TRIED = 100
_LAST_PORT = 65535
_TAKEN = (errno.EADDRINUSE, errno.EACCES)


class HomeAddresses:
    """The two listening sockets, and the names under which links and invitations give them."""

    def __init__(self, settings: Settings) -> None:
        """Raises Refused."""
        self._settings = settings
        remembered = {key: settings.get(key, 0, _port) for key in _USUAL_PORTS}
        self.ssh = _listen(remembered["ssh-port"] or _USUAL_PORTS["ssh-port"])
        try:
            self.web = _listen(remembered["web-port"] or _USUAL_PORTS["web-port"])
        except Refused:
            self.ssh.close()
            raise
        self._ports = {"ssh-port": self.ssh.getsockname()[1], "web-port": self.web.getsockname()[1]}
        self.has_moved = any(remembered[key] not in (0, port) for key, port in self._ports.items())
        if self._ports != remembered:
            settings.update(self._ports)
        self._at_home = home_network.home_addresses()

    @property
    def outside(self) -> str:
        return self._settings.get("outside-address", "", _outside)

    @property
    def choices(self) -> list[str]:
        return list(filter(None, chain(self._at_home, [home_network.local_name(), self.outside])))

    @property
    def chosen(self) -> str:
        """The one in QR codes. A choice holds only while the machine has that address."""
        wanted = self._settings.get("link-address", "", str)
        return wanted if wanted in self.choices else self.choices[0]

    @property
    def chosen_at_home(self) -> Address:
        """For ssh, which a tunnel for browsers does not carry."""
        name = self.choices[0] if "://" in self.chosen else Address.parse(self.chosen).name
        return Address(name, self._ports["ssh-port"])

    def choose(self, address: str, host: Host) -> None:
        self._settings.update({"link-address": address})
        self.tell(host)

    def set_outside(self, typed: str, host: Host) -> None:
        """Raises Refused."""
        try:
            self._settings.update({"outside-address": typed and _outside(typed)})
        except ValueError:
            raise Refused(
                msg("Type an address like https://cards.example.org, or a name like example.org.")
            ) from None
        self.tell(host)

    def tell(self, host: Host) -> None:
        chosen = self.chosen
        host.ssh_address, host.web_url = self.chosen_at_home, self._url(chosen)
        others = {BY_NAME: home_network.local_name(), OUTSIDE: self.outside}
        host.other_urls = {
            label: self._url(address)
            for label, address in others.items()
            if address not in ("", chosen)
        }
        note_how_to_join(host)
        host.lobby.tell_everyone()

    def _url(self, address: str) -> str:
        if "://" in address:
            return address
        name, port = Address.parse(address)
        return url_of("http", Address(name, port or self._ports["web-port"]))


def _listen(first: int) -> socket.socket:
    for port in range(first, min(first + _PORTS_TRIED, _LAST_PORT + 1)):
        try:
            return socket.create_server((LISTEN_ON, port), backlog=128)
        except OSError as error:
            if error.errno not in _TAKEN:
                break
    raise Refused(msg("The game cannot listen on port {port} or those after it.", port=first))


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= _LAST_PORT):
        raise Refused(msg("a port must be a number from 1 to {last}", last=_LAST_PORT))
    return int(text)


def _outside(typed: str) -> str:
    """A tunnel's URL, or the name at which a router passes on the ports. Raises ValueError."""
    if "://" in typed:
        return parse_url(typed)
    url_of("http", Address.parse(typed))
    return typed.strip()
