"""The states of a table's presenter, its questions, and what it asks of a front end."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from cardgames.language import Message, msg
from cardgames.play.seat import Frame
from cardgames.words.guide import Option

WHICH_WAY = msg("Which way?")


class State(Enum):
    """What a player's table is doing."""

    WAITING = auto()
    """For someone else, or for a pause to end."""
    RESTING = auto()
    """On a move, so that it can be seen."""
    CURTAIN = auto()
    """At a shared keyboard, no hand shows until its owner has taken over."""
    IN_TURN = auto()
    ASKING = auto()
    """In turn, with a question to answer."""
    DEAL_OVER = auto()
    """At a deal's result, until the player goes on."""


class Question(NamedTuple):
    """Several options to choose between, or one to confirm, perhaps after a `warning`."""

    options: Sequence[Option]
    warning: Message | None = None

    @property
    def to_confirm(self) -> Option | None:
        return self.options[0] if len(self.options) == 1 else None


class TableFrontEnd(Protocol):
    """Whatever shows a table: a screen, a page, or lines of text."""

    @property
    def can_see_table(self) -> bool:
        """While the player cannot, nothing new is shown and no bot is asked to move."""

    def table_changed(self) -> None:
        """Has the presenter's `advance` called soon. Any guest's task may call it."""

    def show_move(self, frame: Frame) -> None: ...

    def show_state(self, state: State) -> None:
        """Called on entering a state, and again for each new position in turn."""

    def ring(self) -> None: ...
