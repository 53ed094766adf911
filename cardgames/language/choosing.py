"""The languages that there are catalogues for, and which of them a reader gets."""

import re
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from cardgames.language.messages import ENGLISH, Language, term

CATALOGUES = Path(__file__).with_name("catalogues")
AUTO = "auto"
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

# Translators: not the word for English, but your own language's name for itself.
_OWN_NAME = term("name of this language", "English")


@cache
def codes() -> tuple[str, ...]:
    """English first. Looks at the files' names, and opens none."""
    return (ENGLISH.code, *sorted(path.stem for path in CATALOGUES.glob("*.mo")))


@cache
def language_named(code: str) -> Language:
    """Raises ValueError unless the code is one of `codes()`."""
    if code == ENGLISH.code:
        return ENGLISH
    if code not in codes():
        raise ValueError(f"the language must be one of {', '.join(codes())}, not {code[:16]!r}")
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return Language(code, GNUTranslations(file))


def own_name(code: str) -> str:
    """What a language calls itself, which its speakers can find whatever the screen speaks."""
    return language_named(code)(_OWN_NAME)


def chosen(flag: str | None, setting: str, environment: Mapping[str, str]) -> Language:
    """By the flag, else the setting, else the locale. Raises ValueError for an unknown flag.

    The locale is read as text, so it need not be installed. Its first variable that is set
    decides, as in gettext, and gives English if it names no language that is here.
    """
    wanted = (setting if flag is None else flag).strip()
    if wanted.lower() != AUTO:
        return language_named(_code_of(wanted) or wanted)
    locales = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    return language_named(next(filter(None, map(_code_of, locales.split(":"))), ENGLISH.code))


def _code_of(locale: str) -> str | None:
    """`it` for it_CH.UTF-8@euro, unless there is a catalogue for it_CH."""
    name = re.split(r"[.@]", locale)[0].strip().lower().replace("-", "_")
    known = {code.lower(): code for code in codes()}
    return known.get(name) or known.get(name.partition("_")[0])
