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
from cardgames.language import ENGLISH, Language, term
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
    plurals={JACK: "jacks fanti", QUEEN: "queens donne regine", KING: "kings re"},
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


def ranks_between(first: int, last: int) -> list[list[int]]:
    """An Ace is low at the start of a range and high at its end, and in a long one either."""

    def between(one: int, other: int) -> list[int]:
        return list(range(one + 1, other) if one < other else range(one - 1, other, -1))

    usual = between(first, HIGH_ACE if last == ACE else last)
    if ACE not in (first, last) or len(usual) < _MOST_OF_A_SUIT:
        return [usual]
    return [usual, between(HIGH_ACE if first == ACE else first, last)]


def _spoken_in(language: Language) -> Vocabulary:
    return common_in(language) | Vocabulary.of(
        language,
        verbs={
            "draw": term("typed in 500: to draw", "draw"),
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
            "four": term("typed in 500: a set of four", "quads"),
            "add": term("typed in 500: to add to a meld", "add"),
            "swap": term("typed in 500: to swap a joker", "swap, exchange, replace"),
            "discard": term("typed in 500: to discard", "discard, throw, away"),
        },
        ranks={rank: names_of(rank_term(rank), language) for rank in RANKS},
        suits={suit: names_of(suit.term, language) for suit in SUITS},
        initials=dict(zip(SUITS, language(_INITIALS).split(), strict=False)),
        others={
            Role.JOKER: names_of(JOKER.term, language),
            Role.JOKERS: term("typed in 500: several jokers", "jokers"),
            Role.AS: term("typed in 500: between a joker and what it stands for", "as, for"),
            Role.THROUGH: term("typed in 500: between the ends of a range", "to, through"),
            Role.TO: term("typed in 500: before a meld's number", "to, on, onto, in, into"),
            Role.FILLER: term(
                "typed in 500: words that cannot change a move",
                "for, with, from, up, whole, number",
            ),
            **{Meaning(Role.COUNTED, r): counted_form(rank_term(r), language) for r in RANKS},
            **{Meaning(Role.COUNTED, suit=s): counted_form(s.term, language) for s in SUITS},
        },
    )


@cache
def vocabulary_for(language: Language) -> Vocabulary:
    """English is always understood, besides the reader's language."""
    return _ALWAYS | _spoken_in(ENGLISH) | _spoken_in(language)
