"""The daily deal: the choice of game, and the table that ends with the result."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from cardgames.daily import deal, words
from cardgames.daily.tries import DailyTry
from cardgames.engine.errors import IllegalMove
from cardgames.language import Sayable, term
from cardgames.presenters.table import TablePresenter
from cardgames.tui import requests
from cardgames.tui.boards.games import cover
from cardgames.tui.overlays.daily import DailyResult
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import Size
from cardgames.tui.screens.form import FormScreen
from cardgames.tui.screens.table import TableScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import CanvasView
from cardgames.tui.widgets.entry_list import ListEntry, lettered
from cardgames.words.games import GUIDES


class DailyScreen(FormScreen):
    """The choice of game for the daily deal, with how each stands today."""

    rows_above = 12

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._so_far = [words.so_far(viewer.profile, guide.game) for guide in GUIDES]

    def heading(self) -> Heading:
        return Heading(words.DAILY, str(deal.today()), words.next_deal(self.viewer.profile))

    def compose_above(self) -> ComposeResult:
        yield CanvasView(self._paint_cover, id="cover")

    def _paint_cover(self, canvas: Canvas, area: Area) -> None:
        cards = cover(GUIDES[self.cursor].game, Size.LARGE, self.app.look, area.width)
        canvas.paste((area.width - cards.width) // 2, area.height - 2 - cards.height, cards)

    def entries(self) -> Sequence[ListEntry]:
        return lettered(
            [
                ListEntry(guide.game, so_far, words.ABOUT, act=partial(self._play, guide.game))
                for guide, so_far in zip(GUIDES, self._so_far, strict=True)
            ]
        )

    def _play(self, game: str) -> None:
        self.post_message(requests.PlayDaily(game, or_result=True))


class DailyTableScreen(TableScreen):
    """The table of a daily deal, which ends with the expert's points beside the player's."""

    def __init__(self, viewer: Viewer, daily: DailyTry) -> None:
        super().__init__(viewer, TablePresenter(words.DailySeat(daily), viewer.profile))
        self._daily = daily
        if daily.match.turn is not None:
            self.notice = words.worth(daily)

    def show_result(self) -> None:
        self.scores = result = DailyResult(self.presenter, self.viewer, self._daily)
        self.notice = self.seat.table.warning or ""
        self.work(partial(self._ask_the_expert, result))

    async def _ask_the_expert(self, result: DailyResult) -> None:
        try:
            result.expert = await self._daily.expert_points()
        except IllegalMove as failure:
            result.meanwhile = failure.message
        self.redraw()

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "rematch":
            return term("what a key does", "try again")
        return super().describe(binding)

    def action_rematch(self) -> None:
        self.post_message(requests.PlayDaily(self._daily.game, self._daily.day))
