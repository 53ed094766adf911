"""Generous input, and one way of writing each move."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames import IllegalMove, Match
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.game import Move
from cardgames.engine.games import GAME_NAMES
from cardgames.engine.rummy500.cards import Face
from cardgames.engine.rummy500.melds import kind_of
from cardgames.engine.rummy500.moves import Discard, Meld, parse_move
from tests.engine import oracle
from tests.engine.helpers import after, refusal, texts
from tests.engine.positions import REPEATABLE
from tests.engine.tables_500 import drawn


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  DRAW\t", "draw"),
        ("Discard 10h", "discard 10H"),
        ("discard *", "discard *"),
        ("meld 5s 3S   4s", "meld 3S 4S 5S"),
        ("meld *=a AC as", "meld AS AC *=A"),
        ("meld 7C 7D 7H 7S", "meld 7S 7H 7D 7C"),
        ("meld * = 3h 2H AH", "meld AH 2H *=3H"),
        ("meld AH KH QH", "meld QH KH AH"),
        ("meld *=AH *=KH QH", "meld QH *=KH *=AH"),
        ("meld * * *", "meld * * *"),
        ("ADD 2 *=qh", "add 2 *=QH"),
        ("swap 01 ad", "swap 1 AD"),
        (
            "meld AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC",
            "meld 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC",
        ),
    ],
)
def test_input_ignores_case_spaces_and_the_order_of_a_meld(typed, written):
    assert str(parse_move(typed)) == written
    assert parse_move(typed) == parse_move(written)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_record_is_read_in_any_spelling_and_written_in_one(game):
    written = after(60, game).to_record()
    typed = [
        f" {move.swapcase().replace(' / ', '/').replace(' ', '  ')}" for move in written["moves"]
    ]
    assert Match.from_record(written | {"moves": typed}).to_record() == written


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        ("501", "", "not a move in 501"),
        ("501", "draw", "not a move in 501"),
        ("501", "play AD 2D", "not a move in 501"),
        ("501", "play KD", "is no card"),
        ("501", "play AH", "is no card"),
        ("501", "marriage H", "is no suit"),
        ("501", "deal AD", "It is not time to deal"),
        ("500", "change", "not a move in 500"),
        ("500", "add 1", "not a move in 500"),
        ("500", "discard 1S", "is no card"),
        ("500", "discard *=3H", "is no card"),
        ("500", "meld 2H 3H *=4X", "is no joker"),
        ("500", "add -1 2H", "not the number of a meld"),
        ("500", "add \N{SUPERSCRIPT TWO} 2H", "not the number of a meld"),
        ("500", "deal AD", "It is not time to deal"),
        ("500", "meld " + "2H " * 400, "1,000 characters at most"),
    ],
)
def test_text_that_is_no_move_is_refused_with_the_reason(game, move, reason):
    assert reason in refusal(Match(game), move)


def test_a_move_of_the_other_game_is_refused():
    assert "not a move in 500" in refusal(Match("500"), Match("501").legal_moves()[-1])
    assert "not a move in 501" in refusal(Match("501"), Match("500").legal_moves()[-1])


def test_a_move_made_by_hand_from_the_wrong_parts_is_refused():
    tricks, rummy = Match("501", seed=0), drawn("2H 4H 6H 8H 10H QH KC")
    assert "is no card" in refusal(tricks, Play(int(tricks.view(0).hand[0])))
    assert "is no card" in refusal(rummy, Discard(None))
    assert "not a move in 501" in refusal(tricks, Move())

    cards = rummy.view(0).hand[:3]
    disguised = tuple(Face(card, rank, card.suit) for rank, card in enumerate(cards, 2))
    assert "no gap" in refusal(rummy, Meld(disguised))


def test_the_engine_and_brute_force_agree_on_melds_of_every_length():
    def accepted(faces):
        try:
            return bool(kind_of(parse_move(f"meld {' '.join(faces)}").faces))
        except IllegalMove:
            return False

    ring = [f"{rank}H" for rank in oracle.LADDER[:-1]] * 3
    rows = [ring[low : low + size] for low in range(13) for size in range(2, 15)]
    sets = [
        ["AS", "AH", "AD", "AC"][:real] + ["*=A"] * wild for real in range(5) for wild in range(4)
    ]
    for faces in (*rows, *filter(None, sets)):
        for place in range(len(faces)):
            head, card, tail = faces[:place], faces[place].removeprefix("*="), faces[place + 1 :]
            for middle in ([faces[place]], [], ["*"], [f"*={card}"], ["*=A"], ["5C"]):
                tried = [*head, *middle, *tail]
                assert accepted(tried) == oracle.is_meld(tried), tried


ALPHABET = "adeklmpwy 012*=/\t\n\0\x1b\N{KELVIN SIGN}\N{ARABIC-INDIC DIGIT ONE}"
WORDS = "play marriage change draw take meld add swap discard deal / 0 1 99 * *= *=A *=3H AD 10S C"


@pytest.mark.parametrize("game", GAME_NAMES)
@settings(REPEATABLE, max_examples=100)
@given(text=st.text(ALPHABET) | st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join))
def test_any_text_is_played_or_refused_in_one_printable_line(game, text):
    match = after(20, game)
    legal = texts(match.legal_moves())
    assert text in legal or refusal(match, text).isprintable()
