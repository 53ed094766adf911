import numpy as np

from cardgames.bots.briscola501.expert import opponent_model
from cardgames.bots.briscola501.expert.guessing import guess
from cardgames.engine.briscola501.cards import COUPLES, PACK, Suit, parse_card
from tests.bots.briscola501.positions import COURTING, arranged, mask, positions, seen


def guesses(state, seed=0):
    rng = np.random.default_rng(seed)
    return guess(seen(state), rng).sample(500, rng)[0]


def share_holding(hands, *cards):
    return np.mean(hands & mask(cards) == mask(cards))


def test_guesses_respect_everything_that_has_been_shown():
    for state in positions(8)[::11]:
        view, batch = seen(state), guesses(state).batch
        assert (batch.turn == view.seat).all()
        assert (batch.hands[view.seat] == mask(view.hand)).all()
        assert (batch.hands.sum(axis=0) == mask(view.hand + view.unseen())).all()
        for seat, hands in enumerate(batch.hands):
            assert (np.bitwise_count(hands) == view.hand_sizes[seat]).all()
            assert share_holding(hands, *view.known(seat)) == 1
            assert not (hands & mask(c for c in PACK if c.suit in view.voids(seat))).any()


def test_guesses_vary():
    state = arranged(COURTING)
    hands = guesses(state).batch.hands[1]
    assert len(set(hands.tolist())) > 490
    assert all(0.4 < share_holding(hands, card) < 0.6 for card in seen(state).unseen())
    assert (hands != guesses(state, seed=1).batch.hands[1]).mean() > 0.9


def test_a_rival_who_declared_nothing_is_thought_to_have_nothing():
    hands = guesses(arranged(COURTING, "play 2B")).batch.hands
    assert share_holding(hands[0], *COUPLES[Suit.CUPS]) < 0.03
    assert share_holding(hands[0], parse_card("7S")) < 0.06
    assert share_holding(hands[2], *COUPLES[Suit.CUPS]) > 0.2


def test_silence_says_nothing_of_a_marriage_that_could_not_be_declared():
    hands = guesses(arranged(COURTING, "play 2B", marriage="after-trick")).batch.hands
    assert share_holding(hands[0], *COUPLES[Suit.CUPS]) > 0.15


def test_a_rival_who_feeds_a_lost_trick_is_thought_to_have_had_no_smaller_card():
    hands = guesses(arranged(COURTING, "play AD, play 3D, play 2D")).batch.hands
    assert share_holding(hands[1], parse_card("7D")) < 0.4


def test_the_opponent_model_reads_no_hidden_card():
    for state in positions(4)[::13]:
        batch = guesses(state).batch
        entries = opponent_model.entries(batch, batch.options())
        by_guess = entries.reshape(len(opponent_model.HABITS), len(batch), -1)
        assert (by_guess == by_guess[:, :1]).all()


def test_the_learnt_weights_fit_the_habits():
    assert opponent_model.learnt().shape == (len(opponent_model.Style), opponent_model.ENTRIES)
    assert np.iinfo(np.uint16).max >= opponent_model.ENTRIES
