"""The numbered rules and the house rules of 501, as the manual gives them."""

from itertools import pairwise

import pytest

from cardgames import Match
from tests.engine.helpers import PACKS, deal, kinds, play, record, refusal, texts, wander

# Swords are trumps. Seat 0 has every coin, seat 1 has none, and seat 2 has no trumps either.
DEAL = (
    "deal AD 2D 3D 4D 5D 6D 7D 8D 9D 10D 7S 9S 2C"
    " / AS 2S 3S 4S 5S 6S 8S AC 4C 2B 4B 5B 6B"
    " / 3C 5C 6C 7C 8C 9C 10C AB 3B 7B 8B 9B 10B / 10S"
)
STRONGEST_FIRST = ["A", "3", "10", "9", "8", "7", "6", "5", "4", "2"]


def table(cards=DEAL, **rules):
    return Match.from_record(record("501", 3, [cards], rules))


def dealt(*parts, **rules):
    return table(deal("501", parts, [13, 13, 13, 1]), **rules)


def play_cards(match, count):
    """Plays cards without declaring or changing, and returns the last one's events."""
    return [match.play(match.legal_moves()[-1]) for _ in range(count)][-1]


def test_the_pack_has_forty_cards_and_five_ranks_that_score():
    match = table()
    cards = [*(card for seat in range(3) for card in match.view(seat).hand), match.view(0).face_up]
    points = {"A": 11, "3": 10, "10": 4, "9": 3, "8": 2}
    assert {str(card): card.points for card in cards} == {
        card: points.get(card[:-1], 0) for card in PACKS["501"]
    }


def test_rule_1_each_gets_thirteen_cards_and_the_last_one_shows_trumps():
    view = table().view(1)
    assert view.hand_sizes == (13, 13, 13)
    assert (view.face_up.name, view.trumps.word) == ("King of swords", "swords")


def test_rule_1_the_face_up_card_is_never_played_and_scores_for_nobody():
    match = table()
    assert refusal(match, "play 10S") == "You do not hold the King of swords."
    play_cards(match, 39)
    assert sum(match.scores) == 120 - 4


def test_rule_2_the_first_lead_moves_round_the_table():
    match, leaders = Match("501", seed=1), []
    for _ in range(4):
        leaders.append(match.turn)
        play_cards(match, 39)
    assert leaders == [0, 1, 2, 0]


def test_rule_2_the_winner_of_a_trick_leads_any_card():
    match = table()
    play(match, "play 2C, play AC, play 5C")
    assert match.turn == 1
    assert texts(match.legal_moves()) == [f"play {card}" for card in match.view(1).hand]


def test_rule_3_you_must_follow_suit_but_need_not_beat_a_card():
    match = table()
    play(match, "play 9S")
    assert refusal(match, "play AC") == "You hold swords, so you must play swords."
    assert {"play 2S", "play AS"} <= set(texts(match.legal_moves()))


def test_rule_3_without_the_suit_you_must_trump_even_under_a_higher_trump():
    match = dealt("AD 2D 3D 4D 5D 6D 7D 8D 9D 10D", "AS", "2S AB", "3S")
    play(match, "play AD, play AS")
    assert refusal(match, "play AB") == "You have no coins, so you must play a trump (swords)."
    assert "play 2S" in texts(match.legal_moves())


def test_rule_3_with_neither_the_suit_nor_a_trump_you_play_any_card():
    match = table()
    play(match, "play AD, play 2S")
    assert sum(move.startswith("play") for move in texts(match.legal_moves())) == 13


@pytest.mark.parametrize(("stronger", "weaker"), list(pairwise(STRONGEST_FIRST)))
def test_rule_4_the_strongest_card_of_the_suit_led_wins(stronger, weaker):
    sticks_and_swords = "AB 2B 3B 4B 5B 6B 7B 8B 9B 10B AS 2S 3S"
    match = dealt(f"{weaker}D", f"{stronger}D", sticks_and_swords, "2C")
    play(match, f"play {weaker}D, play {stronger}D, play AB")
    assert match.turn == 1


def test_rule_4_any_trump_beats_the_suit_led_and_the_points_count_at_once():
    match = table()
    events = play(match, "play 3D, play 2S, play 10B")
    assert kinds(events) == ["Played", "TrickTaken"]
    assert match.scores == (0, 14, 0)


def test_rule_4_the_last_trick_earns_no_bonus():
    match = table()
    play_cards(match, 38)
    before = sum(match.scores)
    taken = play_cards(match, 1)[1]
    assert sum(match.scores) - before == sum(card.points for card in taken.cards)


def test_rule_5_a_marriage_scores_twenty_or_forty_in_trumps_and_keeps_the_turn():
    match = dealt("9D 10D 9S 10S", "", "", "2S")
    play(match, "marriage D")
    assert (match.scores, match.turn) == ((20, 0, 0), 0)
    play(match, "marriage S")
    assert (match.scores, match.turn) == ((60, 0, 0), 0)


def test_rule_5_a_marriage_may_be_declared_in_mid_trick_and_need_not_be_played():
    match = table()
    play(match, "play AD, play 2S, marriage C, play 7B")
    assert match.scores == (0, 11, 20)


def test_rule_5_each_suit_counts_once_a_deal():
    match = table()
    play(match, "marriage D")
    assert "already been declared" in refusal(match, "marriage D")


def test_rule_5_both_cards_must_still_be_in_your_own_hand():
    match = table()
    assert "King and Knight of cups" in refusal(match, "marriage C")
    play(match, "play 10D, play 2S, play 7B, play AC, play 5C")
    assert "King and Knight of coins" in refusal(match, "marriage D")


def test_rule_5_everyone_sees_the_pair_and_remembers_what_is_left_of_it():
    match = table()
    play(match, "marriage D")
    assert texts(match.view(2).known(0)) == ["9D", "10D"]
    play(match, "play 9D")
    assert texts(match.view(2).known(0)) == ["10D"]


def test_rule_6_the_seven_of_trumps_changes_for_the_face_up_card():
    match = table()
    play(match, "change")
    view = match.view(0)
    assert (str(view.face_up), view.turn, texts(match.view(1).known(0))) == ("7S", 0, ["10S"])
    assert "10S" in texts(view.hand)
    assert "7 of trumps" in refusal(match, "change")


def test_rule_6_a_change_in_a_later_trick_may_complete_a_marriage():
    match = table()
    play(match, "play 2C, play AC, play 5C, play 2B, play 7B, change, marriage S")
    assert match.scores == (40, 11, 0)


def test_rule_7_scores_run_on_until_the_first_player_reaches_501():
    match, history = Match("501", seed=3), []
    for _ in wander(match, 2000):
        history.append(match.scores)
    assert max(history[-2]) < 501 <= match.scores[match.winner]
    assert all(old <= new for old, new in pairwise(map(sum, history)))
    assert (match.turn, match.legal_moves()) == (None, [])
    assert refusal(match, "change") == "The match is over."


def test_house_rule_target_sets_the_score_that_wins_in_mid_deal():
    match = table(target=22)
    events = play(match, "play AD, play 2S, play AB")
    assert kinds(events) == ["Played", "TrickTaken", "DealEnded", "MatchWon"]
    assert (match.winner, events[2].points) == (1, (0, 22, 0))


def test_house_rule_marriage_after_trick_allows_it_only_on_a_lead_that_was_won():
    match = table(marriage="after-trick")
    assert "after winning a trick" in refusal(match, "marriage D")
    play(match, "play 2C, play AC, play 5C, play 4C")
    assert "after winning a trick" in refusal(match, "marriage B")
    play(match, "play 3C, play 7S, marriage D")
    assert match.scores == (30, 11, 0)


def test_house_rule_finish_end_of_deal_lets_a_later_higher_total_win():
    match = table(target=20, finish="end-of-deal")
    play(match, "marriage D")
    play_cards(match, 38)
    assert match.winner is None
    play_cards(match, 1)
    assert match.scores[match.winner] == max(match.scores) > match.scores[0] >= 20


def test_house_rule_finish_end_of_deal_plays_on_after_a_tie_for_first():
    def first_deal(seed):
        match = Match("501", rules={"target": 1, "finish": "end-of-deal"}, seed=seed)
        play_cards(match, 39)
        return match

    tied = next(m for m in map(first_deal, range(1000)) if m.scores.count(max(m.scores)) > 1)
    assert (tied.winner, tied.view(0).deal) == (None, 2)


def test_a_view_remembers_the_suits_that_a_seat_has_run_out_of():
    match = table()
    play(match, "play AD, play 2S, play AB")
    assert [texts(match.view(0).voids(seat)) for seat in range(3)] == [[], ["D"], ["D", "S"]]
