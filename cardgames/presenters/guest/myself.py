"""A guest's pages about themself: their rejoin code, name, devices and space."""

from collections.abc import Callable
from functools import partial

from cardgames.host.access.entrance import WRONG_CODE, Entrance, Step
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.own_tools import LOCKED, OwnTools
from cardgames.host.people.person import Device
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import Sayable, msg, plural
from cardgames.presenters.guest.devices import (
    SIGN_OUT,
    device_name,
    key_of,
    signing_out,
    when_used,
    with_age,
)
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage
from cardgames.storage.stored_folder import Stored

MY_CODE, MY_DEVICES = msg("My rejoin code"), msg("My devices")
RENAME, MAKE_ROOM = msg("Change my name"), msg("Delete old matches")
TYPE_THE_CODE = msg("Type your rejoin code")
_KEEP_IT = msg("Keep it to yourself: whoever has it can see your cards.")
MOVE = msg("Yes, switch players")
LONGEST_CODE = 20


def moving(entrance: Entrance) -> list[Sayable]:
    """The question before a device is taken from someone who has a history."""
    holder, other = entrance.holder, entrance.by_code
    assert holder is not None
    return [
        msg(
            "Until now this device has played as {name}, whose matches are kept.", name=holder.name
        ),
        msg(
            "To play as {name} again you need this rejoin code, so write it down: {code}",
            name=holder.name,
            code=entrance.holders_code,
        ),
        msg("Play here as {name} from now on?", name=other or holder),
    ]


class MyPages:
    """The pages about a guest, which open in a `dialogue`. Its methods raise Refused."""

    def __init__(self, host: Host, visit: Visit) -> None:
        self._host, self._visit, self._tools = host, visit, OwnTools(host, visit)
        self.dialogue = Dialogue(partial(host.retry_queue.warning, host.people))

    def unlocked(self, act: Callable[[], object]) -> None:
        """Does it now, or once the owner's code has been typed."""

        def unlock(typed: str) -> None:
            self._tools.unlock(typed)
            self.dialogue.back()
            act()

        if self._tools.is_locked:
            asking = Choice("unlock", TYPE_THE_CODE, unlock, "", TYPE_THE_CODE, LONGEST_CODE)
            self.dialogue.open(lambda: DialoguePage(self._visit.person.name, [LOCKED], [asking]))
        else:
            act()

    def show_code(self) -> None:
        self.unlocked(partial(self.dialogue.open, self._code_page))

    def show_devices(self) -> None:
        self.unlocked(partial(self.dialogue.open, self._devices_page))

    def say_code(self) -> None:
        self.unlocked(self._say_code)

    def renew_code(self) -> None:
        self.unlocked(self._renew_code)

    def rename(self, typed: str) -> None:
        self.unlocked(partial(self._rename, typed))

    def rejoin(self, typed: str, then: Callable[[], object]) -> None:
        """`then` is called once this visit is that person's."""
        if self._visit.ticket.is_local:
            raise Refused(msg("On the host's own machine you always play as yourself."))
        self.unlocked(partial(self._rejoin, typed, then))

    def _rejoin(self, typed: str, then: Callable[[], object]) -> None:
        entrance = Entrance.from_inside(self._host, self._visit)
        entrance.give_code(typed)

        def go_on() -> None:
            entrance.agree_to_move()
            if entrance.by_code is None or self._visit.farewell:
                raise Refused(WRONG_CODE)
            self._host.rejoin(self._visit, entrance.enter())
            then()

        if entrance.step is Step.MOVE:
            self.dialogue.ask(msg("Rejoin"), moving(entrance), MOVE, go_on)
        else:
            go_on()

    def make_room(self) -> None:
        if not (oldest := self._tools.matches_to_delete()):
            raise Refused(msg("Your space here is not full of matches."))
        question = plural(
            "Delete your oldest saved match permanently?",
            "Delete your {count} oldest saved matches permanently?",
            len(oldest),
        )
        said = [msg("Deleted matches leave your statistics, but stay in the standings."), question]
        self.dialogue.ask(MAKE_ROOM, said, MAKE_ROOM, partial(self._delete, oldest))

    def name_choice(self) -> Choice:
        name, prompt = self._visit.person.name, msg("Type your new name")
        return Choice("rename", RENAME, self.rename, name, prompt, self._host.limits.max_name, name)

    def _code_page(self) -> DialoguePage:
        code = self._tools.code()
        link = self._host.link_with(code)
        how = msg(
            "Type this code on another device to play there as {name}.", name=self._visit.person
        )
        if link:
            how = msg(
                "To play as {name} on another device, type this code there or scan the QR code.",
                name=self._visit.person,
            )
        choices = [
            Choice("new code", msg("Get a new code"), self._renew_code_on_page),
            Choice("devices", MY_DEVICES, self.show_devices, is_a_link=True),
            self.name_choice(),
        ]
        return DialoguePage(MY_CODE, [how, _KEEP_IT], choices, code, link)

    def _devices_page(self) -> DialoguePage:
        self._tools.check()
        visit, choices = self._visit, []
        for device in visit.person.devices:
            when = (
                msg("this device")
                if device is visit.device
                else when_used(device, self._host.lobby)
            )
            label, act = (
                device_name(device.kind, device.label),
                partial(self._ask_to_sign_out, device),
            )
            choices.append(Choice(key_of(device, visit.person), label, act, with_age(when, device)))
        about = msg("Choose a device to sign it out, for example a lost phone.")
        none = msg("You have no SSH key or browser on this host.")
        return DialoguePage(MY_DEVICES, [about if choices else none], choices)

    def _ask_to_sign_out(self, device: Device) -> None:
        said: list[Sayable] = [msg("Signing a device out also gives you a new rejoin code.")]
        self._host.devices.check_may_sign_out(device, self._visit)
        said.append(signing_out(device))
        self.dialogue.ask(MY_DEVICES, said, SIGN_OUT, partial(self._sign_out, device))

    def _sign_out(self, device: Device) -> None:
        self._tools.sign_out(device)
        if not self._visit.farewell:
            code = self._tools.code()
            self.dialogue.done = msg("Signed out. Your new rejoin code is {code}.", code=code)

    def _say_code(self) -> None:
        code = self._tools.code()
        self.dialogue.done = msg("Your rejoin code is {code}. Keep it to yourself.", code=code)

    def _renew_code(self) -> None:
        self._tools.renew_code()
        self.dialogue.done = msg(
            "Your new rejoin code is {code}. The old code no longer works.", code=self._tools.code()
        )

    def _renew_code_on_page(self) -> None:
        self._tools.renew_code()
        self.dialogue.done = msg("This is your new code. The old code no longer works.")

    def _rename(self, typed: str) -> None:
        self._tools.rename(typed)
        self.dialogue.done = msg("You are now called {name}.", name=self._visit.person.name)

    def _delete(self, matches: list[Stored]) -> None:
        self._tools.delete(matches)
        self.dialogue.done = msg("The matches are deleted.")
