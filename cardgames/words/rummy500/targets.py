"""Reads which meld on the table a line speaks of: "to meld 2", "to my run"."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgames.language import Language, term
from cardgames.words.rummy500.vocabulary import TO_A_MELD, TO_A_RUN, TO_A_SET
from cardgames.words.vocabulary import Meaning, Role, Word, is_among

_OWN = term("typed in 500: before a meld of one's own", "my")
_MELDS = {"meld", "run", "set"}


class Target(NamedTuple):
    """A line's words once its meld is named plainly, and what they said of that meld.

    `kinds` may hold "run" and "set", and holds "own" for a meld with the player's cards in it.
    """

    words: list[Word]
    kinds: set[str]
    lacks_number: bool


def target_in(words: Sequence[Word], language: Language) -> Target:
    """Leaves one word such as "to" before a meld's number, and none where no number follows."""
    is_for_the_table = any(word.verbs & {"add", "swap"} for word in words)
    kept: list[Word] = []
    kinds, lacks_number = set[str](), False
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        kind = _kind_within(word, language)
        to = _last_to(kept) if word.verbs & _MELDS else None
        if kind or to is not None:
            kinds |= kind | ({"own"} if is_among(word.after, _OWN, language) else set())
            if not (following and following[0].as_a(Role.NUMBER, Role.RANK)):
                lacks_number = True
                kept[len(kept) if to is None else to :] = [] if kind else [word]
                continue
        elif is_for_the_table and word.verbs & _MELDS and _is_a_lone_number(following):
            kept.append(Word(word.typed, (Meaning(Role.TO),)))
        kept.append(word)
    return Target(kept, kinds, lacks_number)


def shares_in(words: Sequence[Word]) -> list[tuple[int, list[Word]]]:
    """Each meld's number and cards in "7H to 1, 9S to 2". Empty if a line is not of that form."""
    shares, start = [], 0
    for place, word in enumerate(words[1:], 1):
        numbers = word.as_a(Role.NUMBER) if words[place - 1].as_a(Role.TO) else []
        is_last = all(one.after and not one.as_a(Role.SUIT) for one in words[place + 1 : place + 2])
        if numbers and is_last and place - 1 > start:
            shares.append((numbers[0].rank or 0, list(words[start : place - 1])))
            start = place + 1
    return shares if start == len(words) else []


def _kind_within(word: Word, language: Language) -> set[str]:
    """One Finnish word says both "to" and "the run"."""
    if not word.as_a(Role.TO):
        return set()
    kinds = {"run": TO_A_RUN, "set": TO_A_SET, "meld": TO_A_MELD}
    return {kind for kind, names in kinds.items() if is_among(word.typed, names, language)}


def _last_to(words: Sequence[Word]) -> int | None:
    """The place of the "to" that these words end with, with or without an article after it."""
    place = len(words) - (2 if words and words[-1].as_a(Role.FILLER) else 1)
    return place if place >= 0 and words[place].as_a(Role.TO) else None


def _is_a_lone_number(words: Sequence[Word]) -> bool:
    is_a_card = any(
        word.as_a(Role.SUIT) or (word.as_a(Role.RANK) and not word.after) for word in words[1:]
    )
    return bool(words and words[0].as_a(Role.NUMBER)) and not is_a_card
