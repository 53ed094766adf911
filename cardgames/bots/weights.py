"""The files that hold what an expert has learnt. Each names the features that it learnt from."""

from collections.abc import Mapping, Sequence
from importlib.resources.abc import Traversable
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


class StaleWeights(ValueError):
    """The error for weights that were trained on other features than the code now gives."""


def save_weights(path: Path, features: Sequence[str], arrays: Mapping[str, NDArray[Any]]) -> None:
    contents: dict[str, Any] = {"features": np.array(features), **arrays}
    with path.open("wb") as file:
        np.savez_compressed(file, **contents)


def load_weights(path: Traversable, features: Sequence[str]) -> dict[str, NDArray[Any]]:
    """The arrays, in the order saved. Raises StaleWeights unless the features are the same."""
    with path.open("rb") as file, np.load(file) as contents:
        arrays = dict(contents)
    saved = map(str, arrays.pop("features", ()))
    for number, (then, now) in enumerate(zip_longest(saved, features, fillvalue="nothing"), 1):
        if then != now:
            raise StaleWeights(
                f'{path.name} was trained on other features: number {number} was "{then}" and is'
                f' now "{now}". Train it again, as manual/arena.md describes.'
            )
    return arrays
