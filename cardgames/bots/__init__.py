"""Computer players and the coach. They are given a seat's view, and nothing else."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardgames.bots.advice import Hint, RatedMove
from cardgames.bots.games import coach as coach
from cardgames.bots.games import level_for
from cardgames.engine.errors import described
from cardgames.engine.game import Move, View
from cardgames.engine.games import GAME_NAMES, game_named
from cardgames.engine.players import check_level
from cardgames.engine.record import check_seed


def chance(seed: int, view: View) -> random.Random:
    """A generator that depends on the seed and the view alone, so that a choice repeats."""
    return random.Random(f"{seed} {view!r}")


@dataclass(frozen=True)
class Bot:
    """A computer player. It is a value, so that it can be sent to another process.

    With less `effort` an expert thinks for less time. The other levels are quick as they are.
    """

    game: str
    level: str
    seed: int
    effort: float = 1.0

    def __post_init__(self) -> None:
        if not 0 < self.effort <= 1:
            raise ValueError(f"effort must be above 0 and at most 1, not {self.effort!r}")

    def __call__(self, view: View) -> Move:
        if not isinstance(view, game_named(self.game).view_type):
            raise ValueError(f"this bot needs a view of {self.game}")
        moves = _moves_of(view)
        if len(moves) == 1:
            return moves[0]
        return level_for(self.game, self.level, self.effort)(view, chance(self.seed, view))


def bot(game: str, level: str, *, seed: int | None = None) -> Callable[[View], Move]:
    """A callable from a view to a move. The same seed and view give the same move."""
    return Bot(game_named(game).name, check_level(level), _seed_or_any(seed))


def hint(view: View, *, seed: int | None = None) -> Hint:
    """The expert's move for this seed, and the others that it weighed, with reasons in English."""
    game = _game_of(view)
    _moves_of(view)
    found = coach(game).hint(view, chance(_seed_or_any(seed), view))
    best, *others = (RatedMove(move, float(cost), str(why)) for move, cost, why in found.options)
    if found.as_good and not found.wins:
        best = best._replace(reason=f"{best.reason} The next best move is as good.")
    return found._replace(options=(best, *others))


def _game_of(view: object) -> str:
    for game in GAME_NAMES:
        if isinstance(view, game_named(game).view_type):
            return game
    raise ValueError(f"a hint needs a seat's view, from match.view(seat), not {described(view)}")


def _moves_of(view: View) -> Sequence[Move]:
    if moves := view.legal_moves():
        return moves
    raise ValueError("it is not this seat's turn, so there is no move to make")


def _seed_or_any(seed: int | None) -> int:
    chosen = check_seed(seed)
    return random.SystemRandom().getrandbits(64) if chosen is None else chosen
