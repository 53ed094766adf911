"""What a player's mistakes cost a deal, over time."""

from statistics import fmean
from typing import NamedTuple

from cardgames.language import Message, msg, plural
from cardgames.storage.findings import Findings
from cardgames.table.games import GUIDES

LATELY = 10
_FEWEST_TO_COMPARE = 3

# Translators: 77 cells.
TREND = msg("Points lost to mistakes in a deal, counting reviewed deals only")


class Trend(NamedTuple):
    """One game's `costs`, oldest first."""

    game: str
    costs: list[float]

    @property
    def sentences(self) -> list[Message]:
        """The latest deals, beside as many before them."""
        costs = self.costs
        if not costs:
            # Translators: these three have 37 cells each.
            return [msg("No reviewed deal yet.")]
        count = min(LATELY, len(costs) // 2)
        if count < _FEWEST_TO_COMPARE:
            count = len(costs)
        lately, before = costs[-count:], costs[-2 * count : -count]
        said = [
            plural(
                "Last deal: {cost:.1f}.",
                "Last {count} deals: {cost:.1f} a deal.",
                count,
                cost=fmean(lately),
            )
        ]
        if before:
            said.append(
                msg("The {number} before: {cost:.1f} a deal.", number=count, cost=fmean(before))
            )
        return said


def trends(findings: Findings) -> list[Trend]:
    counted = [(one.game, one.cost) for one in findings.deals if one.cost is not None]
    return [
        Trend(guide.game, [cost for game, cost in counted if game == guide.game])
        for guide in GUIDES
    ]
