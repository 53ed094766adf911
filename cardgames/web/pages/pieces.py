"""The pieces that several pages are made of, and the frame that a page is sent in."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, TypeVar

from cardgames.language import Language, Sayable, codes, msg, own_name, term
from cardgames.web.boards.games import cover
from cardgames.web.nodes import Child, Node, button, drawing, h
from cardgames.words.games import GUIDES
from cardgames.words.sentences import capitalised

T = TypeVar("T")

NAME = "cardgames"
RECONNECTING = msg("No connection. Trying again…")
YOUR_TURN = msg("Your turn.")
HOME = term("button", "Home page")
BACK = term("button", "Back")
CANCEL = term("button", "Cancel")


def frame_of(
    body: Node,
    language: Language,
    then: Literal["wait", "stop"] | None = None,
    title: Sayable = NAME,
) -> dict[str, object]:
    """A last frame says whether the browser should `then` try again by itself."""
    frame = {"body": body, "title": title, "lang": language.code, "offline": RECONNECTING}
    return {**frame, "then": then} if then else {**frame}


def alert(words: Sayable | None) -> Node | None:
    return h("p.alert", words, role="alert") if words else None


def entry(name: str, act: Callable[[], object], label: Child, note: Sayable = "") -> Node:
    return button(".entry", name, act, h("b", label), h("small", note) if note else None)


def game_entry(
    name: str, game: str, label: Sayable, note: Sayable, act: Callable[[], object]
) -> Node:
    return button(".game", name, act, cover(game), h("span", h("b", label), h("small", note)))


def tool(icon: str, act: Callable[[], object], label: Sayable, key: str | None = None) -> Node:
    return button(".tool", icon, act, drawing("", icon), label, data_key=key)


def switch(
    name: str,
    label: Sayable,
    choices: Mapping[T, Sayable],
    chosen: T,
    choose: Callable[[T], object],
    note: Sayable = "",
) -> Node:
    buttons = (
        button("", f"{name} {n}", partial(choose, v), capitalised(words), aria_pressed=v == chosen)
        for n, (v, words) in enumerate(choices.items())
    )
    return h(
        "fieldset", h("legend", label), h(".switch", *buttons), h("small", note) if note else None
    )


def game_switch(chosen: str, choose: Callable[[str], object]) -> Node:
    return switch("game", "", {guide.game: guide.game for guide in GUIDES}, chosen, choose)


def languages(language: Language) -> Node | None:
    buttons = [
        h(
            "button",
            own_name(c),
            type="button",
            lang=c,
            data_lang=c,
            aria_pressed=c == language.code,
        )
        for c in codes()
    ]
    return h(".switch.quiet", *buttons) if len(buttons) > 1 else None


def folded(summary: Child, *content: Child, is_open: bool = False) -> Node:
    return h("details", h("summary", summary), h(".stack", *content), open="" if is_open else None)


def question(
    words: Sayable, *answers: Node, cancel: Callable[[], object], label: Sayable = CANCEL
) -> Node:
    no = button("", "cancel", cancel, label, data_key="Escape")
    box = h(".stack", h("p", words, id="asked"), *answers, no)
    return h("dialog", box, role="alertdialog", aria_labelledby="asked")
