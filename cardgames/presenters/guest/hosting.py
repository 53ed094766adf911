"""The pages of someone who hosts from the menu: starting, the addresses, and stopping."""

from collections.abc import Callable
from functools import partial

from cardgames.host.home_addresses import HomeAddresses
from cardgames.host.host import Host
from cardgames.host.people.people import fit_name
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import Language, Message, Sayable, all_of, msg
from cardgames.play.setup import NAME_LENGTH, check_own_name
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage
from cardgames.storage.settings import Settings
from cardgames.words.names import NO_NAME

HOSTING, STOP = msg("Hosting"), msg("Stop hosting")
WITH_FRIENDS = msg("With friends")
PORTS_MOVED = msg("Another program has taken a port, so earlier links no longer work.")

_LONGEST_ADDRESS = 100
_LISTENS = msg(
    "The game will listen on your home network, and let in only the people whom you invite."
)


class FirstTime:
    """The questions before someone hosts for the first time. `start` is called after the last."""

    def __init__(self, host: Host, settings: Settings, start: Callable[[], object]) -> None:
        """Raises Refused, from `start`, if there is nothing to ask."""
        self._host, self._settings, self._start = host, settings, start
        self._denied: set[Person] = set()
        self.dialogue = Dialogue()
        name = settings.get("name", NO_NAME, check_own_name)
        if host.people.local:
            start()
        elif name == NO_NAME:
            self._ask_name(_LISTENS, msg("What should the others call you?"))
        else:
            said = [_LISTENS, msg("Start, under the name {name}?", name=name)]
            self.dialogue.ask(WITH_FRIENDS, said, msg("Start hosting"), partial(self._take, name))

    def _ask_name(self, *said: Sayable) -> None:
        prompt = msg("Type your name")
        typing = Choice("name", prompt, self._take, "", prompt, NAME_LENGTH)
        self.dialogue.open(lambda: DialoguePage(WITH_FRIENDS, said, [typing]))

    def _take(self, typed: str) -> None:
        name, people = fit_name(typed, NAME_LENGTH), self._host.people
        known = (one for one in (people.owner, people.named(name)) if one not in self._denied)
        if person := next(filter(None, known), None):
            self.dialogue.close()
            self.dialogue.open(partial(self._is_it_you, person, name))
        elif people.named(name):
            self.dialogue.close()
            self._ask_name(msg("Someone here is already called {name}.", name=name))
        else:
            self._become(people.add(name))

    def _is_it_you(self, person: Person, name: str) -> DialoguePage:
        def deny() -> None:
            self._denied.add(person)
            self._take(name)

        who = msg("Someone called {name} already plays here. Is that you?", name=person.name)
        if person is self._host.people.owner:
            who = msg("The owner of this host is {name}. Is that you?", name=person.name)
        joining = msg("If so, all your matches are joined into one history. This cannot be undone.")
        answers = [
            Choice("no", msg("No, that is someone else"), deny),
            Choice("yes", msg("Yes, that is me"), partial(self._become, person)),
        ]
        return DialoguePage(WITH_FRIENDS, [who, joining], answers)

    def _become(self, person: Person) -> None:
        self._host.make_local(person)
        self._settings.update({"name": person.name[:NAME_LENGTH]})
        self.dialogue.close()
        self._start()


def is_running(host: Host) -> Message:
    """For the menu."""
    where = (host.web_url or "").partition("://")[2].rstrip("/")
    return msg("On, at {address}", address=where)


def before_stopping(host: Host, visit: Visit) -> list[Sayable]:
    """What to say ahead of the question, if anyone else is connected."""
    others = (one.person.name for one in host.lobby.visits if one is not visit)
    if names := list(dict.fromkeys(others)):
        return [
            msg("Connected now: {names}.", names=all_of(names)),
            msg("Their matches are saved, and can continue the next time that you host."),
        ]
    return []


class HostingPages:
    """The page about the running host. `stop` is called once its player is sure."""

    def __init__(
        self,
        host: Host,
        visit: Visit,
        addresses: HomeAddresses,
        language: Language,
        stop: Callable[[], object],
    ) -> None:
        self._host, self._visit, self._addresses = host, visit, addresses
        self._language, self._stop = language, stop
        self.dialogue = Dialogue()
        self.dialogue.open(self._first_page)

    def _first_page(self) -> DialoguePage:
        host, addresses = self._host, self._addresses
        assert host.ssh_address is not None
        said = [
            msg("In a browser: {address}", address=host.web_url),
            msg("In a terminal: {command}", command=host.ssh_address.ssh_line(self._language)),
        ]
        choose, outside = partial(self.dialogue.open, self._choices_page), addresses.outside
        choices = [
            Choice("stop", STOP, self._ask_to_stop),
            Choice("address", msg("Address in links"), choose, addresses.chosen),
            Choice(
                "outside",
                msg("Address from outside"),
                partial(addresses.set_outside, host=host),
                outside or msg("none yet"),
                msg("Type the address at which people outside the house reach you"),
                _LONGEST_ADDRESS,
                outside,
            ),
        ]
        if outside:
            forget = partial(addresses.set_outside, "", host)
            choices.append(Choice("forget", msg("Forget that address"), forget))
        return DialoguePage(HOSTING, said, choices)

    def _choices_page(self) -> DialoguePage:
        def choose(address: str) -> None:
            self._addresses.choose(address, self._host)
            self.dialogue.back()

        choices = [Choice(one, one, partial(choose, one)) for one in self._addresses.choices]
        about = msg("Which address should links and QR codes have? If a scan fails, try another.")
        return DialoguePage(HOSTING, [about], choices)

    def _ask_to_stop(self) -> None:
        if said := before_stopping(self._host, self._visit):
            self.dialogue.ask(HOSTING, [*said, msg("Stop hosting?")], STOP, self._stop)
        else:
            self._stop()


def another_server(how_to_join: list[str], invitation_code: str | None) -> Dialogue:
    said: list[Sayable] = [msg("A server is already hosting from this folder. You can join it:")]
    said += how_to_join
    if invitation_code:
        said.append(msg("If it asks for the invitation code, type {code}.", code=invitation_code))
    (dialogue := Dialogue()).open(lambda: DialoguePage(WITH_FRIENDS, said))
    return dialogue
