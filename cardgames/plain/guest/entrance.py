"""The questions to an ssh guest before they come in. They are lines, in any terminal."""

from contextlib import suppress

from cardgames.host.access.entrance import Entrance, Step
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.people.codes import REJOIN_LENGTH, rejoin_code_in, tidy_code
from cardgames.language import Sayable, joined, msg, term
from cardgames.plain.commands import after
from cardgames.plain.console import YES, Console, EndOfInput
from cardgames.plain.guest.context import REJOIN, BackToMenu
from cardgames.plain.guest.line_io import LineIO
from cardgames.presenters.guest.entrance import (
    WHERE_THE_CODE_IS,
    asking_the_owner,
    name_in_use,
    why_not_admitted,
)
from cardgames.presenters.guest.myself import moving

_NO = term("typed: to disagree", "n, no")
_MOST_REFUSALS = 3


class _Granted(Exception):
    """The end of the wait for a line: the owner has let this device in."""


class PlainEntrance:
    """The entrance in lines of text. A rejoin code answers any of its questions."""

    def __init__(self, entrance: Entrance, host: Host, console: Console, line_io: LineIO) -> None:
        self._entrance, self._host = entrance, host
        self._console, self._line_io = console, line_io
        entrance.on_granted = line_io.wake

    async def run(self) -> None:
        """Until the entrance is done, or the guest has given up or guessed too often."""
        entrance, refusals, introduced = self._entrance, 0, None
        while (step := entrance.step) is not Step.DONE and refusals < _MOST_REFUSALS:
            if introduced != (introduced := (step, entrance.is_from_format_1, entrance.request)):
                self._console.say(*self._introduction(step))
            try:
                with suppress(_Granted, BackToMenu), self._line_io.telling(self._mind_the_owner):
                    self._take(step, await self._console.read(self._question(step)))
            except EndOfInput:
                return
            except Refused as refusal:
                self._console.say(refusal.message)
                refusals += step in (Step.ADMISSION, Step.PROOF)

    def _introduction(self, step: Step) -> list[Sayable]:
        entrance = self._entrance
        if step is Step.ADMISSION:
            return [*why_not_admitted(entrance)]
        if step is Step.WHO:
            names: list[Sayable] = [one.name for one in entrance.key_users]
            listed = enumerate([*names, msg("Someone else")], 1)
            return [
                msg("This SSH key has been used here under another name. Who are you?"),
                *(joined(entry, ": ") for entry in listed),
            ]
        if step is Step.NAME_IN_USE:
            return [name_in_use(entrance)]
        if step is Step.MOVE:
            return moving(entrance)
        if step is not Step.PROOF:
            return []
        said: list[Sayable] = [WHERE_THE_CODE_IS]
        if (advice := asking_the_owner(entrance, self._host)) and entrance.request:
            said += [advice, entrance.request.number]
        return said

    def _question(self, step: Step) -> Sayable:
        return {
            Step.ADMISSION: msg("Type the invitation code, or your rejoin code:"),
            Step.WHO: msg("Type a number:"),
            Step.NAME: msg("Type another name for yourself:"),
            Step.NAME_IN_USE: msg('Type your rejoin code, "yes" or "no":'),
            Step.PROOF: msg('Type your rejoin code, or "no" to take another name:'),
            Step.MOVE: msg('Type "yes" or "no":'),
        }[step]

    def _take(self, step: Step, line: str) -> None:
        entrance, console = self._entrance, self._console
        if not line:
            if step is Step.PROOF and entrance.request and not entrance.request.is_open:
                entrance.claim_name()
        elif (code := after(console, line, REJOIN)) or rejoin_code_in(line):
            entrance.give_code(code or line)
        elif step is Step.WHO:
            self._choose(line)
        elif step is Step.NAME:
            entrance.give_name(line)
        elif step is not Step.ADMISSION and console.means(line, _NO):
            entrance.go_back()
        elif step is Step.NAME_IN_USE and console.means(line, YES):
            entrance.claim_name()
        elif step is Step.MOVE and console.means(line, YES):
            entrance.agree_to_move()
        elif step in (Step.ADMISSION, Step.PROOF) or len(tidy_code(line)) == REJOIN_LENGTH:
            entrance.give_code(line)

    def _choose(self, line: str) -> None:
        users = self._entrance.key_users
        answers = {str(number): one for number, one in enumerate([*users, None], 1)}
        answers |= {one.name.casefold(): one for one in users}
        if line.casefold() not in answers:
            raise Refused(msg("That is not one of the numbers."))
        self._entrance.choose(answers[line.casefold()])

    def _mind_the_owner(self) -> None:
        if self._entrance.step is Step.DONE:
            raise _Granted
