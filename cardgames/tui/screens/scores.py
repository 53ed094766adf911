"""The score sheet: on Tab, after each deal, and under the winner's banner."""

from collections.abc import Sequence

from cardgames.table.seat import Seat
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards.games import chip_of
from cardgames.tui.paint import trophy
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import HELP, MENU, Key, title_bar
from cardgames.tui.paint.sheet import Sheet
from cardgames.tui.screens.page import Page
from cardgames.tui.screens.replay import ReplayScreen
from cardgames.tui.screens.review import ReviewScreen

_CONFETTI_FRAMES = 12
_SECONDS_A_FRAME = 0.14


class ScoresScreen(Page):
    def __init__(self, app: CardGamesApp, seat: Seat) -> None:
        super().__init__(app)
        self.seat = seat
        self.help_page = seat.guide.game
        self.results = seat.results()
        self.view = seat.view
        self._chosen = len(self.results) - 1

    def going_on(self) -> list[Key]:
        return [Key("Enter", "back to the table", "enter")]

    def footer_keys(self) -> Sequence[Key]:
        keys = self.going_on()
        if len(self.results) > 1:
            keys.append(Key("▲▼", self.seat.guide.deal_word, "up"))
        if self._may_review:
            keys.append(Key("!", "review", "!"))
        if self._may_replay:
            keys.append(Key("1", "replay", "1"))
        return [*keys, HELP, MENU]

    @property
    def _may_review(self) -> bool:
        return bool(self.results) and len(self.seat.players) == 1

    @property
    def _may_replay(self) -> bool:
        return bool(self.results) and (self.app.replays_unfinished or self.view.winner is not None)

    def draw(self, canvas: Canvas, body: Area) -> None:
        title_bar(canvas, self.seat.guide.game, "scores", self.seat.terms)
        self.draw_sheet(canvas, body)

    def draw_sheet(self, canvas: Canvas, area: Area) -> None:
        seat = self.seat
        Sheet(
            seat.names,
            self.results,
            self.view.scores,
            seat.target,
            seat.guide,
            self._chosen,
            chip_of(seat.guide.game),
        ).paint(canvas, area)

    def respond(self, key: str) -> None:
        if key in ("enter", "tab"):
            self.app.go_back()
        elif key.endswith(("up", "down")) and self.results:
            self._chosen = (self._chosen + (1 if key.endswith("down") else -1)) % len(self.results)
        elif key == "!" and self._may_review:
            self.app.open(ReviewScreen(self.app, self.seat, self.results[self._chosen].number))
        elif key == "1" and self._may_replay:
            self.app.open(
                ReplayScreen(self.app, self.seat.replay(), self.results[self._chosen].number)
            )
        else:
            super().respond(key)


class ResultScreen(ScoresScreen):
    """Comes by itself when a deal ends, so only Enter goes on from it."""

    def __init__(self, app: CardGamesApp, seat: Seat) -> None:
        super().__init__(app, seat)
        self._frame = 0
        self.notice = str(seat.table.warning or "")
        self.guard()

    def opened(self) -> None:
        if self.view.winner is not None and not self.is_instant:
            self.after(_SECONDS_A_FRAME, self._drop_confetti)

    def _drop_confetti(self) -> None:
        self._frame += 1
        if self._frame < _CONFETTI_FRAMES:
            self.after(_SECONDS_A_FRAME, self._drop_confetti)
        self.redraw()

    def going_on(self) -> list[Key]:
        if self.view.winner is None:
            return [Key("Enter", f"next {self.seat.guide.deal_word}", "enter")]
        return [Key("Enter", "rematch", "enter")] if self.app.offers_rematch(self.seat) else []

    def draw(self, canvas: Canvas, body: Area) -> None:
        seat, winner, word = self.seat, self.view.winner, self.seat.guide.deal_word
        if winner is None:
            title_bar(canvas, seat.guide.game, f"{word} {self.view.deal} is over", self.seat.terms)
        else:
            title_bar(canvas, seat.guide.game, "the match is over", self.seat.terms)
            is_tall = body.height >= 32
            top = Area(0, body.y + is_tall, canvas.width, trophy.ROWS * (1 + is_tall))
            is_you = seat.players == (winner,)
            title = "You win the match!" if is_you else f"{seat.names[winner]} wins the match!"
            line = seat.guide.deals.points_in(self.view.scores[winner], self.view.deal)
            trophy.celebrate(canvas, top, title, line, self._frame)
            gap = len(seat.names) < 5 or is_tall
            body = Area(0, top.bottom + gap, body.width, body.bottom - top.bottom - gap)
        self.draw_sheet(canvas, body)
        self.draw_notice(canvas, body)

    def respond(self, key: str) -> None:
        if key == "enter" and self.view.winner is not None:
            if self.app.offers_rematch(self.seat):
                self.app.rematch(self.seat)
        elif key not in ("tab", "escape", "backspace"):
            super().respond(key)
