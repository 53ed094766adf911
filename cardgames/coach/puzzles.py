"""A player's own mistakes, asked again until they are solved."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardgames.bots import chance, coach
from cardgames.bots.advice import Answer
from cardgames.coach.hints import consult
from cardgames.coach.pending_puzzles import due, waiting
from cardgames.coach.practice import alone_at
from cardgames.engine.errors import IllegalMove
from cardgames.engine.game import Move, View
from cardgames.engine.one_deal import OneDeal, unfit_key
from cardgames.language import Message, Problem, Sayable, joined, msg
from cardgames.play.thinking import Thinker
from cardgames.storage.findings import FindingsFolder, Pending, damaged
from cardgames.words.sentences import in_a_row

# A little short of a day, so that a puzzle missed one evening is there at the start of the next.
_DAY = 20 * 60 * 60
_AFTER_A_MISS = _DAY
_AFTER_MAKING_UP = 2 * 24 * 60 * 60 + _DAY

QUESTION = msg("You once made a mistake here. What is the best move?")
GO_ON = msg("Good. Now, what is the best move?")


class PuzzleResult(NamedTuple):
    """How a puzzle went.

    `verdict` names the best move, and `sequel` says whether the puzzle will come back.
    """

    is_solved: bool
    best: Move
    verdict: Sayable
    reason: Sayable
    sequel: Sayable


class Puzzle:
    """One mistake to put right. Its seat shows the position. Raises BadRecord."""

    def __init__(self, pending: Pending) -> None:
        self.pending = pending
        try:
            deal = OneDeal.from_record(pending.position)
            if deal.turn is None:
                raise unfit_key("moves")
            self.seat = alone_at(deal, deal.turn)
            self.played, self.better = self._stored("played"), self._stored("better")
        except Problem as error:
            raise damaged(error.message) from None

    def take(self, moves: Sequence[Move | str]) -> Move | None:
        """The move to judge, or None after a declaration that leaves the puzzle's choice open.

        Raises IllegalMove as the table would.
        """
        given = [
            self.checked([move]) for move in (moves if self._declares(moves[0]) else moves[:1])
        ]
        if self.better in given:
            return self.better
        if not all(self._leaves_open(move, self.better) for move in given):
            return given[0]
        self.seat.play(given)
        while self.seat.next_frame():
            pass
        return None

    def view_for(self, move: Move) -> View:
        """To judge a move in: with any declaration made that it only puts off."""
        seat = self.seat
        trial = OneDeal.of(seat.table.match, seat.view.deal)
        if not seat.guide.words.warning(seat.view, move):
            for other in seat.view.legal_moves():
                if self._leaves_open(other, move, self.better):
                    trial.play(other)
        view: View = trial.view(seat.players[0])
        return view if move in view.legal_moves() else seat.view

    def _declares(self, move: Move | str) -> bool:
        return self.seat.guide.words.comes_first(self.seat.view, self.checked([move]))

    def _leaves_open(self, move: Move, *choices: Move) -> bool:
        trial = OneDeal.of(self.seat.table.match, self.seat.view.deal)
        trial.play(move)
        is_declaration = self._declares(move) and move != self.played
        return is_declaration and set(choices) <= set(trial.legal_moves())

    def checked(self, moves: Sequence[Move | str]) -> Move:
        """The first move of a decision. Raises IllegalMove as the table would."""
        match = self.seat.table.match
        trial = OneDeal.of(match, self.seat.view.deal)
        trial.play(moves[0])
        move = trial.steps[-1].move
        assert isinstance(move, Move)
        return move

    def _stored(self, key: str) -> Move:
        try:
            return self.checked([getattr(self.pending, key)])
        except IllegalMove:
            raise unfit_key(key) from None


class Puzzles:
    """One sitting: those that were due when it began. Raises BadRecord."""

    def __init__(self, folder: FindingsFolder, thinker: Thinker) -> None:
        self._folder, self._thinker = folder, thinker
        self._left: list[Pending] = []
        self.total = self.solved = 0
        self.problem: Sayable = ""
        """Why the last answer could not be saved."""

    @property
    def number(self) -> int:
        return self.total - len(self._left)

    async def begin(self) -> None:
        self._left = due(await self._thinker.think(self._folder.load))
        self.total = len(self._left)

    async def next(self) -> Puzzle | None:
        if not self._left:
            return None
        return await self._thinker.load(partial(Puzzle, self._left.pop(0)))

    async def answer(self, puzzle: Puzzle, move: Move) -> PuzzleResult:
        """A move must be as good as the coach's best, or as the one that the review named.

        A new search has its own luck, so the review has the last word on the two that it compared.
        """
        guide = puzzle.seat.guide
        answer = await self._ask(puzzle, move)
        is_approved = answer.as_good or answer.best == move
        if move in (puzzle.better, puzzle.played):
            is_solved = move == puzzle.better
        elif not (is_solved := is_approved):
            is_solved = answer.asked.cost <= (await self._ask(puzzle, puzzle.better)).asked.cost
        best = move if is_solved else puzzle.better
        agrees = is_solved == is_approved and (is_solved or answer.best == best)
        reason: Sayable = answer.asked.reason if agrees else ""
        if is_solved:
            verdict = msg("Solved: {move}.", move=guide.words.move(move))
        else:
            verdict = msg("Not this time. Better: {move}.", move=guide.words.move(best))
            # The reason speaks of the move that was chosen, and would seem to be of the better one.
            reason = in_a_row([msg("Your choice: {move}.", move=guide.words.move(move)), reason])
        self.solved += is_solved
        sequel = self._reschedule(puzzle.pending, is_solved)
        return PuzzleResult(is_solved, best, verdict, reason, sequel)

    async def farewell(self) -> Sayable:
        findings = await self._thinker.think(self._folder.load)
        if not self.total:
            return waiting(findings, at_length=True)
        score = msg("You solved {solved} of {total}.", solved=self.solved, total=self.total)
        return joined([score, waiting(findings, at_length=True)], " ")

    async def _ask(self, puzzle: Puzzle, move: Move) -> Answer:
        job = partial(_why_not, puzzle.seat.guide.game, puzzle.view_for(move), move)
        return await consult(self._thinker, job)

    def _reschedule(self, asked: Pending, is_solved: bool) -> Message:
        now = int(time.time())
        if not is_solved:
            after = [asked._replace(due=now + _AFTER_A_MISS, to_solve=2)]
            sequel = msg("You get this puzzle again tomorrow.")
        elif asked.to_solve > 1:
            after = [asked._replace(due=now + _AFTER_MAKING_UP, to_solve=1)]
            sequel = msg("You get this puzzle once more, in three days.")
        else:
            after, sequel = [], msg("You have finished with this puzzle.")
        self.problem = ""
        try:
            with self._folder.changing() as findings:
                findings.puzzles = [one for one in findings.puzzles if one.id != asked.id] + after
        except Problem as refusal:
            self.problem = refusal.message
        return sequel


def _why_not(game: str, view: View, move: Move) -> Answer:
    return coach(game).why_not(view, move, chance(0, view))
