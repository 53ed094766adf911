"""What 501 calls the parts of a score, and its house rules."""

from cardgames.engine.briscola501.cards import ACE, JACK, KING, KNIGHT, Card
from cardgames.language import Sayable, msg, term
from cardgames.words.guide import RuleWords, ValueWords
from cardgames.words.sentences import TARGET

PARTS = {
    # Translators: a part of a score has 14 cells.
    "Tricks": term("part of a score", "tricks"),
    "Marriages": term("part of a score", "marriages"),
}

# Translators: a house rule's label has 14 cells, a value 18, and a meaning 76.
RULES = {
    "target": TARGET,
    "marriage": RuleWords(
        term("house rule", "Marriages"),
        {
            "any-turn": ValueWords(
                term("when to declare a marriage", "declare any turn"),
                msg("You may declare a marriage (a suit's King and Knight) on any of your turns."),
            ),
            "after-trick": ValueWords(
                term("when to declare a marriage", "after a trick"),
                msg("You may declare a marriage only just after you have won a trick."),
            ),
        },
    ),
    "finish": RuleWords(
        term("house rule", "Match ends"),
        {
            "at-once": ValueWords(
                term("when the match ends", "at the target"),
                msg("The first player to reach the target wins at that moment."),
            ),
            "end-of-deal": ValueWords(
                term("when the match ends", "after the deal"),
                msg("The deal is played out, and the highest total wins."),
            ),
        },
    ),
}

_LETTERS = {
    ACE: term("corner of the Ace in 501", "A"),
    # Translators: 2 cells. Italian players know the three courts as F, C and R.
    JACK: term("corner of the Jack in 501", "J"),
    KNIGHT: term("corner of the Knight in 501", "Kn"),
    KING: term("corner of the King in 501", "K"),
}


def corner_of(card: Card) -> Sayable:
    return _LETTERS.get(card.rank, str(card.rank))
