"""Talk at a table."""

from collections.abc import Sequence
from functools import partial

from cardgames.host.tables.talk import MOST_CHARACTERS, TalkLine
from cardgames.language import msg, term
from cardgames.web.nodes import Child, Fields, Node, button, form, h, submit
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import tool

_TALK = term("button", "Talk")
_LINES_SHOWN = 50


def overheard(page: Page) -> Node | None:
    """The latest line, until a few seconds have faded it."""
    if (line := page.session.talk_feed.fresh) is None:
        return None
    return h("p.overheard", *_said(line), id=f"line {line.number}", aria_hidden=True)


class TalkPage(Page):
    """The page of a table's talk."""

    style = "talk"

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._sent = 0

    def picks(self) -> list[str]:
        return [str(self._sent)]

    def pick_again(self, picks: Sequence[str]) -> None:
        (self._sent,) = map(int, picks)

    @staticmethod
    def tool(page: Page) -> Node:
        node = tool("talk", page.opens(TalkPage), _TALK, "/")
        if unread := page.session.talk_feed.unread:
            node.children.append(h("span.badge", str(unread)))
        return node

    def draw(self) -> list[Child]:
        actions = self.session.actions
        lines = actions.lines()[-_LINES_SHOWN:]
        self.session.talk_feed.mark_read()
        said = [h("li" if line.speaker else "li.soft", *_said(line)) for line in lines]
        phrases = (
            button("", f"phrase {key}", partial(self._say_phrase, key), words)
            for key, words in actions.phrases().items()
        )
        typed = h(
            "input",
            name="words",
            maxlength=MOST_CHARACTERS,
            autocomplete="off",
            enterkeyhint="send",
            aria_label=_TALK,
            data_version=self._sent,
            data_first="",
        )
        saying = form(".row", f"say {self._sent}", self._say, typed, submit(term("button", "Send")))
        log = h("ul.lines", *said) if said else h("p.soft", msg("Nobody has said anything yet."))
        return self.sheet(_TALK, log, foot=[h(".phrases", *phrases), saying])

    def _say(self, fields: Fields) -> None:
        self.session.actions.say(fields.get("words", ""))
        self._sent += 1

    def _say_phrase(self, key: str) -> None:
        self.session.actions.say_phrase(key)
        self.session.back()


def _said(line: TalkLine) -> list[Child]:
    speaker = [h("b", h("bdi", line.speaker), ": ")] if line.speaker else []
    return [*speaker, h("bdi", line.words)]
