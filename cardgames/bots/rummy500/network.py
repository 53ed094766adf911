"""A small neural network that foresees how the rest of a round will score."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.rummy500.features import Floats, feature_names, features, left_in_hand
from cardgames.bots.rummy500.positions import Positions
from cardgames.bots.weights import load_weights

Network = Sequence[Floats]
"""A matrix for each layer, with the biases as its last row."""

POINTS_A_UNIT = 50
WEIGHTS = files(__package__) / "weights.npz"

# BLAS starts threads for larger products, which only burns the time of other players' bots.
_BLOCK = 8


@cache
def trained() -> Network:
    return [layer.astype(np.float32) for layer in load_weights(WEIGHTS, feature_names()).values()]


def foresee(network: Network, at: Positions) -> Floats:
    """For each position, the seat's final score for the round and its rivals' mean."""
    to_come = POINTS_A_UNIT * _forward(network, features(at))
    return banked(at) + np.where(is_over(at)[:, None], -left_in_hand(at), to_come)


def banked(at: Positions) -> Floats:
    theirs = (at.rival_points + at.gave) / at.rivals
    return np.stack([at.own_points + at.gained, theirs], axis=1, dtype=np.float32)


def is_over(at: Positions) -> NDArray[np.bool_]:
    stock_ends_it = (at.ends_with_stock == 1) & (at.stock == 0) & (at.about_to_draw == 0)
    over: NDArray[np.bool_] = stock_ends_it | ((at.hand | at.jokers) == 0)
    return over


def _forward(network: Network, inputs: Floats) -> Floats:
    rows, width = inputs.shape
    signal = np.zeros((rows + -rows % _BLOCK, width), np.float32)
    signal[:rows] = inputs
    signal = signal.reshape(-1, _BLOCK, width)
    *hidden, last = network
    for layer in hidden:
        signal = np.maximum(signal @ layer[:-1] + layer[-1], 0)
    outputs: Floats = signal @ last[:-1] + last[-1]
    return outputs.reshape(-1, last.shape[1])[:rows]
