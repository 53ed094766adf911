"""What a guest's screens ask of their app."""

from dataclasses import dataclass

from textual.message import Message

from cardgames import language
from cardgames.host.hosted import HostedTable
from cardgames.table.setup import Setup


class OpenLobby(Message):
    pass


class OpenStandings(Message):
    pass


@dataclass
class GiveUpSeat(Message):
    asked: language.Message


class Rejoined(Message):
    pass


@dataclass
class JoinTable(Message):
    hosted: HostedTable


@dataclass
class OpenTable(Message):
    setup: Setup
    private: bool
    clock: int
    latecomers: bool
