"""A typed line does what was meant, or asks, or is refused. It never makes another move."""

import random
import re

import pytest

from cardgames import IllegalMove, Match
from cardgames.language import language_named
from cardgames.plain.console import QUIT
from cardgames.words.games import guide_for
from cardgames.words.vocabulary import is_among
from tests.engine.helpers import wander
from tests.support import positions
from tests.support.plain import plain_board

REFUSED = []


@pytest.fixture
def meant(tmp_path):
    """The ways offered. A refusal, by the reader or by the rules, offers none."""

    def read(match, line, code="en"):
        board = plain_board(match, tmp_path, language_named(code))
        state, words = match.steps[-1].state, line.lower().split()
        try:
            options = board.read(words)
            ways = (
                [[match.game.parse_move(line)]] if options is None else [o.moves for o in options]
            )
            if len(ways) == 1:
                match.game.play(state, ways[0][0])
        except IllegalMove:
            return REFUSED
        return sorted(", ".join(map(str, way)) for way in ways)

    return read


def holding(hand, *moves, drawn="10C"):
    return positions.rummy([hand, "2D 4C 6D 8S 9C JD KC"], drawn, ["discard 6D", *moves])


@pytest.mark.parametrize(
    ("code", "line", "moves"),
    [
        ("en", "jack of trumps", REFUSED),
        ("it", "fante di briscola", REFUSED),
        ("fi", "valtti sotilas", REFUSED),
        ("en", "knight of trumps", ["play 9S"]),
        ("fi", "pelaa valttiseiska", ["play 7S"]),
        ("fi", "vaihda valttiseiska avokorttiin", ["change"]),
        ("en", "change the 7 of trumps for the face-up card", ["change"]),
        ("en", "marry trumps", REFUSED),
        ("en", "play the face up king", REFUSED),
        ("en", "change and marry", REFUSED),
        ("en", "marry the king of coins and the knight of swords", REFUSED),
        ("en", "play one card", REFUSED),
        ("en", "play 3 cards", REFUSED),
        ("en", "play all sevens", REFUSED),
        ("en", "play a trump", ["play 7S", "play 9S"]),
        ("it", "gioco a spade", ["play 7S", "play 9S"]),
        ("fi", "pelaan valttia", ["play 7S", "play 9S"]),
        ("it", "matrimonio a denari", ["marriage D"]),
    ],
)
def test_501(meant, code, line, moves):
    assert meant(positions.with_marriages(), line, code) == moves


@pytest.mark.parametrize(
    ("hand", "code", "line", "moves"),
    [
        ("QS 2H 5D 8C JH KD", "fi", "patarouva pöytään", REFUSED),
        ("QS 2H 5D 8C JH KD", "it", "giù la donna di picche", REFUSED),
        ("QS 2H 5D 8C JH KD", "en", "queen to the table", REFUSED),
        ("QS 2H 5D 8C JH KD", "en", "queen of spades down", REFUSED),
        ("QS 2H 5D 8C JH KD", "en", "throw down the queen", REFUSED),
        ("QS 2H 5D 8C JH KD", "en", "put the queen on the pile", ["discard QS"]),
        ("QS 2H 5D 8C JH KD", "fi", "laitan patarouvan pois", ["discard QS"]),
        ("QS AH 5D 8C JH KD", "en", "discard one heart", ["discard AH", "discard JH"]),
        ("QS AH 5D 8C JH KD", "en", "discard a heart", ["discard AH", "discard JH"]),
        ("QS AH 5D 8C JH KD", "it", "scarto 1 cuori", ["discard AH", "discard JH"]),
        ("QS AH 5D 8C JH KD", "fi", "heitä herttaa", ["discard AH", "discard JH"]),
        ("QS AH 5D 8C JH KD", "en", "discard a of hearts", ["discard AH"]),
        ("AS 2S 3S * 9D KD", "en", "2 3 and 1 joker as 4", ["meld 2S 3S *=4S"]),
        ("AS AH 2S * 9D KD", "en", "two As and a joker", ["meld AS AH *=A"]),
        ("QS 2H 5D 8C JH KD", "en", "discard 2 cards", REFUSED),
        ("QS 2H 5D 8C JH KD", "en", "discard all hearts", REFUSED),
        ("QS QH QD 8C JH KD", "en", "queens to the table", ["meld QS QH QD"]),
        ("AS AH 2S * 9D KD", "fi", "kaksi ässää ja jokeri", ["meld AS AH *=A"]),
        ("AS AH 2S * 9D KD", "en", "two aces and a joker", ["meld AS AH *=A"]),
        ("AS AH AD * 9D KD", "fi", "kolme ässää", ["meld AS AH AD"]),
        ("AS AH AD * 9D KD", "it", "poker d'assi", ["meld AS AH AD", "meld AS AH AD *=A"]),
        ("AS AH AD 3C 9D KD", "it", "poker d'assi", REFUSED),
        ("AS AH AD 3C 9D KD", "en", "run of aces", REFUSED),
        ("3H 3C 5D 8C JH KD", "it", "scarta 3C", ["discard 3C", "discard 3H"]),
        ("3H 3S 5D 8C JH KD", "it", "scarta 3C", ["discard 3H"]),
        ("3H 4H 5H 6H 7H KD", "en", "3-6 of hearts", ["meld 3H 4H 5H 6H"]),
        ("3H 4H 5H 6H 7H KD", "en", "lay 3 to 5 of hearts", ["meld 3H 4H 5H"]),
        ("3H 4H 5H 6H 7H KD", "fi", "hertta 3\u20137", ["meld 3H 4H 5H 6H 7H"]),
        ("3H 4H 5H 6H 7H KD", "fi", "heitä kolme herttaa", REFUSED),
        ("3H 4H * 6H 8H KD", "en", "3h 4h joker for 5h", ["meld 3H 4H *=5H"]),
    ],
)
def test_500_after_the_draw(meant, hand, code, line, moves):
    assert meant(holding(hand, "draw"), line, code) == moves


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("take the king", REFUSED),
        ("draw the king", REFUSED),
        ("draw and discard the queen", REFUSED),
        ("take the 6 of diamonds", ["take"]),
        ("draw the six", ["draw", "take"]),
        ("take one", ["draw", "take"]),
        ("take from the stock", ["draw"]),
        ("draw all", ["draw", "take"]),
    ],
)
def test_500_before_the_draw(meant, line, moves):
    assert meant(holding("QS 2H 5D 8C JH KD"), line) == moves


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("add 7h to run 1", ["add 1 7H"]),
        ("add 7h to set 1", REFUSED),
        ("aggiungo 7 a 2", ["add 2 7H"]),
        ("7 to 1 of hearts", REFUSED),
        ("put c away", ["discard 7H"]),
        ("c down", ["add 1 7H", "add 2 7H", "swap 2 7H"]),
    ],
)
def test_500_with_melds_on_the_table(meant, line, moves):
    assert meant(positions.with_a_swap(), line) == moves


def test_in_finnish_going_out_and_quitting_are_different_words():
    finnish = language_named("fi")
    assert [is_among(word, QUIT, finnish) for word in ("lopeta", "sulje", "quit")] == [0, 1, 1]


# The words of one group all mean different things, so none may stand in for another.
GROUPS = {
    ("501", "en"): [
        "coins cups swords sticks trumps",
        "ace three king knight jack 2 4 5 6 7",
        "play declare change",
    ],
    ("501", "it"): [
        "denari coppe spade bastoni briscola",
        "asso tre re cavallo fante 2 4 5 6 7",
        "gioca dichiara sostituisci",
    ],
    ("501", "fi"): [
        "kolikoiden maljojen miekkojen sauvojen valtti",
        "ässä kolmonen kuningas ritari sotilas kakkonen nelonen vitonen kutonen seiska",
        "pelaa ilmoita vaihda",
    ],
    ("500", "en"): [
        "spades hearts diamonds clubs",
        "ace jack queen king 2 3 4 5 6 7 8 9 10",
        "discard add swap draw",
        "pile stock",
    ],
    ("500", "it"): [
        "picche cuori quadri fiori",
        "asso fante donna re 2 3 4 5 6 7 8 9 10",
        "scarta attacca sostituisci pesca",
    ],
    ("500", "fi"): [
        "pata hertta ruutu risti",
        "ässä jätkä rouva kuningas kakkonen kolmonen nelonen vitonen kutonen seiska kasi ysi",
        "lisää vaihda nosta",
        "pois pöytään",
    ],
}


def changed(line, groups, same_as):
    """The line with one meaningful word changed, in every way. Finnish joins a suit and a rank."""
    for group in map(str.split, groups):
        for word in group:
            is_suit = word in ("pata", "hertta", "ruutu", "risti")
            start = r"(?:\b|(?<=pata)|(?<=hertta)|(?<=ruutu)|(?<=risti))"
            for found in re.finditer(start + word + ("" if is_suit else r"\b"), line):
                for other in group:
                    if other != word and {word, other} != same_as:
                        yield line[: found.start()] + other + line[found.end() :]


@pytest.mark.parametrize(("game", "code"), GROUPS)
def test_a_move_in_words_with_a_meaningful_word_changed_is_never_the_same_move(meant, game, code):
    groups, say, rng, tried = GROUPS[game, code], language_named(code), random.Random(1), 0
    suits = groups[0].split()
    for seed in range(4):
        match = Match(game, seed=seed)
        for _ in wander(match, 50, seed):
            moves = match.legal_moves()
            move = rng.choice([one for one in moves if "discard" not in str(one)] or moves)
            line, view = say(guide_for(game).words.move(move)).lower(), match.view(match.turn)
            same_as = {suits[view.trumps], suits[-1]} if game == "501" else set()
            others = list(changed(line, groups, same_as))
            if meant(match, line, code) == [str(move)]:
                for other in rng.sample(others, min(len(others), 12)):
                    assert meant(match, other, code) != [str(move)], (line, other)
                    tried += 1
    assert tried > 500
