"""Reads a number or a sum as people write it: "65 - 200", "minus 40", "85 points"."""

import re
from typing import NamedTuple

from cardgames.language import Language, term
from cardgames.words.vocabulary import folded, is_among

_WORDS = {
    "+": term("typed on the pad: +", "plus, and"),
    "-": term("typed on the pad: -", "minus"),
    " ": term("typed on the pad: after a number", "points, point, pts, p"),
}
_SUM = re.compile(r" *[-+]? *[0-9]+(?:(?: *[-+,] *| +)[0-9]+)*[ .]*")
_TERM = re.compile(r"([-+]?) *([0-9]+)")


class Sum(NamedTuple):
    """A number or a sum, as it was typed.

    Signed numbers. It `is_a_list` if some have no sign between them, and so may be no sum.
    """

    terms: list[int]
    is_a_list: bool

    @property
    def points(self) -> int:
        return sum(self.terms)


def read_sum(text: str, language: Language) -> Sum | None:
    def sign_for(word: re.Match[str]) -> str:
        signs = (sign for sign, words in _WORDS.items() if is_among(word[0], words, language))
        return next(signs, word[0])

    if not _SUM.fullmatch(text := re.sub(r"[^\W\d]+", sign_for, folded(text))):
        return None
    terms = _TERM.findall(text)
    return Sum([int(sign + digits) for sign, digits in terms], any(not one for one, _ in terms[1:]))
