"""A player's record, by game and level."""

from collections.abc import Iterator

from cardgames.coach.trend import TREND, Trend, trends
from cardgames.language import joined, msg
from cardgames.presenters.statistics import ABOUT_ASSISTED, STATISTICS, by_level, headings
from cardgames.web.nodes import Child, h, table_head
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.saved import MatchListPage
from cardgames.web.pages.scores import row_of
from cardgames.words.games import GUIDES
from cardgames.words.guide import Guide
from cardgames.words.sentences import capitalised, in_a_row


class StatisticsPage(MatchListPage):
    """The page of a player's record. The levels are its columns, since a phone is narrow."""

    def __init__(self, session: SessionState) -> None:
        super().__init__(session)
        self._trends: list[Trend] = []
        self.work(self._read_trends)

    async def _read_trends(self) -> None:
        visit = self.session.visit
        self._trends = trends(await visit.thinker.think(visit.profile.findings.load))

    def draw(self) -> list[Child]:
        games = (h("section.paper", *self._of(guide)) for guide in GUIDES)
        return self.sheet(STATISTICS, self.progress(), *games, h("p.soft", ABOUT_ASSISTED))

    def _of(self, guide: Guide) -> Iterator[Child]:
        summaries = [saved.summary for saved in self.loader.saved or () if saved.summary]
        played = {name: figures for name, figures in by_level(guide, summaries) if figures}
        yield h("h2", guide.game)
        if played:
            head = table_head(map(capitalised, played))
            rows = map(row_of, headings(guide), zip(*played.values(), strict=True))
            yield h("table.figures.record", head, h("tbody", *rows))
        else:
            yield h("p", msg("No match has been finished yet."))
        for trend in self._trends:
            if trend.game == guide.game and trend.costs:
                yield h("p.soft", joined([TREND, in_a_row(trend.sentences)], ". "))
