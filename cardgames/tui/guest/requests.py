"""What a guest's screens ask of their app."""

from dataclasses import dataclass

from textual.message import Message
from textual.screen import Screen

from cardgames import language
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.lobby import GivingUp
from cardgames.presenters.guest.dialogue import Dialogue
from cardgames.presenters.guest.setup import TableForm


class OpenLobby(Message):
    """A request for the lobby."""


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


@dataclass
class DialogueEnded(Message):
    """A message that a dialogue's last page has been left, with what it has `done`."""

    screen: Screen[None]
    done: language.Sayable


class Rejoined(Message):
    """A message that the guest is now the one whose rejoin code they typed."""


@dataclass
class JoinTable(Message):
    """A request to sit at a table, or to watch it."""

    hosted: HostedTable


@dataclass
class OpenTable(Message):
    """A request to open a table with a form's choices."""

    form: TableForm
