from gettext import GNUTranslations
from io import BytesIO

import pytest

from cardgames.language import Language, plural, term
from cardgames.language.update import update

SOURCE = """
# Translators: the highest card.
term("rank", "Ace")
plural("a {rank}", "{count} {rank}", 2, rank=rank)
"""
FINNISH = """# Finnish.
msgid ""
msgstr ""
"PO-Revision-Date: 2026-01-01 12:00+0000\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Gone"
msgstr "Poissa"

# Checked.
#, fuzzy
msgctxt "rank"
msgid "Ace"
msgstr "ässä | part: ässää"

msgid "a {rank}"
msgid_plural "{count} {rank}"
msgstr[0] "{rank}"
msgstr[1] "{count} {rank:part}"
"""


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "words.py").write_text(SOURCE)
    (folder / "fi.po").write_text(FINNISH, "utf-8")
    return folder


def written(game):
    return (game / "fi.po").read_bytes(), (game / "fi.mo").read_bytes()


def test_translations_are_kept_and_compiled(game):
    assert update(game, game) == []
    po, mo = written(game)
    finnish = Language("fi", GNUTranslations(BytesIO(mo)))
    said = [plural("a {rank}", "{count} {rank}", n, rank=term("rank", "Ace")) for n in (1, 3)]
    assert list(map(finnish, said)) == ["ässä", "3 ässää"]
    assert po.startswith(b"# Finnish.\n")
    assert b"# Checked.\n#. the highest card.\n#: game/words.py\n" in po
    assert [text for text in (b"Gone", b"#,", b"Date", b"Babel") if text in po + mo] == []


def test_nothing_changes_with_another_run_moved_lines_or_another_editor(game):
    update(game, game)
    first = written(game)
    (game / "words.py").write_text(f"\n\n{SOURCE}")
    (game / "fi.po").write_bytes(b"\xef\xbb\xbf" + first[0].replace(b"\n", b"\r\n"))
    assert update(game, game) == []
    assert written(game) == first


def test_an_empty_file_starts_a_language_with_its_own_plural_forms(game):
    (game / "pl.po").touch()
    assert update(game, game) == [
        "pl.po: 'Ace' (rank) has no translation",
        "pl.po: 'a {rank}' has no translation",
    ]
    assert 'msgstr[2] ""' in (game / "pl.po").read_text()


def test_a_catalogue_keeps_the_plural_forms_that_it_states(game):
    (game / "fi.po").rename(game / "pl.po")
    assert update(game, game) == []
    assert "nplurals=2; plural=(n != 1);" in (game / "pl.po").read_text("utf-8")


@pytest.mark.parametrize(("name", "slip"), [("words.py", "msg(text)"), ("fi.po", "stray")])
def test_after_a_slip_nothing_is_written(game, name, slip):
    with (game / name).open("a") as file:
        file.write(f"{slip}\n")
    (fault,) = update(game, game)
    assert name in fault
    assert "Poissa" in (game / "fi.po").read_text("utf-8")
