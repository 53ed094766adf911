"""What 500 calls its rounds, the parts of a score, and its house rules."""

from cardgames.language import msg, plural, term
from cardgames.words.guide import DealWords, RuleWords, ValueWords
from cardgames.words.sentences import TARGET

DEALS = DealWords(
    you_dealt=lambda number: msg("Round {number}: You dealt.", number=number),
    dealt_by=lambda number, name: msg("Round {number}: {name} dealt.", number=number, name=name),
    one_of=lambda number, last: msg("round {number} of {last}", number=number, last=last),
    is_over=lambda number: msg("round {number} is over", number=number),
    points_in=lambda points, rounds: plural(
        "{points} in {count} round",
        "{points} in {count} rounds",
        rounds,
        points=plural("{count} point", "{count} points", points),
    ),
    next=term("what a key does", "next round"),
    none_finished=msg("No round is finished yet."),
    review_last=msg("Review the last round?"),
    # Translators: 18 cells. How long a match takes.
    about=lambda count: plural("about {count} round", "about {count} rounds", count),
    take_seat_from=lambda number, name, score: msg(
        "Take the seat of {name} ({score}) from round {number}",
        number=number,
        name=name,
        score=score,
    ),
    you_play_from=lambda number: msg("You play from round {number}.", number=number),
    plays_from=lambda number, name: msg(
        "{name} plays from round {number}.", number=number, name=name
    ),
)

PARTS = {
    # Translators: a part of a score has 14 cells.
    "On the table": term("part of a score", "on the table"),
    "Left in hand": term("part of a score", "left in hand"),
    "The Queen": term("part of a score", "Queen in hand"),
    "Penalties": term("part of a score", "penalties"),
}

# Translators: a house rule's label has 14 cells, a value 18, and a meaning 76.
RULES = {
    "target": TARGET,
    "draw": RuleWords(
        term("house rule", "Draw"),
        {
            "refill": ValueWords(
                term("how much to draw", "up to 6 or 7 cards"),
                msg("You draw until you hold seven cards, or six once you have laid a meld."),
            ),
            "one": ValueWords(
                term("how much to draw", "one card"),
                msg("You draw one card, unless your hand is already full."),
            ),
        },
    ),
    "empty-stock": RuleWords(
        term("house rule", "Empty stock"),
        {
            "play-on": ValueWords(
                term("with the stock empty", "play on"),
                msg("When the stock is empty, you play on until someone has no cards left."),
            ),
            "end-round": ValueWords(
                term("with the stock empty", "end the round"),
                msg("The round ends after the turn that empties the stock."),
            ),
        },
    ),
    "pile": RuleWords(
        term("house rule", "Pile shows"),
        {
            "hidden": ValueWords(
                term("how much of the pile shows", "top card only"),
                msg("You see only the top card of the pile, and must remember the other cards."),
            ),
            "open": ValueWords(
                term("how much of the pile shows", "every card"),
                msg("You see every card in the pile."),
            ),
        },
    ),
    "add": RuleWords(
        term("house rule", "Add to melds"),
        {
            "own-meld": ValueWords(
                term("when to add to others' melds", "once you have one"),
                msg(
                    "Once you have laid a meld, you may add to anyone's melds and swap "
                    "their jokers."
                ),
            ),
            "all-melded": ValueWords(
                term("when to add to others' melds", "once all have one"),
                msg("Until everyone has a meld, you may only change your own melds."),
            ),
        },
    ),
    "swap": RuleWords(
        term("house rule", "Swap points"),
        {
            "owner": ValueWords(
                term("who scores a swapped card", "to joker's owner"),
                msg("If you swap a card for a joker, the joker's owner gets your card's points."),
            ),
            "swapper": ValueWords(
                term("who scores a swapped card", "to whoever swaps"),
                msg("If you swap a card for a joker, you get your card's points."),
            ),
        },
    ),
}
