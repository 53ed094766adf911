"""Who is ahead on this host."""

from collections.abc import Iterator

from cardgames.daily.words import tally
from cardgames.host.results.daily import TODAY
from cardgames.host.results.standings import Row
from cardgames.language import joined, msg, term
from cardgames.web.nodes import Child, Node, classes, h, table_head
from cardgames.web.pages.page import Page
from cardgames.words.games import GUIDES
from cardgames.words.guide import Guide

STANDINGS = msg("Standings")

_ROWS_SHOWN = 30


class StandingsPage(Page):
    """The page of the standings."""

    def draw(self) -> list[Child]:
        progress = self.session.host.results.progress
        games = (h("section.paper", *self._of(guide), *self._daily(guide)) for guide in GUIDES)
        return self.sheet(STANDINGS, h("p.soft", progress) if progress else None, *games)

    def _of(self, guide: Guide) -> Iterator[Child]:
        session = self.session
        rows, _, records = session.host.standings(guide, session.visit)
        yield h("h2", guide.game)
        if not rows:
            yield h("p", msg("No match has been finished yet."))
            return
        headings = (
            term("heading in the standings", "Won"),
            term("heading in the standings", "Recent form"),
            term("heading in the standings", "You and them"),
        )
        head = table_head(headings)
        shown = (row for place, row in enumerate(rows) if place < _ROWS_SHOWN or row.is_reader)
        yield h("table.figures", head, h("tbody", *map(_row, shown)))
        pairs = ((h("dt", r.title), h("dd", h("bdi", r.name), f" {r.figure}")) for r in records)
        yield h("dl", *(node for pair in pairs for node in pair))

    def _daily(self, guide: Guide) -> Iterator[Child]:
        if rows := self.session.host.daily.rows(guide.game, self.session.visit):
            yield h("h3", TODAY)
            pairs = (
                (h("dt", f"{r.place}. ", h("bdi", r.name)), h("dd", tally(r.points, r.streak)))
                for r in rows
            )
            yield h("dl", *(node for pair in pairs for node in pair))


def _row(row: Row) -> Node:
    told = joined(term("a match", "won") if won else term("a match", "lost") for won in row.form)
    lately = h(
        "span", "".join("●" if won else "○" for won in row.form), role="img", aria_label=told
    )
    return h(
        f"tr{classes(own=row.is_reader)}",
        h("th", h("bdi", row.name), scope="row"),
        h("td", f"{row.won}/{row.played}"),
        h("td", lately),
        h("td", "" if row.is_reader else "{}–{}".format(*row.against)),
    )
