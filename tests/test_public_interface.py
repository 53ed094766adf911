"""The names and signatures that scripts may rely on. A change here breaks a promise."""

import inspect
import subprocess
import sys

import pytest

import cardgames
from cardgames import Match

VIEW_FIELDS = {
    "501": "face_up trumps leader trick tricks marriages change plays unseen voids known",
    "500": "stock_size pile visible_pile known discarded melds on_table has_meld penalties phase"
    " must_meld turns_played unseen",
}


def without_annotations(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([one.replace(annotation=one.empty) for one in parameters]))


def test_the_package_exports_five_names():
    assert sorted(cardgames.__all__) == ["BadRecord", "IllegalMove", "Match", "bot", "hint"]
    assert all(hasattr(cardgames, name) for name in cardgames.__all__)


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (Match, "(game, *, players=None, rules=None, seed=None)"),
        (Match.legal_moves, "(self)"),
        (Match.play, "(self, move)"),
        (Match.view, "(self, seat)"),
        (Match.to_record, "(self)"),
        (Match.from_record, "(record)"),
        (cardgames.bot, "(game, level, *, seed=None)"),
        (cardgames.hint, "(view, *, seed=None)"),
    ],
)
def test_signatures(function, signature):
    assert without_annotations(function) == signature


@pytest.mark.parametrize(("name", "value"), [("turn", 0), ("scores", (0, 0, 0)), ("winner", None)])
def test_a_match_tells_where_it_stands_and_cannot_be_told(name, value):
    match = Match("501")
    assert getattr(match, name) == value
    with pytest.raises(AttributeError):
        setattr(match, name, 1)


@pytest.mark.parametrize("game", VIEW_FIELDS)
def test_a_view_has_the_fields_that_the_manual_lists(game):
    names = f"seat hand hand_sizes rules deal scores turn winner legal_moves {VIEW_FIELDS[game]}"
    assert set(names.split()) <= set(dir(Match(game).view(0)))


def test_a_match_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import cardgames;"
        "cardgames.Match('501'), cardgames.Match('500');"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert set(done.stdout.split()) - sys.stdlib_module_names == {"cardgames"}
