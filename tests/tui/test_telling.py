"""What the table must say, and keep saying."""

import pytest

from cardgames.engine.events import DealEnded
from cardgames.engine.rummy500.cards import FACES, JOKER, PACK
from cardgames.engine.rummy500.moves import Discard
from cardgames.presenters.rummy500.letters import Hand, letter_of, melding, possible_melds
from cardgames.storage.settings import Settings
from cardgames.tui.boards.board import Scene
from cardgames.tui.boards.games import board_for, chip_of
from cardgames.tui.boards.rummy500 import art
from cardgames.tui.boards.rummy500.hand import best_spread
from cardgames.tui.paint.canvas import Area, Canvas
from cardgames.tui.paint.cards import WINDOWS, Size
from cardgames.tui.paint.ink import Look
from cardgames.tui.paint.sheet import Sheet
from cardgames.words.games import guide_for
from cardgames.words.names import Names
from cardgames.words.rummy500.words import WORDS
from tests.support import positions
from tests.support.app import app_in, played_until, press, text

NAMES = ["Aldo", "Gina", "Eero", "Aino", "Bo", "Maria Antonietta"]


@pytest.fixture
def board(tmp_path):
    def showing(match, seat=0):
        board = board_for(match.game.name, Settings(tmp_path / "none"))
        board.presenter.follow(match.view(seat))
        return board

    return showing


def painted(board, window=(80, 24), names=NAMES):
    canvas, names = Canvas(*window, Look()), names[: len(board.view.scores)]
    body = Area(0, 1, canvas.width, canvas.height - 2)
    board.paint(canvas, body, Scene(Names(tuple(names)), [""] * len(names), in_turn=True))
    return str(canvas)


@pytest.mark.parametrize("window", WINDOWS.values(), ids=str)
def test_a_change_shows_for_the_rest_of_the_deal(board, window):
    match = positions.with_marriages()
    match.play("change")
    played_until(match, lambda match: len(match.view(0).tricks) == 12)
    shown = painted(board(match, seat=1), window)
    assert "Aldo swapped" in shown
    assert "the 7 for the King" in shown


def test_the_change_is_offered_and_not_urged(board):
    match = positions.with_marriages()
    match.play("marriage D")
    assert (
        str(board(match).prompt().text)
        == "Lead any card. Press 2 to swap your 7 for the face-up card."
    )


def test_the_longest_name_is_whole_at_120_columns(board):
    assert "x" * 40 in painted(board(positions.with_a_swap()), (120, 36), ["x" * 40, "Bo"])


def test_discarding_a_joker_gets_a_warning_unless_there_is_nothing_else():
    view = positions.with_a_swap().view(0)
    assert "joker" in str(WORDS.warning(view, Discard(JOKER)))
    assert WORDS.warning(view, Discard(view.hand[0])) is None
    assert WORDS.warning(view._replace(hand=(JOKER,)), Discard(JOKER)) is None


def test_a_taken_pile_is_sorted_in_and_its_melds_are_marked(board):
    match = positions.rummy(["4H 6H 9C 9D KS *", "2C 3D 5H 7S JC QD 10S"], "", ["discard 5H"])
    hand = Hand("suit")
    hand.follow(match.view(0))
    match.play("take")
    hand.follow(match.view(0))
    letters = " ".join(f"{letter_of(slot)}:{hand[slot]}" for slot in hand.in_order)
    assert letters == "A:KS B:4H G:5H C:6H D:9D E:9C F:*"
    assert set(map(str, melding(possible_melds(match.view(0))))) == {"4H", "5H", "6H"}
    assert painted(board(match)).replace("No melds", "").count("meld") == 3


def test_a_large_hand_takes_free_rows_before_it_shrinks():
    assert best_spread(25, Size.SMALL, 80, 14)[:2] == (Size.SMALL, 2)
    assert best_spread(25, Size.SMALL, 80, 11).size is None
    assert best_spread(30, Size.LARGE, 120, 20)[:2] == (Size.MEDIUM, 2)


@pytest.mark.parametrize("rows", [22, 18], ids=["sheet", "under the trophy"])
@pytest.mark.parametrize("held", [(0, 7), (54, 0), (0, 6, 6, 6, 6, 6), (12, 12, 0, 12, 12, 1)])
def test_the_sheet_shows_every_card_left_in_hand(held, rows):
    pack, zeros = iter(PACK), (0,) * len(held)
    left = tuple(tuple(next(pack) for _ in range(count)) for count in held)
    result = DealEnded(1, (("Left in hand", zeros),) * 4, zeros, left)
    canvas = Canvas(80, rows, Look())
    sheet = Sheet(
        Names(tuple(NAMES[: len(held)])),
        [result] * 5,
        zeros,
        500,
        guide_for("500"),
        4,
        chip_of("500"),
    )
    sheet.paint(canvas, Area(0, 0, 80, rows))
    shown = [word for word in str(canvas).split() if word[-1] in "♠♥♦♣★"]
    assert shown == [art.short(FACES[card]) for hand in left for card in hand]


@pytest.mark.parametrize(
    ("rules", "has_meld", "expected"),
    [
        ({}, (True, False), {"swap", "add"}),
        ({"swap": "swapper"}, (True, True), {"add"}),
        ({"add": "all-melded"}, (True, True), {"swap", "add"}),
        ({"add": "all-melded"}, (True, False), set()),
    ],
)
def test_no_tip_is_given_that_a_house_rule_makes_untrue(rules, has_meld, expected):
    view = positions.with_a_swap(**rules).view(0)._replace(has_meld=has_meld)
    assert {tip.key for tip in WORDS.tips if tip.matters(view)} & {"swap", "add"} == expected


def test_a_joker_marks_no_meld_until_a_card_is_picked():
    hands = ["5H 7H 5S KD 2C *", "2S 3S 4D 6C 8S 9H QC"]
    match = positions.rummy(hands, "9D", ["discard QC", "draw"])
    view = match.view(0)
    (five,) = (card for card in view.hand if str(card) == "5H")
    assert melding(possible_melds(view)) == set()
    assert set(map(str, melding(possible_melds(view), [five]))) == {"5H", "7H", "5S", "*"}


async def test_a_refusal_leaves_no_half_of_a_tip(home):
    async with (app := app_in(home, positions.new_match("501"), tips="on")).run_test() as pilot:
        await press(pilot)
        assert "suit." in text(app).partition("face-up card is trumps")[2].splitlines()[1]
        await press(pilot, "z")
        assert not [line for line in text(app).splitlines() if line.strip() == "suit."]
