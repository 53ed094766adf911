"""A presenter's fields on a page."""

from collections.abc import Callable, Iterator, Sequence

from cardgames.language import term
from cardgames.presenters.fields import Field
from cardgames.web.nodes import Fields, Node, field, h
from cardgames.web.pages.pieces import folded, switch

HOUSE_RULES = term("heading", "House rules")


def controls(fields: Sequence[Field], version: str = "") -> Iterator[Node]:
    """A switch changes its field at once. What is typed comes with the form, for `take_typed`.

    It stays in the browser for as long as the `version` is the same.
    """
    shown = [one for one in fields if not one.is_hidden]
    yield from (_control(one, version) for one in shown if not one.is_advanced)
    if advanced := [_control(one, version) for one in shown if one.is_advanced]:
        yield folded(HOUSE_RULES, *advanced)


def take_typed(fields: Sequence[Field], typed: Fields) -> None:
    """Raises Problem."""
    for one in fields:
        if not one.choices and one.key in typed:
            one.change(typed[one.key])


def chosen(fields: Sequence[Field]) -> list[str]:
    return [f"{one.key}={one.value}" for one in fields if one.choices]


def choose_again(fields: Callable[[], Sequence[Field]], picks: Sequence[str]) -> None:
    """The fields are asked for afresh, since one choice may change the others."""
    for key, _, value in (pick.partition("=") for pick in picks):
        for one in fields():
            if one.key == key and value in one.choices:
                one.change(value)


def _control(one: Field, version: str) -> Node:
    if one.choices:
        return switch(one.key, one.label, one.choices, one.value, one.change, one.note)
    typed = field(
        one.label,
        one.key,
        value=one.value,
        maxlength=one.limit,
        inputmode="numeric" if one.value.isdigit() else None,
        data_version=version if one.is_advanced else "",
    )
    typed.children.append(h("small", one.note))
    return typed
