"""The batch restates the rules for speed, so it is held to the engine card by card."""

import random

import numpy as np
import pytest

from cardgames.bots.briscola501 import normal
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.expert import vectorised_normal
from cardgames.bots.briscola501.expert.batch import NOBODY, Batch
from cardgames.bots.briscola501.expert.guessing import guess
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import PACK, SUITS
from cardgames.engine.briscola501.moves import Play
from tests.bots.briscola501.positions import HOUSES, after, mask, positions, seen, shuffled


def batch_of(states):
    hands = np.array([[mask(hand) for hand in state.hands] for state in states]).T
    batch = Batch(hands, states[0].face_up, states[0].leader, states[0].rules)
    batch.face_up = np.array([state.face_up for state in states])
    return batch


def declared(state):
    while state.turn is not None and (move := declaration(seen(state))):
        state = after(state, move)
    return state


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("trumps", SUITS)
def test_a_batch_plays_as_the_engine_does(trumps, house):
    rng = random.Random(1)
    states = [s for seed in range(80) if (s := shuffled(seed, house)).face_up.suit == trumps]
    batch = batch_of(states)
    while not batch.over:
        batch.declare()
        options, cards = batch.options(), []
        for deal, state in enumerate(map(declared, states)):
            legal = options.cards[options.deals == deal].tolist()
            cards.append(PACK[rng.choice(legal)])
            if state.turn is not None:
                assert batch.turn[deal] == state.turn
                assert batch.scores[:, deal].tolist() == list(state.scores)
                assert batch.voids[:, deal].tolist() == [
                    mask(card for card in PACK if card.suit in voids)
                    for voids in map(seen(state).voids, range(3))
                ]
                assert legal == list(rules.playable(state.hands[state.turn], state.trick, trumps))
                state = after(state, Play(cards[-1]))
            states[deal] = state
        batch.play(np.array(cards))

    for deal, state in enumerate(states):
        assert batch.winner[deal] == (NOBODY if state.winner is None else state.winner)
        # A batch declares all of a player's marriages at once, even if the first wins the match.
        target = house["target"] if house["finish"] == "at-once" else None
        assert (batch.scores[:, deal].clip(0, target) == np.clip(state.scores, 0, target)).all()


def test_the_book_foresees_every_card_of_normal():
    for state in positions(12):
        if not declaration(view := seen(state)) and view.rules.target == 501:
            batch = guess(view, np.random.default_rng(0), splits=1).batch
            options = batch.options()
            foreseen = options.cards[vectorised_normal.favourites(batch, options)].tolist()
            tries = 1 if len(foreseen) == 1 else 40
            played = {normal.choose(view, random.Random(seed)).card for seed in range(tries)}
            assert sorted(played) == foreseen


def test_picked_deals_are_copies():
    batch = batch_of([shuffled(1)])
    twins = batch.pick(np.array([0, 0]))
    twins.play(batch.options().cards[:2])
    assert np.bitwise_count(twins.hands[0]).tolist() == [12, 12]
    assert twins.hands[0, 0] != twins.hands[0, 1]
    assert np.bitwise_count(batch.hands[0]).tolist() == [13]
