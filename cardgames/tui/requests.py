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
    """A request to close the top screen."""


class GoToMenu(Message):
    """A request to close every screen but the menu."""


class OpenSaved(Message):
    """A request for the saved matches."""


class OpenStatistics(Message):
    """A request for the statistics."""


class OpenSettings(Message):
    """A request for the settings."""


class OpenPads(Message):
    """A request for the score pads."""


class OpenFriends(Message):
    """A request to play with friends."""


class OpenDaily(Message):
    """A request for the choice of a daily deal."""


class OpenPuzzles(Message):
    """A request for the puzzles."""


class SettingsChanged(Message):
    """A message that the look or the language may have changed."""


@dataclass
class OpenHelp(Message):
    """A request for a page of the manual."""

    page: str


@dataclass
class OpenSetup(Message):
    """A request for a game's set-up."""

    game: str


@dataclass
class StartMatch(Message):
    """A request to play a new match."""

    match: "Match"


@dataclass
class OpenMatch(Message):
    """A request to resume a saved match, or to replay it if asked or if it is over."""

    path: Path
    replay: bool = False


@dataclass
class PlayDaily(Message):
    """A request to play a daily deal.

    With `or_result`, a try that has counted is shown in place of a new one.
    """

    game: str
    day: date | None = None
    or_result: bool = False


@dataclass
class OpenPad(Message):
    """A request to show a score pad."""

    pad: "Pad"


@dataclass
class Rematch(Message):
    """A request for another match with the same players and rules."""

    seat: "Seat"


@dataclass
class TryAgain(Message):
    """A request to play a finished deal again."""

    practice: "Practice"
