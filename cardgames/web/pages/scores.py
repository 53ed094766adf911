"""The score sheet."""

from collections.abc import Iterable, Iterator

from cardgames.engine.events import DealEnded
from cardgames.language import Sayable, joined, term
from cardgames.play.seat import Seat
from cardgames.presenters.scores import SO_FAR, points_so_far
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Node, h, table_head
from cardgames.web.pages.page import Page, SessionState
from cardgames.words.sentences import capitalised, signed

SCORES = capitalised(term("what a key does", "scores"))
TOTAL = term("heading over the players", "Total")


def figures(names: Iterable[Sayable], rows: Iterable[Node], last: Node) -> Node:
    head = table_head(h("bdi", name) for name in names)
    return h("table.figures.even", head, h("tbody", *rows), h("tfoot", last))


def row_of(label: Sayable, cells: Iterable[Child], style: str = "") -> Node:
    return h(f"tr{style}", h("th", label, scope="row"), *(h("td", cell) for cell in cells))


def score_sheet(seat: Seat) -> Iterator[Node]:
    """Every deal, and then what the last one was made of."""
    results, guide = seat.results(), seat.guide
    rows = [row_of(str(result.number), map(signed, result.points)) for result in results]
    if so_far := points_so_far(results, seat.view.scores):
        rows.append(row_of(SO_FAR, map(signed, so_far)))
    yield h(
        "section.paper",
        h("h2", capitalised(seat.terms)),
        figures(seat.names, rows, row_of(TOTAL, map(str, seat.view.scores))),
        None if results else h("p", guide.deals.none_finished),
    )
    if results:
        heading = h("h2", capitalised(guide.deal_number(results[-1].number)))
        made = (_make_up(seat, results[-1], player) for player in range(len(seat.names)))
        yield h("section.paper", heading, h("ul.made", *made))


def _make_up(seat: Seat, result: DealEnded, player: int) -> Node:
    names, words, pack = seat.names, seat.guide.words.parts, BOARDS[seat.guide.game].pack
    parts = [(words[key], signed(points[player])) for key, points in result.parts if points[player]]
    left = [
        pack.shown(card, ".tile") for card in sorted(result.left[player] if result.left else ())
    ]
    yours = term("before the cards left in a hand", "You held")
    theirs = term("before the cards left in a hand", "{name} held", name=names[player])
    return h(
        "li",
        h("p", h("bdi", names[player]), h("span", signed(result.points[player]))),
        h("small", joined(joined(part, " ") for part in parts)),
        h(".held", h("small", names.either(player, yours, theirs)), *left) if left else None,
    )


class ScoresPage(Page):
    """The score sheet in the middle of a match."""

    def __init__(self, session: SessionState, seat: Seat) -> None:
        super().__init__(session)
        self._seat = seat

    def draw(self) -> list[Child]:
        return self.sheet(SCORES, *score_sheet(self._seat))
