"""The network by which the expert plays its rollouts, and its training."""

import numpy as np
import pytest

from cardgames.bots.briscola501.expert import opponent_model, rollout_network
from cardgames.bots.briscola501.expert.guessing import guess
from cardgames.bots.briscola501.expert.opponent_model import AS_NORMAL, Style
from cardgames.bots.briscola501.expert.rollouts import BY_NETWORK, LUCKS, Rollouts
from cardgames.bots.briscola501.training.opponent_model import batch_of, shuffled, try_everything
from cardgames.bots.briscola501.training.rollout_network import Examples
from tests.bots.briscola501.positions import positions, seen


def table(deals, own, rivals):
    rng = np.random.default_rng(0)
    styles = np.tile([[own], [rivals], [rivals]], deals)
    return Rollouts(batch_of(shuffled(rng, deals)), styles, rng.integers(LUCKS, size=deals))


def test_the_network_reads_no_hidden_card():
    for state in positions(4)[::7]:
        batch = guess(seen(state), np.random.default_rng(0), 100).batch
        inputs = rollout_network.inputs_for(batch, np.zeros_like(batch.hands)).inputs
        by_guess = inputs.reshape(len(batch), -1)
        assert (by_guess == by_guess[0]).all()


def test_a_glance_has_the_legal_cards_in_the_order_of_the_options():
    for state in positions(4)[::7]:
        batch = guess(seen(state), np.random.default_rng(0), 5).batch
        deals, legal, _ = rollout_network.inputs_for(batch, np.zeros_like(batch.hands))
        rows, ranks = np.nonzero(legal)
        options = batch.options()
        assert deals[rows].tolist() == options.deals.tolist()
        assert ranks.tolist() == (options.cards % rollout_network.RANKS).tolist()


def test_each_input_has_a_name_of_its_own():
    names = rollout_network.feature_names()
    assert len(set(names)) == len(names) == len(rollout_network.trained()[0]) - 1


@pytest.mark.parametrize("rivals", [Style.THRIFTY, Style.SHARP, AS_NORMAL])
def test_the_network_outscores_the_sharpest_style(rivals):
    def points(own):
        rollouts = table(3000, own, rivals)
        rollouts.play_out(opponent_model.learnt(), rollout_network.trained())
        return rollouts.batch.scores[0].mean()

    assert points(BY_NETWORK) > points(Style.SHARP) + 1


def test_every_card_tried_scores_as_if_it_had_been_played():
    minds = opponent_model.learnt(), rollout_network.trained()
    tried = try_everything(table(6, BY_NETWORK, AS_NORMAL), BY_NETWORK, *minds)
    turns = [(learners, scores) for learners, scores in tried if scores.size]
    assert sum(len(learners.batch) for learners, _ in turns) > 30
    for learners, scores in turns[::4]:
        options = learners.batch.options()
        again = learners.pick(options.deals)
        again.batch.play(options.cards)
        again.play_out(*minds)
        assert again.batch.scores.tolist() == scores.tolist()


def test_a_lesson_teaches_the_gaps_between_cards_and_not_their_level():
    legal = np.array([[True, True, False], [True, False, False], [False, True, True]])
    points = np.array([[4, 0, 0], [1, 0, 0], [0, 9, 7]], np.float16)
    lesson = Examples(np.array([0, 0, 5]), legal, np.zeros((3, 1), np.uint8), points)
    shifted = (points + np.array([[30], [30], [-8]])).astype(np.float32)
    assert np.allclose(lesson.errors(shifted), 0, atol=1e-5)
    errors = lesson.errors(np.zeros((3, 3), np.float32))
    assert np.sign(errors).tolist() == [[-1, 1, 0], [1, 0, 0], [0, -1, 1]]
