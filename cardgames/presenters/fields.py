"""A form is a list of fields. Each front end has one way to show any field."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from cardgames.language import Problem, Sayable, message_of
from cardgames.words.sentences import as_sentence

T = TypeVar("T")

YES, NO = "yes", "no"


class Field(NamedTuple):
    """One thing to choose: among its `choices`, or with none by typing up to `limit` characters.

    Its `key` and the keys of its choices can be typed in every language, and so can its labels.
    `change` raises Problem, with a whole sentence. One that `is_advanced` may be folded away.
    """

    key: str
    label: Sayable
    value: str
    change: Callable[[str], object]
    choices: Mapping[str, Sayable] = {}
    note: Sayable = ""
    limit: int = 0
    if_empty: Sayable = ""
    short_label: Sayable = ""
    is_advanced: bool = False
    is_hidden: bool = False

    @property
    def shown(self) -> Sayable:
        return self.choices.get(self.value, self.value) or self.if_empty

    def step(self, by: int) -> None:
        self.change(stepped(list(self.choices), self.value, by))


def switch(
    owner: object, key: str, label: Sayable, choices: Mapping[str, Sayable], note: Sayable
) -> Field:
    """For the attribute of that name, which is true or false."""
    value = YES if getattr(owner, key) else NO
    return Field(key, label, value, lambda new: setattr(owner, key, new == YES), choices, note)


def numbers(values: Iterable[int]) -> dict[str, Sayable]:
    return {str(value): str(value) for value in values}


def stepped(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)]


@contextmanager
def in_sentences() -> Iterator[None]:
    """For the checks that the command line shares, whose refusals are not yet sentences."""
    try:
        yield
    except ValueError as refusal:
        raise Problem(as_sentence(message_of(refusal))) from None
