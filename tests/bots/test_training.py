"""The trainers, and the files of weights that they write."""

import subprocess
import sys

import numpy as np
import pytest

from cardgames.bots.briscola501.expert import opponent_model, rollout_network
from cardgames.bots.rummy500.expert.features import feature_names
from cardgames.bots.rummy500.expert.network import trained
from cardgames.bots.weights import StaleWeights, load_weights, save_weights


def train(trainer, out, *options):
    module = f"cardgames.bots.{trainer}"
    subprocess.run([sys.executable, "-m", module, "--out", out, *options], check=True)
    return out


def test_training_501_writes_an_opponent_model_of_the_shape_that_ships(tmp_path):
    out = train(
        "briscola501.training.opponent_model", tmp_path / "out", "--deals", "10", "--steps", "1"
    )
    weights = load_weights(out, opponent_model.FEATURES)["weights"]
    assert weights.shape == opponent_model.learnt().shape
    assert weights.any(axis=1).all()


@pytest.mark.parametrize(
    ("trainer", "steps", "names", "shipped"),
    [
        (
            "briscola501.training.rollout_network",
            "1",
            rollout_network.feature_names,
            rollout_network.trained,
        ),
        ("rummy500.training", "12", feature_names, trained),
    ],
)
def test_training_writes_a_network_of_the_shape_that_ships(
    tmp_path, trainer, steps, names, shipped
):
    layers = load_weights(train(trainer, tmp_path / "out", "--steps", steps), names())
    assert [layer.shape for layer in layers.values()] == [layer.shape for layer in shipped()]
    assert all(np.isfinite(layer).all() for layer in layers.values())


def test_each_input_of_the_network_has_a_name_of_its_own():
    assert len(set(feature_names())) == len(feature_names()) == len(trained()[0]) - 1


@pytest.mark.parametrize(
    ("features", "difference"),
    [
        (["b", "a"], 'number 1 was "a" and is now "b"'),
        (["a"], 'number 2 was "b" and is now "nothing"'),
        (["a", "b", "c"], 'number 3 was "nothing" and is now "c"'),
    ],
)
def test_weights_for_other_features_are_refused(tmp_path, features, difference):
    save_weights(tmp_path / "old.npz", ["a", "b"], {"weights": np.ones(2)})
    with pytest.raises(StaleWeights, match=f"old.npz was trained on other features: {difference}"):
        load_weights(tmp_path / "old.npz", features)


def test_weights_that_name_no_features_are_refused(tmp_path):
    np.savez(tmp_path / "old.npz", weights=np.ones(2))
    with pytest.raises(StaleWeights, match='was "nothing"'):
        load_weights(tmp_path / "old.npz", ["a"])
