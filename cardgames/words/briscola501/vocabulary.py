"""The words for the cards and moves of 501."""

from functools import cache

from cardgames.engine.briscola501.cards import ACE, JACK, KING, KNIGHT, SUITS, Suit, rank_term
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

TRUMPS = len(SUITS)
"""Stands for a suit until it is known which."""

_ALWAYS = COMMON | Vocabulary.of(
    verbs={
        "play": "gioca gioco",
        "marry": "sposa sposo matrimonio dichiara dichiaro",
        "change": "cambia cambio scambia",
        "card": "carta",
        "carico": "carico",
        "liscio": "liscio liscia",
    },
    ranks={
        3: "t",
        JACK: "j f jack knave fante donna",
        KNIGHT: "c k n knight horse cavallo cavaliere",
        KING: "k r king re",
    },
    plurals={JACK: "jacks fanti", KNIGHT: "knights cavalli", KING: "kings re"},
    suits={
        Suit.COINS: "coins coin denari denaro danari ori oro ♦ ♢ ●",
        Suit.CUPS: "cups cup coppe coppa ♥ ♡ ∪",
        Suit.SWORDS: "swords sword spade spades spada ♠ ♤ †",
        Suit.STICKS: "sticks stick clubs club batons baton bastoni bastone ♣ ♧ ¦",
        TRUMPS: "briscola briscole",
    },
    initials={suit: str(suit) for suit in SUITS},
    others={Role.FILLER: "con per"},
)


_INITIALS = term("typed in 501: the letters of coins, cups, swords and sticks", "D C S B")


def _spoken_in(language: Language) -> Vocabulary:
    return common_in(language) | Vocabulary.of(
        language,
        verbs={
            "play": term("typed in 501: to play a card", "play, lead"),
            "marry": term(
                "typed in 501: to declare a marriage", "marry, marriage, marriages, declare"
            ),
            "change": term("typed in 501: to change the 7", "change, swap, exchange"),
            "take": term("typed in 501: to take the face-up card", "take"),
            "twenty": term("typed in 501: a marriage outside trumps", "twenty, 20"),
            "forty": term("typed in 501: a marriage in trumps", "forty, 40"),
            "face-up": term("typed in 501: the face-up card", "face, up"),
            "card": term("typed in 501: a card", "card, cards"),
        },
        ranks={rank: names_of(rank_term(rank), language) for rank in range(ACE, KING + 1)},
        suits={
            **{suit: names_of(suit.term, language) for suit in SUITS},
            TRUMPS: term("typed in 501: the suit of trumps", "trump, trumps"),
        },
        initials=dict(zip(SUITS, language(_INITIALS).split(), strict=False)),
        others={
            Role.FILLER: term("typed in 501: words that cannot change a move", "in, for, with"),
            **{
                Meaning(Role.COUNTED, rank): counted_form(rank_term(rank), language)
                for rank in range(ACE, KING + 1)
            },
        },
    )


@cache
def vocabulary_for(language: Language) -> Vocabulary:
    """English is always understood, besides the reader's language."""
    return _ALWAYS | _spoken_in(ENGLISH) | _spoken_in(language)
