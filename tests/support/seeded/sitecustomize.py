"""Seeds all that the game takes from the system's generator: the cards, and the bots' luck.

Python runs this in each program that a test starts. Secrets stay secret: `secrets` has made its
own generator by then, and guests would otherwise share a rejoin code after a restart.
"""

import itertools
import random
import secrets  # noqa: F401


def seeded_generators():
    seeds = itertools.count()

    class Seeded(random.Random):
        def __init__(self):
            super().__init__(next(seeds))

    return Seeded


if __name__ == "sitecustomize":
    random.SystemRandom = seeded_generators()
