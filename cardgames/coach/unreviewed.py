"""Reviews the recent deals that have not been, for the trend and the puzzles."""

from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from cardgames.coach.review import Reviewer
from cardgames.coach.trend import LATELY
from cardgames.engine.errors import BadRecord
from cardgames.language import Message, msg, plural
from cardgames.play.match_loader import MatchLoader
from cardgames.play.replay import seed_of
from cardgames.play.thinking import Thinker
from cardgames.storage.profile import Profile

RECENT = 2 * LATELY
"""So many deals of each game: those that the trend compares."""

_Deal = tuple[Reviewer, int, float]


class UnreviewedDeals:
    """A player's recent deals that have no review yet, and the work of reviewing them."""

    def __init__(self, profile: Profile, thinker: Thinker) -> None:
        self._profile, self._thinker = profile, thinker
        self._loader = MatchLoader(profile.matches, thinker)
        self._done = self._total = 0

    @property
    def progress(self) -> Message:
        if not self._total:
            return msg("Reading your matches…")
        return msg("Reviewed: {done} of {total}", done=self._done, total=self._total)

    @property
    def result(self) -> Message:
        if not self._total:
            return msg("No recent deal is left to review.")
        return plural("{count} deal was reviewed.", "{count} deals were reviewed.", self._done)

    async def work_off(self) -> AsyncGenerator[None, None]:
        """Yields at each step of progress, and keeps each deal as it goes. Raises Problem."""
        deals = await self._unreviewed()
        self._total = len(deals)
        # The oldest first, since the puzzles that come last are the ones that stay.
        for reviewer, deal, played in reversed(deals):
            yield
            review = await reviewer.judge(deal, lambda share: None)
            reviewer.keep(review, self._profile.findings, played)
            self._done += 1
        if deals:
            yield

    async def _unreviewed(self) -> list[_Deal]:
        findings = await self._thinker.think(self._profile.findings.load)
        known = {one.id for one in findings.deals if one.is_total}
        async with aclosing(self._loader.fill()) as filling:
            async for _ in filling:
                pass
        found: list[_Deal] = []
        seen: Counter[str] = Counter()
        for saved in self._loader.saved or ():
            summary = saved.summary
            if summary is None or summary.seat is None or summary.day:
                continue
            if seen[summary.game] >= RECENT:
                continue
            try:
                match, _ = await self._loader.open(saved.path)
            except BadRecord:
                continue
            reviewer = Reviewer(match, summary.seat, seed_of(match), self._thinker)
            most = RECENT - seen[summary.game]
            for deal, name in await self._thinker.load(partial(_latest, reviewer, most)):
                seen[summary.game] += 1
                if name not in known:
                    known.add(name)
                    found.append((reviewer, deal, saved.saved_at))
        return found


def _latest(reviewer: Reviewer, most: int) -> list[tuple[int, str]]:
    deals = (deal for deal in reversed(reviewer.deals[-most:]) if reviewer.decisions(deal))
    return [(deal, reviewer.deal_id(deal)) for deal in deals]
