"""A beginner plays the lower card, and anyone else the higher."""

import random

from cardgames.engine.highcard.game import Play, View


def lowest(view: View, rng: random.Random) -> Play:
    return Play(min(view.hand))


def highest(view: View, rng: random.Random) -> Play:
    return Play(max(view.hand))
