import numpy as np
import pytest

from cardgames.bots.networks import AdamTrainer, forward


@pytest.mark.parametrize("rows", [0, 1, 8, 513, 1100])
def test_any_number_of_rows_gives_the_plain_product(rows):
    rng = np.random.default_rng(0)
    first, last = AdamTrainer((5, 7, 2), 1, rng).network
    inputs = rng.standard_normal((rows, 5)).astype(np.float32)
    expected = np.maximum(inputs @ first[:-1] + first[-1], 0) @ last[:-1] + last[-1]
    np.testing.assert_allclose(forward([first, last], inputs), expected, atol=1e-5)


def test_a_pupil_learns_what_no_single_layer_could():
    inputs = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float32)
    either = np.array([[0], [1], [1], [0]], np.float32)
    learner = AdamTrainer((2, 16, 1), 0.05, np.random.default_rng(0))
    for _ in range(500):
        learner.learn(inputs, lambda outputs: outputs - either, 0.01)
    np.testing.assert_allclose(forward(learner.average, inputs), either, atol=0.05)
