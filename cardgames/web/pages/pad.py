"""One score pad. An entry is typed, or picked from the whole pack."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Self
from zlib import crc32

from cardgames.language import Problem, Sayable, msg, term
from cardgames.scorepad import words
from cardgames.scorepad.lines import MAX_LINE, written
from cardgames.scorepad.pad import AskEntry, AskIfSure, AskWhoWasFirst, Pad, Won
from cardgames.scorepad.picking import Picking
from cardgames.scorepad.store import open_pad
from cardgames.scorepad.tally import Cell, Row
from cardgames.storage.files import cause
from cardgames.web.nodes import Child, Fields, Node, button, classes, field, form, h, submit
from cardgames.web.pages.page import Page, SessionState
from cardgames.web.pages.picker import WRITE, Picker, doubt
from cardgames.web.pages.pieces import CANCEL, alert, question
from cardgames.web.pages.scores import TOTAL, figures, row_of
from cardgames.words.sentences import as_sentence, capitalised, signed

_DELETE = term("button", "Delete this score pad")
_DEALS_SHOWN = 60


class PadPage(Page):
    """The page of one score pad.

    Its buttons are named after the pad's contents, so that a second tap writes nothing.
    """

    style = "pad"

    def __init__(self, session: SessionState, pad: Pad) -> None:
        super().__init__(session)
        self._is_deleting = False
        self._pad = pad

    @classmethod
    def of(cls, session: SessionState, path: Path) -> Self:
        """Raises BadRecord."""
        shared = (one._pad for one in session.open_pages(PadPage) if one._pad.file.path == path)
        return cls(session, next(shared, None) or open_pad(session.visit.profile.pads, path))

    @property
    def address(self) -> str:
        return f"pad.{self._pad.file.path.stem}"

    @property
    def _version(self) -> int:
        return crc32(repr((self._pad.cell, self._pad.tally.deals)).encode())

    def picks(self) -> list[str]:
        return list(map(str, self._pad.cell or ())) if self._pad.is_correcting else []

    def pick_again(self, picks: Sequence[str]) -> None:
        deal, seat = map(int, picks)
        if deal > 0 and 0 <= seat < len(self._pad.tally.players):
            self._pad.go_to(Cell(deal, seat))

    def picker(self) -> Picker | None:
        if isinstance(asking := self._pad.asking, AskEntry | AskIfSure):
            return Picker(self.session, self._pad, Picking(self._pad.tally, *asking[:2]))
        return None

    def draw(self) -> list[Child]:
        pad, tally = self._pad, self._pad.tally
        rows = map(self._row, tally.rows[-_DEALS_SHOWN:])
        paper = h(
            "section.paper",
            h("h2", words.goal(tally)),
            figures(tally.names, rows, row_of(TOTAL, map(str, tally.totals))),
            h("small", msg("Tap an entry to correct it.")) if tally.deals else None,
        )
        ask = partial(setattr, self, "_is_deleting")
        delete = button(".faint", "delete", partial(ask, True), _DELETE)
        page = self.sheet(words.PAD, delete, paper, foot=[alert(pad.warning), *self._asking()])
        if self._is_deleting:
            yes = button(".main", "yes delete", self._delete, _DELETE)
            page.append(question(msg("Are you sure?"), yes, cancel=partial(ask, False)))
        elif isinstance(asking := pad.asking, AskIfSure):
            keep = self._button(".main", "insist", pad.insist, WRITE)
            page.append(doubt(asking, keep, pad))
        return page

    def _row(self, row: Row) -> Node:
        cells: list[Child] = []
        for seat in range(len(self._pad.tally.players)):
            cell, is_filled = Cell(row.number, seat), seat < len(row.points)
            style = f".cell{classes(current=cell == self._pad.cell)}"
            name, go = f"cell {row.number} {seat}", partial(self._pad.go_to, cell)
            cells.append(
                self._button(style, name, go, signed(row.points[seat])) if is_filled else None
            )
        return row_of(str(row.number), cells, classes(void=not row.counts))

    def _asking(self) -> Iterator[Child]:
        pad, tally = self._pad, self._pad.tally
        more = []
        match pad.asking:
            case AskEntry(cell, was) | AskIfSure(cell, was):
                yield h(
                    "p.soft",
                    words.TIED if tally.is_tied else None,
                    " ",
                    words.dealer(tally, cell.deal),
                )
                typed = field(
                    msg("Points for {name}", name=tally.names[cell.seat]),
                    "entry",
                    value="" if was is None else written(was),
                    maxlength=MAX_LINE,
                    enterkeyhint="done",
                    data_version=self._version,
                )
                yield form(".row", f"write @{self._version}", self._type_in, typed, submit(WRITE))
                yield h("small", tally.counting.how_to_type)
                more.append(button("", "pick", self._pick, term("button", "Pick the cards")))
            case AskWhoWasFirst(seats):
                yield h("p.lead", words.who_was_first(tally))
                for seat in seats:
                    first = partial(pad.name_first, seat)
                    more.append(self._button(".main", f"first {seat}", first, tally.names[seat]))
            case Won(seat):
                yield h("p.grand", words.won(tally, seat), role="status")
        if pad.is_correcting:
            more.append(self._button("", "leave it", partial(pad.go_to, None), CANCEL))
        elif tally.deals:
            more.append(
                self._button("", "undo", pad.undo, capitalised(term("what a key does", "undo")))
            )
        yield h(".row", *more)

    def _button(self, style: str, name: str, act: Callable[[], None], label: Sayable) -> Node:
        return button(style, f"{name} @{self._version}", partial(self._change, act), label)

    def _change(self, act: Callable[[], None]) -> None:
        act()
        self.session.news.add(words.standing(self._pad.tally))

    def _type_in(self, fields: Fields) -> None:
        self._change(partial(self._pad.type_in, fields.get("entry", ""), self.session.language))

    def _delete(self) -> None:
        self._is_deleting = False
        try:
            self.session.visit.profile.pads.delete(self._pad.file.path)
        except OSError as error:
            raise Problem(as_sentence(cause(error))) from None
        for page in list(self.session.open_pages(PadPage)):
            if page._pad is self._pad:
                page.session.close_sheets(page.session.sheets.index(page))

    def _pick(self) -> None:
        if picker := self.picker():
            self.session.open(picker)
