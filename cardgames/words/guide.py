"""What a front end needs to know of a game, beyond its rules."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from cardgames.engine.events import Event
from cardgames.engine.game import Move, View
from cardgames.engine.house_rules import RuleValue
from cardgames.language import Message, Sayable, joined, msg
from cardgames.words.names import Names

V = TypeVar("V", bound=View)


class Option(NamedTuple):
    """Moves that go together, and a label for them that can stand after a colon."""

    moves: tuple[Move, ...]
    label: Sayable


class Prompt(NamedTuple):
    """What the player to move should know, and a `shorter` way to say it where there is one.

    One that `stands_alone` would read badly after "Your turn." or a name.
    """

    text: Sayable
    stands_alone: bool = False
    shorter: Sayable | None = None

    def wordings(self, name: Sayable | None = None) -> list[Sayable]:
        """From the fullest down. `name` is the player's, where several share the keyboard."""
        found: list[Sayable] = []
        for text in filter(None, (self.text, self.shorter)):
            if not self.stands_alone:
                found.append(
                    joined([name, text], ": ") if name else joined([msg("Your turn."), text], " ")
                )
            found.append(text)
        return found


class Tip(NamedTuple, Generic[V]):
    """One rule in one line, and a test of whether it matters to the player about to move."""

    key: str
    matters: Callable[[V], object]
    text: Message


class ValueWords(NamedTuple):
    """One value of a setting: a short name, and a sentence on what it means."""

    name: Message
    meaning: Message


class RuleWords(NamedTuple):
    """A house rule. One that takes a number has no `choices`, and a `meaning` of its own."""

    label: Message
    choices: Mapping[str, ValueWords] = {}
    meaning: Message | None = None


class DealWords(NamedTuple):
    """Whatever names a deal. Each game has its own noun, and the words around it must agree."""

    you_dealt: Callable[[int], Message]
    dealt_by: Callable[[int, Sayable], Message]
    one_of: Callable[[int, int], Message]
    is_over: Callable[[int], Message]
    points_in: Callable[[int, int], Message]
    next: Message
    none_finished: Message
    review_last: Message
    about: Callable[[int], Message]
    take_seat_from: Callable[[int, str, int], Message]
    you_play_from: Callable[[int], Message]
    plays_from: Callable[[int, str], Message]


class Words(NamedTuple, Generic[V]):
    """One game's sentences, tips and names.

    `event` gives a sentence; `move` a label, as in a hint; `moment` says when a view is. `warning`
    says what a legal move would cost, if the player should think twice. `parts` has the words for
    each heading in a deal's result. `usual_length`, once it has been measured, is how many deals a
    match takes with so many players, that target and those rules.
    """

    event: Callable[[Event, Names], Sayable | None]
    move: Callable[[Move], Message]
    moment: Callable[[V], Message]
    warning: Callable[[V, Move], Message | None]
    tips: tuple[Tip[V], ...]
    deals: DealWords
    parts: Mapping[str, Message]
    rules: Mapping[str, RuleWords]
    usual_length: Callable[[int, int, Mapping[str, RuleValue]], int] | None = None
    comes_first: Callable[[V, Move], bool] = lambda view, move: False
    """Whether a move is a plain gain that leaves the turn's real choice open, like a marriage."""


class Guide(NamedTuple):
    """What shared code needs to know of one game.

    `feat` is the event that the statistics count, by its name, and the heading for it. A deal is
    well played if all its decisions together cost less than `praised_below` points.
    """

    game: str
    about: Message
    deal_word: Message
    deal_number: Callable[[int], Message]
    best_deal: Message
    bot_names: tuple[str, ...]
    feat: tuple[str, Message]
    load_words: Callable[[], Words[View]]
    praised_below: float = 1.0

    @property
    def words(self) -> Words[View]:
        return self.load_words()

    @property
    def deals(self) -> DealWords:
        return self.words.deals

    def length(self, players: int, rules: Mapping[str, RuleValue]) -> Sayable:
        """Such as "about 9 deals", or nothing."""
        usual = self.words.usual_length
        return self.deals.about(usual(players, int(rules["target"]), rules)) if usual else ""

    @property
    def rule_words(self) -> Mapping[str, RuleWords]:
        return self.words.rules
