"""One deal, cut out of its match. It holds no card of any other deal, and never deals again."""

from collections.abc import Mapping
from typing import Any, Self, cast

from cardgames.engine.errors import BadRecord
from cardgames.engine.game import State
from cardgames.engine.match import Match
from cardgames.engine.record import FORMAT, MAX_MOVES, Record
from cardgames.language import msg

_MOST_POINTS = 10**9


class OneDeal(Match):
    """A match that is cut down to one deal.

    Its record has two more keys: the `deal`'s number, and the `scores` that it began with.
    """

    @classmethod
    def of(cls, match: Match, deal: int, before: int | None = None) -> Self:
        """A deal as it stands, or as it stood before the move of the record with this number."""
        played = match.steps if before is None else match.steps[: before - 1]
        steps = [step for step in played if step.state.deal == deal]
        return cls.from_record(
            {
                "format": FORMAT,
                "game": match.game.name,
                "rules": dict(match.rules),
                "players": [player.to_record() for player in match.players],
                "deal": deal,
                "scores": list(steps[0].state.scores),
                "moves": [str(step.move) for step in steps],
            }
        )

    def _opening(self, record: Record) -> State:
        deal, scores = _fields(record.notes, len(record.players))
        if not record.moves:
            raise unfit_key("moves")
        self.last_deal = deal
        # Nothing else outlasts a deal.
        state: State = cast(Any, super()._opening(record))._replace(deal=deal - 1, scores=scores)
        return state


def _fields(notes: Mapping[str, object], players: int) -> tuple[int, tuple[int, ...]]:
    deal, scores = notes.get("deal"), notes.get("scores")
    if type(deal) is not int or not 1 <= deal <= MAX_MOVES:
        raise unfit_key("deal")
    if not isinstance(scores, list) or len(scores) != players:
        raise unfit_key("scores")
    if any(type(score) is not int or abs(score) > _MOST_POINTS for score in scores):
        raise unfit_key("scores")
    return deal, tuple(scores)


def unfit_key(key: str) -> BadRecord:
    return BadRecord(msg('the key "{key}" is missing, or has a wrong value', key=key))
