"""What every page has to work with, and the pieces that several are made of."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import HostedTable, Visit
from cardgames.host.tables.table_actions import TableActions
from cardgames.language import Language, Sayable, codes, msg, own_name, term
from cardgames.presenters.guest.talk import TalkFeed
from cardgames.web.news import News
from cardgames.web.nodes import Child, Node, button, drawing, h
from cardgames.words.sentences import capitalised

T = TypeVar("T")

NAME = "cardgames"
RECONNECTING = msg("No connection. Trying again…")
YOUR_TURN = msg("Your turn.")
BACK = term("button", "Back")
CANCEL = term("button", "Cancel")


class SessionState:
    """What the pages of one browser tab share. `sheets` lie over the `place`: a lobby or a table.

    `news` is for a screen reader, and `notice` and `done` stay until the next press.
    """

    def __init__(self, host: Host, visit: Visit, language: Language) -> None:
        self.host, self.lobby, self.visit = host, host.lobby, visit
        self.language = language
        self.settings, self.actions = visit.profile.settings, TableActions(host.lobby, visit)
        self.place = Page(self)
        self.sheets: list[Page] = []
        self.notice: Sayable = ""
        self.done: Sayable = ""
        self.news = News()
        self.rings = False
        self.talk_feed = TalkFeed(visit)

    def refresh(self) -> None:
        """Has the page drawn again soon. Any guest's task may call it."""
        raise NotImplementedError

    def warn(self, words: Sayable) -> None:
        self.notice = words
        self.refresh()

    def confirm(self, words: Sayable) -> None:
        self.done = words

    async def go_to(self, hosted: HostedTable) -> None:
        """Raises Refused."""
        await self.host.links.follow(self.visit, hosted)

    def open(self, sheet: "Page") -> None:
        self.sheets.append(sheet)

    def back(self) -> None:
        self.sheets.pop()


class Page:
    """Something that a browser can be shown: a place, or a sheet that lies over one."""

    style = "page"

    def __init__(self, session: SessionState) -> None:
        self.session = session

    @property
    def is_in_turn(self) -> bool:
        return False

    def title(self) -> Sayable:
        return NAME

    def catch_up(self) -> None:
        """Called on a place before anything is drawn, even while a sheet covers it."""

    def note_press(self) -> None:
        """Called on a place before any press is acted on."""

    def draw(self) -> Iterable[Child]:
        return ()

    def close(self) -> None:
        """Called on a place that the guest has left."""

    def go_back(self) -> None:
        self.session.back()

    def opens(self, sheet: "Callable[[SessionState], Page]") -> Callable[[], None]:
        return lambda: self.session.open(sheet(self.session))

    def notice(self) -> Node | None:
        session = self.session
        done = h("p.tip", session.done, role="status") if session.done else None
        return alert(session.notice) or done

    def call_to_move(self) -> Node | None:
        """For a page that does not show the guest's turn."""
        call = self.session.actions.call()
        return h("p.tip.summons", call) if call else None

    def sheet(self, heading: Sayable, *content: Child, foot: Iterable[Child] = ()) -> list[Child]:
        """A page that is gone back from."""
        session = self.session
        name = f"back {len(session.sheets)}"
        back = button(".tool", name, self.go_back, drawing("", "back"), BACK, data_key="Escape")
        call = button(".call", "to the table", session.sheets.clear, YOUR_TURN)
        is_urgent = not session.place.is_in_turn or session.actions.is_counting_down
        return [
            h("header.bar", back, h("h1", heading), call if session.place.is_in_turn else None),
            h(".scroll", h(".column", *content)),
            h("footer.column", self.notice(), self.call_to_move() if is_urgent else None, *foot),
        ]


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
