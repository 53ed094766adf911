"""Reads an entry as people type it, and writes one in the same way."""

import re
import unicodedata
from math import gcd

from cardgames.engine.errors import quoted
from cardgames.engine.match import MAX_NOTATION
from cardgames.language import Language, Message, Problem, joined, msg, term
from cardgames.scorepad.counting import MAX_POINTS, Counting, PadEntry, Part, Value
from cardgames.scorepad.sums import Sum, read_sum
from cardgames.scorepad.typed_cards import read_cards
from cardgames.words.sentences import as_sentence
from cardgames.words.vocabulary import DASHES, is_among

MAX_LINE = MAX_NOTATION

_NOTHING = term("typed: no cards or no points", "none, nothing")
_WENT_OUT = term("typed on the pad: for an empty hand", "out, went out")
_PENALTY = term("typed on the pad: for one pile penalty", "penalty")
_HELP = term("typed: command", "help")
_MINUS = str.maketrans(dict.fromkeys(DASHES, "-"))
_HIGHEST_NUMBERED_CARD = 10
# As in "3*5" and "two aces + 10". In "3 * 5" the star is a joker for the 4.
_MAY_BE_ARITHMETIC = re.compile(r"\d\*\d|^(?!3 \* 5)[2-4] \* (5|10|15|25)\b|[^\W\d] ?\+ ?\d+$")


def read_entry(counting: Counting, line: str, language: Language) -> PadEntry:
    """Raises Problem."""
    if len(line) > MAX_LINE:
        raise Problem(msg("An entry has {limit:,} characters at most.", limit=MAX_LINE))
    line = "".join(char for char in line if unicodedata.category(char) != "Cf")
    line = " ".join(unicodedata.normalize("NFKC", line).translate(_MINUS).split())
    if line == "?" or is_among(line, _HELP, language):
        raise Problem(joined([as_sentence(counting.how_to_type), counting.examples], "\n"))
    if (total := read_sum(line, language)) and not total.is_a_list:
        if _may_be_dashed_cards(total) and total.points < 0 and " " not in line:
            raise Problem(_sum_or_cards(line))
        return _within_limit(total.points)
    texts = [text.strip() for text in line.split("/")]
    if len(texts) > len(counting.parts) or not line:
        raise Problem(counting.how_to_type)
    texts += [""] * (len(counting.parts) - len(texts))
    pairs = zip(counting.parts, texts, strict=True)
    return tuple(_value(counting, part, text, language) for part, text in pairs)


def written(entry: PadEntry) -> str:
    """In notation, so that `read_entry` gives it back."""
    if isinstance(entry, int):
        return str(entry)
    texts = [str(one) if isinstance(one, int) else " ".join(map(str, one)) or "-" for one in entry]
    return " / ".join(texts[:-1] if len(entry) > 2 and not entry[-1] else texts)


def _value(counting: Counting, part: Part, text: str, language: Language) -> Value:
    if text in ("", "-", "0") or is_among(text, _NOTHING, language):
        return part.nothing
    if part.sign < 0 and is_among(text, _WENT_OUT if part.worth else _PENALTY, language):
        return part.nothing if part.worth else part.step
    if (found := read_sum(text, language)) and not _is_cards(counting, part, found, text):
        is_negative = all(term < 0 for term in found.terms) and part.sign < 0
        takes_away = not part.worth and any(term < 0 for term in found.terms)
        if (found.points < 0 or takes_away) and not is_negative:
            raise Problem(msg("{part}: the points cannot be below zero.", part=part.label))
        return _within_limit(abs(found.points))
    if (points := part.read_words(text, language)) is not None:
        return points
    if not part.worth:
        raise Problem(
            msg(
                "{part}: type the points in digits, not {typed}.",
                part=part.label,
                typed=quoted(text),
            )
        )
    if _MAY_BE_ARITHMETIC.search(text):
        raise Problem(_sum_or_cards(text))
    return read_cards(counting, part.worth, text, language)


def _is_cards(counting: Counting, part: Part, numbers: Sum, text: str) -> bool:
    """Whether numbers are ranks of cards, and not points. Raises Problem if they may be either."""
    if not part.worth:
        return False
    worths = {part.worth(card) for row in counting.rows for card in row}
    step = gcd(*worths)
    are_ranks = all(1 <= abs(term) <= _HIGHEST_NUMBERED_CARD for term in numbers.terms)
    if not are_ranks or numbers.terms[0] < 0:
        if numbers.is_a_list:
            raise Problem(_sum_or_cards(text))
        return False
    if any(term % step for term in numbers.terms):
        return True
    if numbers.is_a_list or _may_be_dashed_cards(numbers):
        if step == 1 or (not numbers.is_a_list and numbers.points >= 0):
            raise Problem(_sum_or_cards(text))
        return True
    return False


def _may_be_dashed_cards(numbers: Sum) -> bool:
    first, *others = numbers.terms
    ranks = (first, *(-term for term in others))
    return bool(others) and all(1 <= rank <= _HIGHEST_NUMBERED_CARD for rank in ranks)


def _sum_or_cards(text: str) -> Message:
    return msg(
        'Is {typed} points or cards? Type the total, or a sum with "+", or cards with their suits.',
        typed=quoted(text),
    )


def _within_limit(points: int) -> int:
    if abs(points) > MAX_POINTS:
        raise Problem(msg("The score pad takes numbers up to {most:,}.", most=MAX_POINTS))
    return points
