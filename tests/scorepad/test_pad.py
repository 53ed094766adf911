"""Turns, corrections and the winner."""

import pytest

from cardgames.language import Problem
from cardgames.scorepad.pad import AskEntry, AskWhoWasFirst, Won
from cardgames.scorepad.tally import MAX_DEALS, Cell, Deal, Tally
from tests.support.pads import pad_with, typed


def test_the_last_seat_deals_first_and_the_deal_passes_on(home):
    pad = pad_with(home, "500", *[5] * 10)
    assert [row.dealer for row in pad.tally.rows] == [2, 0, 1, 2]
    assert pad.asking == AskEntry(Cell(4, 1), None)
    assert (pad.tally.totals, pad.tally.history[-1]) == ((20, 15, 15), (15, 15, 15))


def test_nobody_wins_before_the_round_is_whole_and_a_tie_plays_on(home):
    pad = pad_with(home, "500", 100, 100, target=100)
    assert pad.tally.winner is None
    assert typed(pad, 0).tally.is_tied
    assert typed(pad, -10, -5, 0).tally.winner is None
    assert typed(pad, 20, 10, 0).asking == Won(0)
    with pytest.raises(Problem, match="match is over"):
        typed(pad, 5)


def test_when_two_pass_the_target_the_first_there_wins_though_behind(home):
    pad = pad_with(home, "501", 60, 55, 5, target=50)
    assert pad.asking == AskWhoWasFirst((0, 1))
    with pytest.raises(Problem):
        pad.name_first(2)
    pad.name_first(1)
    assert pad.asking == Won(1)
    pad.undo()
    assert pad.asking == AskWhoWasFirst((0, 1))
    pad.undo()
    assert pad.asking == AskEntry(Cell(1, 2), None)


def test_who_was_first_is_asked_again_only_if_a_correction_adds_to_them(home):
    pad = pad_with(home, "501", 60, 55, 5, target=40)
    pad.name_first(1)
    pad.go_to(Cell(1, 2))
    assert typed(pad, 25).asking == Won(1)
    pad.go_to(Cell(1, 2))
    assert typed(pad, 45).asking == AskWhoWasFirst((0, 1, 2))


def test_played_to_the_end_of_the_deal_the_highest_wins(home):
    assert pad_with(home, "501", 55, 60, 5, target=50, finish="end-of-deal").asking == Won(1)
    assert pad_with(home, "501", 60, 60, 0, target=50, finish="end-of-deal").tally.is_tied


def test_a_correction_may_end_the_match_sooner_and_loses_no_later_round(home):
    pad = pad_with(home, "500", 10, 20, 30, 5, 5, 5, 15, target=100)
    pad.go_to(Cell(1, 0))
    assert "ended with round 1" in str(typed(pad, 100).asking.doubts[0].text)
    pad.insist()
    assert (pad.asking, pad.tally.totals) == (Won(0), (100, 20, 30))
    assert [row.counts for row in pad.tally.rows] == [True, False, False]
    pad.go_to(Cell(1, 0))
    assert typed(pad, 15).asking == AskEntry(Cell(3, 1), None)
    assert pad.tally.totals == (35, 25, 35)


def test_a_corrected_entry_is_not_doubted_against_its_old_self(home):
    pad = pad_with(home, "500", "3D 4D 5D / QS", 10)
    pad.go_to(Cell(1, 0))
    assert typed(pad, "3D 4D 5D / QS 2C").tally.totals == (-190, 10, 0)


def test_the_cursor_stays_on_the_pad(home):
    pad, seen = pad_with(home, "500", 5, 5, 5, 5), []
    for deals, seats in ((-1, 0), (-1, 0), (0, -1), (0, -1), (1, 0), (1, 0), (0, 1)):
        pad.move(deals, seats)
        seen.append(tuple(pad.cell))
    assert seen == [(1, 1), (1, 1), (1, 0), (1, 0), (2, 0), (2, 1), (2, 1)]
    for cell in (Cell(0, 0), Cell(2, 2), Cell(1, -1), Cell(9, 0)):
        with pytest.raises(Problem, match="Nothing is entered"):
            pad.go_to(cell)


def test_a_full_pad_says_so(home):
    pad = pad_with(home, "500")
    pad.write(Tally("500", pad.tally.players, pad.tally.rules, (Deal((0, 0, 0)),) * MAX_DEALS))
    with pytest.raises(Problem, match="full"):
        typed(pad, 5)
