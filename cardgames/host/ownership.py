"""Hands a stopped host to another owner."""

from pathlib import Path

from cardgames.host.errors import CannotHost
from cardgames.host.people.migration import open_people
from cardgames.host.people.person import OwnersDeed
from cardgames.host.serving import claimed
from cardgames.storage.retry_queue import RetryQueue


def hand_over(folder: Path, name: str) -> str:
    """Returns a line with their new rejoin code. Raises CannotHost.

    A name that nobody has makes a person only while there is no owner, since it may be a slip.
    """
    with claimed(folder, "stop it first"):
        return _hand_over(folder, name)


def _hand_over(folder: Path, name: str) -> str:
    people = open_people(folder, retry_queue := RetryQueue())
    if (person := people.named(name)) is None and people.owner:
        raise CannotHost(f"nobody on this host is called {name}; the owner is {people.owner.name}")
    person = person or people.add(name)
    person.note(OwnersDeed.NEW_CODE)
    person.needs_invitation = False
    people.owner = person
    people.renew_code(person)
    if why := retry_queue.cause(people):
        raise CannotHost(f"cannot save {people.path}: {why}")
    return f"The owner is now {person.name}, whose rejoin code is {people.code_of(person)}"
