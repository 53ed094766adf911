"""What the pad asks of each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.house_rules import RuleValue
from cardgames.language import Language, Message, Sayable, all_of, msg
from cardgames.words.reading import Between, Named
from cardgames.words.vocabulary import Vocabulary

MAX_POINTS = 9_999
MAX_CARDS = 60

Value = int | tuple[BaseCard, ...]
"""One part of a score: its points without a sign, or the cards that make them."""

PadEntry = int | tuple[Value, ...]
"""One player's deal: a total, or a value for each of the game's parts."""

Rules = Mapping[str, RuleValue]


class Part(NamedTuple):
    """A part of a player's score.

    Cards that each have a `worth`, or else points that come in a `step`. `read_words` gives the
    points that some words name, or None, and may raise Problem.
    """

    key: str
    label: Message
    sign: int = 1
    worth: Callable[[Any], int] | None = None
    step: int = 0
    read_words: Callable[[str, Language], int | None] = lambda *_: None

    @property
    def nothing(self) -> Value:
        return () if self.worth else 0

    def points(self, value: Value) -> int:
        if isinstance(value, int):
            return self.sign * value
        assert self.worth is not None
        return self.sign * sum(map(self.worth, value))


class Doubt(NamedTuple):
    """Something that cannot be. A slight one leaves no doubt of what the points are meant to be."""

    text: Message
    is_slight: bool = False


class Scored(NamedTuple):
    """One player's entry for a deal, and the points that it comes to."""

    name: Sayable
    entry: PadEntry
    points: int

    @property
    def cards(self) -> list[BaseCard]:
        return cards_in(self.entry)


class Evidence(NamedTuple):
    """What is entered of one deal. It `may_be_short` if the match could have ended within it."""

    scored: Sequence[Scored]
    rules: Rules
    is_complete: bool
    may_be_short: bool


class Counting(NamedTuple):
    """How one game is counted on a pad.

    `rules` are the keys of the house rules that matter to a pad. `rows` lays out the pack. `cards`
    gives each card that a name may mean, and `which_card` asks where that matters. `is_a_race` says
    whether the first to reach the target wins at that moment.
    """

    parts: tuple[Part, ...]
    rules: tuple[str, ...]
    rows: tuple[tuple[BaseCard, ...], ...]
    vocabulary: Callable[[Language], Vocabulary]
    cards: Callable[[Named], Sequence[BaseCard]]
    between: Between
    parse_card: Callable[[str], BaseCard]
    doubts: Callable[[Evidence], Iterator[Doubt]]
    is_a_race: Callable[[Rules], bool]
    how_to_type: Message
    examples: Message
    step_key: Message
    dealer_line: Callable[[int, Sayable], Message]
    which_card: Message = msg("Give each card its rank and its suit.")
    jokers: int = 0

    def points(self, entry: PadEntry) -> int:
        if isinstance(entry, int):
            return entry
        return sum(part.points(value) for part, value in zip(self.parts, entry, strict=True))


def cards_in(entry: PadEntry) -> list[BaseCard]:
    values = () if isinstance(entry, int) else entry
    return [card for value in values if not isinstance(value, int) for card in value]


def doubled(scored: Sequence[Scored], *, but: BaseCard | None = None) -> Iterator[Doubt]:
    """A doubt for each card that is entered more than once."""
    for card, count in Counter(card for one in scored for card in one.cards).items():
        if count > 1 and card != but:
            names = all_of(one.name for one in scored if card in one.cards)
            yield Doubt(
                msg("The {card} is entered more than once ({names}).", card=card, names=names)
            )
