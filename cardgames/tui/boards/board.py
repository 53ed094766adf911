"""What the table screen asks of a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Generic, NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Message, Sayable, msg
from cardgames.storage.settings import Settings
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import Look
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


class Banner(NamedTuple):
    title: Sayable
    cards: Callable[[Size, Look], Sequence[Canvas]]


class Moment(NamedTuple):
    """A rest on something worth seeing, in stages. Each lasts so many beats."""

    beats: tuple[float, ...]
    banner: Banner | None = None

    @property
    def is_a_show(self) -> bool:
        """A show may be skipped. A moment of one stage only sets the pace of a bot's moves."""
        return len(self.beats) > 1


BANNER_BEATS = (0.6, 0.6, 0.6, 0.6)


def with_key(move: Sayable, key: Sayable) -> Message:
    return msg("{move} (press {key})", move=move, key=key)


class Board(ABC, Generic[V]):
    """Holds a view and the player's cursor. It proposes moves, and never plays them."""

    view: V
    jump_word: ClassVar[Message]
    """What a replay jumps by."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @abstractmethod
    def follow(self, view: V) -> None:
        """Takes up a new position."""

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
    def label(self, move: Move) -> Sayable:
        """As short as the table can say it."""

    def in_mind(self) -> Move | BaseCard | None:
        """What the player has raised or picked. A card that `suggest` marked does not count."""
        return None

    @abstractmethod
    def suggest(self, move: Move) -> Sayable:
        """Marks a move's cards, and returns the move's label, with its key."""

    def moment(self, events: Sequence[Event], names: Names) -> Moment | None:
        return None

    @abstractmethod
    def tell(self, events: Sequence[Event], names: Names) -> Sayable:
        """Events in words that are short enough for one line."""

    def needs_confirming(self, choice: Option) -> bool:
        """Whether this parts with a card, for players who want to be asked first."""
        return True
