"""The sheet of a score pad: a row for each deal, the totals, and the race."""

from cardgames.language import Sayable, term
from cardgames.scorepad.tally import Cell, Tally
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chart import DEALS_BEFORE_CHART, race
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT, TRACK, seat_ink
from cardgames.words.games import guide_for
from cardgames.words.sentences import capitalised, signed

_TOTAL = term("on the score sheet", "Total")
_FRAME_ROWS = 3
_LEAST_DEALS = 3
_LEAST_CHART = 6
_WIDEST_CHART = 120
_RUNNING = 6
"""The columns for a running total, and for the points before it."""


def paint_pad(canvas: Canvas, area: Area, tally: Tally, cursor: Cell | None) -> dict[Area, Cell]:
    """Returns where each entry is. Where rows are short, the race gives way to the deals."""
    deals = max(len(tally.rows), tally.next_cell.deal if tally.next_cell else 0)
    free = area.height - _FRAME_ROWS
    for_chart = max(_LEAST_CHART, area.height // 3) + 1
    has_chart = len(tally.history) >= DEALS_BEFORE_CHART and free - for_chart >= min(
        deals, _LEAST_DEALS
    )
    rows = max(1, min(deals, free - for_chart * has_chart))
    margin = int(free - rows - for_chart * has_chart >= 2)
    last = min(deals, max(rows, cursor.deal + (rows > 1) if cursor else deals))
    table = area._replace(y=area.y + margin, height=rows + _FRAME_ROWS)
    places = _table(canvas, table, tally, range(last - rows + 1, last + 1), cursor)
    if has_chart:
        wide, top = min(area.width - 4, _WIDEST_CHART), table.bottom + 1
        chart = Area(area.x + (area.width - wide) // 2, top, wide, area.bottom - top)
        so_far = [row.totals for row in tally.rows if row.counts]
        race(canvas, chart, list(map(canvas.say, tally.names)), so_far, tally.target)
    return places


def _table(
    canvas: Canvas, area: Area, tally: Tally, deals: range, cursor: Cell | None
) -> dict[Area, Cell]:
    def label(deal: int) -> Sayable:
        return capitalised(guide_for(tally.game).deal_number(deal))

    players = len(tally.players)
    labels = max(canvas.width_of(label(max(10, deals[-1]))), canvas.width_of(_TOTAL))
    wanted = max(2 * _RUNNING + 2, *(canvas.width_of(name) + 2 for name in tally.names))
    column = min(wanted, (area.width - labels - 2) // players)
    across = labels + column * players
    x = area.x + (area.width - across) // 2
    ends = [x + labels + column * (seat + 1) for seat in range(players)]
    widest = max((len(str(n)) for row in tally.rows for n in row.totals), default=0)
    running = max(4, widest) + 1 if column >= max(4, widest) + 1 + _RUNNING else 0

    places = {}
    for y, deal in enumerate(deals, area.y + 1):
        row = tally.rows[deal - 1] if deal <= len(tally.rows) else None
        canvas.write(x, y, label(deal), STRONG if cursor and cursor.deal == deal else SOFT)
        for seat, end in enumerate(ends):
            is_filled = row is not None and seat < len(row.points)
            text, ink = "·", TRACK
            if row and is_filled:
                text, ink = signed(row.points[seat]), TEXT if row.counts else SOFT
                places[Area(end - column, y, column, 1)] = Cell(deal, seat)
                if running:
                    canvas.right(end, y, str(row.totals[seat]) if row.counts else "-", SOFT)
            if cursor == Cell(deal, seat):
                text, ink = f"▶{text if is_filled else '?':>4}", LIT
            canvas.right(end - running, y, text, ink)

    canvas.write(x, area.bottom - 2, "─" * across, TRACK)
    canvas.write(x, area.bottom - 1, _TOTAL, STRONG)
    for seat, (end, total) in enumerate(zip(ends, tally.totals, strict=True)):
        name = canvas.clipped(tally.names[seat], column - 1)
        canvas.right(end, area.y, name, seat_ink(seat, bold=True))
        is_ahead = total == max(tally.totals) and any(tally.totals)
        is_marked = seat == tally.winner if tally.ending else is_ahead
        canvas.right(end, area.bottom - 1, str(total), ACCENT if is_marked else STRONG)
    return places
