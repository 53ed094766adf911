"""A small neural network that foresees how the rest of a round will score."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.networks import Network, forward, load_network
from cardgames.bots.rummy500.expert.features import Floats, feature_names, features, left_in_hand
from cardgames.bots.rummy500.expert.positions import Positions

POINTS_A_UNIT = 50
WEIGHTS = files(__package__) / "weights.npz"


@cache
def trained() -> Network:
    return load_network(WEIGHTS, feature_names())


def foresee(network: Network, at: Positions) -> Floats:
    """For each position, the seat's final score for the round and its rivals' mean."""
    to_come = POINTS_A_UNIT * forward(network, features(at))
    return banked(at) + np.where(is_over(at)[:, None], -left_in_hand(at), to_come)


def banked(at: Positions) -> Floats:
    theirs = (at.rival_points + at.gave) / at.rivals
    return np.stack([at.own_points + at.gained, theirs], axis=1, dtype=np.float32)


def is_over(at: Positions) -> NDArray[np.bool_]:
    stock_ends_it = (at.ends_with_stock == 1) & (at.stock == 0) & (at.about_to_draw == 0)
    over: NDArray[np.bool_] = stock_ends_it | ((at.hand | at.jokers) == 0)
    return over
