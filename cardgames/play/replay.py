"""Finished deals with every hand face up. A deal still in play is never shown."""

from bisect import bisect_right
from typing import NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.engine.game import View
from cardgames.engine.match import Match
from cardgames.language import Sayable, msg
from cardgames.words.games import guide_for
from cardgames.words.names import Names
from cardgames.words.sentences import in_a_row, narrate

NOTHING_TO_REPLAY = msg("No deal of this match is finished yet, so there is nothing to replay.")


class OpenFrame(NamedTuple):
    """One step: an onlooker's view, and what an onlooker could not see at the time."""

    events: tuple[Event, ...]
    view: View
    hands: tuple[tuple[BaseCard, ...], ...]
    story: Sayable


def seed_of(match: Match) -> int:
    """For the coach away from a table, so that a record gets the same review every time."""
    return match.seed or 0


class Replay:
    """The finished deals of a match, step by step, with every hand face up."""

    def __init__(self, match: Match, seed: int | None = None) -> None:
        self.match, self.seed = match, seed_of(match) if seed is None else seed
        self.guide = guide_for(match.game.name)
        self.names = Names(tuple(player.name for player in match.players))
        self._game = match.game
        in_play = None if match.turn is None else match.steps[-1].state.deal
        self._steps = [step for step in match.steps if step.state.deal != in_play]
        self.deal_starts = [place for place, step in enumerate(self._steps) if step.seat is None]

    def __len__(self) -> int:
        return len(self._steps)

    def deal_at(self, place: int) -> int:
        return bisect_right(self.deal_starts, place)

    def jump(self, place: int, by: int) -> int:
        """The nearest place that way at which a trick or a turn ends, or a deal begins or ends."""
        place = max(0, min(place + by, len(self) - 1))
        while 0 < place < len(self) - 1 and not self._is_a_stop(place):
            place += by
        return place

    def _is_a_stop(self, place: int) -> bool:
        before, step = self._steps[place - 1 : place + 1]
        if step.seat is None or step.state.turn is None:
            return True
        then, now = (self._game.view(one.state, None) for one in (before, step))
        return self.guide.words.moment(then) != self.guide.words.moment(now)

    def __getitem__(self, place: int) -> OpenFrame:
        step = self._steps[place]
        story = in_a_row(
            narrate(self.guide, step.events, self.names.in_move(self.match, place + 1))
        )
        return OpenFrame(step.events, self._game.view(step.state, None), step.state.hands, story)
