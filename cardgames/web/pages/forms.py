"""A presenter's fields on a page."""

from collections.abc import Iterator, Sequence

from cardgames.language import term
from cardgames.presenters.fields import Field
from cardgames.web.nodes import Fields, Node, field, h
from cardgames.web.pages.page import folded, switch

HOUSE_RULES = term("heading", "House rules")


def controls(fields: Sequence[Field]) -> Iterator[Node]:
    """A switch changes its field at once. What is typed comes with the form, for `take_typed`."""
    shown = [one for one in fields if not one.is_hidden]
    yield from (_control(one) for one in shown if not one.is_advanced)
    if advanced := [_control(one) for one in shown if one.is_advanced]:
        yield folded(HOUSE_RULES, *advanced)


def take_typed(fields: Sequence[Field], typed: Fields) -> None:
    """Raises Problem."""
    for one in fields:
        if not one.choices and one.key in typed:
            one.change(typed[one.key])


def _control(one: Field) -> Node:
    if one.choices:
        return switch(one.key, one.label, one.choices, one.value, one.change, one.note)
    typed = field(
        one.label,
        one.key,
        value=one.value,
        maxlength=one.limit,
        inputmode="numeric" if one.value.isdigit() else None,
        data_version=one.value,
    )
    typed.children.append(h("small", one.note))
    return typed
