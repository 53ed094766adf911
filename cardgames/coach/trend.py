"""What a player's mistakes cost a deal, over time."""

from statistics import fmean
from typing import NamedTuple

from cardgames.language import Message, msg, plural
from cardgames.storage.findings import Findings
from cardgames.words.games import GUIDES

LATELY = 10
_FEWEST_TO_COMPARE = 3

# Translators: 77 cells.
TREND = msg("Points that your choices cost in a deal, counting reviewed deals only")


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
                "Last deal: {cost:.1f} points.",
                "Last {count} deals: {cost:.1f} points a deal.",
                count,
                cost=fmean(lately),
            )
        ]
        if before:
            said.append(
                msg(
                    "The {number} before: {cost:.1f} points a deal.",
                    number=count,
                    cost=fmean(before),
                )
            )
        return said


def trends(findings: Findings) -> list[Trend]:
    return [Trend(guide.game, _costs(findings, guide.game)) for guide in GUIDES]


def _costs(findings: Findings, game: str) -> list[float]:
    """A cost of clear mistakes alone is far lower than a total, so the two are never compared."""
    own = [(one.cost, one.is_total) for one in findings.deals if one.game == game]
    counted = [(cost, is_total) for cost, is_total in own if cost is not None]
    return [cost for cost, is_total in counted if is_total] or [cost for cost, _ in counted]
