"""Plain mode reads and speaks whatever a catalogue gives it."""

import io
from gettext import NullTranslations

import pytest

from cardgames.language import Language
from cardgames.plain.console import Console, EndOfInput
from cardgames.plain.streams import Streams
from tests.support import positions
from tests.support.plain import plain_board

TEXTS = {
    "Ace": "ässä | gen: ässän | the: l'asso",
    "Queen": "rouva | gen: rouvan",
    "spades": "pata",
    "hearts": "hertta",
    "coins": "kolikot | gen: kolikoiden",
    "discard, throw, away": "heitä pois",
    "play, lead": "pelaa",
    "y, yes": "k, kyllä",
    "quit, exit": "poistu",
    "{question} (y/n)": "{question} (k/e)",
}


class Catalogue(NullTranslations):
    def gettext(self, message):
        return TEXTS.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


OWN = Language("own", Catalogue())


def meant(match, line, tmp_path):
    board = plain_board(match, tmp_path, OWN)
    return [str(option.moves[0]) for option in board.read(line.split())]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("heitä pois patarouva", "discard QS"),
        ("heita patarouvan", "discard QS"),
        ("discard herttaassa", "discard AH"),
        ("discard the queen of spades", "discard QS"),
        ("heitä pois a", "discard QS"),
        ("heitä a pois", "discard QS"),
        ("throw a away", "discard QS"),
        ("throw a away please", "discard QS"),
        ("throw the q of spades away", "discard QS"),
    ],
)
def test_a_move_of_500_is_read_in_either_language(line, move, tmp_path):
    match = positions.rummy(["QS AH 9C 9D 4C 5D", "2C 3D 5H 7S JC QD 10S"], "2D", ["discard 5H"])
    match.play("draw")
    assert meant(match, line, tmp_path) == [move]


@pytest.mark.parametrize(
    "line", ["pelaa kolikoiden ässä", "kolikoiden assan", "ace of coins", "a please"]
)
def test_a_card_of_501_is_read_in_any_of_its_forms(line, tmp_path):
    assert meant(positions.with_marriages(), line, tmp_path) == ["play AD"]


async def test_answers_are_read_with_or_without_accents_and_in_english():
    screen, typed = io.StringIO(), io.StringIO("Kyllä\nkylla\nk\nyes\ne\n\npoistu\nmore\n")
    console = Console(Streams(typed, screen), ascii_only=True, language=OWN)
    assert [await console.confirm("«Sä»?") for _ in range(6)] == [True] * 4 + [False] * 2
    assert screen.getvalue().startswith('"Sa"? (k/e)')
    with pytest.raises(EndOfInput):
        await console.ask()
