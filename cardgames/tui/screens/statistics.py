"""A player's record, by game and level."""

from cardgames.storage.statistics import Tally, tallies
from cardgames.table.games import GUIDES
from cardgames.table.guide import Guide
from cardgames.table.sentences import signed
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import title_bar
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT, TRACK
from cardgames.tui.screens.shelf import READING, Shelf

_WIDTH = 74
_COLUMN_ENDS = (18, 31, 42, 55, 74)
_TABLE_ROWS = 8


class StatisticsScreen(Shelf):
    def draw(self, canvas: Canvas, body: Area) -> None:
        title_bar(canvas, "Statistics", "from your saved matches")
        if self.saved is None:
            canvas.centre(canvas.width // 2, canvas.height // 2, (READING, TEXT))
            return
        summaries = [saved.summary for saved in self.saved if saved.summary]
        left = (canvas.width - _WIDTH) // 2
        y = body.y + (body.height - _TABLE_ROWS * len(GUIDES)) // 2
        for guide in GUIDES:
            _draw_game(canvas, left, y, guide, tallies(summaries, guide.game))
            y += _TABLE_ROWS
        canvas.write(left, y, "Assisted: finished with the help of undo or a hint.", SOFT)


def _draw_game(canvas: Canvas, left: int, top: int, guide: Guide, rows: dict[str, Tally]) -> None:
    event, feat = guide.feat
    canvas.write(left, top, guide.game, ACCENT)
    headings = ("Finished", "Won", "Assisted", str(guide.best_deal), str(feat))
    for end, heading in zip(_COLUMN_ENDS, headings, strict=True):
        canvas.right(left + end, top, heading, SOFT)
    canvas.write(left, top + 1, "─" * _WIDTH, TRACK)
    for y, (level, tally) in enumerate(rows.items(), top + 2):
        played = tally.finished or tally.best_deal is not None or tally.feats[event]
        canvas.write(left, y, level, STRONG if played else SOFT)
        figures = (
            tally.finished,
            f"{tally.won} ({tally.won / tally.finished:.0%})" if tally.finished else 0,
            tally.assisted,
            "-" if tally.best_deal is None else signed(tally.best_deal),
            tally.feats[event],
        )
        for end, figure in zip(_COLUMN_ENDS, figures, strict=True):
            canvas.right(left + end, y, str(figure) if played else "-", TEXT if played else SOFT)
