"""The way from a browser's address to its pages.

An address names a place and the sheets over it, such as `home/pads/pad.NAME/picker`.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardgames.engine.games import GAME_NAMES
from cardgames.language import Problem, msg
from cardgames.presenters.guest.entrance import DEAD_LINK
from cardgames.presenters.guest.matches import go_to_first_table
from cardgames.storage.stored_folder import StoredFolder
from cardgames.web.pages.daily import DailyPage, play_daily
from cardgames.web.pages.dialogue import DIALOGUES, DialogueSheet
from cardgames.web.pages.menu import Menu
from cardgames.web.pages.pad import PadPage
from cardgames.web.pages.pads import Pads
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.review import ReviewPage
from cardgames.web.pages.rules import Rules
from cardgames.web.pages.saved import SavedPage, open_match
from cardgames.web.pages.scores import ScoresPage
from cardgames.web.pages.setup import OpenTable, SetupPage
from cardgames.web.pages.standings import StandingsPage
from cardgames.web.pages.statistics import StatisticsPage
from cardgames.web.pages.table import TablePage
from cardgames.web.pages.talk import TalkPage

MOST_PAGES = 8

_Maker = Callable[[SessionState], Page]
_FOR_ANYONE: dict[str, _Maker] = {
    "menu": Menu,
    "rules": Rules,
    "standings": StandingsPage,
    "pads": Pads,
}
_NOT_BY_LINK: dict[str, _Maker] = {
    "daily": DailyPage,
    "saved": SavedPage,
    "statistics": StatisticsPage,
    **{f"open.{game}": partial(OpenTable, game=game) for game in GAME_NAMES},
    **{f"setup.{game}": partial(SetupPage, game=game) for game in GAME_NAMES},
}


def addresses_of(session: SessionState) -> list[str]:
    names = [page.address for page in session.pages]
    if at := session.visit.at:
        way = session.host.links.way_back(at, session.visit.person)
        # The player's own copy has the same name, and outlives the table.
        ended = [at.record.path.stem] if at.is_over and at.record else []
        names[0] = ".".join(["table", way, *ended])
    return names


def picks_in(text: str) -> list[list[str]]:
    with suppress(ValueError, RecursionError, TypeError):
        return [[str(pick) for pick in page] for page in json.loads(text)]
    return []


async def go_to_place(session: SessionState, address: str) -> None:
    """With no address, to the guest's only match with friends, or else home. Raises Problem."""
    kind, _, name = address.partition(".")
    profile = session.visit.profile
    session.show()
    if kind == "table":
        await _go_to_table(session, *name.partition(".")[::2])
    elif not kind:
        await go_to_first_table(session.host, session.visit)
    elif kind == "match" and not session.visit.is_confined:
        await open_match(session, _file(profile.matches, name))
    elif kind == "today" and name in GAME_NAMES and not session.visit.is_confined:
        await play_daily(session, name)


def sheet_at(session: SessionState, address: str) -> Page | None:
    """Only one that could have been opened by a tap. Raises ValueError."""
    visit, under = session.visit, session.pages[-1]
    kind, _, name = address.partition(".")
    table = next((one for one in reversed(session.pages) if isinstance(one, TablePage)), None)
    if maker := (_FOR_ANYONE | ({} if visit.is_confined else _NOT_BY_LINK)).get(address):
        return maker(session)
    match kind, under:
        case "talk", _ if visit.at:
            return TalkPage(session)
        case "scores", TablePage(seat=seat):
            return ScoresPage(session, seat)
        case "review", _ if table and table.may_review:
            return ReviewPage(session, table.seat, int(name))
        case "decision" | "practice", _ if review := _review_in(session.pages):
            return review.decision(int(name)) if kind == "decision" else review.practice(int(name))
        case "pad", Pads():
            return PadPage.of(session, _file(visit.profile.pads, name))
        case "picker", PadPage() as pad:
            return pad.picker()
    return DialogueSheet.of(session, address) if address in DIALOGUES else None


async def _go_to_table(session: SessionState, way: str, ended: str) -> None:
    visit = session.visit
    if hosted := session.host.links.table_for(visit.person, way):
        await (session.lobby.join(visit, hosted) if ended else session.go_to(hosted))
    elif ended and not visit.is_confined:
        await open_match(session, _file(visit.profile.matches, ended))
    else:
        await go_to_first_table(session.host, visit)
        if way == "-" or not visit.at:
            raise Problem(DEAD_LINK if way == "-" else msg("That table has closed."))


def _review_in(pages: Sequence[Page]) -> ReviewPage | None:
    return next((one for one in pages if isinstance(one, ReviewPage)), None)


def _file(folder: StoredFolder, stem: str) -> Path:
    """Looked for among the folder's own, so that an address is never a path."""
    for stored in folder.newest_first():
        if stored.path.stem == stem:
            return stored.path
    raise Problem(msg("That is no longer possible."))
