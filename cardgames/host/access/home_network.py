"""This machine's addresses and name on the home network."""

import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = (
    *("docker", "br-", "bridge", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman", "cni"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt"),
)
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "tunnel")
_HOME_SUFFIXES = (
    *("local", "lan", "home", "home.arpa", "localdomain", "internal"),
    *("fritz.box", "speedport.ip", "station", "homenet.telecomitalia.it", "ts.net"),
)


def home_addresses() -> list[str]:
    """The likeliest first: a real adapter's before that of a container or a VPN."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL) or any(one in name for one in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, [address not in one for one in _HOME_NETWORKS], address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(ranked)))


def local_name() -> str:
    """The one that Bonjour and Avahi answer to."""
    return f"{_short_name()}.local"


def is_own_name(name: str) -> bool:
    """Whether it is this machine's name with a suffix that routers or Tailscale give it."""
    first, _, rest = name.lower().partition(".")
    is_tailnet = rest.endswith(".ts.net") and rest.count(".") == 2
    return first == _short_name() and (rest in _HOME_SUFFIXES or is_tailnet)


def _short_name() -> str:
    return socket.gethostname().partition(".")[0].lower()
