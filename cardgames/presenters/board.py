"""What a game's board shows and can do, whatever draws it."""

from collections.abc import Sequence
from typing import Generic

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.engine.game import Move
from cardgames.language import Sayable, all_of
from cardgames.presenters.pace import Rest
from cardgames.storage.settings import Settings
from cardgames.words.guide import Guide, Option, V
from cardgames.words.names import Names
from cardgames.words.sentences import narrate


class BoardPresenter(Generic[V]):
    """A view, and the cards that the player has picked in it. It proposes moves, and plays none.

    This one will do for a game in which a move is one key or one tap.
    """

    view: V

    def __init__(self, guide: Guide, settings: Settings) -> None:
        self.guide, self.settings = guide, settings

    def follow(self, view: V) -> None:
        """Takes up a new position, with nothing picked."""
        self.view = view

    def label(self, move: Move) -> Sayable:
        return self.guide.words.move(move)

    def label_in_turn(self, move: Move) -> Sayable:
        """For a move in the present position, which may call it by another name."""
        return self.label(move)

    def option(self, *moves: Move) -> Option:
        return Option(moves, all_of(map(self.label, moves)))

    def story(self, events: Sequence[Event], names: Names) -> Sayable:
        """One move's events, in a line."""
        told = narrate(self.guide, events, names)
        return told[-1] if told else ""

    def rest_on(self, events: Sequence[Event], names: Names) -> Rest:
        return Rest()

    def parts_with_a_card(self, move: Move) -> bool:
        """Whether to ask first, for a player who has `confirm` on."""
        return True

    def to_ask_about(self) -> Move | BaseCard | None:
        """What the player has picked. A card that `suggest` marked does not count."""
        return None

    def picks(self) -> list[str]:
        """The cards that the player has picked, in notation, for `pick_again`."""
        return []

    def pick_again(self, cards: Sequence[str]) -> None:
        """Any that are not in the hand are passed over."""

    def pick_nothing(self) -> None:
        self.pick_again([])

    def suggest(self, move: Move) -> None:
        """Marks a move's cards, as if the player had picked them."""
