"""Picks the cards of one entry from the whole pack."""

from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames.language import Sayable, term
from cardgames.scorepad import words
from cardgames.scorepad.counting import PadEntry
from cardgames.scorepad.picking import Picking, Spot
from cardgames.scorepad.tally import Tally
from cardgames.tui.bindings import CANCEL, HELP, PICK, hidden, shown, span_of
from cardgames.tui.boards.games import chip_of
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.chrome import Key
from cardgames.tui.paint.pack import paint_pack
from cardgames.tui.screens.base import BaseScreen
from cardgames.tui.viewer import Viewer
from cardgames.tui.widgets.bars import Heading
from cardgames.tui.widgets.map_view import MapView
from cardgames.words.games import guide_for
from cardgames.words.sentences import capitalised


class PickerScreen(BaseScreen):
    """The whole pack, to pick an entry's cards from.

    There are more cards than letters, so one suit at a time has the letters.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        shown("down", "suit(1)", term("what a key does", "suit"), "▲▼"),
        hidden("up", "suit(-1)"),
        # Translators: between the cards on the table and those left in the hand.
        shown("tab", "part", term("what a key does", "switch")),
        shown("right", "step(1)", term("what a key does", "change"), "◀▶"),
        hidden("left", "step(-1)"),
        shown("enter", "done", term("what a key does", "done")),
        shown("escape", "back", CANCEL),
        HELP,
    ]

    def __init__(
        self, viewer: Viewer, tally: Tally, picking: Picking, done: Callable[[PadEntry], object]
    ) -> None:
        super().__init__(viewer)
        self._tally, self._picking, self._done = tally, picking, done
        self._suit = 0
        self._pack = MapView(self._paint, self._toggle)

    @property
    def _letters(self) -> list[str]:
        return list(ascii_lowercase[: len(self._picking.counting.rows[self._suit])])

    def heading(self) -> Heading:
        deal, seat = self._picking.cell
        when = capitalised(guide_for(self._tally.game).deal_number(deal))
        return Heading(words.PAD, self._tally.names[seat], when)

    def compose_body(self) -> ComposeResult:
        yield self._pack

    def update(self) -> None:
        self._pack.repaint()

    def unbound_keys(self) -> Iterable[Key]:
        yield Key(span_of(self._letters), PICK)

    def describe(self, binding: Binding) -> Sayable:
        if binding.action == "step(1)":
            return self._picking.counting.step_key
        return super().describe(binding)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "part" or len(self._picking.card_parts) > 1

    def on_key(self, event: events.Key) -> None:
        if event.key in self._letters:
            self._toggle((self._suit, self._letters.index(event.key)))

    def action_suit(self, by: int) -> None:
        self._suit = (self._suit + by) % len(self._picking.counting.rows)

    def action_part(self) -> None:
        self._picking.next_part()

    def action_step(self, by: int) -> None:
        self._picking.step(by)

    def action_done(self) -> None:
        self.action_back()
        self._done(self._picking.entry)

    def _toggle(self, spot: Spot) -> None:
        self._suit = spot[0]
        self._picking.toggle(spot)
        self.redraw()

    def _paint(self, canvas: Canvas, area: Area) -> dict[Area, Spot]:
        names, chip = self._tally.names, chip_of(self._tally.game)
        return paint_pack(canvas, area, self._picking, self._suit, names, chip)
