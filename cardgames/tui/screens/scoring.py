"""The part of the table's screen that shows the score sheet."""

from textual.binding import Binding, BindingType

from cardgames.language import Sayable, term
from cardgames.play.seat import Seat
from cardgames.tui import requests
from cardgames.tui.bindings import REPLAY, hidden, shown
from cardgames.tui.overlays.scores import Scores
from cardgames.tui.screens.pacing import PacedScreen
from cardgames.tui.viewer import Viewer

_CONFETTI_FRAMES = 12
_SECONDS_A_FRAME = 0.14

SHEET_BINDINGS: list[BindingType] = [
    shown("enter", "close_scores", term("what a key does", "back to the table"), first=True),
    shown("enter", "go_on", term("what a key does", "go on"), first=True),
    shown("enter", "rematch", term("what a key does", "rematch"), first=True),
    hidden("tab,escape,backspace", "close_scores", first=True),
    shown("up", "turn_sheet(-1)", term("what a key does", "deal"), "▲▼", first=True),
    hidden("down", "turn_sheet(1)", first=True),
    shown("!", "review", term("what a key does", "review"), first=True),
    shown("1", "replay", REPLAY, first=True),
]


class ScoringScreen(PacedScreen):
    """The sheet is no screen of its own, since on a host every guest waits while one is opened."""

    def __init__(self, viewer: Viewer, seat: Seat) -> None:
        super().__init__(viewer, seat)
        self.scores: Scores | None = None

    @property
    def is_following(self) -> bool:
        return self.is_showing and self.scores is None

    def show_result(self) -> None:
        self.scores = Scores(self.seat, is_result=True)
        self.guard()
        if self.scores.winner is not None and not self.is_instant:
            self.set_interval(_SECONDS_A_FRAME, self._drop_confetti, repeat=_CONFETTI_FRAMES)

    def _drop_confetti(self) -> None:
        if self.scores:
            self.scores.confetti += 1
            self.redraw()

    def sheet_allows(self, scores: Scores, action: str) -> bool:
        match action:
            case "close_scores":
                return not scores.is_result
            case "go_on":
                return scores.is_result and scores.winner is None
            case "rematch":
                return scores.winner is not None and bool(self.seat.players)
            case "turn_sheet":
                return len(scores.results) > 1
            case "review":
                return bool(scores.results) and len(self.seat.players) == 1
            case "replay":
                is_over = scores.view.winner is not None
                return bool(scores.results) and (is_over or self.viewer.replays_unfinished)
        return action in ("help", "menu")

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "go_on":
            return self.seat.guide.deals.next
        if binding.action.startswith("turn_sheet"):
            return self.seat.guide.deal_word
        return super().describe(binding)

    def on_mouse_scroll_down(self) -> None:
        self.action_turn_sheet(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_turn_sheet(-1)

    def action_scores(self) -> None:
        self.scores = Scores(self.seat, is_result=False)

    def action_close_scores(self) -> None:
        self.scores = None
        self.advance()

    def action_go_on(self) -> None:
        self.action_close_scores()

    def action_rematch(self) -> None:
        self.post_message(requests.Rematch(self.seat))

    def action_turn_sheet(self, by: int) -> None:
        if self.scores:
            self.scores.turn_to(by)
            self.redraw()

    def action_review(self) -> None:
        from cardgames.tui.screens.review import ReviewScreen

        if self.scores:
            self.app.push_screen(ReviewScreen(self.viewer, self.seat, self.scores.deal))

    def action_replay(self) -> None:
        from cardgames.tui.screens.replay import ReplayScreen

        if self.scores:
            self.app.push_screen(ReplayScreen(self.viewer, self.seat.replay(), self.scores.deal))
