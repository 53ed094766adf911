"""About how many rounds a match takes."""

from collections.abc import Mapping

from cardgames.engine.house_rules import RuleValue
from cardgames.words.length import at_target

# The median at each measured target between `normal` players, from tests/bench/length500.py.
# By `draw` and `empty-stock`, with a row for each number of players from two.
_ROUNDS = {
    ("refill", "play-on"): (
        (1, 2, 3, 6, 15, 60),
        (1, 2, 5, 10, 25, 108),
        (1, 3, 7, 15, 40, 181),
        (1, 4, 9, 21, 61, 292),
        (2, 5, 13, 32, 109, 542),
    ),
    ("one", "play-on"): (
        (2, 4, 7, 15, 39, 166),
        (2, 5, 10, 22, 63, 291),
        (2, 5, 13, 29, 90, 427),
        (2, 6, 15, 38, 125, 630),
        (2, 7, 19, 55, 210, 1219),
    ),
    ("refill", "end-round"): (
        (1, 2, 3, 6, 15, 61),
        (1, 2, 5, 10, 26, 111),
        (1, 3, 7, 16, 44, 196),
        (1, 4, 10, 25, 75, 356),
        (2, 7, 19, 56, 214, 1242),
    ),
    ("one", "end-round"): (
        (2, 4, 7, 15, 39, 166),
        (2, 5, 10, 23, 64, 291),
        (2, 5, 14, 30, 91, 431),
        (2, 6, 16, 40, 126, 632),
        (2, 7, 20, 56, 201, 1206),
    ),
}


def usual_rounds(players: int, target: int, rules: Mapping[str, RuleValue]) -> int:
    """Half of all matches are shorter, and half longer. A rule that is absent has its default."""
    table = _ROUNDS[str(rules.get("draw", "refill")), str(rules.get("empty-stock", "play-on"))]
    return at_target(table[players - 2], target)
