"""Moves as people say them."""

import random
import re
from contextlib import suppress

import pytest

from cardgames import IllegalMove, Match
from cardgames.language import ENGLISH
from cardgames.words.games import guide_for
from cardgames.words.names import Names
from cardgames.words.rummy500.vocabulary import vocabulary_for
from tests.engine.helpers import wander
from tests.support import positions
from tests.support.plain import plain_board


@pytest.fixture
def meant(tmp_path):
    def read(match, line):
        options = plain_board(match, tmp_path).read(line.lower().split())
        return options and [", ".join(map(str, option.moves)) for option in options]

    return read


def rummy(*moves):
    hands = ["10H JH QH QS QD *", "2S 3S 4S 5D 6D 7D 9C"]
    return positions.rummy(hands, "AC", ["discard 9C", *moves])


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("discard Q♠|discard ♤q|discard q ♠\ufe0f|Discard the Queen of Spades.", ["discard QS"]),
        ("scarta la donna di picche|queen of spades|discard a queen of spade", ["discard QS"]),
        ("discard TH|discard ten of hearts|scarto il dieci di cuòri|discard 10", ["discard 10H"]),
        ("discard joker|discard a jolly|discard 🃏", ["discard *"]),
        (
            "scarta l'asso di fiori|l\u2019asso di fiori|a of clubs|discard A♣|discard an ace",
            ["discard AC"],
        ),
        ("meld 10H, JH, QH|10h jh qh|♥10 ♥J ♥Q|10♥J♥Q♥|th-jh-qh", ["meld 10H JH QH"]),
        ("ten, jack and queen of hearts|10 fante e donna di cuori|b, c, d", ["meld 10H JH QH"]),
        ("queens|three queens|tre donne|queens of spades hearts diamonds", ["meld QS QH QD"]),
        ("jh qh joker as kh|jh qh *=kh|jh, qh and a joker as the K♥", ["meld JH QH *=KH"]),
        ("qs qd joker|qs qd joker as a queen|qs qd jolly come qc", ["meld QS QD *=Q"]),
        ("jh qh joker", ["meld *=10H JH QH", "meld JH QH *=KH"]),
        ("discard queen", ["discard QS", "discard QH", "discard QD"]),
    ],
)
def test_laying_and_discarding(meant, lines, moves):
    for line in lines.split("|"):
        assert meant(rummy("draw"), line) == moves, line


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("take pile|take the pile|pick up the discard pile|prendi gli scarti", ["take"]),
        ("draw a card|pesca una carta|draw from the stock|draw 2 cards", ["draw"]),
        ("take a card|draw pile", ["draw", "take"]),
    ],
)
def test_beginning_a_turn(meant, lines, moves):
    for line in lines.split("|"):
        assert meant(rummy(), line) == moves, line


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("add 7H to 1|add 1 7♥|add 7 of hearts to meld 1|7h on 1|add 7h 1", ["add 1 7H"]),
        ("add c to 1|add 1 c", ["add 1 7H"]),
        ("swap 7h|swap the 7 of hearts for the joker in meld 2", ["swap 2 7H"]),
        ("add joker as 3H|joker as 3h|*=3h", ["add 1 *=3H"]),
        ("add joker to 1|add 1 joker", ["add 1 *=3H", "add 1 *=7H"]),
        ("7h", ["add 1 7H", "add 2 7H", "discard 7H", "swap 2 7H"]),
    ],
)
def test_adding_and_swapping(meant, lines, moves):
    for line in lines.split("|"):
        assert sorted(meant(positions.with_a_swap(), line)) == moves, line


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        ("king of coins|re di denari|gioca il re d'ori|play the king of coins|RD", ["play 10D"]),
        ("cavallo di denari|knight of coins|CD", ["play 9D"]),
        ("A●|● ace", ["play AD"]),
        ("KD|k of coins", ["play 9D", "play 10D"]),
        ("marry coins|marry d|sposa denari|king and knight of coins", ["marriage D"]),
        ("change the 7|cambia il sette", ["change"]),
    ],
)
def test_501(meant, lines, moves):
    for line in lines.split("|"):
        assert meant(positions.with_marriages(), line) == moves, line


def test_a_suit_alone_offers_its_cards_and_its_marriage(meant):
    assert {"play 10D", "marriage D"} < set(meant(positions.with_marriages(), "denari"))
    assert meant(positions.with_marriages(), "spade") == ["play 7S", "play 9S"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("discard the quen of spades", "'quen'"),
        ("discard 11h", "'11h'"),
        ("discard 11 of hearts", "'11'"),
        ("discard a c", "'c'"),
        ("throw the q", "'q'"),
        ("discard 10 d", "'d'"),
        ("discard a10", "'a10'"),
        ("discard king of hearts", "You do not hold the King of hearts."),
        ("discard qs qd", "one card only"),
        ("10h jh joker as 2h", "cannot stand for that"),
        ("10", "'10' is not a move"),
        ("take the pile", "You have already drawn"),
    ],
)
def test_a_refusal_gives_the_cause(meant, line, said):
    with pytest.raises(IllegalMove) as refusal:
        meant(rummy("draw"), line)
    assert said in str(refusal.value)


def games_in_progress(game):
    for seed in range(3):
        match = Match(game, seed=seed)
        yield from (match for _ in wander(match, 60, seed) if match.turn is not None)


@pytest.mark.parametrize("game", ["501", "500"])
def test_notation_goes_to_the_rules_and_a_hint_can_be_typed_back(meant, game):
    for match in games_in_progress(game):
        for move in match.legal_moves()[:12]:
            assert meant(match, str(move)) is None
            if (hint := str(guide_for(game).words.move(move))) != str(move):
                assert str(move) in meant(match, hint)


@pytest.mark.parametrize("game", ["501", "500"])
def test_the_letters_shown_and_bare_notation_keep_their_meaning(meant, game, tmp_path):
    for match in games_in_progress(game):
        board = plain_board(match, tmp_path)
        shown = "\n".join(map(str, board.describe(Names(tuple("ABCD")), whole=False)))
        hand = shown.partition("Your hand: ")[2].partition(".\n")[0]
        letters = {name: letter for letter, name in re.findall(r"(\w+): ([\w ]*\w)", hand)}
        for move in match.legal_moves():
            verb = str(move).split()[0]
            if verb == "play":
                for line in (letters[move.card.name], str(move.card)):
                    assert meant(match, line) == [str(move)]
            elif verb == "discard":
                assert meant(match, f"discard {letters[move.card.name]}") == [str(move)]
            elif verb == "meld" and str(move).count("*") < 2:
                assert str(move) in meant(match, " ".join(letters[f.card.name] for f in move.faces))


@pytest.mark.parametrize("start", [positions.with_marriages, positions.with_a_swap])
def test_any_jumble_gives_options_or_a_refusal(meant, start):
    rng, match = random.Random(1), start()
    words = [
        *vocabulary_for(ENGLISH).meanings,
        "cups",
        "marry",
        "change",
        "7h",
        "as",
        "²",
        "\x1b",
        ",",
        "99",
    ]
    lines = [" ".join(rng.choices(words, k=rng.randint(1, 5))) for _ in range(1000)]
    for line in [*lines, *(f"{word} " * 160 for word in ("k ♥", "* as", "re", "jolly", "due"))]:
        with suppress(IllegalMove):
            assert meant(match, line) != [] or line == "4"
