"""The words in which people name cards and moves, as data, and a typed line cut into them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import NamedTuple, Self

from cardgames.engine.errors import IllegalMove, quoted
from cardgames.engine.match import MAX_NOTATION
from cardgames.language import ENGLISH, Language, Message, Sayable, msg, term

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
COMMAS = (",", ";")


class Role(Enum):
    """The part that a word can play in a typed move."""

    VERB = auto()
    RANK = auto()
    RANKS = auto()  # A plural: "kings".
    COUNTED = auto()  # The form of a rank or suit that makes a number before it a count.
    SUIT = auto()
    INITIAL = auto()  # A suit's letter. Only the H of 10H, since alone it is a card in the hand.
    CARD = auto()  # Rank and suit in one word.
    NUMBER = auto()  # Digits, which may be a meld's number.
    JOKER = auto()
    JOKERS = auto()
    AS = auto()
    TO = auto()
    THROUGH = auto()  # Between the two ends of a range.
    ALL = auto()
    FILLER = auto()  # It cannot change the move, wherever it stands.


class Link(Enum):
    """What joins a card to the one before it, so that the two may be the ends of a range."""

    DASH = auto()
    WORD = auto()


class Meaning(NamedTuple):
    """One thing that a word may mean."""

    role: Role
    rank: int | None = None
    suit: int | None = None
    verb: str = ""


class Word(NamedTuple):
    """A word of a typed line.

    `after` is what was passed over just before it: a comma, or a word such as "and".
    """

    typed: str
    meanings: tuple[Meaning, ...]
    link: Link | None = None
    after: str = ""

    def as_a(self, *roles: Role) -> list[Meaning]:
        return [meaning for meaning in self.meanings if meaning.role in roles]

    @property
    def verbs(self) -> set[str]:
        return {meaning.verb for meaning in self.as_a(Role.VERB)}


@dataclass(frozen=True)
class Vocabulary:
    """What each word may mean. Languages are joined with `|`, and a word keeps every meaning."""

    meanings: Mapping[str, tuple[Meaning, ...]]

    @classmethod
    def of(
        cls,
        language: Language = ENGLISH,
        *,
        verbs: Mapping[str, Sayable] = {},
        ranks: Mapping[int, Sayable] = {},
        plurals: Mapping[int, Sayable] = {},
        suits: Mapping[int, Sayable] = {},
        initials: Mapping[int, Sayable] = {},
        others: Mapping[Role | Meaning, Sayable] = {},
    ) -> Self:
        """Each text lists single words, with spaces or commas between."""
        texts = {
            **{Meaning(Role.VERB, verb=verb): text for verb, text in verbs.items()},
            **{Meaning(Role.RANK, rank): text for rank, text in ranks.items()},
            **{Meaning(Role.RANKS, rank): text for rank, text in plurals.items()},
            **{Meaning(Role.SUIT, suit=suit): text for suit, text in suits.items()},
            **{Meaning(Role.INITIAL, suit=suit): text for suit, text in initials.items()},
            **{one if isinstance(one, Meaning) else Meaning(one): others[one] for one in others},
        }
        meanings: dict[str, tuple[Meaning, ...]] = {}
        for meaning, text in texts.items():
            for word in dict.fromkeys(folded(language(text)).replace(",", " ").split()):
                meanings[word] = (*meanings.get(word, ()), meaning)
        return cls(meanings)

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        joined = dict(self.meanings)
        for word, meanings in other.meanings.items():
            joined[word] = tuple(dict.fromkeys((*joined.get(word, ()), *meanings)))
        return Vocabulary(joined)

    def in_english(self, typed: Sequence[str]) -> list[str]:
        """The same words with each verb by its own name, so that a pattern can match them.

        Single letters are left, as they are those of cards. A verb of two words counts once, even
        with letters between them, as in "throw c away".
        """
        words = [
            Word(text, self.meanings.get(folded(text), ()) if len(text) > 1 else ())
            for text in typed
        ]
        found: list[str] = []
        for place, word in enumerate(words):
            if word.verbs:
                if not word.verbs.intersection(found):
                    found.append(word.as_a(Role.VERB)[0].verb)
            elif _ends_after_a_letter(found, words[place:]):
                break
            else:
                found.append("to" if word.as_a(Role.TO) else word.typed)
        return found

    def words_in(self, line: str) -> list[Word]:
        """Without those that mean nothing, such as "the". Refuses a word that is not known."""
        if len(line) > MAX_NOTATION:
            raise IllegalMove(msg("A move has {limit:,} characters at most.", limit=MAX_NOTATION))
        words: list[Word] = []
        link, after = None, ""
        for typed in _TYPED_WORD.findall(_DASH.sub("-", line)):
            if typed == "-":
                link = Link.DASH
                continue
            whole = folded(typed)
            parts = [whole] if self._look_up(whole) else _GLUED_PART.findall(whole)
            for part in parts:
                meanings = self._look_up(part)
                if not meanings or (len(parts) > 1 and Meaning(Role.FILLER) in meanings):
                    raise not_understood(typed)
                if _is_idle(meanings, words):
                    after = after or typed
                else:
                    words.append(Word(typed, meanings, link, after))
                    link, after = None, ""
        return words

    def _look_up(self, word: str) -> tuple[Meaning, ...]:
        plain = [one for one in self.meanings.get(word, ()) if one.role is not Role.INITIAL]
        if word.isascii() and word.isdigit() and len(word) <= 4:
            plain.append(Meaning(Role.NUMBER, int(word)))
        return (*plain, *self._compounds(word))

    def _compounds(self, word: str) -> Iterator[Meaning]:
        """Such as 10h, a suit's sign and a rank, or their names run together."""
        for cut in range(1, len(word)):
            head, tail = word[:cut], word[cut:]
            for one, two in product(self.meanings.get(head, ()), self.meanings.get(tail, ())):
                roles = (one.role, two.role)
                is_short = len(head) == 1 or head.isdigit()  # "Aces" is not the Ace of spades.
                is_an_ending = len(tail) == 1 and word.isalpha()  # Nor is the Finnish "pataa".
                if roles == (Role.RANK, Role.SUIT) or (
                    roles == (Role.RANK, Role.INITIAL) and is_short
                ):
                    yield Meaning(Role.CARD, one.rank, two.suit)
                elif roles == (Role.SUIT, Role.RANK) and not is_an_ending:
                    yield Meaning(Role.CARD, two.rank, one.suit)


_TYPED_WORD = re.compile(
    r"[^\W\d]+['\u2019](?=\w)"  # The l' of l'asso.
    r"|[*=,;(-]|[^\s*=,;.:!#()\[\]&+/'\"`\u2018\u2019\u201c\u201d-]+"
)
_DASH = re.compile(rf"[{DASHES}…]|\.\.+")
_LETTER = re.compile(r"[a-z]\d?")
_GLUED_PART = re.compile(r"\d+[^\W\d]?(?![^\W\d])|[^\W\d]+|\d+|.")


def _is_idle(meanings: Sequence[Meaning], before: Sequence[Word]) -> bool:
    """A bracket, or a word such as "for", means something only after a joker."""
    roles = {meaning.role for meaning in meanings}
    if Role.AS in roles and before and before[-1].typed == "(":
        return True
    if roles == {Role.FILLER, Role.AS}:
        return not (before and before[-1].as_a(Role.JOKER))
    return roles == {Role.FILLER}


def _ends_after_a_letter(before: Sequence[str], rest: Sequence[Word]) -> bool:
    """Elsewhere a filler may show that a card is being named, as in "play the 7"."""
    is_after_a_letter = bool(before and _LETTER.fullmatch(before[-1]))
    return is_after_a_letter and all(word.as_a(Role.FILLER) for word in rest)


def not_understood(typed: str) -> IllegalMove:
    return IllegalMove(
        msg('The word {word} is not understood here. Type "help" for examples.', word=quoted(typed))
    )


def names_of(named: Message, language: Language) -> str:
    """Each form of a rank or a suit, without the article or preposition that it may come with."""
    return " ".join(re.split("[ '\u2019]", form)[-1] for form in language.forms(named))


def counted_form(named: Message, language: Language) -> str:
    """Of a rank or a suit, in a language that has a form of its own for after a number."""
    form = language(named, "part")
    return "" if form == language(named) else form


def is_among(line: str, accepted: Sayable, language: Language) -> bool:
    """Whether a line is one of a term's words or phrases, in this language or in English."""
    listed = f"{language(accepted)}, {ENGLISH(accepted)}".split(",")
    return folded(line) in {folded(one.strip()) for one in listed}


def folded(text: str) -> str:
    """Without case, accents, or the selectors that make a sign an emoji."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))


ONE = Meaning(Role.NUMBER, 1)

COMMON = Vocabulary({sign: (Meaning(Role.FILLER),) for sign in (*COMMAS, "(")}) | Vocabulary.of(
    ranks={
        1: "a 1 ace asso",
        2: "2 two deuce due",
        3: "3 three tre",
        4: "4 four quattro",
        5: "5 five cinque",
        6: "6 six sei",
        7: "7 seven sette",
        8: "8 eight otto",
        9: "9 nine nove",
        10: "10 t ten dieci",
    },
    plurals={
        1: "aces assi",
        2: "twos deuces due",
        3: "threes tre",
        4: "fours quattro",
        5: "fives cinque",
        6: "sixes sei",
        7: "sevens sette",
        8: "eights otto",
        9: "nines nove",
        10: "tens dieci",
    },
    others={
        ONE: "uno",
        Role.ALL: "tutti tutte",
        Role.FILLER: "il lo la l' i gli le un un' una mio mia miei mie di d' e ed",
    },
)
"""What both packs share. Italian is read by every reader, as it is printed on the cards."""


def common_in(language: Language) -> Vocabulary:
    # Translators: the texts of "typed" terms list the words that are accepted, with commas between.
    fillers = term("typed: words that cannot change a move", "a, an, the, my, of, and, please")
    every = term("typed: every card of a rank or suit", "all")
    one = term("typed: how many cards, never an Ace", "one")
    return Vocabulary.of(language, others={Role.FILLER: fillers, Role.ALL: every, ONE: one})
