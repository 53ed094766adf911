"""Steps through finished deals with every hand face up."""

from bisect import bisect_right
from collections.abc import Sequence

from cardgames.table.replay import Replay
from cardgames.tui.app import CardGamesApp
from cardgames.tui.boards.board import MESSAGE_ROWS, Scene
from cardgames.tui.boards.games import board_for
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import BACK, HELP, Key, title_bar
from cardgames.tui.paint.ink import STRONG
from cardgames.tui.screens.page import Page


class ReplayScreen(Page):
    def __init__(self, app: CardGamesApp, replay: Replay, deal: int = 1) -> None:
        super().__init__(app)
        self._replay = replay
        self._board = board_for(replay.guide.game, self.settings)
        self._place = replay.deal_starts[deal - 1]

    def footer_keys(self) -> Sequence[Key]:
        keys = [Key("▶", "forward", "right"), Key("◀", "back", "left")]
        if len(self._replay.deal_starts) > 1:
            keys.append(Key("▲▼", self._replay.guide.deal_word, "down"))
        return [*keys, Key("End", "last move", "end"), BACK._replace(does="close"), HELP]

    def draw(self, canvas: Canvas, body: Area) -> None:
        replay, frame = self._replay, self._replay[self._place]
        guide, names = replay.guide, replay.names
        first, after = self._deal_bounds()
        deal = f"{guide.game}, {guide.deal_word} {frame.view.deal} of {len(replay.deal_starts)}"
        title_bar(canvas, "Replay", deal, f"move {self._place - first} of {after - first - 1}")
        self._board.follow(frame.view)
        scene = Scene(names, [""] * len(names), frame.events, frame.events, open_hands=frame.hands)
        y = self._board.paint(canvas, body, scene)
        for row, line in enumerate(canvas.wrapped(frame.story, canvas.width - 2)[:MESSAGE_ROWS], y):
            canvas.centre(canvas.width // 2, row, (line, STRONG))

    def respond(self, key: str) -> None:
        first, after = self._deal_bounds()
        place, starts = self._place, self._replay.deal_starts
        places = {
            **dict.fromkeys(("right", "enter", "space", "wheel-down"), place + 1),
            **dict.fromkeys(("left", "wheel-up"), place - 1),
            "down": after,
            "up": starts[max(0, bisect_right(starts, place - 1) - 1)],
            "home": first,
            "end": after - 1,
        }
        if key in places:
            self._place = max(0, min(places[key], len(self._replay) - 1))
        else:
            super().respond(key)

    def _deal_bounds(self) -> tuple[int, int]:
        starts = [*self._replay.deal_starts, len(self._replay)]
        deal = bisect_right(starts, self._place)
        return starts[deal - 1], starts[deal]
