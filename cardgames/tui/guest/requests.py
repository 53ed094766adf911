"""What a guest's screens ask of their app."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from textual.message import Message

from cardgames import language
from cardgames.host.tables.lobby import GivingUp
from cardgames.presenters.guest.dialogue import Dialogue
from cardgames.presenters.guest.setup import TableForm


class OpenHosting(Message):
    """A request for the page about the running host."""


class OpenStandings(Message):
    """A request for the standings."""


@dataclass
class GiveUpSeat(Message):
    """A request to give up the guest's seat, on the terms that they were `asked`."""

    asked: GivingUp


@dataclass
class LimitMet(Message):
    """A message that the guest has met one of the host's limits."""

    words: language.Sayable


class ShowCode(Message):
    """A request for the page with the guest's rejoin code."""


class OpenPeople(Message):
    """A request for the owner's pages."""


@dataclass
class OpenDialogue(Message):
    """A request to show a dialogue, if it has a page."""

    dialogue: Dialogue


class Rejoined(Message):
    """A message that the guest is now the one whose rejoin code they typed."""


@dataclass
class GoToTable(Message):
    """A request to `go` to a table, and to show it."""

    go: Callable[[], Awaitable[None]]


@dataclass
class OpenTable(Message):
    """A request to open a table with a form's choices."""

    form: TableForm
