"""A pad in use: what it asks now, and what each answer does."""

from typing import NamedTuple

from cardgames.language import Language, Message, Problem, msg
from cardgames.scorepad.counting import Doubt, PadEntry
from cardgames.scorepad.lines import read_entry
from cardgames.scorepad.record import to_record
from cardgames.scorepad.tally import Cell, Tally
from cardgames.storage.match_file import as_bytes
from cardgames.storage.pads import PadFile
from cardgames.words.games import guide_for


class AskEntry(NamedTuple):
    """The pad's request for an entry.

    Answered by `type_in` or `enter`. `was` is the entry that is being corrected.
    """

    cell: Cell
    was: PadEntry | None


class AskIfSure(NamedTuple):
    """The pad's doubt about an entry.

    The entry is not written yet. Answered by `insist`, `withdraw` or another entry.
    """

    cell: Cell
    entry: PadEntry
    doubts: tuple[Doubt, ...]


class AskWhoWasFirst(NamedTuple):
    """The pad's question of who reached the target first. Answered by `name_first`."""

    seats: tuple[int, ...]


class Won(NamedTuple):
    """The state of a pad whose match is over."""

    seat: int


Asking = AskEntry | AskIfSure | AskWhoWasFirst | Won


class Pad:
    """A score pad in use.

    It saves after every change. `go_to` and `undo` work whatever is being asked. An answer that
    cannot be taken raises Problem, and changes nothing.
    """

    def __init__(self, tally: Tally, file: PadFile) -> None:
        self.tally, self.file = tally, file
        self._correcting: Cell | None = None
        self._doubted: AskIfSure | None = None

    @property
    def cell(self) -> Cell | None:
        """Where an entry would go."""
        return self._correcting or self.tally.next_cell

    @property
    def is_correcting(self) -> bool:
        return self._correcting is not None

    @property
    def asking(self) -> Asking:
        tally = self.tally
        if self._doubted:
            return self._doubted
        if self.cell:
            return AskEntry(self.cell, tally.entry(self.cell))
        assert tally.ending is not None
        return (
            AskWhoWasFirst(tally.ending.contenders) if tally.winner is None else Won(tally.winner)
        )

    def type_in(self, line: str, language: Language) -> None:
        self._open_cell()
        self.enter(read_entry(self.tally.counting, line, language))

    def enter(self, entry: PadEntry) -> None:
        cell = self._open_cell()
        after = self.tally.with_entry(cell, entry)
        if doubts := self._new_doubts(after, cell):
            self._doubted = AskIfSure(cell, entry, doubts)
        else:
            self.write(after)

    def insist(self) -> None:
        if self._doubted:
            self.write(self.tally.with_entry(self._doubted.cell, self._doubted.entry))

    def withdraw(self) -> None:
        self._doubted = None

    def name_first(self, seat: int | None) -> None:
        if not isinstance(asking := self.asking, AskWhoWasFirst) or seat not in asking.seats:
            raise Problem(msg("Name one of the players who reached the target."))
        self.write(self.tally.with_first(seat))

    def go_to(self, cell: Cell | None) -> None:
        """To an entry that is to be corrected, or with None back to where the pad had got to."""
        if cell == self.tally.next_cell:
            cell = None
        if cell and self.tally.entry(cell) is None:
            raise Problem(msg("Nothing is entered there yet."))
        self._correcting, self._doubted = cell, None

    def move(self, deals: int = 0, seats: int = 0) -> None:
        """As a cursor does: it stops at the first entry, and after the last."""
        if (last := self.tally.last_cell) is None:
            return
        players = len(self.tally.players)
        end = (last.deal - 1) * players + last.seat + 1
        place = (self.cell.deal - 1) * players + self.cell.seat if self.cell else end
        place += deals * players + seats
        if place >= end:
            self.go_to(None)
        elif place >= 0:
            self.go_to(Cell(place // players + 1, place % players))

    def undo(self) -> None:
        """Takes back the answer to who was first, or else the last entry on the pad."""
        if not self.tally.deals:
            raise Problem(msg("Nothing is entered there yet."))
        is_answered = self.tally.deals[-1].first is not None
        self.write(self.tally.with_first(None) if is_answered else self.tally.without_last())

    def write(self, tally: Tally) -> None:
        self.tally, self._correcting, self._doubted = tally, None, None
        self.file.write(as_bytes(to_record(tally)), tally.game)

    @property
    def warning(self) -> Message | None:
        """Why the pad is not saved, or not where it was."""
        return self.file.warning

    def _open_cell(self) -> Cell:
        if self.cell is None:
            raise Problem(msg("The match is over. An entry can still be corrected."))
        return self.cell

    def _new_doubts(self, after: Tally, cell: Cell) -> tuple[Doubt, ...]:
        """What the others' entries raise by themselves has been insisted on already."""
        known = after.doubts(cell.deal, without=cell.seat)
        doubts = [doubt for doubt in after.doubts(cell.deal) if doubt not in known]
        ending = after.ending
        if ending and ending.deal < len(after.deals) and ending != self.tally.ending:
            text = msg(
                "Then the match ended with {deal}, and what follows does not count.",
                deal=guide_for(after.game).deal_number(ending.deal),
            )
            doubts.append(Doubt(text))
        return tuple(doubts)
