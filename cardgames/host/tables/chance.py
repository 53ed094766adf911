"""The lobby's source of chance: the codes of its tables, and the cards."""

import random
from collections.abc import Sequence

from cardgames.engine.match import Match
from cardgames.engine.players import Player
from cardgames.host.people.codes import TABLE_CODE_LENGTH, new_code
from cardgames.play.setup import Setup


class Chance:
    """A random source that repeats if it has a seed, and else is the system's secure generator."""

    def __init__(self, seed: int | None = None) -> None:
        self._seeded = None if seed is None else random.Random(seed)

    def table_code(self) -> str:
        return new_code(TABLE_CODE_LENGTH, self._seeded)

    def deal(self, setup: Setup, players: Sequence[Player]) -> Match:
        seed = self._seeded.getrandbits(64) if self._seeded else None
        return Match(setup.game, players=players, rules=setup.rules, seed=seed)
