"""A host that is started from the menu: its player, its ports and its addresses."""

import socket
from contextlib import contextmanager

import ifaddr
import pytest

from cardgames.host import home_addresses
from cardgames.host.access import home_network
from cardgames.host.access.invitation import split_login
from cardgames.host.errors import Refused
from cardgames.host.home_addresses import HomeAddresses
from cardgames.host.host import Host
from cardgames.host.limits import Limits
from cardgames.presenters.guest.hosting import FirstTime
from cardgames.storage.profile import Folders, Profile
from tests.support.hosting import with_own_ports
from tests.support.lobby import owner_of, play_out, started, visitor


def host_at(home, **limits):
    return Host(home / "host", Limits(**limits), local=Folders.under(home))


def settings_at(home):
    return Profile(Folders.under(home)).settings


def question(first_time):
    return str(first_time.dialogue.page().paragraphs[0])


@pytest.fixture
def addresses(home, monkeypatch):
    monkeypatch.setattr(home_addresses, "LISTEN_ON", "127.0.0.1")
    monkeypatch.setattr(home_network, "home_addresses", lambda: ["192.168.1.5", "10.0.0.2"])
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen")

    @contextmanager
    def listening():
        found = HomeAddresses(settings_at(home))
        with found.ssh, found.web:
            yield found

    return listening


async def test_the_owners_history_is_joined_only_after_a_yes_and_stays_so(home):
    host, starts = host_at(home), []
    ann, _ = owner_of(host, "Ann")
    play_out((await started(host, ann, visitor(host, "Bo"), target=10)).table)
    host.depart(ann)
    first_time = FirstTime(host, settings_at(home), lambda: starts.append(True))
    first_time.dialogue.give("name", "Annie")
    assert question(first_time) == "The owner of this host is Ann. Is that you?"
    assert not starts
    assert not list(home.glob("matches/*"))
    await first_time.dialogue.choose("yes")
    assert starts
    assert len(list(home.glob("matches/*.json"))) == 1
    host.save_for_the_last_time()
    later = host_at(home, max_disk=1)
    matches = visitor(later, "Ann").profile.matches
    assert (matches.path, matches.is_full) == (home / "matches", False)


async def test_a_namesake_is_not_joined_and_keeps_the_name(home):
    host = host_at(home)
    other = visitor(host, "Ann").person
    first_time = FirstTime(host, settings_at(home), lambda: None)
    first_time.dialogue.give("name", "ann")
    assert question(first_time) == "Someone called Ann already plays here. Is that you?"
    await first_time.dialogue.choose("no")
    assert question(first_time) == "Someone here is already called ann."
    first_time.dialogue.give("name", "Annie")
    assert host.people.local is host.people.owner
    assert (host.people.local.name, other.name) == ("Annie", "Ann")


def test_a_taken_port_gives_way_to_a_later_one_which_is_remembered(home, addresses):
    wanted, _ = with_own_ports(home)
    with socket.create_server(("127.0.0.1", wanted)), addresses() as first:
        moved_to = first.chosen_at_home.port
    with addresses() as second:
        assert wanted < moved_to == second.chosen_at_home.port
    assert (first.has_moved, second.has_moved) == (True, False)


def test_links_hold_the_chosen_address_with_the_others_beside_it(home, addresses):
    host, (_, port) = host_at(home), with_own_ports(home)
    host.folder.mkdir(exist_ok=True)
    with addresses() as found:
        found.choose("10.0.0.2", host)
        found.set_outside("https://cards.example.org", host)
        with pytest.raises(Refused, match="Type an address like"):
            found.set_outside("ftp://cards", host)
    with addresses() as later:
        later.tell(host)
    assert host.web_url == f"http://10.0.0.2:{port}/"
    assert [*host.other_urls.values()] == [
        f"http://kitchen.local:{port}/",
        "https://cards.example.org/",
    ]


def test_the_home_network_comes_before_containers_and_tunnels(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth1": "169.254.3.3",
        "wlan0": "10.0.0.7",
    }
    adapters = [ifaddr.Adapter(one, one, [ifaddr.IP(ip, 24, one)]) for one, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert home_network.home_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_only_home_suffixes_of_the_machines_name_are_its_own(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen.lan")
    own = ["kitchen.local", "KITCHEN.fritz.box", "kitchen.home.arpa", "kitchen.tail12.ts.net"]
    others = ["kitchen.example.org", "kitchen.local.example.org", "attic.local"]
    assert list(filter(home_network.is_own_name, own + others)) == own


@pytest.mark.parametrize(
    ("login", "parts"),
    [("Bo+6P37Q", ("Bo", "6P37Q")), ("C++", ("C++", "")), ("Ann+Bo", ("Ann+Bo", ""))],
)
def test_a_login_may_end_in_a_tables_code(login, parts):
    assert split_login(login) == parts
