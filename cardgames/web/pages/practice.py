"""A finished deal, played again."""

from collections.abc import Iterator, Sequence

from cardgames.coach.practice import COUNTS_NOWHERE, HEADINGS, Practice
from cardgames.language import Sayable, term
from cardgames.web.nodes import Child, Node, button, classes, h, table_head
from cardgames.web.pages.coached_table import CoachedTablePage
from cardgames.web.pages.page import SessionState
from cardgames.web.pages.scores import row_of
from cardgames.words.sentences import capitalised

TRY_AGAIN = capitalised(term("what a key does", "try again"))


class PracticePage(CoachedTablePage):
    """The table of a deal that is played again. It is never saved, so its moves are its picks."""

    def __init__(
        self, session: SessionState, practice: Practice, before: int, moves: Sequence[str] = ()
    ) -> None:
        super().__init__(session, practice.sit_down(moves))
        self._practice, self._before = practice, before
        self.presenter.story = COUNTS_NOWHERE

    @property
    def address(self) -> str:
        return f"practice.{self._before}"

    def picks(self) -> list[str]:
        return [",".join(self._practice.moves_at(self.seat)), *super().picks()]

    def pick_again(self, picks: Sequence[str]) -> None:
        moves, *others = picks
        page = self._start_again(moves.split(",") if moves else ())
        CoachedTablePage.pick_again(page, others)

    def bar(self, where: Sayable) -> Node:
        (bar := super().bar(where)).children.insert(0, self.back_tool())
        return bar

    def result(self) -> Iterator[Child]:
        practice, own = self._practice, self.seat.number
        head = table_head(HEADINGS)
        rows = (
            row_of(line.name, line.figures, classes(own=line.seat == own))
            for line in practice.lines(self.seat)
        )
        yield from self.sheet(
            capitalised(practice.guide.deals.is_over(practice.deal)),
            h("p.lead", practice.verdict(self.seat), role="status"),
            h("section.paper", h("table.figures.record", head, h("tbody", *rows))),
            h("p.soft.centred", COUNTS_NOWHERE),
            foot=[button(".main", "try again", self._start_again, TRY_AGAIN)],
        )

    def _start_again(self, moves: Sequence[str] = ()) -> "PracticePage":
        page = PracticePage(self.session, self._practice, self._before, moves)
        self.session.replace(page)
        return page
