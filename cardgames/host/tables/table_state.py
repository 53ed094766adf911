"""All that a shared table knows besides its cards, as one value that is saved with the table."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from time import time
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from cardgames.engine.match import Match
from cardgames.host.people.codes import SECRET, new_secret
from cardgames.host.people.person import Person, PersonId
from cardgames.host.tables.clocks import ClockState
from cardgames.play.setup import Setup
from cardgames.play.table import STAND_IN

KEY = "table"
"""Where a match's record holds it."""

_Secret = Annotated[str, msgspec.Meta(pattern=f"^{SECRET}$")]
_Id = TypeVar("_Id", bound=str | None)


class Link(msgspec.Struct):
    """A table's link, which its rematches share. `series` names them, and outlasts the `secret`."""

    series: _Secret = msgspec.field(default_factory=new_secret, name="circle")
    secret: _Secret = msgspec.field(default_factory=new_secret)

    def renew(self) -> None:
        self.secret = new_secret()


class Ending(StrEnum):
    """How someone left a seat before the end of the match."""

    LOST = "lost"
    EXCUSED = "excused"
    """They gave up, and it is no loss."""
    REMOVED = "removed"


class Sitting(NamedTuple):
    """One person's time in a seat. If they left it, it has a `last` move and an `ending`."""

    person: PersonId
    name: str
    seat: int
    first: int = 1
    last: int | None = None
    ending: Ending | None = None


@dataclass(kw_only=True)
class TableOptions:
    """What the opener of a table chooses, besides the match. A rematch has the same."""

    private: bool = True
    latecomers: bool = True
    onlookers_talk: bool = True
    clock: ClockState = field(default_factory=ClockState)

    def new_table(self, code: str, setup: Setup, opener: Person) -> "TableState":
        chosen = {option.name: getattr(self, option.name) for option in fields(TableOptions)}
        chosen["clock"] = ClockState(self.clock.seconds)
        return TableState(code, setup, opener.id, **chosen)


@dataclass
class TableState(TableOptions):
    """What a table knows. Every field is saved and read back by its type, with no code of its own.

    People are given by their ids. A new field needs a default, for the tables saved without it.
    """

    code: str
    setup: Setup
    opener: str | None = None
    link: Link = field(default_factory=Link)
    seats: list[PersonId | None] = field(default_factory=list)
    """Until the deal, only the people. After it, None for each bot."""
    sittings: list[Sitting] = field(default_factory=list)
    invited: set[str] = field(default_factory=set)
    """Those whose seat at a rematch is held until they come."""
    claims: dict[int, PersonId] = field(default_factory=dict)
    """The seats that latecomers get at the next deal."""
    deal: int = 1
    paused_by: str | None = None
    muted: set[tuple[str, str]] = field(default_factory=set)
    """Each reader, and a speaker whom they do not hear."""
    removed: set[str] = field(default_factory=set)
    onlookers: set[str] = field(default_factory=set)
    """Those who have watched, and so may come back without the code."""
    removers: set[str] = field(default_factory=set)
    """Those who have removed a player from a seat."""
    removers_of_leaders: set[str] = field(default_factory=set)
    """Those who have removed a player who was ahead of them."""
    seen: dict[str, int] = field(default_factory=dict)
    """How many of the match's steps each player had been shown when they last left."""
    opened_at: float = field(default_factory=time)
    copies_owed: set[str] = field(default_factory=set)
    """Those who have left, and whose copy of the match is not written yet."""

    @property
    def people(self) -> set[str]:
        """Those who have a seat, have had one or are promised one."""
        sat = (one.person for one in self.sittings)
        return {*filter(None, self.seats), *sat, *self.claims.values()}

    def replace_person(self, old: str, new: str) -> None:
        """After a merge. It works in place, since a rematch shares some of these values."""

        def swapped(one: _Id) -> _Id | str:
            return new if one == old else one

        if new in self.seats and old in self.seats:
            self.seats[self.seats.index(old)] = None
        if not self.sittings:
            self.seats[:] = filter(None, self.seats)
        self.seats[:] = map(swapped, self.seats)
        self.opener, self.paused_by = swapped(self.opener), swapped(self.paused_by)
        self.sittings = [one._replace(person=swapped(one.person)) for one in self.sittings]
        self.claims = {seat: swapped(one) for seat, one in self.claims.items()}
        if old in self.seen:
            self.seen.setdefault(new, self.seen.pop(old))
        for ids in (getattr(self, one.name) for one in fields(self) if one.type == set[str]):
            if old in ids:
                ids.remove(old)
                ids.add(new)
        pairs = {(swapped(reader), swapped(speaker)) for reader, speaker in self.muted}
        self.muted.clear()
        self.muted |= pairs - {(new, new)}

    def written(self) -> dict[str, Any]:
        written: dict[str, Any] = msgspec.to_builtins(self, str_keys=True, order="deterministic")
        return written


def read_state(written: object) -> TableState:
    """Raises ValueError."""
    try:
        state = msgspec.convert(written, TableState, str_keys=True)
    except msgspec.ValidationError as error:
        raise ValueError(f"the table's notes are damaged: {error}") from None
    seats = [*state.claims, *(one.seat for one in state.sittings)]
    if not set(seats) <= set(range(len(state.seats))):
        raise ValueError("the table's notes do not say who sits there")
    return state


def state_of(match: Match, usual_clock: int) -> TableState:
    """Raises ValueError."""
    written = match.notes.get(KEY)
    if isinstance(written, dict) and "guests" in written:
        state = read_state(_from_first_format(written, match, usual_clock))
        _settle_first_format(state, match)
    else:
        state = read_state(written)
    if len(state.seats) != len(match.players):
        raise ValueError("the table's notes do not say who sits there")
    return state


def _settle_first_format(state: TableState, match: Match) -> None:
    """Its sittings have no endings. Someone could leave and sit again, and their last counts."""
    latest = {one.person: one for one in sorted(state.sittings, key=lambda one: one.first)}
    state.sittings = list(latest.values())
    for place, one in enumerate(state.sittings):
        if one.last is not None:
            is_scored = any(step.state.turn is None for step in match.steps[: one.last])
            state.sittings[place] = one._replace(
                ending=Ending.LOST if is_scored else Ending.EXCUSED
            )
            if is_scored:
                state.copies_owed.add(one.person)


def _from_first_format(old: dict[str, Any], match: Match, usual_clock: int) -> dict[str, Any]:
    """It has an id for each person under `guests`. Only that, `code` and `private` are sure."""
    players = match.players
    people = [seat for seat, player in enumerate(players) if player.bot is None]
    if not isinstance(old["guests"], list):
        raise ValueError("the table's notes do not say who sits there")
    ids = {seat: one for seat, one in zip(people, old["guests"], strict=True) if one}
    level = next((player.bot for player in players if player.bot), STAND_IN)
    setup = Setup(match.game.name, len(players), level=level, rules=dict(match.rules))
    link = old.get("link")
    return {
        "sittings": [(one, players[seat].name, seat) for seat, one in ids.items()],
        "latecomers": False,
        **old,
        "setup": msgspec.to_builtins(setup),
        "link": dict(zip(("circle", "secret"), link, strict=True)) if type(link) is list else {},
        "clock": {"seconds": old.get("clock", usual_clock)},
        "seats": [ids.get(seat) for seat in range(len(players))],
        "deal": match.steps[-1].state.deal,
    }
