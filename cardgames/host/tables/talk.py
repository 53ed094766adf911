"""What is said at a table. It is kept in memory alone, and never logged."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from cardgames.engine.players import is_printable
from cardgames.host.errors import Refused
from cardgames.host.limits import RateLimit
from cardgames.host.people.person import Person
from cardgames.language import Message, Sayable, joined, msg, plural, term

MOST_CHARACTERS = 140
NUDGE = "nudge"
PHRASES = {
    "hello": term("stock phrase", "Hello!"),
    "well-played": term("stock phrase", "Well played!"),
    "oh-no": term("stock phrase", "Oh no!"),
    "moment": term("stock phrase", "One moment, please."),
    "thanks": term("stock phrase", "Thanks for the game!"),
    NUDGE: term("stock phrase", "Your move!"),
}

_LINES_KEPT = 200
_BURST, _SECONDS_A_LINE = 5, 2
_SECONDS_A_NUDGE = 15


class TalkLine(NamedTuple):
    """A line of a table's talk.

    As one reader gets it. The table's own news has no speaker. It `rings` their bell.
    """

    number: int
    speaker: str | None
    words: Sayable
    rings: bool = False

    @property
    def term(self) -> Sayable:
        return self.words if self.speaker is None else joined([self.speaker, self.words], ": ")


class _Said(NamedTuple):
    line: TalkLine
    by: Person | None = None
    to: Person | None = None
    to_them: TalkLine | None = None

    def as_read_by(self, reader: Person) -> TalkLine:
        line = self.to_them if self.to_them and self.to is reader else self.line
        return line._replace(speaker=self.by.name) if self.by else line


class Talk:
    """The talk at a table and its rematches.

    A guest reads what was said since they first came, less those whom they have muted.
    """

    def __init__(self, muted: set[tuple[str, str]]) -> None:
        self.listeners: dict[object, Callable[[], object]] = {}
        self._said: deque[_Said] = deque(maxlen=_LINES_KEPT)
        self._count = 0
        self._came_at: dict[str, int] = {}
        self._muted = muted
        self._allowances: dict[str, RateLimit] = {}
        self._nudges = RateLimit(1 / _SECONDS_A_NUDGE, burst=1)

    def welcome(self, person: Person) -> None:
        self._came_at.setdefault(person.id, self._count)

    def number_of(self, person: Person) -> int:
        """It tells guests apart on a screen, which must not be sent their ids."""
        self.welcome(person)
        return list(self._came_at).index(person.id)

    def lines_for(self, reader: Person, after: int = 0) -> list[TalkLine]:
        first = max(after, self._came_at.get(reader.id, self._count))
        return [
            said.as_read_by(reader)
            for said in self._said
            if said.line.number > first and not (said.by and self.has_muted(reader, said.by))
        ]

    def say(self, speaker: Person, typed: str) -> None:
        if len(typed := typed.strip()) > MOST_CHARACTERS:
            raise Refused(
                plural(
                    "A message can have {count} character at most.",
                    "A message can have {count} characters at most.",
                    MOST_CHARACTERS,
                )
            )
        if words := "".join(filter(is_printable, " ".join(typed.split()))):
            self.check_rate(speaker)
            self._add(_Said(self._line(words), speaker))

    def say_phrase(self, speaker: Person, key: str) -> None:
        self.check_rate(speaker)
        self._add(_Said(self._line(PHRASES[key]), speaker))

    def nudge(self, speaker: Person, awaited: Person) -> None:
        self.check_rate(speaker)
        if not self._nudges.take(1, monotonic()):
            raise Refused(msg("That player has just been nudged. Wait a moment."))
        line = self._line(msg("Your move, {name}!", name=awaited))
        self._add(_Said(line, speaker, awaited, line._replace(rings=True)))

    def report(self, about: Person, to_others: Message, to_them: Message) -> None:
        line = self._line(to_others)
        self._add(_Said(line, None, about, line._replace(words=to_them)))

    def replace_person(self, old: Person, new: Person) -> None:
        """After a merge."""
        if old.id in self._came_at:
            self._came_at.setdefault(new.id, self._came_at[old.id])
        for place, said in enumerate(list(self._said)):
            by, to = (new if one is old else one for one in (said.by, said.to))
            self._said[place] = said._replace(by=by, to=to)

    def has_muted(self, reader: Person, other: Person) -> bool:
        return (reader.id, other.id) in self._muted

    def mute(self, reader: Person, other: Person, muted: bool) -> None:
        (self._muted.add if muted else self._muted.discard)((reader.id, other.id))
        self._tell()

    def check_rate(self, speaker: Person) -> None:
        """Before a message, or a deed that makes news and could be done over and over."""
        fresh = RateLimit(1 / _SECONDS_A_LINE, burst=_BURST)
        if not self._allowances.setdefault(speaker.id, fresh).take(1, monotonic()):
            raise Refused(msg("Too many messages at once. Wait a few seconds."))

    def _line(self, words: Sayable) -> TalkLine:
        return TalkLine(self._count + 1, None, words)

    def _add(self, said: _Said) -> None:
        self._count += 1
        self._said.append(said)
        self._tell()

    def _tell(self) -> None:
        for tell in self.listeners.values():
            tell()
