"""A vocabulary that also reads the Queen's own names, and words with an ending joined on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardgames.engine.rummy500.cards import QUEEN, Suit, card_of
from cardgames.words.vocabulary import Role, Vocabulary, Word, folded

_LETTERS = re.compile(r"[^\W\d]+")
_STEMS = {Role.RANK, Role.SUIT, Role.CARD}


@dataclass(frozen=True)
class Spellings(Vocabulary):
    """The words of 500. One that is listed with a dash before it, "-suora", is an ending."""

    queens_names: tuple[str, ...]

    def words_in(self, line: str) -> list[Word]:
        for name in self.queens_names:
            pattern = r"\b" + r"[\s-]*".join(map(re.escape, name.split())) + r"\b"
            line = re.sub(pattern, str(card_of(QUEEN, Suit.SPADES)), line, flags=re.IGNORECASE)
        return super().words_in(_LETTERS.sub(lambda word: self._taken_apart(word[0]), line))

    def in_english(self, typed: Sequence[str]) -> list[str]:
        """With "to meld" as plain "to"."""
        said = super().in_english(typed)
        return [two for one, two in pairwise(["", *said]) if (one, two) != ("to", "meld")]

    def _taken_apart(self, typed: str) -> str:
        """The ending becomes a word before its stem: "herttasuora" is read as "run hertta"."""
        word = folded(typed)
        for cut in range(2, len(word)) if word not in self.meanings else ():
            stem, ending = word[:cut], self.meanings.get(f"-{word[cut:]}")
            if ending and {one.role for one in self._look_up(stem)} & _STEMS:
                alone = (one for one, means in self.meanings.items() if means == ending)
                return f"{next(one for one in alone if one[0] != '-')} {stem}"
        return typed
