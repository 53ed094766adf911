"""What 501 calls its deals, the parts of a score, and its house rules."""

from cardgames.language import msg, plural, term
from cardgames.table.guide import Choice, DealWords, RuleWords
from cardgames.table.sentences import TARGET

DEALS = DealWords(
    you_dealt=lambda number: msg("Deal {number}: You dealt.", number=number),
    dealt_by=lambda number, name: msg("Deal {number}: {name} dealt.", number=number, name=name),
    one_of=lambda number, last: msg("deal {number} of {last}", number=number, last=last),
    is_over=lambda number: msg("deal {number} is over", number=number),
    points_in=lambda points, deals: plural(
        "{points} in {count} deal",
        "{points} in {count} deals",
        deals,
        points=plural("{count} point", "{count} points", points),
    ),
    next=term("what a key does", "next deal"),
    none_finished=msg("No deal is finished yet."),
    review_last=msg("Review the last deal?"),
)

PARTS = {
    # Translators: a part of a score has 14 cells.
    "Tricks": term("part of a score", "tricks"),
    "Marriages": term("part of a score", "marriages"),
}

# Translators: a house rule's label has 14 cells, a value 18, and a meaning 76.
RULES = {
    "target": TARGET,
    "marriage": RuleWords(
        term("house rule", "Marriage"),
        {
            "any-turn": Choice(
                term("when to declare a marriage", "on any turn"),
                msg("Declare a marriage on any turn of yours."),
            ),
            "after-trick": Choice(
                term("when to declare a marriage", "after a trick"),
                msg("Declare only when you lead, having won the last trick."),
            ),
        },
    ),
    "finish": RuleWords(
        term("house rule", "Finish"),
        {
            "at-once": Choice(
                term("when the match ends", "at once"),
                msg("The first to reach the target wins at that moment."),
            ),
            "end-of-deal": Choice(
                term("when the match ends", "after the deal"),
                msg("The deal is played out, and the highest total wins."),
            ),
        },
    ),
}
