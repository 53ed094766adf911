"""The daily deal: the choice of game, and the table that ends with the result."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from cardgames.daily import words
from cardgames.daily.tries import DailyTry, TryStatus
from cardgames.language import Sayable, term
from cardgames.web.nodes import Child, Node, button, h
from cardgames.web.pages.invitation import share_button
from cardgames.web.pages.own_table import OwnTablePage, page_elsewhere
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import HOME, game_entry
from cardgames.words.games import GUIDES
from cardgames.words.sentences import capitalised, in_a_row


class DailyPage(Page):
    """The choice of game for the daily deal, with how each stands today."""

    def draw(self) -> list[Child]:
        session, profile = self.session, self.session.visit.profile
        games = (
            game_entry(
                f"daily {game}",
                game,
                game,
                words.so_far(profile, game),
                partial(play_daily, session, game),
            )
            for game in (guide.game for guide in GUIDES)
        )
        later = h("p.soft", words.next_deal(profile))
        return self.sheet(words.DAILY, h("p", words.ABOUT), *games, later)


class DailyTablePage(OwnTablePage):
    """The table of a daily deal, which ends with the expert's points beside the player's."""

    def __init__(self, session: SessionState, daily: DailyTry) -> None:
        super().__init__(session, words.DailySeat(daily), daily.file)
        self.presenter.story = words.worth(daily)
        self._daily, self._has_asked = daily, False
        self._expert: int | None = None
        self._has_record = daily.match.turn is not None or bool(daily.file.recorded_moves)

    @property
    def address(self) -> str:
        """A result whose record was deleted is still in the day's note."""
        return super().address if self._has_record else f"today.{self._daily.game}"

    def in_tab(self, session: SessionState) -> OwnTablePage:
        return DailyTablePage(session, self._daily)

    def cost_of_help(self) -> Sayable:
        return words.COST_OF_HELP if self._daily.worth is TryStatus.COUNTS else ""

    def catch_up(self) -> None:
        super().catch_up()
        if self.presenter.is_over and not self._has_asked:
            self._has_asked = True
            self.work(self._ask_the_expert)

    async def _ask_the_expert(self) -> None:
        self._expert = await self._daily.expert_points()

    def outcome(self) -> Iterator[Child]:
        daily, expert = self._daily, self._expert
        figures: dict[Sayable, object] = {
            words.YOUR_POINTS: daily.points,
            words.EXPERTS_POINTS: "?" if expert is None else expert,
        }
        sides = (h("p", h("small", who), h("b.grand", str(one))) for who, one in figures.items())
        yield h(".compared", *sides)
        verdict = words.WORKING if expert is None else words.comparison(daily.points, expert)
        yield h("p.lead", verdict, role="status")
        streak = words.streak_of(daily.streak)
        yield h(
            "p.soft.centred", in_a_row([words.worth(daily), streak, words.next_deal(daily.profile)])
        )
        if expert is not None:
            line = words.to_share(daily, expert)
            yield h("p.soft.centred.shared", line)
            yield share_button(term("button", "Send your result"), line, words.COPIED)

    def after_the_match(self) -> Iterator[Node]:
        again = partial(play_daily, self.session, self._daily.game, self._daily.day)
        yield h(
            ".row",
            button("", "again", again, capitalised(term("what a key does", "try again"))),
            button(".main", "home", self.session.show, HOME),
        )


async def play_daily(session: SessionState, game: str, again: date | None = None) -> None:
    """Raises Problem."""
    visit = session.visit
    daily = await DailyTry.at(visit.profile, game, visit.thinker, again, or_result=not again)
    session.show(page_elsewhere(session, daily.file.path) or DailyTablePage(session, daily))
