from itertools import combinations

import pytest

from cardgames.bots.briscola501.counting import Count
from cardgames.engine.briscola501.rules import playable, winning_card
from tests.bots.briscola501.positions import positions, seen


def test_the_count_agrees_with_the_real_hands():
    for state in positions(20):
        count = Count(seen(state))
        for rival in count.rivals:
            hand = set(state.hands[rival])
            assert hand - set(count.loose) == set(count.certain[rival])
            assert len(hand & set(count.loose)) == count.room(rival)


def test_the_second_players_chance_is_the_share_of_splits_that_let_the_card_win():
    late = [seen(s) for s in positions(20) if len(s.trick) == 1 and len(s.tricks) > 8]
    assert late
    for view in late:
        count = Count(view)
        last = count.rivals[0]
        splits = combinations(count.loose, count.room(last))
        hands = [(*count.certain[last], *split) for split in splits]
        for card in playable(view.hand, view.trick, view.trumps):
            trick = (*view.trick, card)
            wins = sum(
                all(
                    winning_card((*trick, reply), view.trumps) == card
                    for reply in playable(hand, trick, view.trumps)
                )
                for hand in hands
            )
            assert count.chance_to_take(card) == pytest.approx(wins / len(hands))
