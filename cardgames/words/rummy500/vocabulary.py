"""The words for the cards and moves of 500."""

from functools import cache

from cardgames.engine.rummy500.cards import (
    ACE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    RANKS,
    SUITS,
    Suit,
    rank_term,
)
from cardgames.engine.rummy500.melds import HIGH_ACE
from cardgames.language import ENGLISH, Language, Message, term
from cardgames.words.rummy500.spellings import Spellings
from cardgames.words.vocabulary import (
    COMMON,
    Meaning,
    Role,
    Vocabulary,
    common_in,
    counted_form,
    names_of,
)

_MOST_OF_A_SUIT = 9

_ALWAYS = COMMON | Vocabulary.of(
    verbs={
        "draw": "pesca pesco",
        "stock": "mazzo tallone",
        "card": "carta carte",
        "take": "prendi prendo raccogli",
        "pile": "scarti monte pozzo",
        "play": "gioca gioco",
        "put": "metti",
        "meld": "cala calo",
        "run": "scala",
        "set": "tris",
        "add": "aggiungi aggiungo attacca attacco",
        "swap": "scambia scambio",
        "discard": "scarta scarto",
    },
    ranks={JACK: "j jack knave fante", QUEEN: "q queen donna regina", KING: "k king re"},
    plurals={JACK: "fanti", QUEEN: "donne regine", KING: "re"},
    suits={
        Suit.SPADES: "spades spade picche picca ♠ ♤",
        Suit.HEARTS: "hearts heart cuori cuore ♥ ♡ ❤",
        Suit.DIAMONDS: "diamonds diamond quadri quadro ♦ ♢",
        Suit.CLUBS: "clubs club fiori fiore ♣ ♧",
    },
    initials={suit: str(suit) for suit in SUITS},
    others={
        Role.JOKER: "* jolly matta 🃏",
        Role.JOKERS: "jolly matte",
        Role.AS: "= ( come per",
        Role.THROUGH: "al alla",
        Role.TO: "al alla sul sulla nel nella",
        Role.FILLER: "con per dal dalla tutto",
    },
)


_INITIALS = term("typed in 500: the letters of spades, hearts, diamonds and clubs", "S H D C")
# Translators: commas part the thirteen ranks, and spaces part the words for one rank.
_PLURALS = term(
    "typed in 500: all the cards of each rank",
    "aces, twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings",
)
_QUEENS_NAMES = term("typed in 500: names of the Queen of spades", "evil queen, paha akka")

# Translators: for a language that says this in one word. Otherwise, keep the English.
TO_A_MELD = term("typed in 500: to a meld, in one word", "to-meld")
TO_A_RUN = term("typed in 500: to a run, in one word", "to-run")
TO_A_SET = term("typed in 500: to a set, in one word", "to-set")


def ranks_between(first: int, last: int) -> list[list[int]]:
    """An Ace is low at the start of a range and high at its end, and in a long one either."""

    def between(one: int, other: int) -> list[int]:
        return list(range(one + 1, other) if one < other else range(one - 1, other, -1))

    usual = between(first, HIGH_ACE if last == ACE else last)
    if ACE not in (first, last) or len(usual) < _MOST_OF_A_SUIT:
        return [usual]
    return [usual, between(HIGH_ACE if first == ACE else first, last)]


def _after_a_number(rank: Message, language: Language) -> str:
    """The forms that make a number before them a count, for each of a rank's names."""
    forms = (language(rank, form) for form in ("part", "alsopart", "slangpart"))
    return " ".join(form for form in forms if form != language(rank))


def _spoken_in(language: Language) -> Vocabulary:
    to = term("typed in 500: before a meld's number", "to, on, onto, in, into")
    return common_in(language) | Vocabulary.of(
        language,
        verbs={
            "draw": term("typed in 500: to draw", "draw"),
            "pull": term("typed in 500: to draw, unless the pile is named", "pull"),
            "stock": term("typed in 500: the stock", "stock, deck"),
            "card": term("typed in 500: a card", "card, cards"),
            "take": term("typed in 500: to take the pile", "take, pick"),
            "pile": term("typed in 500: the pile", "pile, discards"),
            "play": term("typed in 500: to lay or discard", "play"),
            "put": term("typed in 500: to lay, unless it is said to be away", "put"),
            "lay": term("typed in 500: to lay in any way, or on the table", "lay, down, table"),
            "meld": term("typed in 500: to meld, or a meld", "meld"),
            "run": term("typed in 500: a run", "run"),
            "set": term("typed in 500: a set", "set"),
            "three": term("typed in 500: a set of three", "trips"),
            "four": term("typed in 500: a set of four", "quads"),
            "add": term("typed in 500: to add to a meld", "add"),
            "swap": term("typed in 500: to swap a joker", "swap, exchange, replace"),
            "discard": term("typed in 500: to discard", "discard, throw, away"),
        },
        ranks={rank: names_of(rank_term(rank), language) for rank in RANKS},
        plurals=dict(zip(RANKS, language(_PLURALS).split(","), strict=False)),
        suits={suit: names_of(suit.term, language) for suit in SUITS},
        initials=dict(zip(SUITS, language(_INITIALS).split(), strict=False)),
        others={
            Role.JOKER: names_of(JOKER.term, language),
            Role.JOKERS: term("typed in 500: several jokers", "jokers"),
            Role.AS: term("typed in 500: between a joker and what it stands for", "as, for"),
            Role.THROUGH: term("typed in 500: between the ends of a range", "to, through"),
            Role.TO: " ".join(map(language, (to, TO_A_MELD, TO_A_RUN, TO_A_SET))),
            Role.FILLER: term(
                "typed in 500: words that cannot change a move",
                "for, with, from, up, whole, number",
            ),
            **{Meaning(Role.COUNTED, r): _after_a_number(rank_term(r), language) for r in RANKS},
            **{Meaning(Role.COUNTED, suit=s): counted_form(s.term, language) for s in SUITS},
        },
    )


@cache
def vocabulary_for(language: Language) -> Vocabulary:
    """English is always understood, besides the reader's language."""
    words = _ALWAYS | _spoken_in(ENGLISH) | _spoken_in(language)
    names = f"{ENGLISH(_QUEENS_NAMES)}, {language(_QUEENS_NAMES)}"
    return Spellings(words.meanings, tuple(dict.fromkeys(names.split(", "))))
