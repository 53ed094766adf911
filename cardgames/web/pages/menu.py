"""Everything besides play: the table's own menu, things to read, and a few settings."""

from collections.abc import Iterator
from functools import partial

from cardgames.coach.comments import REVIEW
from cardgames.host.tables.hosted_table import HostedTable
from cardgames.host.tables.lobby import GivingUp
from cardgames.host.tables.table_actions import Action
from cardgames.language import Sayable, msg, term
from cardgames.presenters.guest.myself import MAKE_ROOM, MY_CODE, MY_DEVICES, MyPages
from cardgames.presenters.guest.people import ABOUT_PEOPLE, PEOPLE
from cardgames.presenters.guest.setup import rules_of
from cardgames.presenters.settings import setting_fields
from cardgames.scorepad import words as pad_words
from cardgames.web.nodes import Child, Fields, Node, button, h, submit
from cardgames.web.pages import welcome
from cardgames.web.pages.dialogue import DialogueSheet, typed_choice
from cardgames.web.pages.forms import HOUSE_RULES, controls
from cardgames.web.pages.invitation import INVITE, invitation
from cardgames.web.pages.notifications import notification_offer
from cardgames.web.pages.pads import Pads
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import HOME, entry, folded, languages, question, tool
from cardgames.web.pages.rules import RULES, Rules
from cardgames.web.pages.standings import STANDINGS, StandingsPage
from cardgames.web.pages.table import TablePage

LEAVE = term("button", "Leave the table")

_MENU = term("button", "Menu")
_SETTINGS = ("bell", "speed", "confirm", "tips")


def reading_matter(page: Page) -> Iterator[Node]:
    yield entry("rules", page.opens(Rules), RULES)
    yield entry("standings", page.opens(StandingsPage), STANDINGS)
    yield entry("pads", page.opens(Pads), pad_words.PAD, pad_words.ABOUT)


def house_rules(hosted: HostedTable) -> Node:
    rows = []
    for rule in rules_of(hosted):
        rows += [h("dt", rule.label), h("dd", rule.shown, ". ", rule.note)]
    return h("dl", *rows)


class Menu(Page):
    """The page of everything besides play: the table's menu, things to read, and settings."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._asked: Action | None = None
        self._is_full = session.visit.profile.matches.is_full

    @staticmethod
    def tool(page: Page) -> Node:
        return tool("menu", page.opens(Menu), _MENU, "0")

    def draw(self) -> list[Child]:
        session = self.session
        page = self.sheet(_MENU, *self._at_the_table(), *self._own(), languages(session.language))
        if (asked := self._asked) and asked.question:
            yes = button(".main", f"yes {asked.key}", partial(self._do, asked), asked.label)
            page.append(question(asked.question, yes, cancel=partial(self._ask, None)))
        return page

    def _at_the_table(self) -> Iterator[Child]:
        session, hosted = self.session, self.session.visit.at
        if isinstance(table := session.place, TablePage):
            if not hosted:
                yield entry("home", session.show, HOME)
            if table.may_review:
                yield entry("review", table.open_review, REVIEW)
        if hosted or isinstance(table, TablePage):
            yield from reading_matter(self)
        if hosted:
            yield folded(HOUSE_RULES, house_rules(hosted))
            if not hosted.is_waiting and session.host.invitation(session.visit):
                yield folded(INVITE, *invitation(session))
            code = hosted.code_for(session.visit.person)
            yield h("h2", msg("table {code}", code=code) if code else msg("Private table"))
            for action in session.actions.menu():
                yield self._offer(action._replace(do=partial(session.actions.act, action.key)))
            yield entry("leave", partial(session.lobby.leave, session.visit), LEAVE)
        own = session.lobby.tables_of(session.visit.person)
        if len(own) > 1 and hosted not in own:
            yield self._dialogue("give up", msg("Give up your seat"))
        elif own:
            sure = session.lobby.giving_up(session.visit.person, hosted)
            give_up = partial(self._give_up, sure)
            yield self._offer(Action("give up", msg("Give up your seat"), give_up, sure.question))

    def _own(self) -> Iterator[Child]:
        session, pages = self.session, MyPages(self.session.host, self.session.visit)
        yield h("h2", h("bdi", session.visit.person.name))
        if self._is_full:
            yield self._dialogue("make room", MAKE_ROOM)
        if session.host.is_owner(session.visit):
            yield self._dialogue("people", PEOPLE, ABOUT_PEOPLE)
        about = msg("It brings you to your seat from anywhere. Keep it to yourself.")
        yield self._dialogue("my code", MY_CODE, about)
        yield self._dialogue("my devices", MY_DEVICES)
        yield typed_choice(pages.name_choice(), partial(self._rename, pages))
        yield folded(welcome.REJOIN, welcome.way_in(welcome.code_field(), submit(welcome.GO_IN)))
        yield h("h2", msg("Settings"))
        yield from controls(setting_fields(session.settings, _SETTINGS))
        yield from notification_offer(session)

    def _dialogue(self, name: str, label: Sayable, note: Sayable = "") -> Node:
        def show() -> None:
            DialogueSheet.of(self.session, name.replace(" ", "-")).show()

        return entry(name, show, label, note)

    def _rename(self, pages: MyPages, fields: Fields) -> None:
        pages.rename(fields.get("typed", ""))
        DialogueSheet(self.session, pages.dialogue, "name").show()

    def _offer(self, action: Action) -> Node:
        act = partial(self._ask if action.question else self._do, action)
        return entry(action.key, act, action.label)

    def _ask(self, action: Action | None) -> None:
        self._asked = action

    def _do(self, action: Action) -> object:
        self.session.back()
        return action.do()

    async def _give_up(self, asked: GivingUp) -> None:
        session = self.session
        await session.lobby.give_up_seat(session.visit.person, asked)
        session.lobby.step_out(session.visit)
