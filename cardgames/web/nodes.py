"""A page as a tree of elements. It can hold words and nothing else, so no view can slip into it."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from cardgames.language import Language, Message, Sayable

Fields = Mapping[str, str]
Act = Callable[[Fields], object]
Attribute = Sayable | int | bool | None


@dataclass(slots=True, eq=False)
class Node:
    """An element of a page.

    `act` stays on the server. The browser knows it by the attribute `data-do`.
    """

    tag: str
    attributes: dict[str, Attribute]
    children: list["Node | Sayable"]
    act: Act | None = None
    by_language: dict[str, object] | None = None


Child = Node | Sayable | None

_SHOWABLE = {Node, Message, str, type(None)}


def h(selector: str, /, *children: Child, **attributes: Attribute) -> Node:
    """From `tag.class.class`. A child that is None or empty is left out, as is a None attribute."""
    tag, _, classes = selector.partition(".")
    kept: dict[str, Attribute] = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None:
            kept[name.replace("_", "-")] = value
    shown = [child for child in children if child]
    for child in children:
        if type(child) not in _SHOWABLE:
            raise TypeError(f"a page cannot hold a {type(child).__name__}")
    return Node(tag or "div", kept, shown)


def classes(**switches: object) -> str:
    return "".join(f".{name}" for name, is_on in switches.items() if is_on)


def button(
    style: str, name: str, act: Callable[[], object], /, *children: Child, **attributes: Attribute
) -> Node:
    """A press counts only while the page still has a button of that `name`."""
    node = h(f"button{style}", *children, type="button", data_do=name, **attributes)
    node.act = lambda _: act()
    return node


def form(style: str, name: str, act: Act, /, *children: Child) -> Node:
    node = h(f"form{style}", *children, data_do=name)
    node.act = act
    return node


def table_head(headings: Iterable[Child]) -> Node:
    """For a table whose first column names its rows."""
    return h("thead", h("tr", h("td"), *(h("th", one, scope="col") for one in headings)))


def while_typing(act: Act) -> Node:
    """In a form, it has the form's fields sent after each letter."""
    node = h("span", hidden="", data_do="typing")
    node.act = act
    return node


def field(label: Sayable, name: str, **attributes: Attribute) -> Node:
    usual: dict[str, Attribute] = {"autocomplete": "off", "spellcheck": "false"}
    return h("label.field", h("span", label), h("input", name=name, **usual | attributes))


def submit(label: Sayable, style: str = ".main") -> Node:
    return h(f"button{style}", label, type="submit")


def fixed(node: Node) -> Node:
    """For one that is kept and shown often, and has no button: it is put into words only once."""
    node.by_language = {}
    return node


@cache
def drawing(style: str, name: str) -> Node:
    return fixed(h(f"svg{style}", h("use", href=f"#{name}"), aria_hidden=True))


def encoded(frame: Mapping[str, object], language: Language) -> tuple[str, dict[str, Act]]:
    """The frame in one reader's words, and what it lets them do."""
    acts: dict[str, Act] = {}

    def plainly(value: object) -> object:
        if isinstance(value, Message):
            return language(value)
        if not isinstance(value, Node):
            raise TypeError(f"a frame cannot hold a {type(value).__name__}")
        if value.act:
            acts[str(value.attributes["data-do"])] = value.act
        if (kept := value.by_language) is None:
            return [value.tag, value.attributes, *value.children]
        if language.code not in kept:
            whole = [value.tag, value.attributes, *value.children]
            kept[language.code] = json.loads(json.dumps(whole, default=plainly))
        return kept[language.code]

    return json.dumps(frame, default=plainly, separators=(",", ":"), check_circular=False), acts
