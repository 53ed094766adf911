import random

import pytest

from cardgames import IllegalMove, Match
from cardgames.engine.rummy500.cards import parse_card, parse_face
from cardgames.engine.rummy500.moves import Add, Discard
from cardgames.presenters.briscola501.letters import lettered
from cardgames.presenters.rummy500.board import RummyPresenter
from cardgames.presenters.rummy500.letters import Hand
from cardgames.storage.settings import Settings
from cardgames.words.games import guide_for
from cardgames.words.rummy500.lays import fitting, ways_to_lay
from tests.engine.test_add_and_swap_500 import CLOSED, two_of_three_melded
from tests.support import positions
from tests.support.app import new_match, played_until


def ways(match, cards):
    found = ways_to_lay(match.view(0), [parse_card(card) for card in cards.split()])
    return [", ".join(map(str, way)) for way in found]


def test_in_501_a_card_keeps_its_letter_for_the_whole_deal():
    match = positions.with_marriages()
    assert str(lettered(match.view(0))["M"]) == "7S"
    match.play("change")
    first = lettered(match.view(0))
    assert str(first["M"]) == "10S"

    def check(match):
        view = match.view(0)
        assert view.deal > 1 or lettered(view).items() <= first.items()
        return view.deal > 1

    played_until(match, check)


def test_in_500_a_card_keeps_its_letter_for_the_whole_turn():
    match, hand = positions.with_a_swap(), Hand("suit")

    def letters():
        hand.follow(match.view(0))
        return " ".join(f"{'ABCDEFG'[slot]}:{hand[slot]}" for slot in hand.slots)

    assert letters() == "A:5S B:QS C:7H D:8H E:JC F:*"
    match.play("swap 2 7H")
    assert letters() == "A:5S B:QS D:8H E:JC F:* G:*"
    hand.toggle_order()
    assert letters() == "A:5S D:8H E:JC B:QS F:* G:*"
    match.play("discard 5S")
    assert letters() == "A:8H B:JC C:QS D:* E:*"


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("7H", ["swap 2 7H", "add 1 7H", "add 2 7H"]),
        ("8H 7H", ["add 1 7H, add 1 8H"]),
        ("*", ["add 1 *=3H", "add 1 *=7H", "add 2 *=7"]),
        ("8H *", ["add 1 *=7H, add 1 8H"]),
    ],
)
def test_the_ways_to_add_and_swap(cards, expected):
    assert ways(positions.with_a_swap(), cards) == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("KH AH *", ["meld *=QH KH AH"]),
        ("QH KH *", ["meld *=JH QH KH", "meld QH KH *=AH"]),
        ("AH * *", ["meld AH *=A *=A", "meld AH *=2H *=3H", "meld *=QH *=KH AH"]),
        ("* * *", ["meld * * *"]),
    ],
)
def test_the_ways_to_name_jokers(cards, expected):
    match = positions.rummy(["QH KH AH * * *", "2C 3C 4C 5C 6C 7C 9D"], "", ["discard 9D", "draw"])
    assert ways(match, cards) == expected


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("", "Choose the cards"),
        ("QS", "Queen of spades fits no meld"),
        ("7H JC", "cannot add both"),
        ("5S QS JC", "set of one rank, or a run of one suit"),
        ("5S JC *", "whatever the jokers stand for"),
    ],
)
def test_cards_that_cannot_be_laid_get_a_reason(cards, reason):
    with pytest.raises(IllegalMove, match=reason):
        ways(positions.with_a_swap(), cards)


def test_a_closed_meld_is_not_offered_and_the_reason_is_given():
    view = two_of_three_melded(add="all-melded").view(1)
    assert list(map(str, fitting(view))) == ["JC"]
    assert [str(move) for (move,) in ways_to_lay(view, [parse_card("JC")])] == ["add 2 JC"]
    for card in ("4H", "6H"):
        with pytest.raises(IllegalMove, match=CLOSED):
            ways_to_lay(view, [parse_card(card)])


def test_the_cards_that_fit_the_table():
    assert sorted(map(str, fitting(positions.with_a_swap().view(0)))) == ["*", "7H"]


@pytest.mark.parametrize("seed", [0, 2, 3, 4])
def test_every_legal_lay_is_offered_and_every_offer_is_legal(seed):
    match, chance, checked = new_match("500", players=2, seed=seed), random.Random(seed), 0
    for _ in range(60):
        view = match.view(match.turn)
        move = chance.choice(view.legal_moves())
        if view.phase == "lay" and not isinstance(move, Discard):
            faces = getattr(move, "faces", None) or [getattr(move, "face", move)]
            offered = ways_to_lay(view, [face.card for face in faces])
            assert (move,) in offered
            for way in offered:
                trial = Match.from_record(match.to_record())
                for step in way:
                    trial.play(step)
            checked += 1
        match.play(move)
    assert checked


def picking(tmp_path, match, cards):
    board = RummyPresenter(guide_for("500"), Settings(tmp_path / "unused"))
    board.follow(match.view(0))
    board.pick([slot for slot in board.hand.slots if str(board.hand[slot]) in cards.split()])
    return board


def written(options):
    return [", ".join(map(str, option.moves)) for option in options]


def test_a_card_that_fits_several_melds_needs_one_to_be_chosen(tmp_path):
    board = picking(tmp_path, positions.with_a_swap(), "7H")
    assert board.fitting_melds == {1, 2}
    assert written(board.lay_on(1)) == ["add 1 7H"]
    assert written(board.lay_on(2)) == ["swap 2 7H", "add 2 7H"]
    with pytest.raises(IllegalMove, match="marked melds"):
        board.lay_without_choosing_a_meld()


def test_a_meld_takes_as_many_of_the_picked_cards_as_it_can(tmp_path):
    board = picking(tmp_path, positions.with_a_swap(), "7H 8H")
    assert board.fitting_melds == {1}
    assert written(board.lay_on(1)) == ["add 1 7H, add 1 8H"]
    assert board.lay_without_choosing_a_meld() == board.lay_on(1)


def test_cards_that_make_a_new_meld_are_laid_without_choosing_one(tmp_path):
    board = picking(tmp_path, positions.with_a_swap(), "7H 8H *")
    assert board.fitting_melds == {1, 2}
    assert written(board.lay_without_choosing_a_meld()) == ["meld *=6H 7H 8H", "meld 7H 8H *=9H"]
    assert written(board.lay_on(2)) == ["add 2 *=7", "add 2 7H"]


def test_a_card_that_fits_nothing_marks_no_meld(tmp_path):
    board = picking(tmp_path, positions.with_a_swap(), "JC")
    assert board.fitting_melds == set()
    with pytest.raises(IllegalMove, match="fits no meld"):
        board.lay_without_choosing_a_meld()


def test_a_hint_marks_only_its_own_meld(tmp_path):
    board = picking(tmp_path, positions.with_a_swap(), "")
    board.suggest(Add(2, parse_face("7H")))
    assert board.fitting_melds == {2}
    assert written(board.lay_without_choosing_a_meld()) == ["add 2 7H"]
