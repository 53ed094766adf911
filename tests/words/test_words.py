"""Who is spoken of as you, and the words that every game must have."""

import pytest

from cardgames.engine.events import Dealt, MatchWon
from cardgames.engine.games import game_named
from cardgames.engine.players import LEVELS
from cardgames.language import Message, msg
from cardgames.words.games import GUIDES
from cardgames.words.guide import Prompt
from cardgames.words.levels import LEVEL_WORDS
from cardgames.words.names import Names
from cardgames.words.sentences import narrate

each_guide = pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.game)


@each_guide
@pytest.mark.parametrize("names", [Names(("Anna", "Leo"), reader=0), Names(("You", "Leo"))])
def test_the_reader_and_a_seat_named_you_have_sentences_of_their_own(guide, names):
    yours, theirs = (narrate(guide, [Dealt(1, seat), MatchWon(seat)], names) for seat in (0, 1))
    assert all("You" in sentence.text for sentence in yours)
    assert all("{name}" in sentence.text for sentence in theirs)


def test_default_names_are_messages_and_others_stay_as_typed():
    names = Names(("You", "Player 2", "Player {x}"))
    assert [isinstance(name, Message) for name in names] == [True, True, False]
    assert tuple(map(str, names)) == names.stored


@each_guide
def test_every_house_rule_and_value_has_words(guide):
    rules = game_named(guide.game).house_rules
    assert {key: list(words.choices) for key, words in guide.rule_words.items()} == {
        rule.key: list(rule.choices) for rule in rules
    }


def test_every_level_has_words():
    assert tuple(LEVEL_WORDS) == LEVELS


def test_a_prompt_says_whose_turn_it_is_unless_it_stands_alone():
    prompt = Prompt(msg("Lead any card."))
    assert list(map(str, prompt.wordings())) == ["Your turn. Lead any card.", "Lead any card."]
    assert str(prompt.wordings("Anna")[0]) == "Anna: Lead any card."
    assert prompt._replace(stands_alone=True).wordings("Anna") == [prompt.text]
