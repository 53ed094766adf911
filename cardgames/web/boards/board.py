"""What the table asks of a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from cardgames.engine.events import Event
from cardgames.language import Sayable
from cardgames.presenters.board import BoardPresenter
from cardgames.web.boards.pack import Pack
from cardgames.web.nodes import Child, Node, classes, h
from cardgames.words.guide import Option, Prompt, V
from cardgames.words.names import Names

_ACROSS = 7
"""How many whole cards a phone has in a row."""


class MoveButton(Protocol):
    """A maker of buttons that may play a move.

    `propose` gives nothing, one thing to play or several to ask about. It may refuse.
    """

    def __call__(
        self, style: str, name: str, propose: Callable[[], Sequence[Option]], *children: Child
    ) -> Node: ...


class Scene(NamedTuple):
    """What is drawn besides the view. `events` are those that the table is resting on."""

    names: Names
    captions: Sequence[Sayable]
    away: Collection[int]
    events: Sequence[Event]
    recent: Sequence[Event]
    lately: Callable[[], Sequence[Sayable]]
    in_turn: bool
    button: MoveButton


class Layout(NamedTuple):
    """The three parts of a board: the felt, the buttons and the hand."""

    felt: Node
    actions: list[Node]
    hand: Node | None


class Board(ABC, Generic[V]):
    """A game's table on a page: it draws the game's board presenter, with a button for each tap."""

    pack: ClassVar[Pack[Any]]

    def __init__(self, presenter: BoardPresenter[V]) -> None:
        self.presenter = presenter

    @property
    def view(self) -> V:
        return self.presenter.view

    @abstractmethod
    def draw(self, scene: Scene) -> Layout: ...

    @abstractmethod
    def prompt(self) -> Prompt: ...


def with_key(node: Node, key: str | None, *, is_on: bool = True) -> Node:
    """A button that is not on can still be pressed, to be told why."""
    node.attributes |= {"data-key": key} if key else {}
    node.attributes |= {} if is_on else {"aria-disabled": True}
    return node


def hand_of(cards: Sequence[Node]) -> Node:
    """Two rows are made even, and past two the cards shrink."""
    held = len(cards)
    style = ".hand" + classes(many=held > 2 * _ACROSS, heap=held > 26)
    across = (held + 1) // 2 if held > _ACROSS else None
    return h(style, *cards, data_across=across, data_spot="hand")


def at_spot(node: Node, spot: str) -> Node:
    """Names the node as somewhere that a `flight` can start or end."""
    node.attributes["data-spot"] = spot
    return node


def flight(picture: Node, start: str, end: str, name: str = "") -> Node:
    """A card that the browser moves between two spots, once, when this node first appears.

    `name` tells it from an earlier flight between the same spots.
    """
    key = f"{start}>{end} {name}"
    return h("span", picture, hidden="", data_flight=key, data_start=start, data_end=end)


def name_tag(scene: Scene, seat: int) -> Node:
    return h(f"bdi.name.seat{seat}", scene.names[seat])
