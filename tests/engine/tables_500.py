"""Positions of 500, made from the few cards that matter to a test."""

from cardgames import Match
from tests.engine.helpers import deal, record, texts

HEARTS = "2H 3H 4H 5H 6H 7H"


def dealt(*hands, stock="", **rules):
    """Seat 0 is to draw. The dealer has opened by discarding the first card named for them."""
    sizes = [6] * (len(hands) - 1) + [7, 54 - 6 * len(hands)]
    moves = [deal("500", [*hands, stock], sizes), f"discard {hands[-1].split()[0]}"]
    rules = {key.replace("_", "-"): value for key, value in rules.items()}
    return Match.from_record(record("500", len(hands), moves, rules))


def drawn(cards, other="9D", **options):
    """Two players. Seat 0 holds these seven cards, having drawn the last of them."""
    *hand, last = cards.split()
    match = dealt(" ".join(hand), other, stock=f"{last} {options.pop('stock', '')}", **options)
    match.play("draw")
    return match


def pass_turn(match):
    match.play("draw")
    return match.play(match.legal_moves()[-1])


def melds(match):
    return [" ".join(texts(meld.faces)) for meld in match.view(0).melds]
