"""Settles what a word of a score means by its neighbours, as the pad has no hand to go by."""

from collections.abc import Iterator, Sequence

from cardgames.language import Problem, msg
from cardgames.words.counts import with_sizes_as_counts
from cardgames.words.reading import is_article, is_spelt_out, may_be_article
from cardgames.words.vocabulary import COMMAS, COMMON, ONE, Link, Meaning, Role, Word, folded

_SIZES = {"three": 3, "four": 4}
_LEAST_RUN = 3


def settled(words: Sequence[Word]) -> list[Word]:
    """Without articles, and without the senses that the line rules out. Raises Problem."""
    words = list(_without_articles(_without_runs(with_sizes_as_counts(words, _SIZES))))
    return [_without(word, _ruled_out(words, place)) for place, word in enumerate(words)]


def is_all_dashed(words: Sequence[Word]) -> bool:
    """Whether the dashes make ranges or lists. In "K K K - A" one is more likely a minus."""
    groups: list[list[Word]] = [[]]
    for word in words:
        if word.after in COMMAS:
            groups.append([])
        groups[-1].append(word)
    return all(
        sum(word.link is Link.DASH for word in group)
        in (0, sum(not word.as_a(Role.SUIT) for word in group) - 1)
        for group in groups
    )


def _without(word: Word, meanings: Sequence[Meaning]) -> Word:
    return word._replace(meanings=tuple(one for one in word.meanings if one not in meanings))


def _without_runs(words: Sequence[Word]) -> list[Word]:
    """The word "run" only parts cards. Raises Problem if it is given by its two ends alone."""
    kept = list(words)
    for place in reversed(range(len(words))):
        if "run" in words[place].verbs:
            following = kept[place + 1 :]
            cards = [word for word in following if not word.as_a(Role.SUIT)][:_LEAST_RUN]
            ranks = [rank for word in cards if (rank := _rank(word))]
            is_listed = len(cards) == _LEAST_RUN and (len(ranks) < _LEAST_RUN or _is_a_run(cards))
            if not (is_listed or any(word.link for word in cards[1:2])):
                raise Problem(msg("Name the cards one by one."))
            kept[place : place + 2] = [following[0]._replace(after=COMMAS[0])]
    return kept


def _without_articles(words: Sequence[Word]) -> Iterator[Word]:
    """An article that is dropped still parts two cards, as "and" does."""
    article = ""
    for place, word in enumerate(words):
        before = words[place - 1].typed if place and not word.after else ""
        if _is_a_count_of_one(words[place:], before):
            article = word.after or word.typed
        else:
            yield _without(word._replace(after=word.after or article), (ONE, Meaning(Role.FILLER)))
            article = ""


def _is_a_count_of_one(words: Sequence[Word], before: str) -> bool:
    """Raises Problem for an "a" or a 1 that may be an Ace, and may not."""
    if not may_be_article(words) or words[1].as_a(Role.SUIT):
        return False
    word, noun = words[:2]
    if word.typed == "A":
        is_doubtful = is_article(words) and is_spelt_out(noun) and not before
    elif is_spelt_out(word) or is_spelt_out(noun):
        # Not in "K a joker" or "3 2 1 joker".
        if is_spelt_out(word) or (is_article(words) and len(before) != 1):
            return True
        is_doubtful = True
    else:
        is_among_letters = before == "a" or (len(noun.typed) == 1 and noun.typed.islower())
        is_doubtful = is_article(words) and not is_among_letters
    if is_doubtful:
        raise Problem(
            msg('Is "{typed}" an Ace? If so, type "ace". If not, leave it out.', typed=word.typed)
        )
    return False


def _ruled_out(words: Sequence[Word], place: int) -> list[Meaning]:
    """An Italian plural may be like its singular: "tre re" is three Kings, or a 3 and a King."""
    word, following = words[place], words[place + 1 : place + 2]
    if not place or word.after:
        return []
    before = words[place - 1]
    if word.typed == "as" and before.as_a(Role.JOKER) and following:
        return [] if following[0].as_a(Role.CARD) else word.as_a(Role.CARD)
    if not word.as_a(Role.RANKS, Role.JOKERS) or _rank(before) not in (2, 3, 4):
        return []
    if any(_is_a_run(words[max(0, first) : first + 3]) for first in (place - 2, place - 1)):
        return word.as_a(Role.RANKS)
    stands_alone = (place == 1 or before.after) and all(one.after for one in following)
    are_numerals = is_spelt_out(before) and folded(word.typed) in COMMON.meanings
    return word.as_a(Role.RANK, Role.JOKER) if stands_alone and not are_numerals else []


def _rank(word: Word) -> int:
    return next((one.rank or 0 for one in word.as_a(Role.RANK)), 0)


def _is_a_run(words: Sequence[Word]) -> bool:
    ranks = list(map(_rank, words))
    return len(ranks) == 3 and ranks[0] > 0 and ranks[1:] == [ranks[0] + 1, ranks[0] + 2]
