"""The owner's pages: who there is, and the tools for them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice

from cardgames.host.access.device_requests import DeviceRequest
from cardgames.host.access.policy import Policy
from cardgames.host.host import Host
from cardgames.host.owner_tools import OwnerTools
from cardgames.host.people.person import Device, Person
from cardgames.host.results.results import Result
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import Sayable, all_of, joined, msg, plural, term
from cardgames.presenters.guest.devices import (
    HERE_NOW,
    SIGN_OUT,
    device_name,
    key_of,
    signing_out,
    when_seen,
    when_used,
    with_age,
)
from cardgames.presenters.guest.dialogue import Choice, DialoguePage
from cardgames.presenters.guest.myself import MyPages
from cardgames.words.sentences import in_a_row

PEOPLE = term("menu", "People")
ABOUT_PEOPLE = msg("Names, devices and the invitation")

_PAGE = 10
_LONGEST_NUMBER = 12
_INVITATION, _VOID = msg("The invitation"), msg("Void a result")
_LET_IN = msg("Let a device in")


class _Listing:
    """A long list, a page at a time, and narrowed to a name."""

    def __init__(self) -> None:
        self._start, self._wanted = 0, ""

    def has(self, name: str) -> bool:
        return self._wanted in name.casefold()

    def shown(self, choices: Iterable[Choice]) -> list[Choice]:
        page = list(islice(choices, self._start, self._start + _PAGE + 1))
        if len(page) <= _PAGE and not self._start and not self._wanted:
            return page
        find = msg("Find a name")
        search = Choice("find", find, self._find, self._wanted, msg("Type part of the name"), 40)
        if len(page) > _PAGE:
            return [*page[:_PAGE], search, Choice("more", msg("Show more"), self._more)]
        return [*page, search, Choice("all", msg("Back to the start of the list"), self._find)]

    def _more(self) -> None:
        self._start += _PAGE

    def _find(self, typed: str = "") -> None:
        self._start, self._wanted = 0, typed.strip().casefold()


class PeoplePages:
    """The owner's pages, which open in a `dialogue`."""

    def __init__(self, host: Host, visit: Visit) -> None:
        self._host, self._people, self._tools = host, host.people, OwnerTools(host, visit)
        self._visit, self._own = visit, MyPages(host, visit)
        self.dialogue = self._own.dialogue

    def show(self) -> None:
        """Raises Refused."""
        self._own.unlocked(partial(self.dialogue.open, partial(self._first_page, _Listing())))

    def _link(
        self, key: str, label: Sayable, page: Callable[..., DialoguePage], *arguments: object
    ) -> Choice:
        opens = partial(self.dialogue.open, partial(page, *arguments))
        return Choice(key, label, opens, is_a_link=True)

    def _first_page(self, listing: _Listing) -> DialoguePage:
        self._tools.check()
        count = len(self._host.device_requests)
        waiting = plural("{count} is waiting", "{count} are waiting", count) if count else ""
        number = msg("Type the number that the device shows")
        tools = [
            Choice("let in", _LET_IN, self._ask_to_let_in, waiting, number, _LONGEST_NUMBER),
            self._link("invitation", _INVITATION, self._invitation_page),
            self._link("results", _VOID, self._results_page, _Listing()),
        ]
        people = self._listed(
            listing, lambda person: self.dialogue.open(partial(self._person_page, person))
        )
        return DialoguePage(PEOPLE, choices=[*tools, *people])

    def _listed(
        self,
        listing: _Listing,
        opens: Callable[[Person], None],
        but: Person | None = None,
    ) -> list[Choice]:
        wanted = (one for one in self._people if one is not but and listing.has(one.name))
        return listing.shown(
            Choice(
                f"person {one.name}",
                one.name,
                partial(opens, one),
                self._about(one),
                is_a_link=True,
            )
            for one in sorted(wanted, key=lambda one: one.name.casefold())
        )

    def _about(self, person: Person) -> Sayable:
        count = len(person.devices)
        return in_a_row(
            [
                term("of a person", "owner") if person is self._people.owner else None,
                HERE_NOW if self._host.lobby.visits_of(person) else when_seen(person.last_seen),
                plural("{count} device", "{count} devices", count) if count else None,
            ],
            " · ",
        )

    def _person_page(self, person: Person) -> DialoguePage:
        self._tools.check(person)
        rename, limit = partial(self._rename, person), self._host.limits.max_name
        choices = [
            Choice(
                "rename", msg("Rename"), rename, "", msg("Type the new name"), limit, person.name
            ),
            Choice("new code", msg("Give a new rejoin code"), partial(self._ask_for_code, person)),
            self._link(
                "merge", msg("Merge with another name"), self._merge_page, person, _Listing()
            ),
        ]
        if person not in (self._people.owner, self._people.local):
            remove = partial(self._ask_to_remove, person)
            choices.append(Choice("remove", msg("Remove from this host"), remove))
        for device in person.devices:
            label = msg("Sign out: {device}", device=device_name(device.kind, device.label))
            act = partial(self._ask_to_sign_out, person, device)
            choices.append(
                Choice(
                    key_of(device, person),
                    label,
                    act,
                    with_age(when_used(device, self._host.lobby), device),
                )
            )
        return DialoguePage(person.name, [self._about(person)], choices)

    def _rename(self, person: Person, typed: str) -> None:
        was = person.name
        self._tools.rename(person, typed)
        self.dialogue.done = msg("{old} is now called {new}.", old=was, new=person.name)

    def _ask_for_code(self, person: Person) -> None:
        said = [
            msg("The old rejoin code will stop working. The devices stay signed in."),
            msg("Give {name} a new rejoin code?", name=person.name),
        ]
        give = partial(self._tools.give_new_code, person)
        self.dialogue.ask(
            person.name, said, msg("Give a new rejoin code"), partial(self._hand, person, give)
        )

    def _ask_to_sign_out(self, person: Person, device: Device) -> None:
        self._host.devices.check_may_sign_out(device, self._visit)
        said: list[Sayable] = [msg("{name} also gets a new rejoin code.", name=person.name)]
        if self._host.policy is Policy.INVITED:
            said.append(msg("If a stranger may have the device, renew the invitation too."))
        said.append(signing_out(device))
        sign_out = partial(self._tools.sign_out, person, device)
        self.dialogue.ask(person.name, said, SIGN_OUT, partial(self._hand, person, sign_out))

    def _hand(self, person: Person, new_code: Callable[[], str]) -> None:
        code = new_code()
        said = msg("This is the new rejoin code. Give it to nobody but {name}.", name=person.name)
        page = DialoguePage(person.name, [said], code=code, link=self._host.link_with(code))
        self.dialogue.open(lambda: page)

    def _merge_page(self, kept: Person, listing: _Listing) -> DialoguePage:
        self._tools.check(kept)
        others = self._listed(listing, partial(self._ask_to_merge, kept), kept)
        about = msg("Which other name does {name} play under?", name=kept.name)
        return DialoguePage(kept.name, [about if others else msg("There is nobody else.")], others)

    def _ask_to_merge(self, kept: Person, gone: Person) -> None:
        self._tools.check_may_merge(kept, gone)
        said = [
            msg(
                "{other} and {name} become one player, called {name}, with the matches and devices"
                " of both.",
                name=kept.name,
                other=gone.name,
            ),
            msg("This cannot be undone. Merge them?"),
        ]
        self.dialogue.ask(kept.name, said, msg("Merge them"), partial(self._merge, kept, gone))

    def _merge(self, kept: Person, gone: Person) -> None:
        other = gone.name
        merged = self._tools.merge(kept, gone)
        self.dialogue.back(2)
        self.dialogue.done = msg("{other} is now part of {name}.", other=other, name=merged.name)

    def _ask_to_remove(self, person: Person) -> None:
        said: list[Sayable] = [
            msg(
                "{name} loses every seat and is signed out everywhere. The invitation and all"
                " tables get new links and codes.",
                name=person.name,
            )
        ]
        if sharers := [one.name for one in self._tools.key_sharers(person)]:
            said.append(
                msg(
                    "The SSH key stays signed in, because these use it too: {names}.",
                    names=all_of(sharers),
                )
            )
        if known := [one.name for one in self._tools.codes_known_to(person)]:
            said.append(
                msg(
                    "Anyone who has shared a device with them gets a new rejoin code: {names}.",
                    names=all_of(known),
                )
            )
        if self._host.gate.has_password:
            said.append(msg("Change the password too, or it will let them in under a new name."))
        elif self._host.policy is Policy.ANYONE:
            said.append(msg("This host is open to anyone, so they can come back under a new name."))
        said.append(msg("Remove {name} permanently?", name=person.name))
        self.dialogue.ask(
            person.name, said, msg("Remove from this host"), partial(self._remove, person)
        )

    async def _remove(self, person: Person) -> None:
        code = self._visit.person.code
        await self._tools.remove(person)
        self.dialogue.done = msg("{name} has been removed.", name=person.name)
        if self._visit.person.code != code:
            self._hand(self._visit.person, partial(self._people.code_of, self._visit.person))

    def _ask_to_let_in(self, typed: str) -> None:
        request = self._tools.request_numbered(typed)
        said = [
            msg("The device is: {device}.", device=device_name(request.kind, request.label)),
            msg("It will see the cards of {name}. Let it in?", name=request.person.name),
        ]
        self.dialogue.ask(_LET_IN, said, msg("Let it in"), partial(self._let_in, request))

    def _let_in(self, request: DeviceRequest) -> None:
        self._tools.let_in(request)
        self.dialogue.done = msg("The device now plays as {name}.", name=request.person.name)

    def _invitation_page(self) -> DialoguePage:
        self._tools.check()
        host, link = self._host, None
        if host.policy is Policy.INVITED:
            link = host.link_with(self._people.invitation.secret)
            about = msg("A newcomer needs this code once, or the link to it.")
            if not link:
                about = msg("A newcomer types this code once, after connecting.")
        elif host.policy is Policy.LISTED:
            about = msg(
                "This host lets people in by SSH key or password. Only someone who was removed"
                " needs this code too."
            )
        else:
            about = msg("This host is open to anyone who can reach it, so nobody needs this code.")
        renew = Choice("renew", msg("Renew the invitation"), self._ask_to_renew)
        return DialoguePage(_INVITATION, [about], [renew], host.invitation_code, link)

    def _ask_to_renew(self) -> None:
        said = [
            msg("The old code and link will stop working. People who have come in can still play."),
            msg("Renew the invitation?"),
        ]
        self.dialogue.ask(
            _INVITATION, said, msg("Renew the invitation"), self._tools.renew_invitation
        )

    def _results_page(self, listing: _Listing) -> DialoguePage:
        choices = listing.shown(
            Choice(
                f"result {name}",
                joined([result.game, when_seen(result.finished_at)]),
                partial(self._ask_to_void, name, result),
                self._scores(result),
            )
            for name, result in self._tools.results().items()
            if any(listing.has(one) for one in self._names(result))
        )
        about = msg("Choose a match that should not count, such as a test.")
        return DialoguePage(
            _VOID, [about if choices else msg("There is no result to void.")], choices
        )

    def _names(self, result: Result) -> Sequence[str]:
        return [self._people.name_of(part.person, part.name) for part in result.parts]

    def _scores(self, result: Result) -> Sayable:
        named = zip(self._names(result), result.parts, strict=True)
        return joined(
            name if part.total is None else f"{name} {part.total}" for name, part in named
        )

    def _ask_to_void(self, name: str, result: Result) -> None:
        said = [
            joined([result.game, when_seen(result.finished_at), self._scores(result)], " · "),
            msg("The match stays saved, but leaves the standings and the family records."),
            msg("This cannot be undone. Void this result?"),
        ]
        self.dialogue.ask(_VOID, said, msg("Void it"), partial(self._void, name))

    def _void(self, name: str) -> None:
        self._tools.void(name)
        self.dialogue.done = msg("That result no longer counts.")
