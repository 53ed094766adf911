"""The table: one match, its bots and its saving."""

import asyncio
import contextvars
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from cardgames.bots import bot
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.match import Match, Step
from cardgames.storage.match_file import MatchFile
from cardgames.storage.summary import is_assisted
from cardgames.table.thinking import Thinker

STAND_IN = "normal"

Saver = Callable[[Match], str | None]
"""Saves a match, and returns a warning for the players if there is one."""


class Table:
    """Bots move only when a front end asks, so a match never runs on with nobody watching."""

    def __init__(self, match: Match, save: Saver, thinker: Thinker | None = None) -> None:
        self.match = match
        self.thinker = thinker or Thinker()
        self.seed = random.SystemRandom().getrandbits(64) if match.seed is None else match.seed
        self.humans = tuple(seat for seat, one in enumerate(match.players) if one.bot is None)
        self.away: set[int] = set()
        self.stood_in: set[int] = set()
        self.warning: str | None = None
        self.thinking: asyncio.Task[None] | None = None
        self._save = save
        self._watchers: list[Callable[[], object]] = []
        self._follow_ons: set[int] = set()

    @classmethod
    def saved_in(cls, file: MatchFile, match: Match, thinker: Thinker | None = None) -> Self:
        """A deal that the file does not hold yet is saved before anyone sees it."""
        table = cls(match, file.save, thinker)
        if len(match.steps) != file.recorded_moves:
            table.save()
        return table

    @property
    def assisted(self) -> bool:
        return is_assisted(self.match)

    @property
    def allows_help(self) -> bool:
        """Undo and hints are for someone alone with the computer."""
        return len(self.humans) == 1 and self.match.winner is None

    def level_of(self, seat: int) -> str | None:
        """The level of the bot that plays a seat now, if one does."""
        return STAND_IN if seat in self.stood_in else self.match.players[seat].bot

    def watch(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], object]) -> None:
        self._watchers.remove(watcher)

    def announce(self) -> None:
        for watcher in self._watchers:
            watcher()

    def save(self) -> None:
        self.warning = self._save(self.match)

    def save_if_unsaved(self) -> None:
        """A needless save could set an old position beside another window's newer one."""
        if self.warning:
            self.save()

    def play(self, seat: int | None, moves: Sequence[Move | str], after: Step) -> None:
        """Plays all of the moves or none, if the match still stands where the player saw it."""
        at_step = len(self.match.steps)
        if after is not self.match.steps[-1]:
            raise IllegalMove("The table has moved on since you chose that.")
        if self.match.turn not in (seat, None):
            raise IllegalMove("It is not your turn.")
        try:
            for move in moves:
                self.match.play(move)
        except IllegalMove:
            self.match.rewind(at_step)
            raise
        self._follow_ons.update(range(at_step + 1, at_step + len(moves)))
        self.save()
        self.announce()

    def last_decision(self, seat: int | None) -> int | None:
        """The step that undo would take back, if undo is possible."""
        if not self.allows_help or seat is None:
            return None
        steps = self.match.steps
        own = (number for number in reversed(range(len(steps))) if steps[number].seat == seat)
        return next((number for number in own if number not in self._follow_ons), None)

    def undo(self, seat: int | None) -> None:
        step = self.last_decision(seat)
        if step is None:
            alone = len(self.humans) == 1
            raise IllegalMove(
                "There is nothing to take back." if alone else "Undo is off with other people."
            )
        self.match.rewind(step)
        self._follow_ons = {number for number in self._follow_ons if number < step}
        self.match.notes["assisted"] = True
        self.save()
        self.announce()

    def mark_assisted(self) -> None:
        if not self.assisted:
            self.match.notes["assisted"] = True
            self.save()

    def bot_to_move(self) -> Callable[[], Move] | None:
        """If it is a bot's turn, a job that works out its move from its view alone."""
        seat = self.match.turn
        if seat is None or (level := self.level_of(seat)) is None:
            return None
        return partial(bot(self.match.game.name, level, seed=self.seed), self.match.view(seat))

    def prompt_bot(self) -> None:
        """Lets a bot whose turn it is think in the background. Watchers hear when it has moved."""
        if self.thinking is not None:
            if not self.thinking.done():
                return
            finished, self.thinking = self.thinking, None
            finished.result()
        if (job := self.bot_to_move()) is not None:
            # A fresh context, since the task serves every guest and belongs to none of their apps.
            self.thinking = asyncio.create_task(self._think(job), context=contextvars.Context())
            self.thinking.add_done_callback(lambda _: self.announce())

    async def _think(self, job: Callable[[], Move]) -> None:
        seat, position = self.match.turn, self.match.steps[-1]
        assert seat is not None
        move = await self.thinker.think(job, hard=self.level_of(seat) == "expert")
        # Meanwhile there may have been an undo, or the seat's owner may have come back.
        if self.match.steps[-1] is position and self.level_of(seat) and self._watchers:
            self.play(seat, [move], position)
