"""Work that is too slow for the event loop: a bot's move, a hint, the replay of a long record."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from cardgames.bots import Bot
from cardgames.engine.game import Move, View

T = TypeVar("T")


@dataclass(frozen=True)
class BotTurn:
    """A bot's move as a job. It is the one kind that may be hurried."""

    bot: Bot
    view: View
    may_hurry: bool = True

    def __call__(self) -> Move:
        return self.bot(self.view)

    def with_effort(self, effort: float) -> "BotTurn":
        return replace(self, bot=replace(self.bot, effort=effort)) if self.may_hurry else self


class Thinker:
    """The runner of slow jobs, on a thread. A hard one can be pickled, for a host's workers."""

    blocks = False
    """Whether it holds up everything else while it thinks."""

    async def think(self, job: Callable[[], T], *, hard: bool = False) -> T:
        return await asyncio.to_thread(job)

    async def load(self, job: Callable[[], T]) -> T:
        """For a long job whose result is too large to bring from another process."""
        return await self.think(job)
