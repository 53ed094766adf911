"""What each legal move costs beside a chosen one, and why."""

from collections.abc import Sequence
from functools import cached_property
from math import hypot
from typing import NamedTuple

import numpy as np

from cardgames.bots.advice import Measure
from cardgames.bots.briscola501.coach import reasons
from cardgames.bots.briscola501.coach.study import Gap, Prospect, fresh_belief, gap, study
from cardgames.bots.briscola501.declaring import declaration, is_poor_change
from cardgames.bots.briscola501.endings import MatchOutcome, declared, outlook, sound_moves
from cardgames.bots.briscola501.expert.guessing import Belief
from cardgames.bots.briscola501.expert.lookahead import twins
from cardgames.bots.briscola501.expert.worth import measure
from cardgames.engine.briscola501.cards import COUPLES, Card
from cardgames.engine.briscola501.moves import Marriage, Play
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.state import PLAYERS
from cardgames.engine.briscola501.view import View
from cardgames.engine.game import Move
from cardgames.language import Message

ROUGH_TRICKS, FINE_TRICKS = 24_000, 72_000
"""How many tricks are played to compare every card, and then the few that matter most."""
_CONTENDERS = 3
LEAST_GAP = 0.5
"""In either measure. Moves that are nearer than this, or than two standard errors, are as good."""
_LEAD_A_POINT = PLAYERS / (PLAYERS - 1)
"""The search counts a point taken from the rivals as one. It adds this much to the seat's lead."""


class Comparison(NamedTuple):
    """What a move costs beside another, and why.

    `cost` is below 0 where the move did better than the one that it is compared with. `points` is
    the cost in points, whatever the measure.
    """

    move: Move
    cost: float
    error: float
    reason: Message
    as_good: bool = False
    points: float = 0.0


class Comparer:
    """The study of one position, which goes as far as the questions put to it need."""

    def __init__(self, view: View, rng: np.random.Generator) -> None:
        self.view, self.rng = view, rng
        self.alike = twins(view, [m.card for m in view.legal_moves() if isinstance(m, Play)])
        self._later: dict[Move, Prospect | None] = {}
        self._unit = _LEAD_A_POINT if measure(view) is Measure.POINTS else 1

    def ranked(self, best: Move, others: Sequence[Move]) -> list[Comparison]:
        """The cheapest first."""
        cards = {move.card for move in others if isinstance(move, Play)}
        gaps = self._gaps(best.card, cards) if isinstance(best, Play) else {}
        found = [self._compared(best, move, gaps) for move in others]
        return sorted(found, key=lambda one: (max(one.cost, 0), not one.as_good))

    def best_card(self) -> Play:
        return Play(max(self._rough, key=lambda card: self._rough[card].worth))

    @cached_property
    def _belief(self) -> Belief:
        return fresh_belief(self.view, self.rng)

    @cached_property
    def _rough(self) -> dict[Card, Prospect]:
        cards = sorted(set(self.alike.values()))
        return study(self.view, self._belief, cards, ROUGH_TRICKS, self.rng)

    def _gaps(self, best: Card, others: set[Card]) -> dict[Card, Gap]:
        """By how much a card beats each of some others, unless they are its twins."""
        best = self.alike[best]
        cards = sorted({self.alike[card] for card in others} - {best})
        found = {}
        if len(cards) > _CONTENDERS:
            found = {card: gap(self._rough[best], self._rough[card]) for card in cards}
            cards = sorted(cards, key=lambda card: found[card].size)[:_CONTENDERS]
        if cards:
            fine = study(self.view, self._belief, [best, *cards], FINE_TRICKS, self.rng)
            found |= {card: gap(fine[best], fine[card]) for card in cards}
        return {card: found[self.alike[card]] for card in others if self.alike[card] != best}

    def _compared(self, best: Move, move: Move, gaps: dict[Card, Gap]) -> Comparison:
        view = self.view
        hope, fate = outlook(view, best), outlook(view, move)
        if hope == fate == MatchOutcome.WON:
            return Comparison(move, 0, 0, reasons.WINS_TOO, as_good=True)
        if isinstance(best, Play) and isinstance(move, Play):
            found = self._between_cards(best.card, move.card, gaps.get(move.card))
        elif not isinstance(best, Play) and not isinstance(move, Play) and fate == hope:
            found = self._between_declarations(best, move)
        else:
            found = self._across(best, move)
        if hope > fate:
            why = (
                reasons.for_win(view, best, hope)
                if hope > MatchOutcome.OPEN
                else reasons.for_loss(move)
            )
            return found._replace(reason=why, as_good=False)
        return found

    def _between_cards(self, best: Card, card: Card, found: Gap | None) -> Comparison:
        if found is None:
            return Comparison(Play(card), 0, 0, reasons.as_good(best, card), as_good=True)
        close = found.size < max(LEAST_GAP, 2 * found.error)
        why = (
            reasons.as_good(best, card) if close else reasons.for_gap(self.view, best, card, found)
        )
        cost, error = self._unit * found.size, self._unit * found.error
        return Comparison(Play(card), cost, error, why, close, _LEAD_A_POINT * found.points)

    def _between_declarations(self, best: Move, move: Move) -> Comparison:
        if is_poor_change(self.view, move):
            return self._across(best, move)
        return Comparison(move, 0, 0, reasons.DO_BOTH, as_good=True)

    def _across(self, best: Move, move: Move) -> Comparison:
        """One of the two changes the position before a card is played, so they share no guesses."""
        view = self.view
        why = reasons.against(view, best, move)
        thrown_away = _marriage_broken_by(view, move)
        if thrown_away and measure(view) is Measure.POINTS:
            return Comparison(move, thrown_away, 0, why, points=thrown_away)
        (better, one), (worse, other) = self._worth(best), self._worth(move)
        cost, error = self._unit * (better - worse), self._unit * hypot(one, other)
        return Comparison(move, cost, error, why, points=thrown_away)

    def _worth(self, move: Move) -> tuple[float, float]:
        if isinstance(move, Play):
            found: Prospect | None = self._rough[self.alike[move.card]]
        else:
            if move not in self._later:
                self._later[move] = self._after(move)
            found = self._later[move]
        return (100, 0) if found is None else (found.worth, float(np.linalg.norm(found.doubts)))

    def _after(self, move: Move) -> Prospect | None:
        """The best card once this declaration and any others are made. None if those win."""
        later = declared(self.view, move)
        while later.winner is None and (more := declaration(later, sound_moves(later))):
            later = declared(later, more)
        if later.winner is not None:
            return None
        alike = twins(later, [m.card for m in later.legal_moves() if isinstance(m, Play)])
        # The scores as they were keep both sides of the comparison in one measure.
        scored = later._replace(scores=self.view.scores)
        belief, cards = fresh_belief(later, self.rng), sorted(set(alike.values()))
        found = study(scored, belief, cards, ROUGH_TRICKS, self.rng)
        return max(found.values(), key=lambda prospect: prospect.worth)


def _marriage_broken_by(view: View, move: Move) -> int:
    """Its points, if it could have been declared first."""
    if isinstance(move, Play) and move.card in COUPLES[suit := move.card.suit]:
        return marriage_points(suit, view.trumps) * (Marriage(suit) in view.legal_moves())
    return 0
