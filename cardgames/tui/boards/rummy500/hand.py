"""The player's hand of 500 on the screen: as cards where they fit, else one line each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardgames.engine.rummy500.cards import EVIL_QUEEN, QUEEN_IN_HAND, Card
from cardgames.table.rummy500.letters import PAGE, Hand, letter_of
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.paint.canvas import Area, Canvas, Span
from cardgames.tui.paint.cards import Size, lay_over, spread
from cardgames.tui.paint.ink import ACCENT, ALERT, LIT, SOFT, STRONG, TEXT, Colour

_LEAST_STEP = 5
_CHIP_STEP = 5


def rows_needed(count: int, size: Size | None, width: int) -> int | None:
    """None if that many cards of that size would cover each other's corners."""
    if size is None:
        return 2 * max(1, -(-count // ((width - 1) // _CHIP_STEP)))
    across, down = art.SHAPES[size]
    return down + 2 if across + _LEAST_STEP * (count - 1) <= width - 2 else None


class HandPicture(NamedTuple):
    hand: Hand
    selected: Sequence[int]
    cursor: int | None
    page: int
    fitting: Collection[Card]
    in_turn: bool

    def paint(self, canvas: Canvas, area: Area, size: Size | None) -> None:
        if size is None:
            self._paint_chips(canvas, area)
        else:
            self._paint_cards(canvas, area, size)

    def _paint_cards(self, canvas: Canvas, area: Area, size: Size) -> None:
        slots, (across, down) = self.hand.slots, art.SHAPES[size]
        places = [1 + x for x in spread(len(slots), across, area.width - 2)]
        for n, (x, slot) in enumerate(zip(places, slots, strict=True)):
            card, is_raised = self.hand[slot], slot in self.selected
            face = art.picture(card, size, canvas.look, self._paper(slot))
            overlaps = n > 0 and x - places[n - 1] <= across
            lay_over(canvas, x, area.y + 1 - is_raised, face, overlaps=overlaps)
            middle = x + (min(across, places[n + 1] - x) if n + 1 < len(slots) else across) // 2
            above = area.y + down if is_raised else area.y
            if card == EVIL_QUEEN:
                canvas.centre(middle, above, (f"-{QUEEN_IN_HAND}", ALERT))
            elif self.hand.is_new(slot):
                canvas.centre(middle, above, ("new", TEXT))
            label = [self._label(slot)]
            if card in self.fitting and len(label[0][0]) <= 1:
                label.append((" fit", STRONG))
            canvas.centre(middle, area.y + down + 1, *label)
            canvas.button(x, area.y, across, down + 2, f"slot {slot}")

    def _paint_chips(self, canvas: Canvas, area: Area) -> None:
        slots, rows = self.hand.slots, area.height // 2
        in_a_row = -(-len(slots) // rows)
        left = (area.width - in_a_row * _CHIP_STEP + 1) // 2
        for n, slot in enumerate(slots):
            row, column = divmod(n, in_a_row)
            x, y, card = left + column * _CHIP_STEP, area.y + 2 * row, self.hand[slot]
            canvas.spans(x, y, art.chip(card, self._paper(slot)))
            text, ink = self._label(slot)
            end = canvas.write(x + (len(text) < 3), y + 1, text, ink)
            is_new = self.hand.is_new(slot) and slot // PAGE == self.page
            mark = "+" if card in self.fitting else "." if is_new else ""
            canvas.write(end, y + 1, mark, STRONG)
            canvas.button(x, y, _CHIP_STEP - 1, 2, f"slot {slot}")

    def _paper(self, slot: int) -> Colour:
        if slot in self.selected:
            return Colour.PAPER_LIT
        return Colour.PAPER if slot // PAGE == self.page else Colour.PAPER_DULL

    def _label(self, slot: int) -> Span:
        """Only the cards on the current page have letters."""
        letter = letter_of(slot) if slot // PAGE == self.page else " "
        if not self.in_turn:
            return letter.lower(), SOFT
        if slot in self.selected:
            return (f"[{letter}]", ACCENT) if slot != self.cursor else (f"[{letter}]", LIT)
        return (f">{letter}<", LIT) if slot == self.cursor else (letter, ACCENT)
