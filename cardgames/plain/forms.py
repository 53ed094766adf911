"""A presenter's fields in lines of text: each is changed by typing its name and a value."""

from collections.abc import Iterable

from cardgames.engine.errors import quoted
from cardgames.language import Message, Problem, any_of, joined, msg, term
from cardgames.plain.commands import after
from cardgames.plain.console import Console
from cardgames.presenters.fields import NO, YES, Field
from cardgames.words.sentences import listed_under, noted

_YES_OR_NO = {YES: term("value of a choice", "yes"), NO: term("value of a choice", "no")}


def offer(field: Field) -> Message:
    others = [name for value, name in field.choices.items() if value != field.value]
    notes = [msg("or {others}", others=joined(others))] if others else []
    return listed_under(field.label, noted(field.shown, notes))


def changed_field(console: Console, line: str, fields: Iterable[Field]) -> Field | None:
    """The field that the line names, if any. Raises Problem for a wrong value."""
    line = line.replace("=", " ").replace(":", " ")
    for field in fields:
        names = joined(filter(None, [field.key, field.label, field.short_label]))
        if (typed := after(console, line, names)) is None:
            continue
        if typed:
            field = field._replace(value=_value(console, field, typed))
            field.change(field.value)
        console.say(listed_under(field.label, field.shown) if typed else offer(field))
        return field
    return None


def _value(console: Console, field: Field, typed: str) -> str:
    for value, name in field.choices.items():
        if console.means(typed, joined([value, name, _YES_OR_NO.get(value, value)])):
            return value
    if not field.choices:
        return typed
    raise Problem(
        msg(
            "{label} can be {choices}, not {typed}.",
            label=field.label,
            choices=any_of(field.choices.values()),
            typed=quoted(typed, 16),
        )
    )
