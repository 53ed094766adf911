"""Reads an entry as people type it, and writes one in the same way."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress

from cardgames.engine.cards import BaseCard
from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.match import MAX_NOTATION
from cardgames.language import Language, Problem, all_of, joined, msg, plural, term
from cardgames.table.pad.counting import MAX_CARDS, MAX_POINTS, Counting, Entry, Part, Value
from cardgames.table.reading import exact_readings, readings
from cardgames.table.vocabulary import is_among

MAX_LINE = MAX_NOTATION

_NOTHING = term("typed: no cards or no points", "none, nothing")
_MINUS = str.maketrans(dict.fromkeys("\u2212\u2013\u2014", "-"))
_NUMBER = re.compile(r"([-+]?) ?([0-9]+)")
_SUM = re.compile(r"[-+]? ?[0-9]+(?:(?: ?[+,] ?| )[0-9]+)*")


def read_entry(counting: Counting, line: str, language: Language) -> Entry:
    """Raises Problem."""
    if len(line) > MAX_LINE:
        raise Problem(msg("An entry has {limit:,} characters at most.", limit=MAX_LINE))
    line = " ".join(unicodedata.normalize("NFKC", line).translate(_MINUS).split())
    if number := _NUMBER.fullmatch(line):
        return _within_limit(int(number[1] + number[2]))
    texts = [text.strip() for text in line.split("/")]
    if len(texts) > len(counting.parts) or not line:
        raise Problem(counting.how_to_type)
    texts += [""] * (len(counting.parts) - len(texts))
    pairs = zip(counting.parts, texts, strict=True)
    return tuple(_value(counting, part, text, language) for part, text in pairs)


def written(entry: Entry) -> str:
    """In notation, so that `read_entry` gives it back."""
    if isinstance(entry, int):
        return str(entry)
    texts = [str(one) if isinstance(one, int) else " ".join(map(str, one)) or "-" for one in entry]
    return " / ".join(texts[:-1] if len(entry) > 2 and not entry[-1] else texts)


def _value(counting: Counting, part: Part, text: str, language: Language) -> Value:
    if text in ("", "-", "0") or is_among(text, _NOTHING, language):
        return part.nothing
    if text.startswith("-") and part.sign > 0 and _SUM.fullmatch(text):
        raise Problem(msg("{part}: the points cannot be below zero.", part=part.label))
    # Several numbers in place of cards are more likely ranks that lack their suits.
    if (_NUMBER if part.worth else _SUM).fullmatch(text):
        return _within_limit(sum(map(int, re.findall("[0-9]+", text))))
    if not part.worth:
        raise Problem(
            msg("{part}: give the points, not {typed}.", part=part.label, typed=quoted(text))
        )
    if len(cards := _cards(counting, text, language)) > MAX_CARDS:
        raise Problem(
            plural("That is more than {count} card.", "That is more than {count} cards.", MAX_CARDS)
        )
    return cards


def _within_limit(points: int) -> int:
    if abs(points) > MAX_POINTS:
        raise Problem(msg("The pad takes numbers up to {most:,}.", most=MAX_POINTS))
    return points


def _cards(counting: Counting, text: str, language: Language) -> tuple[BaseCard, ...]:
    with suppress(IllegalMove):  # Notation has one meaning: the AS of "* AS AC" is an Ace.
        return tuple(map(counting.parse_card, text.replace(",", " ").split() or [text]))
    words = counting.vocabulary(language).words_in(text)
    if not (found := exact_readings(words)):
        readings(words)  # Names the word that it cannot place, if there is one.
        raise Problem(msg("Give each card its rank and its suit."))
    first, *others = (tuple(map(counting.card, reading)) for reading in found)
    if not first:
        raise Problem(counting.how_to_type)
    for other in others:
        one, two = Counter(first), Counter(other)
        if one != two:
            raise Problem(
                msg(
                    "Do you mean {one}, or {other}? Type it as it is in the brackets.",
                    one=_spelt(one - two or one),
                    other=_spelt(two - one or two),
                )
            )
    return first


def _spelt(cards: Counter[BaseCard]) -> object:
    return all_of(joined([card, f"({card})"], " ") for card in cards.elements())
