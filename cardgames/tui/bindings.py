"""Keys that the footer shows, and those that several screens share.

A binding's description is a key into the messages here, so the footer is in its reader's language.
"""

from collections.abc import Iterable

from textual.binding import ActiveBinding, Binding

from cardgames.language import Message, Sayable, term
from cardgames.tui.paint.chrome import ENTER, SPACE, Key

_DESCRIPTIONS: dict[str, Message] = {}
_LABELS: dict[str, Sayable] = {
    "enter": ENTER,
    "escape": "Esc",
    "space": SPACE,
    "tab": "Tab",
    "end": term("name of a key", "End"),
    "question_mark": "?",
    "exclamation_mark": "!",
    "less_than_sign": "<",
    "slash": "/",
}
_LAST = ("slash", "5", "escape", "question_mark", "0", "q")


def shown(key: str, action: str, does: Message, label: str = "", *, first: bool = False) -> Binding:
    """With `first`, the screen acts on the key before any widget is offered it."""
    description = f"{does.context}: {does.text}"
    _DESCRIPTIONS[description] = does
    return Binding(key, action, description, key_display=label or None, priority=first)


def hidden(keys: str, action: str, *, first: bool = False) -> Binding:
    return Binding(keys, action, show=False, priority=first)


def description_of(binding: Binding) -> Sayable:
    return _DESCRIPTIONS[binding.description]


def to_show(active: Iterable[ActiveBinding]) -> list[Binding]:
    """In the order in which they were bound, but with the ways out at the end."""
    found = [one.binding for one in active if one.binding.description in _DESCRIPTIONS]
    return sorted(found, key=lambda one: _LAST.index(one.key) if one.key in _LAST else -1)


def footer_key(binding: Binding, does: Sayable) -> Key:
    label = binding.key_display or _LABELS.get(binding.key, binding.key.upper())
    return Key(label, does, binding.key)


def span_of(keys: Iterable[str]) -> str:
    """Such as "A-G"."""
    first, *others = sorted(key.upper() for key in keys if key)
    return f"{first}-{others[-1]}" if others else first


# Translators: what a key does is one short word if possible. Up to nine share a line.
MOVE = term("what a key does", "move")
PICK = term("what a key does", "pick")
CANCEL = term("what a key does", "cancel")
KEEP = term("what a key does", "keep it")
REPLAY = term("what a key does", "watch again")

BACK = shown("escape", "back", term("what a key does", "back"))
HELP = shown("?", "help", term("what a key does", "help"))
MENU = shown("0", "menu", term("what a key does", "menu"))
WAYS_OUT = [BACK, hidden("backspace", "back"), HELP, hidden("0", "menu")]
