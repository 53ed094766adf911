"""Browsers on their way in, each of which takes several requests."""

from time import monotonic
from typing import NamedTuple

from cardgames.host.access.entrance import Caller, Entrance, Step
from cardgames.host.errors import Refused
from cardgames.host.host import Host
from cardgames.host.people.codes import hash_of_token
from cardgames.host.people.person import DeviceKind, Ticket
from cardgames.language import Sayable
from cardgames.presenters.guest.entrance import DEAD_LINK
from cardgames.web import cookie
from cardgames.web.nodes import Fields

_MOST_WAITING = 500
_SECONDS_KEPT = 3600


class Answer(NamedTuple):
    """How far a browser has got. It has a `ticket` once it is in, and keeps the `token`."""

    entrance: Entrance
    token: str
    ticket: Ticket | None = None
    problem: Sayable = ""


class BrowserEntrances:
    """The entrances of browsers that have yet to answer a question, by their cookies."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: dict[str, tuple[float, Entrance]] = {}

    def ticket_for(self, token: str, address: str) -> Ticket | None:
        """For a browser that has come in before, and needs to be asked nothing."""
        entrance = Entrance(self._host, Caller(address, DeviceKind.BROWSER, hash_of_token(token)))
        return entrance.enter() if entrance.holder and entrance.step is Step.DONE else None

    def answer(self, token: str, address: str, label: str, given: Fields) -> Answer:
        token = token or cookie.new_token()
        problem: Sayable
        caller = Caller(address, DeviceKind.BROWSER, hash_of_token(token), label)
        try:
            entrance = self._entrance(token, caller)
        except Refused as refusal:
            return Answer(Entrance(self._host, caller), token, None, refusal.message)
        try:
            is_dead = not self._follow_link(entrance, given)
            self._take(entrance, given)
            problem = DEAD_LINK if is_dead and not entrance.has_shown_something else ""
            if entrance.step is Step.DONE:
                # A token that a stranger may have planted is never what a new device keeps.
                kept = token if entrance.holder else cookie.new_token()
                return Answer(entrance, kept, entrance.enter(hash_of_token(kept)), problem)
        except Refused as refusal:
            problem = refusal.message
        if not entrance.holder or entrance.step is not Step.DONE:
            self._keep(entrance)
        return Answer(entrance, token, None, problem)

    def _entrance(self, token: str, caller: Caller) -> Entrance:
        began, entrance = self._waiting.pop(caller.id, (0.0, None))
        if entrance and monotonic() - began < _SECONDS_KEPT:
            entrance.caller = caller
            return entrance
        entrance = Entrance(self._host, caller)
        if old := cookie.earlier(token):
            name = old.name[: self._host.limits.max_name]
            entrance.give_earlier_cookie(old.code, old.stamp, name)
        return entrance

    def _keep(self, entrance: Entrance) -> None:
        """Those who have shown nothing go first, so that strangers cannot crowd out the family."""
        waiting = self._waiting
        if len(waiting) >= _MOST_WAITING:
            blank = (key for key, (_, one) in waiting.items() if not one.has_shown_something)
            del waiting[next(blank, next(iter(waiting)))]
        waiting[entrance.caller.id] = monotonic(), entrance

    @staticmethod
    def _follow_link(entrance: Entrance, given: Fields) -> bool:
        """A link stays in the address, for another browser. A tab that is in follows it once."""
        link = given.get("link", "")
        is_spent = given.get("followed") and entrance.holder and entrance.step is Step.DONE
        return not link or bool(is_spent) or entrance.follow_link(link)

    @staticmethod
    def _take(entrance: Entrance, given: Fields) -> None:
        if password := given.get("password"):
            entrance.give_password(password)
        if code := given.get("code", "").strip():
            entrance.give_code(code)
        elif "name" in given and not entrance.holder:
            entrance.give_name(given["name"])
        match given.get("answer"), entrance.step:
            case "yes", Step.MOVE:
                entrance.agree_to_move()
            case "yes", Step.NAME_IN_USE | Step.PROOF:
                entrance.claim_name()
            case "no", _:
                entrance.go_back()
