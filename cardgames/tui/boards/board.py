"""What the table screen asks of a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar, Generic, NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, msg
from cardgames.presenters.board import BoardPresenter
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.words.guide import Option, Prompt, V
from cardgames.words.names import Names

MESSAGE_ROWS = 2

Hands = Sequence[Sequence[BaseCard]]


class Scene(NamedTuple):
    """What is painted besides the view. `events` are those that the table is resting on.

    The caption of a seat that is `away` shows even where there is other news of it. `lines` is
    how many lines of words there are to find room for.
    """

    names: Names
    captions: Sequence[Sayable]
    events: Sequence[Event] = ()
    recent: Sequence[Event] = ()
    stage: int = 0
    in_turn: bool = False
    open_hands: Hands | None = None
    away: Collection[int] = ()
    lines: int = MESSAGE_ROWS

    @property
    def message_rows(self) -> int:
        return max(self.lines, MESSAGE_ROWS)


class Board(ABC, Generic[V]):
    """A game's table in the terminal: it paints the game's board presenter, and gives it keys."""

    jump_word: ClassVar[Message]
    """What a replay jumps by."""

    def __init__(self, presenter: BoardPresenter[V]) -> None:
        self.presenter = presenter

    @property
    def view(self) -> V:
        return self.presenter.view

    @abstractmethod
    def paint(self, canvas: Canvas, body: Area, scene: Scene) -> int:
        """Returns the first of the scene's message rows, which never lie over the hand."""

    @abstractmethod
    def keys(self, *, in_turn: bool) -> list[Key]: ...

    @abstractmethod
    def prompt(self) -> Prompt:
        """What the player to move should know."""

    def browse(self, key: str) -> bool:
        """Acts on a key that only looks through the hand, as is allowed out of turn too."""
        return False

    @abstractmethod
    def press(self, key: str) -> list[Option]:
        """What a key would play: nothing, one thing, or several to ask about.

        Raises IllegalMove to explain a key that does nothing.
        """

    @abstractmethod
    def key_for(self, move: Move) -> Sayable:
        """The key that makes a move whose cards the presenter has marked."""

    def with_key(self, move: Move) -> Message:
        return msg(
            "{move} (press {key})", move=self.presenter.label_in_turn(move), key=self.key_for(move)
        )
