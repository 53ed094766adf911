"""What is said at a table. It is kept in memory alone, and never logged."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from cardgames.engine.players import is_printable
from cardgames.host.limits import RateLimit, Refused
from cardgames.host.people.guests import Guest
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
    by: str | None = None
    to: str | None = None
    to_them: TalkLine | None = None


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

    def welcome(self, guest: Guest) -> None:
        self._came_at.setdefault(guest.id, self._count)

    def number_of(self, guest: Guest) -> int:
        """It tells guests apart on a screen, which must not be sent their ids."""
        self.welcome(guest)
        return list(self._came_at).index(guest.id)

    def lines_for(self, reader: Guest, after: int = 0) -> list[TalkLine]:
        first = max(after, self._came_at.get(reader.id, self._count))
        return [
            said.to_them if said.to_them and said.to == reader.id else said.line
            for said in self._said
            if said.line.number > first and (reader.id, said.by) not in self._muted
        ]

    def say(self, speaker: Guest, typed: str) -> None:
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
            self._add(_Said(self._line(speaker.name, words), speaker.id))

    def say_phrase(self, speaker: Guest, key: str) -> None:
        self.check_rate(speaker)
        self._add(_Said(self._line(speaker.name, PHRASES[key]), speaker.id))

    def nudge(self, speaker: Guest, awaited: Guest) -> None:
        self.check_rate(speaker)
        if not self._nudges.take(1, monotonic()):
            raise Refused(msg("They have just been nudged. Give them a moment."))
        line = self._line(speaker.name, msg("Your move, {name}!", name=awaited.name))
        self._add(_Said(line, speaker.id, awaited.id, line._replace(rings=True)))

    def report(self, about: Guest, to_others: Message, to_them: Message) -> None:
        line = self._line(None, to_others)
        self._add(_Said(line, None, about.id, line._replace(words=to_them)))

    def has_muted(self, reader: Guest, other: Guest) -> bool:
        return (reader.id, other.id) in self._muted

    def mute(self, reader: Guest, other: Guest, muted: bool) -> None:
        (self._muted.add if muted else self._muted.discard)((reader.id, other.id))
        self._tell()

    def check_rate(self, speaker: Guest) -> None:
        """Before a message, or a deed that makes news and could be done over and over."""
        fresh = RateLimit(1 / _SECONDS_A_LINE, burst=_BURST)
        if not self._allowances.setdefault(speaker.id, fresh).take(1, monotonic()):
            raise Refused(msg("Too many messages at once. Wait a few seconds."))

    def _line(self, speaker: str | None, words: Sayable) -> TalkLine:
        return TalkLine(self._count + 1, speaker, words)

    def _add(self, said: _Said) -> None:
        self._count += 1
        self._said.append(said)
        self._tell()

    def _tell(self) -> None:
        for tell in self.listeners.values():
            tell()
