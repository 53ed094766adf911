import pickle
from gettext import NullTranslations

import pytest

from cardgames.language import Language, Problem, all_of, any_of, joined, msg, plural, term


class Finnish(NullTranslations):
    def gettext(self, text):
        return {
            "{name} played the {card}.": "{name} pelasi {card:gen}.",
            "The {card} wins.": "{card!c} voittaa.",
        }[text]

    def pgettext(self, context, text):
        return {
            "Ace": "ässä | gen: ässän",
            "King": "kuningas | gen: kuninkaan",
            "{rank:*} of {suit}": "{suit}{rank:*}",
            "hearts": "hertta",
            "{others:*} and {last:*}": "{others:*} ja {last:*}",
            ",": " ",
        }[text]


FINNISH = Language("fi", Finnish())


def heart(rank):
    return term("card", "{rank:*} of {suit}", rank=term("rank", rank), suit=term("suit", "hearts"))


def test_a_place_asks_for_a_form_through_cards_and_lists():
    said = msg("{name} played the {card}.", name="Anna", card=all_of(map(heart, ("Ace", "King"))))
    assert str(said) == "Anna played the Ace of hearts and King of hearts."
    assert FINNISH(said) == "Anna pelasi herttaässän ja herttakuninkaan."


def test_a_place_can_start_a_sentence():
    assert FINNISH(msg("The {card} wins.", card=heart("Ace"))) == "Herttaässä voittaa."


@pytest.mark.parametrize("name", ["{card}", "a | gen: b", "%s", "\\1"])
def test_a_name_is_only_ever_text(name):
    said = msg("{name} played the {card}.", name=name, card=heart("Ace"))
    assert FINNISH(said) == f"{name} pelasi herttaässän."


def test_counts_lists_and_numbers():
    cards = [plural("{count} card", "{count} cards", count) for count in (0, 1, -1, 2)]
    assert str(joined(cards)) == "0 cards, 1 card, -1 card, 2 cards"
    assert [str(any_of("abc"[:count])) for count in (1, 2, 3)] == ["a", "a or b", "a, b or c"]
    assert (FINNISH(10_000, ","), FINNISH(5, "+")) == ("10 000", "+5")


def test_a_problem_reads_as_english_and_crosses_processes():
    problem = pickle.loads(pickle.dumps(Problem(msg("The {card} wins.", card=heart("Ace")))))
    assert str(problem) == "The Ace of hearts wins."
    assert FINNISH(problem.message) == "Herttaässä voittaa."
