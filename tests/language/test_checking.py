import pytest

from cardgames.engine.rummy500.cards import EVIL_QUEEN
from cardgames.language import msg, plural
from cardgames.language.checking import faults_in
from cardgames.language.sources import Key
from tests.support.pseudo import PSEUDO, bypassing

PLAY = Key("Play the {card}.")
DREW = Key("{name} drew a card.", "{name} drew {count} cards.")
GAIN = Key("About {gain:.0f}")


def faults(key, *texts):
    return list(faults_in({Key("Ace"): ["ässä | gen: ässän"], key: texts}, 2))


@pytest.mark.parametrize(
    ("key", "texts"),
    [
        (PLAY, ["{card!c:gen}!"]),
        (PLAY, ["{card:*} | part: {card:part}"]),
        (DREW, ["{name} nosti kortin.", "{name} nosti {count} korttia."]),
        (DREW, ["{name} nosti {count} kortin.", "{name} nosti {count} korttia."]),
        (GAIN, ["Noin {gain:.0f}"]),
    ],
)
def test_a_sound_translation_has_no_fault(key, texts):
    assert faults(key, *texts) == []


@pytest.mark.parametrize(
    ("key", "texts", "fault"),
    [
        (PLAY, [""], "no translation"),
        (PLAY, ["Pelaa."], "places"),
        (PLAY, ["Pelaa {kortti}."], "places"),
        (PLAY, ["Pelaa {card} | gen: pelin"], "places"),
        (PLAY, ["Pelaa {card}}."], "brace"),
        (PLAY, ["Pelaa {card:part}."], "form 'part'"),
        (DREW, ["", ""], "no translation"),
        (DREW, ["{name} nosti.", ""], "2 plural forms"),
        (DREW, ["{name} {count}"] * 3, "2 plural forms"),
        (DREW, ["Nosti kortin.", "{name} nosti {count} korttia."], "places"),
        (DREW, ["{name} nosti kortin.", "{name} nosti kortteja."], "places"),
        (GAIN, ["Noin {gain}"], "{gain:.0f}"),
    ],
)
def test_a_faulty_translation_is_named(key, texts, fault):
    (found,) = faults(key, *texts)
    assert key.text in found
    assert fault in found


def test_the_pseudo_language_shows_what_bypasses_the_catalogue():
    played = msg("{name} played the {card}.", name="Anna", card=EVIL_QUEEN)
    assert bypassing(PSEUDO(played), allowed=["Anna"]) == []
    assert len(PSEUDO(played)) == len(str(played))
    drew = plural("a {card}", "{count} times the {card}", 2, card=EVIL_QUEEN.name)
    assert bypassing(PSEUDO(drew)) == ["Queen", "of", "spades"]
