"""The coach's review of one deal."""

from collections.abc import Sequence

from cardgames.table import coaching
from cardgames.table.coaching import Mistake
from cardgames.table.seat import Seat
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.furniture import progress
from cardgames.tui.boards.games import board_for
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key, title_bar
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT
from cardgames.tui.screens.page import Page

_WIDTH = 76


class ReviewScreen(Page):
    """Lists the costliest decisions. A digit shows the table as it stood at one of them."""

    help_page = "opponents"

    def __init__(self, app: CardGamesApp, seat: Seat, deal: int) -> None:
        super().__init__(app)
        self._seat, self._deal = seat, deal
        self._jobs = coaching.review_jobs(seat, deal)
        self._judged = 0
        self.mistakes: list[Mistake] | None = None

    def opened(self) -> None:
        self.work(self._judge)

    async def _judge(self) -> None:
        found = []
        for job in self._jobs:
            found.append(await self.app.thinker.think(job, hard=True))
            self._judged += 1
            self.redraw()
        self.mistakes = coaching.costliest(found)
        self.redraw()

    def footer_keys(self) -> Sequence[Key]:
        count = len(self.mistakes or ())
        digits = Key("1" if count == 1 else f"1-{count}", "see the table then", "1")
        return [digits] * (count > 0) + [BACK, HELP]

    def respond(self, key: str) -> None:
        shown = {str(number): one for number, one in enumerate(self.mistakes or (), 1)}
        if key in shown:
            self.app.open(MistakeScreen(self.app, self._seat, shown[key]))
        elif key in ("enter", "!"):
            self.app.go_back()
        else:
            super().respond(key)

    def draw(self, canvas: Canvas, body: Area) -> None:
        guide, middle = self._seat.guide, canvas.width // 2
        title_bar(canvas, "Review", f"{guide.game}, {guide.deal_word} {self._deal}")
        y = body.y + body.height // 2 - 1
        if self.mistakes is None:
            canvas.centre(middle, y, ("The coach is going through your moves…", TEXT))
            progress(canvas, middle - 15, y + 2, 30, 0, self._judged / max(1, len(self._jobs)))
            return
        if not self.mistakes:
            canvas.centre(middle, y, (coaching.NO_MISTAKES, STRONG))
        left, y = middle - _WIDTH // 2, body.y + max(1, (body.height - 6 * len(self.mistakes)) // 2)
        for number, mistake in enumerate(self.mistakes, 1):
            heading, *lines = coaching.in_words(guide, mistake)
            canvas.spans(left, y, (f"{number}  ", ACCENT), (heading, ACCENT))
            canvas.button(left, y, _WIDTH, 4, str(number))
            for line, ink in zip(lines, (TEXT, STRONG, SOFT), strict=True):
                for part in canvas.wrapped(line, _WIDTH - 2):
                    y += 1
                    canvas.write(left + 3, y, part, ink)
            y += 2
        canvas.centre(middle, body.bottom - 1, ("Judged on what you could know at the time.", SOFT))


class MistakeScreen(Page):
    def __init__(self, app: CardGamesApp, seat: Seat, mistake: Mistake) -> None:
        super().__init__(app)
        self._seat, self._mistake = seat, mistake
        self._board = board_for(seat.guide.game, self.settings)
        self._board.follow(mistake.view)
        self._board.suggest(mistake.verdict.better)

    def draw(self, canvas: Canvas, body: Area) -> None:
        heading, played, better, _ = coaching.in_words(self._seat.guide, self._mistake)
        title_bar(canvas, "Review", heading)
        names = self._seat.names
        y = self._board.paint(canvas, body, Scene(names, [""] * len(names), in_turn=True))
        for row, (line, ink) in enumerate(((played, TEXT), (better, ACCENT)), y):
            canvas.centre(canvas.width // 2, row, (canvas.clipped(line, canvas.width - 2), ink))

    def respond(self, key: str) -> None:
        super().respond("escape" if key == "enter" else key)
