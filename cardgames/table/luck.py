"""Tells luck from skill, by having the expert play a finished deal again in the player's seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from cardgames.bots import Bot
from cardgames.engine.cards import Deal
from cardgames.engine.game import State
from cardgames.engine.games import game_named
from cardgames.engine.match import Match
from cardgames.table.coaching import consult
from cardgames.table.table import STAND_IN
from cardgames.table.thinking import Thinker

_OTHER_HANDS = 2
_EFFORT_ON_OTHER_HANDS = 0.1
# Bots that never go out would keep a round of 500 going for ever.
_MOST_JOBS = 600


class Luck(NamedTuple):
    """Points in one deal: the player's, and the expert's with the same cards.

    `par` is the expert's average over that hand and the next two of the same deal.
    """

    scored: int
    expert: int
    par: int

    @property
    def luck(self) -> int:
        return self.expert - self.par

    @property
    def skill(self) -> int:
        return self.scored - self.expert


@dataclass(frozen=True)
class Rerun:
    """A deal for bots to play out. Its `state` holds every hand, but each bot gets only a view."""

    bots: tuple[Bot, ...]
    state: State

    def played_on(self) -> "Rerun":
        """As far as one full-strength decision of an expert, so that a job is short."""
        game, state, work = game_named(self.bots[0].game), self.state, 0.0
        while state.turn is not None and work < 1:
            bot = self.bots[state.turn]
            work += bot.effort if bot.level == "expert" else 0.02
            state, _ = game.play(state, bot(game.view(state, state.turn)))
        return Rerun(self.bots, state)


async def luck_of(
    match: Match, seat: int, deal: int, seed: int, thinker: Thinker, on_job: Callable[[], object]
) -> Luck | None:
    """Other people's seats are played by stand-ins."""
    places = [place for place, step in enumerate(match.steps) if step.state.deal == deal]
    game, players = match.game, len(match.players)
    before = match.steps[places[0] - 1].state if places[0] else game.start(players, match.rules)
    cards = match.steps[places[0]].move
    assert isinstance(cards, Deal)
    scored = match.steps[places[-1]].state.scores[seat] - before.scores[seat]
    levels = [player.bot or STAND_IN for player in match.players]
    levels[seat] = "expert"
    made = []
    for shift in range(min(players, 1 + _OTHER_HANDS)):
        hands, rest = cards.parts[:players], cards.parts[players:]
        state, _ = game.deal(before, Deal((*hands[shift:], *hands[:shift], *rest)))
        bot = partial(Bot, game.name, seed=seed, effort=_EFFORT_ON_OTHER_HANDS if shift else 1.0)
        rerun = Rerun(tuple(map(bot, levels)), state)
        for _ in range(_MOST_JOBS):
            rerun = await consult(thinker, rerun.played_on)
            on_job()
            if rerun.state.turn is None:
                break
        else:
            return None
        made.append(rerun.state.scores[seat] - before.scores[seat])
    return Luck(scored, made[0], round(fmean(made)))
