"""A few pages of words and choices, which each front end shows in its own way."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from cardgames.host.errors import Refused
from cardgames.language import Message, Sayable, msg
from cardgames.words.sentences import in_a_row


class Choice(NamedTuple):
    """Something to pick. With a `prompt`, up to `limit` characters are typed first, for `act`.

    Its `key` stays the same while the page changes. One that `is_a_link` only opens a page.
    """

    key: str
    label: Sayable
    act: Callable[..., object]
    detail: Sayable = ""
    prompt: Sayable = ""
    limit: int = 0
    text: str = ""
    is_a_link: bool = False


class DialoguePage(NamedTuple):
    """What is said, and what can be picked. A `code` is shown large, and a `link` as a QR code.

    One that `is_a_question` has one choice, its yes.
    """

    title: Sayable
    paragraphs: Sequence[Sayable] = ()
    choices: Sequence[Choice] = ()
    code: str = ""
    link: str | None = None
    is_a_question: bool = False


PageMaker = Callable[[], DialoguePage]
"""It raises Refused once its page is out of date."""


class Dialogue:
    """A stack of pages, each made afresh when it is shown. `done` says what a choice has done."""

    def __init__(self, warning: Callable[[], Sayable | None] = lambda: None) -> None:
        """The `warning` is added to whatever has been done, such as that it is not saved."""
        self._warning = warning
        self._pages: list[PageMaker] = []
        self._links: dict[PageMaker, str] = {}
        self.done: Sayable = ""

    def __len__(self) -> int:
        return len(self._pages)

    def page(self) -> DialoguePage | None:
        """None once the last has been left."""
        while self._pages:
            try:
                return self._pages[-1]()
            except Refused as refusal:
                self.done = self.done or refusal.message
                self._pages.pop()
        return None

    def open(self, make: PageMaker) -> None:
        """Raises Refused."""
        make()
        self._pages.append(make)

    def back(self, pages: int = 1) -> None:
        del self._pages[-pages:]

    def close(self) -> None:
        self._pages.clear()

    def ask(
        self, title: Sayable, question: Sequence[Sayable], yes: Sayable, act: Callable[[], object]
    ) -> None:
        def agree() -> object:
            self.back()
            return act()

        self.open(
            lambda: DialoguePage(title, question, [Choice("yes", yes, agree)], is_a_question=True)
        )

    async def choose(self, key: str) -> None:
        """Raises Refused."""
        if (choice := self._choice(key)).is_a_link:
            self._follow(choice)
        elif isinstance(doing := choice.act(), Awaitable):
            await doing

    @property
    def links_followed(self) -> list[str]:
        """The keys that lead from the first page to the open ones, as far as links led there."""
        return [self._links[page] for page in takewhile(self._links.__contains__, self._pages[1:])]

    def follow_links(self, keys: Sequence[str]) -> None:
        """Opens those pages again. It stops at a key that is no link, so nothing is done twice."""
        with suppress(Refused):
            for link in takewhile(lambda choice: choice.is_a_link, map(self._choice, keys)):
                self._follow(link)

    def give(self, key: str, typed: str) -> None:
        """For a choice with a prompt. Raises Refused."""
        self._choice(key).act(typed)

    def _follow(self, link: Choice) -> None:
        link.act()
        self._links[self._pages[-1]] = link.key

    def _choice(self, key: str) -> Choice:
        page = self.page()
        for choice in page.choices if page else ():
            if choice.key == key:
                return choice
        why, self.done = self.done, ""
        raise Refused(why if isinstance(why, Message) else msg("That is no longer possible."))

    def take_done(self) -> Sayable:
        done, self.done = self.done, ""
        return in_a_row([done, self._warning()])
