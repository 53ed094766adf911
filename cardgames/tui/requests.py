"""What screens ask of the app. They know it only by these messages."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from textual.message import Message

if TYPE_CHECKING:
    from cardgames.coach.practice import Practice
    from cardgames.engine.match import Match
    from cardgames.play.seat import Seat
    from cardgames.scorepad.pad import Pad


class GoBack(Message):
    pass


class GoToMenu(Message):
    pass


class OpenSaved(Message):
    pass


class OpenStatistics(Message):
    pass


class OpenSettings(Message):
    pass


class OpenPads(Message):
    pass


class OpenDaily(Message):
    pass


class OpenPuzzles(Message):
    pass


class SettingsChanged(Message):
    pass


@dataclass
class OpenHelp(Message):
    page: str


@dataclass
class OpenSetup(Message):
    game: str


@dataclass
class StartMatch(Message):
    match: "Match"


@dataclass
class OpenMatch(Message):
    """Resumes a saved match, or replays it if that is asked for or it is over."""

    path: Path
    replay: bool = False


@dataclass
class PlayDaily(Message):
    """With `or_result`, a try that has counted is shown in place of a new one."""

    game: str
    day: date | None = None
    or_result: bool = False


@dataclass
class OpenPad(Message):
    pad: "Pad"


@dataclass
class Rematch(Message):
    seat: "Seat"


@dataclass
class TryAgain(Message):
    practice: "Practice"
