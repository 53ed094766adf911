import pytest

from cardgames.language import ENGLISH, choosing, chosen, codes, language_named, own_name
from cardgames.language.sources import Key, Uses
from cardgames.language.update import updated


@pytest.fixture(autouse=True)
def catalogues(tmp_path, monkeypatch):
    key = Key("English", context="name of this language")
    for code, name in ("it", "Italiano"), ("fi", "Suomi"), ("pt_BR", "Português"):
        po = tmp_path / f"{code}.po"
        po.write_text(f'msgctxt "{key.context}"\nmsgid "English"\nmsgstr "{name}"\n', "utf-8")
        po.with_suffix(".mo").write_bytes(updated(po, {key: Uses()}).mo)
    monkeypatch.setattr(choosing, "CATALOGUES", tmp_path)
    forget()
    yield
    forget()


def forget():
    codes.cache_clear()
    language_named.cache_clear()


def test_the_languages_are_found_from_the_files_and_name_themselves():
    assert codes() == ("en", "fi", "it", "pt_BR")
    assert list(map(own_name, codes())) == ["English", "Suomi", "Italiano", "Português"]
    assert language_named("en") is ENGLISH
    assert language_named("it") is language_named("it")


@pytest.mark.parametrize(
    ("flag", "setting", "environment", "code"),
    [
        ("fi", "it", {"LANG": "en_GB"}, "fi"),
        (" IT ", "auto", {}, "it"),
        ("fi_FI.UTF-8", "auto", {}, "fi"),
        ("auto", "it", {"LANG": "fi_FI"}, "fi"),
        (None, "it", {"LANGUAGE": "fi"}, "it"),
        (None, "en", {"LANG": "fi_FI"}, "en"),
        (None, "auto", {}, "en"),
        (None, "auto", {"LANGUAGE": "sv::fi:it", "LC_ALL": "it_IT"}, "fi"),
        (None, "auto", {"LANGUAGE": "en_GB:it"}, "en"),
        (None, "auto", {"LANGUAGE": "", "LC_ALL": "it_CH@euro", "LC_MESSAGES": "fi"}, "it"),
        (None, "auto", {"LC_MESSAGES": "fi_FI.UTF-8", "LANG": "it_IT"}, "fi"),
        (None, "auto", {"LC_ALL": "C", "LANG": "it_IT"}, "en"),
        (None, "auto", {"LANG": "pt-br"}, "pt_BR"),
        (None, "auto", {"LANG": "fil_PH"}, "en"),
        (None, "auto", {"LANG": "../it"}, "en"),
    ],
)
def test_the_flag_comes_before_the_setting_and_that_before_the_locale(
    flag, setting, environment, code
):
    assert chosen(flag, setting, environment).code == code


@pytest.mark.parametrize("flag", ["de", "", "../it", "\x1b[2J", "x" * 999], ids=len)
def test_an_unknown_flag_is_refused_in_one_short_line(flag):
    with pytest.raises(ValueError, match="one of en, fi, it, pt_BR, not") as refusal:
        chosen(flag, "auto", {})
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 80
