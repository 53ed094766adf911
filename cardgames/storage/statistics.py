"""A player's record, by game and level. Nothing is stored: it all follows from the matches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardgames.engine.players import LEVELS
from cardgames.storage.summary import PEOPLE, Summary


@dataclass
class LevelStatistics:
    """A player's record against one level.

    Wins and assisted matches are among those finished. The rest counts unfinished ones too.
    """

    finished: int = 0
    won: int = 0
    assisted: int = 0
    best_deal: int | None = None
    feats: Counter[str] = field(default_factory=Counter)

    def add(self, summary: Summary) -> None:
        if summary.won is not None:
            self.finished += 1
            self.won += summary.won
            self.assisted += summary.assisted
        deals = (self.best_deal, summary.best_deal)
        self.best_deal = max((points for points in deals if points is not None), default=None)
        self.feats.update(summary.feats)


def statistics_by_level(summaries: Iterable[Summary], game: str) -> dict[str, LevelStatistics]:
    """A player's record against each level. Matches with people count as one more level."""
    by_level = {level: LevelStatistics() for level in (*LEVELS, PEOPLE)}
    for summary in summaries:
        if summary.game == game and summary.seat is not None and summary.day is None:
            by_level[summary.level].add(summary)
    return by_level
