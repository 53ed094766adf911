import pytest

from cardgames.language.sources import Key, Uses, read_sources
from cardgames.language.update import PACKAGE


def read(tmp_path, source):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "words.py").write_text(source)
    return read_sources(tmp_path / "game")


def test_every_message_in_the_package_can_be_translated():
    messages, faults = read_sources(PACKAGE)
    assert faults == []
    assert Key("You must keep a card to discard.") in messages


def test_messages_are_found_with_their_notes_even_inside_each_other(tmp_path):
    source = """
# Not for them.
# Translators: a note
# of two lines.
say(
    msg("Play " "{card}.", card=x)
)
plural("A {thing}", "{count} {thing}", 2, thing=term("card", "ace"))
"""
    files = ["game/words.py"]
    assert read(tmp_path, source).messages == {
        Key("Play {card}."): Uses(files, ["a note of two lines."]),
        Key("A {thing}", "{count} {thing}"): Uses(files),
        Key("ace", context="card"): Uses(files),
    }


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("msg(text)", "literal"),
        ("msg(f'{name} won')", "literal"),
        ("msg('a' if one else 'b')", "literal"),
        ("msg('')", "literal"),
        ("term(context, 'ace')", "literal"),
        ("plural('card', 'card' + 's', 2)", "literal"),
        ("msg('{name} won')", "arguments"),
        ("msg('You won', name=name)", "arguments"),
        ("msg('{name} won', **places)", "arguments"),
        ("msg('{count} cards')", "arguments"),
        ("plural('a card', '{count} cards of {suit}', 2, suit=suit)", "arguments"),
        ("msg('card'), plural('card', 'cards', 2)", "another plural"),
    ],
)
def test_a_call_that_no_catalogue_could_serve_is_a_fault(tmp_path, call, fault):
    (found,) = read(tmp_path, call).faults
    assert found.startswith("game/words.py:")
    assert fault in found
