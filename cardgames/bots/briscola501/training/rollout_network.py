"""Trains the network by which the 501 expert plays its rollouts, and writes its weights.

    python -m cardgames.bots.briscola501.training.rollout_network [--steps N] [--out FILE]

The pupil sits down with two rivals of the styles that the expert knows. At each turn every card is
tried to the end of the deal, and the network learns the gaps between them. The yardsticks take no
part. It runs for about an hour.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.briscola501.expert import opponent_model, rollout_network
from cardgames.bots.briscola501.expert.batch import Ints
from cardgames.bots.briscola501.expert.rollout_network import RANKS, WEIGHTS, Flags, feature_names
from cardgames.bots.briscola501.expert.rollouts import BY_NETWORK, LUCKS, Rollouts
from cardgames.bots.briscola501.training.opponent_model import batch_of, shuffled, try_everything
from cardgames.bots.networks import AdamTrainer, Network, Signals, save_network
from cardgames.engine.briscola501.state import PLAYERS

STEPS, DEALS_A_STEP = 1600, 1200
RIVALS = (0.05, 0.1, 0.05, 0.3, 0.5)
"""How often each style is met, with AS_NORMAL last."""
MIXED_TABLES = 0.3
HIDDEN = (96, 48)
PARTS_A_STEP, PARTS_REMEMBERED, PARTS_REVISED = 8, 8000, 56
RATE, LAST_SHARE, AVERAGING = 3e-3, 0.03, 0.003
FOCUS, LEAST_FOCUS = 1.5, 0.02
"""A card that trails by FOCUS points matters e times less, since it will seldom be played."""


class Examples(NamedTuple):
    """Examples for the network to learn from.

    Its rows are as in `NetworkInputs`, with the points that each card led to. The inputs are
    packed.
    """

    choices: Ints
    legal: Flags
    inputs: NDArray[np.uint8]
    points: NDArray[np.float16]

    def parts(self, count: int, rng: np.random.Generator) -> Iterator["Examples"]:
        lots = rng.integers(count, size=self.choices[-1] + 1)[self.choices]
        return (Examples(*(column[lots == lot] for column in self)) for lot in range(count))

    def errors(self, outputs: Signals) -> Signals:
        """Least squares on the gaps between the cards of each choice."""
        _, starts, choices = np.unique(self.choices, return_index=True, return_inverse=True)

        def summed(values: Signals) -> Signals:
            sums: Signals = np.add.reduceat(values.sum(axis=1), starts)[choices, None]
            return sums

        merits = np.where(self.legal, outputs, -np.inf)
        best = np.maximum.reduceat(merits.max(axis=1), starts)[choices, None]
        focus = (np.exp((merits - best) / FOCUS) + LEAST_FOCUS) * self.legal
        focus /= summed(focus)
        misses = outputs - self.points
        errors: Signals = focus * (misses - summed(focus * misses)) / len(starts)
        return errors


def spar(network: Network, rng: np.random.Generator) -> Examples:
    pairs = rng.choice(len(RIVALS), (PLAYERS, DEALS_A_STEP), p=RIVALS)
    styles = np.where(rng.random(DEALS_A_STEP) < MIXED_TABLES, pairs, pairs[0])
    styles[rng.integers(PLAYERS, size=DEALS_A_STEP), np.arange(DEALS_A_STEP)] = BY_NETWORK
    luck = rng.integers(LUCKS, size=DEALS_A_STEP)
    rollouts = Rollouts(batch_of(shuffled(rng, DEALS_A_STEP)), styles, luck)
    lessons, choices = [], 0
    for learners, scores in try_everything(rollouts, BY_NETWORK, opponent_model.learnt(), network):
        deals, legal, inputs = rollout_network.inputs_for(learners.batch, learners.styles)
        points = np.zeros(legal.shape, np.float16)
        points[legal] = scores[0] - scores.mean(axis=0)
        lessons.append(Examples(deals + choices, legal, np.packbits(inputs, axis=1), points))
        choices += len(learners.batch)
    return Examples(*map(np.concatenate, zip(*lessons, strict=True)))


def train(steps: int, out: Path) -> None:
    rng, names = np.random.default_rng(0), feature_names()
    unpacked = partial(np.unpackbits, axis=1, count=len(names))
    learner = AdamTrainer((len(names), *HIDDEN, RANKS), AVERAGING, rng)
    memory: deque[Examples] = deque(maxlen=PARTS_REMEMBERED)
    for step in range(1, steps + 1):
        fresh = list(spar(learner.average, rng).parts(PARTS_A_STEP, rng))
        memory += fresh
        # Early lessons came from poor play, so only the later half of all so far is revised.
        ages = rng.integers(min(step * PARTS_A_STEP // 2, len(memory)), size=PARTS_REVISED)
        rate = RATE * min(1, LAST_SHARE + 1.5 * (1 - step / steps))
        for lesson in [*fresh, *(memory[-1 - age] for age in ages)]:
            learner.learn(unpacked(lesson.inputs).astype(np.float32), lesson.errors, rate)
        if step % 100 == 0 or step == steps:
            save_network(out, names, learner.average)
            print(f"step {step:,} of {steps:,}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains the network of the 501 expert.")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=str(WEIGHTS))
    train(**vars(parser.parse_args()))
