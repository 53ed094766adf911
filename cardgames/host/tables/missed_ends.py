"""Matches that ended while one of their players was away."""

from cardgames.host.people.people import People
from cardgames.host.people.person import Person
from cardgames.host.tables.hosted_table import HostedTable

_MOST_KEPT = 20


def note_who_missed_the_end(hosted: HostedTable, people: People) -> None:
    """For a finished table. The note goes when the person comes to it, or has seen the end."""
    assert hosted.record is not None
    name = hosted.record.path.name
    for person in hosted.seated:
        has_missed = not hosted.is_here(person) and not hosted.has_seen_all(person)
        if not has_missed:
            forget_missed_end(person, name, people)
        elif name not in person.missed_ends:
            person.missed_ends = [*person.missed_ends, name][-_MOST_KEPT:]
            people.save()


def forget_missed_end(person: Person, name: str, people: People) -> None:
    if name in person.missed_ends:
        person.missed_ends.remove(name)
        people.save()
