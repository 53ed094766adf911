"""What a game must provide for a match to run it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from cardgames.engine.cards import BaseCard, Deal
from cardgames.engine.events import Event
from cardgames.engine.house_rules import HouseRule, RuleValue


class Move:
    """A move: a hashable value whose `str` is its notation."""

    __slots__ = ()


class Position(Protocol):
    """What a state and a view both tell, whatever the game."""

    @property
    def deal(self) -> int:
        """The number of this deal, from 1."""

    @property
    def turn(self) -> int | None:
        """None between deals and once the match is over."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winner(self) -> int | None: ...


class State(Position, Protocol):
    """The whole truth, hidden cards included. Only the match and a replay may look."""

    @property
    def hands(self) -> tuple[tuple[BaseCard, ...], ...]: ...


class View(Position, Protocol):
    """What one seat may know. An onlooker's view has no seat and an empty hand."""

    @property
    def seat(self) -> int | None: ...

    @property
    def hand(self) -> tuple[BaseCard, ...]: ...

    def legal_moves(self) -> Sequence[Move]: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Game(Generic[S]):
    """A game's rules as pure functions. `play` and the parsers raise IllegalMove to refuse."""

    name: str
    player_counts: range
    usual_players: int
    house_rules: tuple[HouseRule, ...]
    pack: tuple[BaseCard, ...]
    parse_card: Callable[[str], BaseCard]
    parse_move: Callable[[str], Move]
    start: Callable[[int, Mapping[str, RuleValue]], S]
    deal_sizes: Callable[[S], Sequence[int]]
    deal: Callable[[S, Deal[Any]], tuple[S, tuple[Event, ...]]]
    legal_moves: Callable[[S], Sequence[Move]]
    play: Callable[[S, Move], tuple[S, tuple[Event, ...]]]
    view: Callable[[S, int | None], View]
    view_type: type[View]
