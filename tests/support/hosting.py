"""The game with a menu that hosts on loopback alone, at ports that no other test takes."""

import socket
import sys

ON_LOOPBACK = [
    sys.executable,
    "-c",
    "import cardgames.cli, cardgames.host.home_addresses as home;"
    "home.LISTEN_ON = '127.0.0.1';"
    "home.home_network.home_addresses = lambda: ['127.0.0.1', '127.0.0.2'];"
    "cardgames.cli.main()",
]


def with_own_ports(home, settings=""):
    """Returns the ports, for ssh and for browsers."""
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        ports = [each.getsockname()[1] for each in (one, two)]
    home.mkdir(exist_ok=True)
    lines = f"speed = instant\ntips = off\nssh-port = {ports[0]}\nweb-port = {ports[1]}\n{settings}"
    (home / "settings.conf").write_text(lines)
    return ports
