"""A language with no Latin letters, in which text that bypasses the catalogue stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

from cardgames.language import Language

_CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_PLACE_OR_FORM = re.compile(r"(\{[^{}]*\}| \| \w+: )")


def _disguised(text):
    """As wide as the English, so that screens keep their layout."""
    parts = _PLACE_OR_FORM.split(text)
    parts[::2] = [words.translate(_LETTERS) for words in parts[::2]]
    return "".join(parts)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return _disguised(message)

    def ngettext(self, one, many, count):
        return _disguised(one if count == 1 else many)

    def pgettext(self, context, message):
        return _disguised(message)


PSEUDO = Language("pseudo", _Catalogue())


def bypassing(text, allowed=()):
    """The Latin words in what PSEUDO said, but for single letters and such as players' names."""
    return [word for word in re.findall(r"[A-Za-z]{2,}", text) if word not in allowed]
