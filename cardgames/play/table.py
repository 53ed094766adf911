"""The table: one match, its bots and its saving."""

import asyncio
import contextvars
import logging
import random
from collections.abc import Callable, Sequence
from typing import Protocol, Self

from cardgames.bots import Bot
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move
from cardgames.engine.match import Match, Step
from cardgames.engine.players import LEVELS
from cardgames.language import Message, msg
from cardgames.play.thinking import BotTurn, Thinker
from cardgames.storage.match_file import MatchFile
from cardgames.storage.seating import has_company, note_stand_in
from cardgames.storage.summary import is_assisted

log = logging.getLogger(__name__)

STAND_IN = "normal"

_TOGETHER = "together"
"""The record's key for the moves, numbered from 1, that belong to the decision before them."""


class Saver(Protocol):
    """Whatever keeps a table's match: a file, a daily try, or the host."""

    def save(self, match: Match) -> None: ...

    @property
    def warning(self) -> Message | None: ...


class Table:
    """A match in progress, with its bots and its saving.

    Bots move only when asked to, by a front end or by the host.
    """

    def __init__(self, match: Match, saver: Saver, thinker: Thinker | None = None) -> None:
        self.match, self.saver = match, saver
        self.thinker = thinker or Thinker()
        self.seed = random.SystemRandom().getrandbits(64) if match.seed is None else match.seed
        self.away: set[int] = set()
        self.stood_in: set[int] = set()
        self.is_paused = False
        self.thinking: asyncio.Task[None] | None = None
        self.on_change: Callable[[], object] = lambda: None
        """For whoever runs the table. Unlike a watcher, it is no reason for a bot to move."""
        self._watchers: list[Callable[[], object]] = []
        noted = match.notes.get(_TOGETHER)
        self._follow_ons = {n for n in noted if type(n) is int} if type(noted) is list else set()

    @classmethod
    def saved_in(cls, file: MatchFile, match: Match, thinker: Thinker | None = None) -> Self:
        """A deal that the file does not hold yet is saved before anyone sees it."""
        table = cls(match, file, thinker)
        if len(match.steps) != file.recorded_moves:
            table.save()
        return table

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(seat for seat, one in enumerate(self.match.players) if one.bot is None)

    @property
    def has_company(self) -> bool:
        return has_company(self.match)

    @property
    def warning(self) -> Message | None:
        return self.saver.warning

    @property
    def assisted(self) -> bool:
        return is_assisted(self.match)

    @property
    def allows_help(self) -> bool:
        """Undo and hints are for someone alone with the computer."""
        return bool(self.humans) and not self.has_company and self.match.turn is not None

    def level_of(self, seat: int) -> str | None:
        """The level of the bot that plays a seat now, if one does."""
        return STAND_IN if seat in self.stood_in else self.match.players[seat].bot

    def watch(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], object]) -> None:
        self._watchers.remove(watcher)
        if not self._watchers:
            self._stop_thinking()

    def announce(self) -> None:
        self.on_change()
        for watcher in self._watchers:
            watcher()

    def save(self) -> None:
        self.saver.save(self.match)

    def play(
        self,
        seat: int | None,
        moves: Sequence[Move | str],
        after: Step,
        *,
        forced: bool = False,
        by_stand_in: bool = False,
    ) -> None:
        """Plays one decision whole or not at all, if the match stands where the player saw it.

        A move that ends the match ends the decision. A `forced` move is no decision of its own.
        """
        match, at_step = self.match, len(self.match.steps)
        if after is not match.steps[-1]:
            raise IllegalMove(msg("The table has moved on since you chose that."))
        if match.turn not in (seat, None):
            raise IllegalMove(msg("It is not your turn."))
        if self.is_paused:
            raise IllegalMove(msg("The table is paused."))
        played = 0
        try:
            for move in moves:
                match.play(move)
                played += 1
                if match.turn is None:
                    break
        except IllegalMove:
            match.rewind(at_step)
            raise
        if follow_ons := range(at_step + (1 if forced else 2), at_step + played + 1):
            self._note_follow_ons(self._follow_ons.union(follow_ons))
        if by_stand_in:
            note_stand_in(match, at_step + 1)
        self.save()
        self.announce()

    def last_decision(self, seat: int | None) -> int | None:
        """The step that undo would take back, if undo is possible."""
        if not self.allows_help or seat is None:
            return None
        steps = self.match.steps
        own = (place for place in reversed(range(len(steps))) if steps[place].seat == seat)
        return next((place for place in own if place + 1 not in self._follow_ons), None)

    def undo(self, seat: int | None) -> None:
        step = self.last_decision(seat)
        if step is None and self.has_company:
            raise IllegalMove(msg("You cannot undo moves when other people are playing."))
        if step is None:
            raise IllegalMove(msg("There is nothing to take back."))
        self._stop_thinking()
        self.match.rewind(step)
        self._note_follow_ons({number for number in self._follow_ons if number <= step})
        self.match.notes["assisted"] = True
        self.save()
        self.announce()

    def mark_assisted(self) -> None:
        if not self.assisted:
            self.match.notes["assisted"] = True
            self.save()

    def move_bot(self) -> bool:
        """Lets a bot whose turn it is move now. Returns whether there was one."""
        if (turn := self._bot_turn()) is None:
            return False
        position = self.match.steps[-1]
        try:
            self._play_for_bot(turn(), position)
        except Exception:
            self._move_in_place_of(turn, position)
        return True

    def prompt_bot(self) -> None:
        """Lets a bot whose turn it is think in the background. Watchers hear when it has moved."""
        if self.thinker.blocks:
            self.move_bot()
            return
        if self.thinking is not None:
            if not self.thinking.done():
                return
            finished, self.thinking = self.thinking, None
            if not finished.cancelled():
                finished.result()
        if (turn := self._bot_turn()) is not None:
            thought = self._think(turn, self.match.steps[-1])
            # A fresh context, since the task serves every guest and belongs to none of their apps.
            self.thinking = asyncio.create_task(thought, context=contextvars.Context())
            self.thinking.add_done_callback(lambda _: self.announce())

    def _bot_turn(self) -> BotTurn | None:
        seat = self.match.turn
        if seat is None or self.is_paused or (level := self.level_of(seat)) is None:
            return None
        bot = Bot(self.match.game.name, level, self.seed)
        # A daily deal is the same contest for everyone, however busy the host.
        return BotTurn(bot, self.match.view(seat), may_hurry=self.match.day is None)

    async def _think(self, turn: BotTurn, position: Step) -> None:
        is_hard = turn.bot.level == "expert" and len(turn.view.legal_moves()) > 1
        try:
            move = await self.thinker.think(turn, hard=is_hard)
            if self._is_still_due(position):
                self._play_for_bot(move, position)
        except Exception:
            self._move_in_place_of(turn, position)

    def _is_still_due(self, position: Step) -> bool:
        """Meanwhile there may have been an undo, or the seat's owner may have come back."""
        return self.match.steps[-1] is position and self._bot_turn() is not None

    def _move_in_place_of(self, failed: BotTurn, position: Step) -> None:
        """Each simpler level is tried, and in the end the first legal move will do."""
        game, level = failed.bot.game, failed.bot.level
        log.exception("the %s bot of %s failed, so a simpler one moves for it", level, game)
        if not self._is_still_due(position):
            return
        legal = failed.view.legal_moves()
        move = legal[0]
        for simpler in reversed(LEVELS[: LEVELS.index(level)]):
            try:
                move = legal[legal.index(Bot(game, simpler, self.seed)(failed.view))]
                break
            except Exception:
                log.exception("the %s bot of %s failed too", simpler, game)
        self._play_for_bot(move, position)

    def _play_for_bot(self, move: Move, position: Step) -> None:
        seat = self.match.turn
        self.play(seat, [move], position, by_stand_in=seat in self.stood_in)

    def _stop_thinking(self) -> None:
        if self.thinking is not None:
            self.thinking.cancel()
            self.thinking = None

    def _note_follow_ons(self, numbers: set[int]) -> None:
        self._follow_ons = numbers
        if numbers:
            self.match.notes[_TOGETHER] = sorted(numbers)
        else:
            self.match.notes.pop(_TOGETHER, None)
