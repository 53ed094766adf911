"""About how many deals a match takes."""

from collections.abc import Mapping

from cardgames.engine.house_rules import RuleValue
from cardgames.words.length import at_target

# The median at each measured target between `normal` players, from tests/bench/length501.py.
_DEALS = {
    "any-turn": (2, 5, 9, 18, 47, 192),
    "after-trick": (2, 5, 9, 19, 48, 195),
}


def usual_deals(players: int, target: int, rules: Mapping[str, RuleValue]) -> int:
    """Half of all matches are shorter, and half longer. There are always three players."""
    return at_target(_DEALS[str(rules.get("marriage", "any-turn"))], target)
