from functools import cache

import pytest

from cardgames.language import codes
from cardgames.language.choosing import CATALOGUES
from cardgames.language.sources import read_sources
from cardgames.language.update import PACKAGE, updated

FILES = sorted(CATALOGUES.glob("*.po"))
each_catalogue = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


@cache
def due(path):
    return updated(path, read_sources(PACKAGE).messages)


def test_each_language_has_both_its_files():
    assert codes() == ("en", *(path.stem for path in FILES))
    assert {"fi", "it"} <= set(codes())


@each_catalogue
def test_a_catalogue_is_up_to_date(path):
    is_current = (path.read_bytes(), path.with_suffix(".mo").read_bytes()) == due(path)[:2]
    assert is_current, "run python -m cardgames.language.update"


@each_catalogue
def test_every_message_has_a_translation_with_its_places_and_forms(path):
    assert due(path).faults == []
