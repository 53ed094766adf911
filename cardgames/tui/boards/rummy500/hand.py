"""The player's hand of 500 on the screen: as cards where they fit, else one line each."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.engine.rummy500.cards import EVIL_QUEEN, FACES, QUEEN_IN_HAND
from cardgames.language import Sayable
from cardgames.presenters.rummy500.board import FIT_MARK, MELD_MARK, NEW_MARK, RummyPresenter
from cardgames.presenters.rummy500.letters import letter_of
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.cards import Size, lay_over, printed, spread
from cardgames.tui.paint.ink import ACCENT, ALERT, LIT, SOFT, STRONG, TEXT, Colour, Ink
from cardgames.tui.paint.text import fitted, width

_LEAST_STEP = 5
_CHIP_STEP = 5


class Mark(NamedTuple):
    """A note on a card. The sign is for a hand so large that its cards are one line each."""

    word: Sayable
    sign: str
    ink: Ink


_QUEEN = Mark(f"-{QUEEN_IN_HAND}", "", ALERT)
_MELD = Mark(MELD_MARK, "=", STRONG)
_FIT = Mark(FIT_MARK, "+", STRONG)
_NEW = Mark(NEW_MARK, ".", TEXT)
_MARKS = {mark.word: mark for mark in (_MELD, _FIT, _NEW)}


class Spread(NamedTuple):
    """How a hand lies: the size of its cards (None for one line), in how many lines and rows."""

    size: Size | None
    lines: int
    height: int


def best_spread(count: int, largest: Size, room: int, spare_rows: int) -> Spread:
    """The largest cards that fit with every corner in sight."""
    for size in reversed(Size):
        across, down = art.SHAPES[size]
        lines = -(-count // ((room - 2 - across) // _LEAST_STEP + 1))
        if size <= largest and lines * (down + 2) <= spare_rows:
            return Spread(size, lines, lines * (down + 2))
    lines = -(-count // ((room - 1) // _CHIP_STEP))
    # Rows to spare go to the legend, and then between the lines.
    heights = (rows for rows in (3 * lines, 2 * lines + 1) if rows <= spare_rows)
    return Spread(None, lines, next(heights, 2 * lines))


class HandPicture:
    """The painter of a hand of 500, with its selection, its cursor and its marks."""

    def __init__(self, presenter: RummyPresenter, *, in_turn: bool) -> None:
        self.presenter, self.in_turn = presenter, in_turn
        self.hand, self.selected, self.cursor = presenter.hand, presenter.picked, presenter.cursor

    def paint(self, canvas: Canvas, area: Area, lie: Spread) -> None:
        slots, pitch = self.hand.in_order, area.height // lie.lines
        in_a_line = -(-len(slots) // lie.lines)
        for line in range(lie.lines):
            part = slots[line * in_a_line : (line + 1) * in_a_line]
            if lie.size is None:
                left = (area.width - in_a_line * _CHIP_STEP + 1) // 2
                self._paint_chips(canvas, left, area.y + pitch * line, part)
            else:
                places = spread(in_a_line, art.SHAPES[lie.size][0], area.width - 2)
                self._paint_cards(canvas, places, area.y + pitch * line, part, lie.size)
        if lie.size is None and area.height > 2 * lie.lines:
            used = {self._signed(slot) for slot in slots}
            marks = (mark for mark in (_MELD, _FIT, _NEW) if mark in used)
            legend = "   ".join(f"{mark.sign} {canvas.say(mark.word)}" for mark in marks)
            canvas.centre(area.width // 2, area.bottom - 1, (legend, SOFT))

    def _paint_cards(
        self, canvas: Canvas, places: list[int], y: int, slots: Sequence[int], size: Size
    ) -> None:
        across, down = art.SHAPES[size]
        step = places[1] - places[0] if len(places) > 1 else across + 1
        for n, slot in enumerate(slots):
            x, is_raised = places[n] + 1, slot in self.selected
            card, paper = FACES[self.hand[slot]], self._paper(slot)
            face = art.laid(card, size, canvas.look, paper, step, with_points=True)
            lay_over(canvas, x, y + 1 - is_raised, face, overlaps=n > 0 and step <= across)
            above, below = self._notes(canvas, slot, step - 1)
            middle = x + min(across, step) // 2
            clear_of_edge = middle + 1 if step <= across and step % 2 else middle
            canvas.centre(clear_of_edge, y + down if is_raised else y, *above)
            canvas.centre(middle, y + down + 1, *below)
            canvas.button(x, y, across, down + 2, f"slot {slot}")

    def _notes(self, canvas: Canvas, slot: int, room: int) -> tuple[list[Span], list[Span]]:
        """What goes over a card and under it. A word with no room by the letter moves up."""
        label, marks = self._label(slot), self._marks(slot)
        free = room - width(label[0]) - 1  # Two spaces keep a word apart from the next letter.
        by_letter = next((mark for mark in marks if mark in (_MELD, _FIT)), None)
        below = [label]
        if by_letter and (word := fitted(free, f" {canvas.say(by_letter.word)}")):
            below.append((word, by_letter.ink))
            marks = [mark for mark in marks if mark not in (_MELD, _FIT)]
        first = canvas.worded((mark.word, mark.ink) for mark in marks[:1])
        above = [(text, ink) for text, ink in first if width(text) <= room]
        return above, below

    def _paint_chips(self, canvas: Canvas, left: int, y: int, slots: Sequence[int]) -> None:
        for n, slot in enumerate(slots):
            x = left + n * _CHIP_STEP
            canvas.spans(x, y, *printed(*art.chip(self.hand[slot], self._paper(slot))))
            label, mark = self._label(slot), self._signed(slot)
            indent = 1 if len(label[0]) == 1 else 0
            canvas.spans(x + indent, y + 1, label, (mark.sign if mark else "", STRONG))
            canvas.button(x, y, _CHIP_STEP - 1, 2, f"slot {slot}")

    def _marks(self, slot: int) -> list[Mark]:
        """The weightiest first."""
        marks = [_MARKS[word] for word in self.presenter.marks(slot)]
        if _NEW in marks and not self.presenter.is_on_page(slot):
            marks.remove(_NEW)
        if self.hand[slot] == EVIL_QUEEN:
            marks.insert(sum(mark in (_MELD, _FIT) for mark in marks), _QUEEN)
        return marks

    def _signed(self, slot: int) -> Mark | None:
        return next((mark for mark in self._marks(slot) if mark.sign), None)

    def _paper(self, slot: int) -> Colour:
        if slot in self.selected:
            return Colour.PAPER_LIT
        return Colour.PAPER if self.presenter.is_on_page(slot) else Colour.PAPER_DULL

    def _label(self, slot: int) -> Span:
        """Only the cards on the current page have letters."""
        letter = letter_of(slot) if self.presenter.is_on_page(slot) else " "
        if not self.in_turn:
            return letter.lower(), SOFT
        if slot in self.selected:
            return (f"[{letter}]", ACCENT) if slot != self.cursor else (f"[{letter}]", LIT)
        return (f">{letter}<", LIT) if slot == self.cursor else (letter, ACCENT)
