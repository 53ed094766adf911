"""Reads the words that say how many cards a set has, as in "quads of aces"."""

from collections.abc import Mapping, Sequence

from cardgames.words.vocabulary import Meaning, Role, Word


def with_sizes_as_counts(words: Sequence[Word], sizes: Mapping[str, int]) -> list[Word]:
    """Each verb of `sizes` that stands before a rank becomes a count of that rank.

    Not where a joker or that rank follows, which may be among the cards counted.
    """
    found = list(words)
    for place, word in enumerate(words[:-1]):
        size = next((sizes[verb] for verb in word.verbs if verb in sizes), None)
        noun = words[place + 1]
        is_listed = any(
            one.as_a(Role.JOKER, Role.JOKERS) or _ranks(one) == _ranks(noun)
            for one in words[place + 2 : place + 4]
        )
        if size and noun.as_a(Role.RANK, Role.RANKS) and not is_listed:
            found[place] = word._replace(meanings=(Meaning(Role.RANK, size),))
            found[place + 1] = as_a_plural(noun)._replace(after="")
    return found


def as_a_plural(word: Word) -> Word:
    return word._replace(meanings=tuple(Meaning(Role.RANKS, rank) for rank in _ranks(word)))


def _ranks(word: Word) -> list[int | None]:
    return list(dict.fromkeys(one.rank for one in word.as_a(Role.RANK, Role.RANKS, Role.CARD)))
