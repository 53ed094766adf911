"""Small neural networks: what one makes of its inputs, and how it learns."""

from collections.abc import Callable, Sequence
from importlib.resources.abc import Traversable
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.weights import load_weights, save_weights

Signals = NDArray[np.float32]
Network = Sequence[Signals]
"""A matrix for each layer, with the biases as its last row."""

# BLAS starts threads for larger products, which only burns the time of other players' bots.
_BLOCK = 8
# More rows than this at once would not fit in the processor's cache.
_SLAB = 512


def load_network(path: Traversable, features: Sequence[str]) -> Network:
    return [layer.astype(np.float32) for layer in load_weights(path, features).values()]


def save_network(path: Path, features: Sequence[str], network: Network) -> None:
    layers = {f"layer {n}": layer.astype(np.float16) for n, layer in enumerate(network, 1)}
    save_weights(path, features, layers)


def forward(network: Network, inputs: Signals | NDArray[np.bool_]) -> Signals:
    """A row of outputs for each row of inputs."""
    rows, width = inputs.shape
    if rows > _SLAB:
        slabs = (inputs[start : start + _SLAB] for start in range(0, rows, _SLAB))
        return np.concatenate([forward(network, slab) for slab in slabs])
    signal = np.zeros((rows + -rows % _BLOCK, width), np.float32)
    signal[:rows] = inputs
    signal = signal.reshape(-1, _BLOCK, width)
    *hidden, last = network
    for layer in hidden:
        signal = signal @ layer[:-1]
        signal += layer[-1]
        np.maximum(signal, 0, out=signal)
    outputs: Signals = signal @ last[:-1] + last[-1]
    return outputs.reshape(-1, last.shape[1])[:rows]


class AdamTrainer:
    """A network that learns by Adam. Its running `average` is steadier, and is the one to keep."""

    def __init__(self, sizes: Sequence[int], averaging: float, rng: np.random.Generator) -> None:
        self.network = [
            (rng.standard_normal((rows + 1, columns)) / rows**0.5).astype(np.float32)
            for rows, columns in pairwise(sizes)
        ]
        self.average = [layer.copy() for layer in self.network]
        self._averaging = averaging
        self._moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self.network]

    def learn(self, inputs: Signals, errors_of: Callable[[Signals], Signals], rate: float) -> None:
        """One step. `errors_of` gives the slope of the loss at each of the outputs."""
        signals = [inputs]
        for layer in self.network[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        last = self.network[-1]
        error = errors_of(signals[-1] @ last[:-1] + last[-1])
        for place in reversed(range(len(self.network))):
            layer, signal, (mean, square) = (
                self.network[place],
                signals[place],
                self._moments[place],
            )
            gradient = np.vstack([signal.T @ error, error.sum(axis=0)])
            if place:
                error = (error @ layer[:-1].T) * (signal > 0)
            # The small constant keeps an idle weight's moments out of the slow subnormal range.
            gradient += 1e-12
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.02 * layer)
            self.average[place] += self._averaging * (layer - self.average[place])
