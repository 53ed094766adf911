"""The coach's review of one deal."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from cardgames.coach.comments import (
    AT_WORK,
    FAIRNESS,
    REVIEW,
    Comment,
    comments_on,
    luck_in_words,
    summary,
)
from cardgames.coach.hints import AdviceWords
from cardgames.coach.practice import Practice
from cardgames.coach.review import MOST_MISTAKES, Review, Reviewer
from cardgames.engine.errors import IllegalMove
from cardgames.language import Sayable, joined, term
from cardgames.play.seat import Seat
from cardgames.tui import requests
from cardgames.tui.bindings import WAYS_OUT, hidden, shown, span_of
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.common import progress
from cardgames.tui.boards.games import board_for
from cardgames.tui.overlays.commentary import advice_lines, paint_lines, side_by_side
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.ink import ACCENT, SOFT, STRONG, TEXT
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.canvas_view import Felt

_WIDTH = 78
_INDENT = 3
_MOST_COMMENTS = MOST_MISTAKES + 2


class ReviewScreen(BaseScreen):
    """The review of a deal. A digit shows the table as it stood at one of its decisions."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(hidden(str(place + 1), f"see({place})") for place in range(_MOST_COMMENTS)),
        shown("6", "practise", term("what a key does", "try again")),
        hidden("enter,!", "back"),
        *WAYS_OUT,
    ]

    help_page = "opponents"

    def __init__(self, viewer: Viewer, seat: Seat, deal: int) -> None:
        super().__init__(viewer)
        self._seat, self._deal = seat, deal
        self._reviewer = Reviewer.at(seat, viewer.thinker, viewer.profile)
        self._progress: float | None = 0.0
        self._felt = Felt(self._paint)
        self.review: Review | None = None
        self.comments: list[Comment] = []

    def heading(self) -> Heading:
        guide = self._seat.guide
        return Heading(REVIEW, joined([guide.game, guide.deal_number(self._deal)]))

    def compose_body(self) -> ComposeResult:
        yield self._felt

    def update(self) -> None:
        self._felt.repaint()

    def unbound_keys(self) -> list[Key]:
        digits = [str(place + 1) for place in range(len(self.comments))]
        return (
            [Key(span_of(digits), term("what a key does", "see that moment"), "1")]
            if digits
            else []
        )

    def on_mount(self) -> None:
        self.work(self._judge)

    async def _judge(self) -> None:
        try:
            self._show(await self._reviewer.review(self._deal, self._show_progress))
        except IllegalMove as failure:
            self.say(failure.message)
        self._show_progress(None)

    def _show_progress(self, share: float | None) -> None:
        self._progress = share
        self.redraw()

    def _show(self, review: Review) -> None:
        label = board_for(self._seat.guide.game, self.settings).presenter.label
        self.review, self.comments = review, comments_on(review, self._seat.guide, label)
        if review.problem:
            self.say(review.problem)

    def action_practise(self) -> None:
        self.post_message(requests.TryAgain(Practice(self._reviewer, self._deal)))

    def action_see(self, place: int) -> None:
        if place < len(self.comments):
            comment = self.comments[place]
            practice = Practice(self._reviewer, self._deal, comment.decision.number)
            self.app.push_screen(DecisionScreen(self.viewer, self._seat, comment, practice))

    def _paint(self, canvas: Canvas, body: Area) -> None:
        middle, left = canvas.width // 2, (canvas.width - _WIDTH) // 2
        if self.review is None:
            if self._progress is not None:
                y = body.y + body.height // 2 - 1
                canvas.centre(middle, y, (AT_WORK, TEXT))
                progress(canvas, middle - 15, y + 2, 30, 0, self._progress)
            return
        opening = [
            (line, ink)
            for said, ink in (
                (summary(self.review, self._seat.guide), STRONG),
                (luck_in_words(self.review), TEXT),
            )
            for line in canvas.wrapped(said, _WIDTH)
        ]
        entries, gap = self._entries(canvas, body.height - len(opening))
        spare = body.height - len(opening) - sum(len(entry) + gap for entry in entries)
        y = body.y + spare // 3
        for span in opening:
            canvas.spans(left, y, span)
            y += 1
        for number, entry in enumerate(entries, 1):
            y += gap
            canvas.write(left, y, str(number), ACCENT)
            canvas.button(left, y, _WIDTH, len(entry), str(number))
            for span in entry:
                canvas.spans(left + _INDENT, y, span)
                y += 1
        if y < body.bottom - 1:
            canvas.centre(middle, body.bottom - 1, (FAIRNESS, SOFT))

    def _entries(self, canvas: Canvas, rows: int) -> tuple[list[list[Span]], int]:
        """And the rows between them. A reason with no room here is shown with its table."""
        count, mistakes = len(self.comments), len(self.review.costliest if self.review else ())
        roomy = [(reasons, 1) for reasons in range(count, mistakes - 1, -1)]
        for reasons, gap in (*roomy, *((reasons, 0) for reasons in range(count, -1, -1))):
            entries = [
                _entry(canvas, one, one.decision.reason if place < reasons else "")
                for place, one in enumerate(self.comments)
            ]
            if sum(len(entry) + gap for entry in entries) <= rows:
                break
        return entries, gap


def _entry(canvas: Canvas, comment: Comment, reason: Sayable) -> list[Span]:
    room = _WIDTH - _INDENT
    return [
        *((line, ACCENT) for line in canvas.wrapped(comment.heading, room)),
        *((line, TEXT) for line in side_by_side(canvas, room, comment.played, comment.comparison)),
        *((line, SOFT) for line in canvas.wrapped(reason, room)),
    ]


class DecisionScreen(BaseScreen):
    """The table as it stood at one decision, with the coach's comment."""

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("6", "practise", term("what a key does", "try again from here")),
        hidden("enter", "back"),
        *WAYS_OUT,
    ]

    help_page = "opponents"

    def __init__(self, viewer: Viewer, seat: Seat, comment: Comment, practice: Practice) -> None:
        super().__init__(viewer)
        self._practice = practice
        self._names, self.comment = seat.names, comment
        self._board = board_for(seat.guide.game, self.settings)
        self._board.presenter.follow(comment.decision.view)
        self._board.presenter.suggest(comment.to_mark)

    def heading(self) -> Heading:
        return Heading(REVIEW, self.comment.heading)

    def compose_body(self) -> ComposeResult:
        yield Felt(self._paint)

    def action_practise(self) -> None:
        self.post_message(requests.TryAgain(self._practice))

    def _paint(self, canvas: Canvas, body: Area) -> None:
        one = self.comment
        lines = advice_lines(canvas, AdviceWords(one.played, one.decision.reason, one.comparison))
        scene = Scene(self._names, [""] * len(self._names), in_turn=True, lines=len(lines))
        paint_lines(canvas, self._board.paint(canvas, body, scene), lines)
