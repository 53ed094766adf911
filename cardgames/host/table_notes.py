"""The key `table` of a shared match's record: what the table needs to outlive the server."""

import secrets
import string
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from cardgames.engine.match import Match
from cardgames.host.guests import Guest

_SECRET_LENGTH = 22  # Over 128 bits. It has no punctuation, which messengers cut off a link's end.


def _new_secret() -> str:
    return "".join(
        secrets.choice(string.ascii_letters + string.digits) for _ in range(_SECRET_LENGTH)
    )


@dataclass
class Link:
    """A table shares one with its rematches. `circle` names them all, and outlasts the `secret`."""

    circle: str = field(default_factory=_new_secret)
    secret: str = field(default_factory=_new_secret)

    def renew(self) -> None:
        self.secret = _new_secret()


class Sitting(NamedTuple):
    """One person's time in a seat, from one move to another, or to the end."""

    guest: str
    name: str
    seat: int
    first: int = 1
    last: int | None = None


@dataclass
class TableNotes:
    """`seats` has a guest or None for each seat. `sittings` has those who left too."""

    code: str
    private: bool
    seats: list[Guest | None] = field(default_factory=list)
    clock: int = 0
    latecomers: bool = False
    onlookers_talk: bool = True
    opener: str | None = None
    removed: set[str] = field(default_factory=set)
    sittings: list[Sitting] = field(default_factory=list)
    link: Link = field(default_factory=Link)

    @classmethod
    def read(cls, match: Match, usual_clock: int) -> Self:
        """Raises ValueError. Only `code`, `private` and `guests` have always been written."""
        people = [seat for seat, player in enumerate(match.players) if player.bot is None]
        match noted := match.notes.get("table"):
            case {"code": str(code), "private": bool(private), "guests": list(ids)} if len(
                ids
            ) == len(people) and all(one is None or str(one).isalnum() for one in ids):
                notes = cls(code, private, [None] * len(match.players), usual_clock)
            case _:
                raise ValueError('key "table" does not say who sits there')
        for seat, guest_id in zip(people, ids, strict=True):
            if guest_id:
                notes.seats[seat] = guest = Guest(str(guest_id), match.players[seat].name)
                notes.sittings.append(Sitting(guest.id, guest.name, seat))
        assert isinstance(noted, dict)
        for key, kind in (("clock", int), ("latecomers", bool), ("onlookers_talk", bool)):
            if type(noted.get(key)) is kind:
                setattr(notes, key, noted[key])
        match noted:
            case {
                "opener": str() | None as opener,
                "removed": list(removed),
                "sittings": list(all_),
            }:
                notes.opener, notes.removed = opener, set(map(str, removed))
                notes.sittings = [_sitting(one, len(match.players)) for one in all_]
        match noted.get("link"):
            case [str(circle), str(secret)] if _is_secret(circle) and _is_secret(secret):
                notes.link = Link(circle, secret)
        return notes

    def written(self, match: Match) -> dict[str, Any]:
        seats = zip(self.seats, match.players, strict=True)
        return {
            "code": self.code,
            "private": self.private,
            "guests": [guest and guest.id for guest, player in seats if player.bot is None],
            "clock": self.clock,
            "latecomers": self.latecomers,
            "onlookers_talk": self.onlookers_talk,
            "opener": self.opener,
            "removed": sorted(self.removed),
            "sittings": [list(sitting) for sitting in self.sittings],
            "link": [self.link.circle, self.link.secret],
        }


def _is_secret(text: str) -> bool:
    return len(text) == _SECRET_LENGTH and text.isascii() and text.isalnum()


def _sitting(noted: object, players: int) -> Sitting:
    match noted:
        case [str(guest), str(name), int(seat), int(first), int() | None as last]:
            if 0 <= seat < players:
                return Sitting(guest, name, seat, first, last)
    raise ValueError('key "table" does not say who sat there when')
