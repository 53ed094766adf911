"""Saved matches in words."""

import time

from cardgames.language import Sayable, joined, msg, term
from cardgames.storage.matches import Saved
from cardgames.storage.summary import PEOPLE
from cardgames.words.games import guide_for
from cardgames.words.levels import level_name
from cardgames.words.names import Names
from cardgames.words.sentences import how_long_ago

SAVED_MATCHES = msg("Saved matches")
NONE_SAVED = msg("No matches yet. Each is saved as you play.")
SURE_TO_DELETE = msg("Delete this match permanently? It will leave your statistics too.")


def opponents(level: str) -> Sayable:
    return term("in place of a level", "people") if level == PEOPLE else level_name(level)


def columns_of(saved: Saved) -> list[Sayable]:
    """When, the game, the level, the standing and the scores. Fewer, if it has no summary."""
    when = how_long_ago(time.time() - saved.saved_at)
    if (summary := saved.summary) is None:
        unfit = msg("cannot be opened: {file}", file=saved.path.name)
        return [when, unfit if saved.is_read else ""]
    standing: Sayable = guide_for(summary.game).deal_number(summary.deal)
    if summary.day:
        standing = msg("daily {day}", day=summary.day)
    elif (winner := summary.winner) is not None:
        names = Names(tuple(summary.names))
        standing = names.either(winner, msg("You won"), msg("{name} won", name=names[winner]))
    elif summary.is_over:
        standing = term("of a saved match", "You left")
    return [
        when,
        summary.game,
        opponents(summary.level),
        standing,
        " / ".join(map(str, summary.scores)),
    ]


def detail_of(saved: Saved) -> Sayable:
    if (summary := saved.summary) is None:
        return saved.problem or ""
    scores = zip(Names(tuple(summary.names)), summary.scores, strict=True)
    players = joined(joined(pair, " ") for pair in scores)
    if summary.assisted:
        return msg("{players}. Played with hints or undo.", players=players)
    return players
