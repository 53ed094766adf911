"""The words for the cards and moves of 500."""

from functools import cache

from cardgames.engine.rummy500.cards import JACK, JOKER, KING, QUEEN, RANKS, SUITS, Suit, rank_term
from cardgames.language import ENGLISH, Language, term
from cardgames.table.vocabulary import COMMON, Role, Vocabulary, common_in, names_of

_ALWAYS = COMMON | Vocabulary.of(
    verbs={
        "draw": "pesca pesco",
        "stock": "mazzo tallone",
        "card": "carta carte",
        "take": "prendi prendo raccogli",
        "pile": "scarti monte pozzo",
        "play": "gioca gioco",
        "lay": "metti",
        "meld": "cala calo scala tris",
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
        Role.AS: "= come",
        Role.TO: "al alla sul sulla nel nella",
        Role.FILLER: "con per dal dalla tutto",
    },
)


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
            "lay": term("typed in 500: to lay in any way", "lay, put"),
            "meld": term("typed in 500: to meld, or a meld", "meld, run, set"),
            "add": term("typed in 500: to add to a meld", "add"),
            "swap": term("typed in 500: to swap a joker", "swap, exchange, replace"),
            "discard": term("typed in 500: to discard", "discard, throw"),
        },
        ranks={rank: names_of(rank_term(rank), language) for rank in RANKS},
        suits={suit: names_of(suit.term, language) for suit in SUITS},
        others={
            Role.JOKER: names_of(JOKER.term, language),
            Role.JOKERS: term("typed in 500: several jokers", "jokers"),
            Role.AS: term("typed in 500: between a joker and what it stands for", "as"),
            Role.TO: term("typed in 500: before a meld's number", "to, on, onto, in, into"),
            Role.FILLER: term(
                "typed in 500: words to pass over", "for, with, from, up, down, away, whole, number"
            ),
        },
    )


@cache
def vocabulary_for(language: Language) -> Vocabulary:
    """English is always understood, besides the reader's language."""
    return _ALWAYS | _spoken_in(ENGLISH) | _spoken_in(language)
