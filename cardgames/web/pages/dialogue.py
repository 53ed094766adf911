"""A dialogue's pages in a browser."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Self

from cardgames.host.host import Host
from cardgames.host.tables.hosted_table import Visit
from cardgames.language import term
from cardgames.presenters.guest.dialogue import Choice, Dialogue, DialoguePage
from cardgames.presenters.guest.matches import giving_up_one
from cardgames.presenters.guest.myself import MyPages
from cardgames.presenters.guest.people import PeoplePages
from cardgames.web.nodes import Act, Child, Fields, Node, button, field, form, h, submit
from cardgames.web.pages.invitation import link_to_send, qr_drawing
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import CANCEL, entry, folded


def typed_choice(choice: Choice, act: Act) -> Node:
    typed = field(
        choice.prompt, "typed", value=choice.text, maxlength=choice.limit, data_version=choice.text
    )
    asking = form(".stack", choice.key, act, typed, submit(term("button", "OK")))
    summary = h("span", choice.label, h("small", " ", choice.detail) if choice.detail else None)
    return folded(summary, asking)


def _mine(begin: Callable[[MyPages], object], host: Host, visit: Visit) -> Dialogue:
    begin(pages := MyPages(host, visit))
    return pages.dialogue


def _people(host: Host, visit: Visit) -> Dialogue:
    (pages := PeoplePages(host, visit)).show()
    return pages.dialogue


DIALOGUES: dict[str, Callable[[Host, Visit], Dialogue]] = {
    "my-code": partial(_mine, MyPages.show_code),
    "my-devices": partial(_mine, MyPages.show_devices),
    "make-room": partial(_mine, MyPages.make_room),
    "people": _people,
    "give-up": giving_up_one,
}
"""By their addresses."""


class DialogueSheet(Page):
    """The page on top of a dialogue. The sheet closes when the last has been left."""

    def __init__(self, session: SessionState, dialogue: Dialogue, address: str) -> None:
        super().__init__(session)
        self._dialogue, self._address = dialogue, address

    @property
    def address(self) -> str:
        return self._address

    def picks(self) -> list[str]:
        return self._dialogue.links_followed

    def pick_again(self, picks: Sequence[str]) -> None:
        self._dialogue.follow_links(picks)

    @classmethod
    def of(cls, session: SessionState, address: str) -> Self:
        """One of the `DIALOGUES`, at its first page. Raises Refused."""
        return cls(session, DIALOGUES[address](session.host, session.visit), address)

    def show(self) -> None:
        self.session.open(self)
        self._settle()

    def draw(self) -> list[Child]:
        page = self._dialogue.page() or DialoguePage("")
        # A page of its own for each, so that nothing typed or unfolded carries over.
        name = f"dialogue {len(self._dialogue)}"
        return self.sheet(page.title, h(".stack", *self._content(page), id=name))

    def go_back(self) -> None:
        self._dialogue.back()
        self._settle()

    def _content(self, page: DialoguePage) -> Iterator[Child]:
        yield from (h("p", paragraph) for paragraph in page.paragraphs)
        if page.code:
            yield h("p.grand.code", page.code)
        if link := page.link:
            yield h(".invitation", qr_drawing(link), h(".stack", *link_to_send(link)))
        for choice in page.choices:
            act = partial(self._choose, choice)
            if choice.prompt:
                yield typed_choice(choice, partial(self._give, choice))
            elif page.is_a_question:
                yield button(".main", choice.key, act, choice.label)
                yield button("", "cancel", self.go_back, CANCEL)
            else:
                yield entry(choice.key, act, h("bdi", choice.label), choice.detail)

    async def _choose(self, choice: Choice) -> None:
        try:
            await self._dialogue.choose(choice.key)
        finally:
            self._settle()

    def _give(self, choice: Choice, fields: Fields) -> None:
        self._dialogue.give(choice.key, fields.get("typed", ""))
        self._settle()

    def _settle(self) -> None:
        if self._dialogue.page() is None and self in self.session.sheets:
            self.session.sheets.remove(self)
        self.session.confirm(self._dialogue.take_done())
