"""Who is ahead, as one guest may see it. Nothing is stored: it all follows from the results."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from cardgames.host.people.people import People, numbered
from cardgames.host.people.person import Person
from cardgames.host.results.results import Part, Result
from cardgames.language import Message, joined, msg, term
from cardgames.words.guide import Guide

RECENT = 5

_SECONDS_AN_EVENING = 12 * 3600


class Row(NamedTuple):
    """One player's row in the standings. `form` has the latest matches, oldest first, won or not.

    `against` says how often the reader finished ahead of this player, and how often behind.
    """

    name: str
    is_reader: bool
    played: int
    won: int
    form: tuple[bool, ...]
    against: tuple[int, int]


class FamilyRecord(NamedTuple):
    """The best or worst figure of some kind, and who holds it."""

    title: Message
    name: str
    figure: int


class Standings(NamedTuple):
    """The standings of one game.

    `ahead[a, b]` is how often the player in row a finished ahead of the one in row b.
    """

    rows: list[Row]
    ahead: Counter[tuple[int, int]]
    records: list[FamilyRecord]


def standings(results: Iterable[Result], guide: Guide, reader: Person, people: People) -> Standings:
    counted = [one for one in _counted(results, reader) if one.game == guide.game]
    parts: dict[str, list[Part]] = {}
    ahead: Counter[tuple[str, str]] = Counter()
    for result in counted:
        for part in result.parts:
            parts.setdefault(part.person, []).append(part)
        for one, other in permutations(result.parts, 2):
            ahead[one.person, other.person] += one.place > other.place
    order = sorted(
        parts, key=lambda person: (-sum(p.won for p in parts[person]), len(parts[person]))
    )
    names = _names({person: own[-1].name for person, own in parts.items()}, people)
    rows = [
        Row(
            names[person],
            person == reader.id,
            len(parts[person]),
            sum(part.won for part in parts[person]),
            tuple(part.won for part in parts[person][-RECENT:]),
            (ahead[reader.id, person], ahead[person, reader.id]),
        )
        for person in order
    ]
    row_of = {person: place for place, person in enumerate(order)}
    by_row = Counter({(row_of[a], row_of[b]): times for (a, b), times in ahead.items()})
    return Standings(rows, by_row, _records(guide, parts, names))


def evening(results: Iterable[Result], players: Sequence[Person], reader: Person) -> Message | None:
    """The wins of these people in the last hours, in the matches where they met."""
    ids, since = {person.id for person in players}, time.time() - _SECONDS_AN_EVENING
    recent = (one for one in results if one.finished_at > since)
    wins: Counter[str | None] = Counter()
    for result in _counted(recent, reader):
        if result.is_won and len(ids & result.people) >= min(2, len(ids) or 2):
            wins[next((part.person for part in result.parts if part.won), None)] += 1
    if not wins:
        return None
    tally: list[tuple[object, int]] = [(person.name, wins[person.id]) for person in players]
    tally.sort(key=lambda entry: -entry[1])
    if wins[None]:
        tally.append((term("winner of a match", "computer"), wins[None]))
    return msg("Wins this evening: {tally}", tally=joined(joined(entry, " ") for entry in tally))


def _counted(results: Iterable[Result], reader: Person) -> list[Result]:
    """Oldest first. A match with hints or undo is no contest, but giving it up is still a loss."""
    counted = []
    for one in results:
        if one.assisted:
            losses = (part for part in one.parts if part.total is None)
            one = one.without_parts(replace(part, sets_records=False) for part in losses)
        if one.is_visible_to(reader.id):
            counted.append(one)
    return sorted(counted, key=lambda one: one.finished_at)


def _names(stored: dict[str, str], people: People) -> dict[str, str]:
    """Someone who is gone may have had a name that is now another's, and then gets a number."""
    names = {person.id: person.name for person in people if person.id in stored}
    taken = {name.casefold() for name in names.values()}
    for gone in (one for one in stored if one not in names):
        names[gone] = numbered(people.name_of(gone, stored[gone]), taken)
        taken.add(names[gone].casefold())
    return names


def _records(
    guide: Guide, parts: dict[str, list[Part]], names: dict[str, str]
) -> list[FamilyRecord]:
    parts = {person: [part for part in own if part.sets_records] for person, own in parts.items()}
    every = [part for own in parts.values() for part in own]
    event, feat = guide.feat
    feats = {person: sum(part.feats.get(event, 0) for part in own) for person, own in parts.items()}
    contests = (
        (guide.best_deal, max, [(p.best_deal, p.person) for p in every if p.best_deal is not None]),
        (
            term("family record", "Lowest total"),
            min,
            [(p.total, p.person) for p in every if p.total is not None],
        ),
        (feat, max, [(times, person) for person, times in feats.items() if times]),
    )
    records = []
    for title, best, entries in contests:
        if entries:
            figure, person = best(entries, key=lambda entry: entry[0])
            records.append(FamilyRecord(title, names[person], figure))
    return records
