"""One score pad. An entry is typed, or picked from the whole pack."""

from collections.abc import Callable, Iterator
from functools import partial

from cardgames.language import Problem, Sayable, joined, msg, term
from cardgames.scorepad import words
from cardgames.scorepad.counting import PadEntry
from cardgames.scorepad.lines import MAX_LINE, written
from cardgames.scorepad.pad import AskEntry, AskIfSure, AskWhoWasFirst, Pad, Won
from cardgames.scorepad.picking import Pickable, Picking, Spot
from cardgames.scorepad.tally import Cell, Row
from cardgames.storage.files import cause
from cardgames.web.boards.games import BOARDS
from cardgames.web.nodes import Child, Fields, Node, button, classes, field, form, h, submit
from cardgames.web.pages.page import CANCEL, Page, SessionState, alert, question, switch
from cardgames.web.pages.scores import TOTAL, figures, row_of
from cardgames.words.sentences import as_sentence, capitalised, signed

_WRITE = term("button", "Write it down")
_DELETE = term("button", "Delete this pad")
_DEALS_SHOWN = 60


class PadPage(Page):
    """The page of one score pad.

    Its buttons are named after the pad's `version`, so that a second tap writes nothing.
    """

    style = "pad"

    def __init__(self, session: SessionState, pad: Pad) -> None:
        super().__init__(session)
        self._is_deleting = False
        self._pad, self._version = pad, 0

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
        page = self.sheet(words.PAD, paper, delete, foot=[alert(pad.warning), *self._asking()])
        if self._is_deleting:
            yes = button(".main", "yes delete", self._delete, _DELETE)
            page.append(question(msg("Are you sure?"), yes, cancel=partial(ask, False)))
        elif isinstance(asking := pad.asking, AskIfSure):
            doubts = joined(
                [*(one.text for one in asking.doubts), msg("Keep it all the same?")], " "
            )
            keep = self._button(".main", "insist", pad.insist, _WRITE)
            page.append(question(doubts, keep, cancel=pad.withdraw))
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
                yield form(".row", f"write @{self._version}", self._type_in, typed, submit(_WRITE))
                yield h("small", tally.counting.how_to_type)
                picker = partial(
                    Picker,
                    picking=Picking(tally, cell, was),
                    name=tally.names[cell.seat],
                    game=tally.game,
                    done=self._enter,
                )
                more.append(
                    button("", "pick", self.opens(picker), term("button", "Pick the cards"))
                )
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
        self._version += 1
        self.session.news.add(words.standing(self._pad.tally))

    def _type_in(self, fields: Fields) -> None:
        self._change(partial(self._pad.type_in, fields.get("entry", ""), self.session.language))

    def _delete(self) -> None:
        self._is_deleting = False
        try:
            self.session.visit.profile.pads.delete(self._pad.file.path)
        except OSError as error:
            raise Problem(as_sentence(cause(error))) from None
        self.session.back()

    def _enter(self, entry: PadEntry) -> None:
        self._change(partial(self._pad.enter, entry))


class Picker(Page):
    """The whole pack, to pick an entry's cards from."""

    def __init__(
        self,
        session: SessionState,
        picking: Picking,
        name: Sayable,
        game: str,
        done: Callable[[PadEntry], None],
    ) -> None:
        super().__init__(session)
        self._picking, self._name, self._done = picking, name, done
        self._pack = BOARDS[game].pack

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
            button(".main", "write", self._write, _WRITE),
        ]
        heading = msg("Points for {name}", name=self._name)
        if len(parts) > 1:
            foot.insert(0, choice)
        return self.sheet(heading, *self._steps(), *rows, foot=foot)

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
                less = button("", "less", partial(picking.step, -1), f"−{part.step}")
                more = button("", "more", partial(picking.step, 1), f"+{part.step}")
                yield h(".row.stepper", h("b", part.label, f": {value}"), less, more)

    def _write(self) -> None:
        self.session.back()
        self._done(self._picking.entry)
