"""The whole pack, to pick a pad's entry from."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgames.language import ENGLISH, joined, msg, term
from cardgames.scorepad import words
from cardgames.scorepad.lines import read_entry, written
from cardgames.scorepad.pad import AskIfSure, Pad
from cardgames.scorepad.picking import Pickable, Picking, Spot
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Node, button, classes, h
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.pieces import question, switch
from cardgames.words.sentences import signed

WRITE = term("button", "Write it down")


def doubt(asking: AskIfSure, keep: Node, pad: Pad) -> Node:
    said = joined([*(one.text for one in asking.doubts), words.KEEP_IT], " ")
    return question(said, keep, cancel=pad.withdraw)


class Picker(Page):
    """The page of cards for one entry. It stays open, with its picks, until that is written."""

    def __init__(self, session: SessionState, pad: Pad, picking: Picking) -> None:
        super().__init__(session)
        self._pad, self._picking, self._tally = pad, picking, pad.tally
        self._name, self._pack = pad.tally.names[picking.cell.seat], BOARDS[pad.tally.game].pack

    def catch_up(self) -> None:
        """Another tab may have written the entry, too."""
        if (self._pad.tally, self._pad.cell) != (self._tally, self._picking.cell):
            self.session.close_sheets(self.session.sheets.index(self))

    def picks(self) -> list[str]:
        return [
            *map(str, self._picking.cell),
            str(self._picking.part),
            written(self._picking.entry),
        ]

    def pick_again(self, picks: Sequence[str]) -> None:
        deal, seat, part, entry = picks
        if (cell := self._picking.cell) == (int(deal), int(seat)):
            if entry:
                self._picking = Picking(
                    self._tally, cell, read_entry(self._tally.counting, entry, ENGLISH)
                )
            if int(part) in self._picking.card_parts:
                self._picking.part = int(part)

    def draw(self) -> list[Child]:
        picking, counting = self._picking, self._picking.counting
        parts = {place: counting.parts[place].label for place in picking.card_parts}
        choice = switch("part", "", parts, picking.part, partial(setattr, picking, "part"))
        rows = (
            h(".pack", *(self._card((row, column), one) for column, one in enumerate(cards)))
            for row, cards in enumerate(picking.rows)
        )
        foot = [
            h("p.lead", words.counted(counting, picking.entry), role="status"),
            button(".main", "write", self._write, WRITE),
        ]
        heading = msg("Points for {name}", name=self._name)
        if len(parts) > 1:
            foot.insert(0, choice)
        page = self.sheet(heading, *self._steps(), *rows, foot=foot)
        if isinstance(asking := self._pad.asking, AskIfSure):
            page.append(
                doubt(asking, button(".main", "insist", self._pad.insist, WRITE), self._pad)
            )
        return page

    def _card(self, spot: Spot, one: Pickable) -> Node:
        is_picked = one.part is not None
        return button(
            f".slot{classes(dull=one.holder is not None and not is_picked)}",
            f"card {spot}",
            partial(self._picking.toggle, spot),
            self._pack.picture(one.card, ".tile"),
            h("span.mark", signed(one.points)) if is_picked else None,
            aria_label=self._pack.name(one.card),
            aria_pressed=is_picked,
        )

    def _steps(self) -> Iterator[Node]:
        picking = self._picking
        for part, value in zip(picking.counting.parts, picking.entry, strict=True):
            if part.step:
                less = button("", "less", partial(picking.step, -1), term("button", "Less"))
                more = button("", "more", partial(picking.step, 1), term("button", "More"))
                points = f": {signed(part.points(value))}"
                yield h(".row.stepper", h("b", part.label, points), less, more)

    def _write(self) -> None:
        self._pad.enter(self._picking.entry)
