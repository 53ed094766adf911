"""A player's record in words."""

from collections.abc import Iterator, Sequence

from cardgames.language import Sayable, msg, term
from cardgames.presenters.saved import opponents
from cardgames.storage.statistics import LevelStatistics, statistics_by_level
from cardgames.storage.summary import Summary
from cardgames.words.guide import Guide
from cardgames.words.sentences import signed

STATISTICS = msg("Statistics")
ABOUT_ASSISTED = msg("With help: matches in which you used a hint or undid a move.")


def headings(guide: Guide) -> list[Sayable]:
    return [
        term("heading in the statistics", "Finished"),
        term("heading in the statistics", "Won"),
        term("heading in the statistics", "With help"),
        guide.best_deal,
        guide.feat[1],
    ]


def by_level(guide: Guide, summaries: Sequence[Summary]) -> Iterator[tuple[Sayable, list[Sayable]]]:
    """A figure for each of the `headings`, or none against a level that was never played."""
    event = guide.feat[0]
    for level, against in statistics_by_level(summaries, guide.game).items():
        is_played = against.finished or against.best_deal is not None or against.feats[event]
        yield opponents(level), _figures(against, event) if is_played else []


def _figures(against: LevelStatistics, event: str) -> list[Sayable]:
    won: Sayable = "0"
    if against.finished:
        share = round(100 * against.won / against.finished)
        won = msg("{won} ({share}%)", won=against.won, share=share)
    best = "-" if against.best_deal is None else signed(against.best_deal)
    return [
        str(against.finished),
        won,
        str(against.assisted),
        best,
        str(against.feats[event]),
    ]
