"""The end of a daily deal: your points beside the expert's, over the deal's score sheet."""

from cardgames.daily import words
from cardgames.daily.tries import DailyTry
from cardgames.language import Sayable, msg
from cardgames.presenters.table import TablePresenter
from cardgames.tui.overlays.scores import Scores
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.ink import ACCENT, LIT, SOFT, STRONG, TEXT
from cardgames.tui.viewer import Viewer
from cardgames.words.sentences import in_a_row

_ROWS_ABOVE, _ROWS_BELOW = 7, 2
_SHEET_FRAME = 5
_CARDS_A_ROW = 14
_HALF_APART = 13


class DailyResult(Scores):
    """The score sheet of a daily deal that is over. The `expert`'s points come a little later."""

    def __init__(self, presenter: TablePresenter, viewer: Viewer, daily: DailyTry) -> None:
        super().__init__(presenter, viewer)
        self.expert: int | None = None
        self.meanwhile: Sayable = words.WORKING
        self._daily = daily
        self._worth = in_a_row([words.worth(daily), words.streak_of(daily.streak)])
        self._next_deal = words.next_deal(daily.profile)

    @property
    def winner(self) -> None:
        """Even a deal that reaches the target is only a deal."""
        return None

    @property
    def title(self) -> Sayable:
        return words.IS_OVER

    @property
    def subject(self) -> object:
        return super().subject, self.expert, self.meanwhile, self._worth

    def allows(self, action: str) -> bool:
        return action in ("rematch", "replay") or (action != "go_on" and super().allows(action))

    def paint(self, canvas: Canvas, area: Area) -> None:
        """The sheet is given no room for the race, since there is none."""
        ended, middle = self.results[-1], area.width // 2
        held = sum(-(-len(cards) // _CARDS_A_ROW) for cards in ended.left)
        room = area.height - _ROWS_ABOVE - _ROWS_BELOW
        rows = min(room, _SHEET_FRAME + len(ended.parts) + held + bool(held))
        y = area.y + (room - rows + 1) // 2
        self._compare(canvas, middle, y)
        super().paint(canvas, Area(area.x, y + _ROWS_ABOVE, area.width, rows))
        if self.expert is not None:
            y += _ROWS_ABOVE + rows
            canvas.centre(middle, y, (msg("To share:"), SOFT))
            canvas.centre(middle, y + 1, (words.to_share(self._daily, self.expert), TEXT))

    def _compare(self, canvas: Canvas, middle: int, y: int) -> None:
        points, expert = self._daily.points, self.expert
        for x, who, figure in (
            (middle - _HALF_APART, words.YOUR_POINTS, points),
            (middle + _HALF_APART, words.EXPERTS_POINTS, expert),
        ):
            is_best = expert is not None and figure == max(points, expert)
            canvas.centre(x, y, (who, SOFT))
            shown = "?" if figure is None else figure
            canvas.centre(x, y + 1, (f"  {shown}  ", LIT if is_best else STRONG))
        verdict = self.meanwhile if expert is None else words.comparison(points, expert)
        canvas.centre(middle, y + 3, (verdict, ACCENT))
        canvas.centre(middle, y + 4, (self._worth, TEXT))
        canvas.centre(middle, y + 5, (self._next_deal, SOFT))
