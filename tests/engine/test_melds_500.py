"""Rules 7 to 11 of 500: melds, jokers, additions and swaps."""

import pytest

from tests.engine import oracle
from tests.engine.helpers import play, refusal, texts
from tests.engine.tables_500 import HEARTS, dealt, drawn, melds


@pytest.mark.parametrize(
    "meld", ["AS AH AD", "AS AH AD AC", "AH 2H 3H", "QH KH AH", "AH *=2H 3H", "*=JH QH KH AH"]
)
def test_rule_7_a_meld_is_a_set_or_a_run_with_the_ace_high_or_low(meld):
    cards = [face.partition("=")[0] for face in meld.split()]
    match = drawn(" ".join([*cards, "5C", "7C", "9C", "JC"][:7]))
    play(match, f"meld {meld}")
    assert melds(match) == [meld]


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("AH AS", "at least three"),
        ("KH AH 2H", "never in the middle"),
        ("AH 2H *=4H", "no gap"),
        ("AS 2H *=3H", "a run of one suit"),
        ("AS AH AD AC *=A", "four cards at most"),
        ("AH 2H *=AH", "each card once"),
        ("AH AH AS", "do not hold the Ace of hearts twice"),
        ("AH 2H 3H", "do not hold the 3 of hearts"),
    ],
)
def test_rule_7_anything_else_is_no_meld(meld, reason):
    assert reason in refusal(drawn("AS AH AD AC KH 2H *"), f"meld {meld}")


def test_rule_7_a_run_holds_thirteen_cards_and_an_ace_that_fits_both_ends_goes_high():
    match = drawn("2H 3H 4H 5H 6H 9C KC", stock="2C 7H 8H 9H 10H JH 3C QH KH AH * 5C")
    play(match, "meld 2H 3H 4H 5H 6H, discard KC, draw, discard 2C, draw")
    play(match, "add 1 7H, add 1 8H, add 1 9H, add 1 10H, discard 9C, draw, discard 3C, draw")
    play(match, "add 1 JH, add 1 QH, add 1 KH")
    assert texts(match.legal_moves()) == [
        "add 1 AH",
        "add 1 *=AH",
        "discard AH",
        "discard 5C",
        "discard *",
    ]
    play(match, "add 1 AH")
    assert melds(match) == ["2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"]
    assert refusal(match, "add 1 *=AH") == "Meld 1 is full."


def test_rule_7_melds_that_touch_stay_apart():
    match = drawn(f"{HEARTS} KC")
    play(match, "meld 2H 3H 4H, meld 5H 6H 7H")
    assert melds(match) == ["2H 3H 4H", "5H 6H 7H"]


def test_rule_8_a_joker_may_stand_for_a_card_that_lies_elsewhere():
    match = drawn("4S 4H 4D 5H 6H * KC")
    play(match, "meld 4S 4H 4D, meld *=4H 5H 6H")
    assert melds(match) == ["4S 4H 4D", "*=4H 5H 6H"]


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("5H 6H *", "Say which card each joker stands for"),
        ("5H 6H *=7", "In a run, a joker is one card"),
        ("5H 5S *=5D", "a rank, with no suit"),
        ("*=5 *=5 *=5", "needs a real card"),
        ("*=2C *=3C *=4C", "needs a real card"),
    ],
)
def test_rule_8_a_joker_is_named_and_needs_a_real_card_beside_it(meld, reason):
    assert reason in refusal(drawn("5H 5S 6H * * * KC"), f"meld {meld}")


def test_rule_9_three_unnamed_jokers_are_a_meld_that_nothing_joins_or_leaves():
    match = dealt("* * * 5H 6H 7H", "9D")
    play(match, "take, meld * * *")
    for move in ("add 1 5H", "swap 1 5H"):
        assert "three jokers" in refusal(match, move)
    play(match, "discard 9D")
    view = match.view(0)
    assert (view.has_meld, view.on_table, view.penalties) == ((True, False), (45, 0), (0, 0))


def test_a_hand_with_every_joker_lists_each_of_its_melds_once():
    match = drawn("* * * AS AH KS 2S")
    listed = sorted(map(oracle.key, match.legal_moves()))
    assert listed == oracle.listed_moves("500", match.view(0))
    assert ("meld", "*", "*", "*") in listed


def test_rule_10_after_a_meld_of_your_own_you_add_to_any_meld_and_score_the_card():
    match = dealt(HEARTS, "AH 8C 9C 10C", "9D", stock="KC")
    play(match, "draw, meld 2H 3H 4H, discard KC, draw")
    assert "a meld of your own" in refusal(match, "add 1 AH")
    play(match, "meld 8C 9C 10C, add 1 AH")
    assert match.view(0).on_table == (15, 45, 0)


def test_rule_10_a_refused_addition_says_what_would_fit():
    match = drawn("2H 3H 4H 6H * 9C KC")
    play(match, "meld 2H 3H 4H")
    assert refusal(match, "add 1 6H").endswith("needs the Ace of hearts or 5 of hearts.")
    assert refusal(match, "add 1 *") == 'Say which card the joker stands for, such as "*=5H".'
    assert refusal(match, "add 2 6H") == "There is no meld 2 on the table."


def test_rule_11_a_swap_gives_you_the_joker_and_its_owner_the_card():
    match = drawn("JS KS * 2C 4C 6C KC", "9D QS 2H 3H 4H")
    play(match, "meld JS *=QS KS, discard KC, draw")
    assert "a meld of your own" in refusal(match, "swap 1 QS")
    play(match, "meld 2H 3H 4H, swap 1 QS, add 2 *=5H")
    assert melds(match) == ["JS QS KS", "2H 3H 4H *=5H"]
    assert match.view(0).on_table == (70, 30)


def test_rule_11_only_a_card_that_the_joker_stands_for_replaces_it():
    match = drawn("5H 6H * 7H 7C 4H KC")
    play(match, "meld 5H 6H *=7H")
    assert refusal(match, "swap 1 7C") == "No joker in meld 1 stands for the 7 of clubs."
    assert [move for move in texts(match.legal_moves()) if "swap" in move] == ["swap 1 7H"]


def test_rule_11_of_two_jokers_in_a_set_the_one_laid_first_leaves():
    match = drawn("AS AH * 2C 4C 6C KC", "9D * AD AC 2H 3H 4H")
    play(match, "meld AS AH *=A, discard KC, draw, meld 2H 3H 4H, add 1 *=A")
    assert [match.play(f"swap 1 {ace}")[0].owner for ace in ("AC", "AD")] == [0, 1]
