"""Finished deals with every hand face up. A deal still in play is never shown."""

from typing import NamedTuple

from cardgames.engine.cards import BaseCard
from cardgames.engine.events import Event
from cardgames.engine.game import View
from cardgames.engine.match import Match
from cardgames.language import Sayable, msg
from cardgames.table.games import guide_for
from cardgames.table.names import Names
from cardgames.table.sentences import in_a_row, narrate

NOTHING_TO_REPLAY = msg("No deal of this match is finished yet, so there is nothing to replay.")


class OpenFrame(NamedTuple):
    """One step: an onlooker's view, and what an onlooker could not see at the time."""

    events: tuple[Event, ...]
    view: View
    hands: tuple[tuple[BaseCard, ...], ...]
    story: Sayable


class Replay:
    def __init__(self, match: Match) -> None:
        self.guide = guide_for(match.game.name)
        self.names = Names(tuple(player.name for player in match.players))
        self._game = match.game
        in_play = None if match.turn is None else match.steps[-1].state.deal
        self._steps = [step for step in match.steps if step.state.deal != in_play]
        self.deal_starts = [place for place, step in enumerate(self._steps) if step.seat is None]

    def __len__(self) -> int:
        return len(self._steps)

    def __getitem__(self, place: int) -> OpenFrame:
        step = self._steps[place]
        story = in_a_row(narrate(self.guide, step.events, self.names))
        return OpenFrame(step.events, self._game.view(step.state, None), step.state.hands, story)
