"""The manual's pages of rules."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardgames import manual
from cardgames.language import Language, term
from cardgames.web.nodes import Child, Node, fixed, h
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import game_switch
from cardgames.words.games import GUIDES

RULES = term("menu", "Rules")

_TAGS = {"h1": "h2", "h2": "h3", "h3": "h4", "a": "span"}


class Rules(Page):
    """The page of a game's rules."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._game = session.place.game or GUIDES[0].game

    def picks(self) -> list[str]:
        return [self._game]

    def pick_again(self, picks: Sequence[str]) -> None:
        (self._game,) = (guide.game for guide in GUIDES if guide.game in picks)

    def draw(self) -> list[Child]:
        choice = game_switch(self._game, partial(setattr, self, "_game"))
        return self.sheet(RULES, choice, _article(self._game, self.session.language))


@cache
def _article(page: str, language: Language) -> Node:
    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    tree = SyntaxTreeNode(reader.parse(manual.read(page, language)))
    return fixed(h("article.paper", *_content(tree)))


def _content(parent: SyntaxTreeNode) -> Iterator[Child]:
    for part in parent.children:
        if part.type == "inline" or part.hidden:
            yield from _content(part)
        elif part.type in ("text", "softbreak"):
            yield part.content or " "
        elif part.children:
            yield h(_TAGS.get(part.tag, part.tag), *_content(part))
        else:
            yield h("pre" if part.type == "fence" else part.tag, part.content)
