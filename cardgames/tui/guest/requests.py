"""What a guest's screens ask of their app."""

from dataclasses import dataclass

from textual.message import Message

from cardgames import language
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.lobby import GivingUp
from cardgames.presenters.guest.setup import TableForm


class OpenLobby(Message):
    pass


class OpenStandings(Message):
    pass


@dataclass
class GiveUpSeat(Message):
    asked: GivingUp


@dataclass
class LimitMet(Message):
    words: language.Sayable


class Rejoined(Message):
    pass


@dataclass
class JoinTable(Message):
    hosted: HostedTable


@dataclass
class OpenTable(Message):
    form: TableForm
