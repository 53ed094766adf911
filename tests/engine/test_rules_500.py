"""The rules and house rules of 500, as the manual numbers them. Melds have their own file."""

import pytest

from cardgames import Match
from tests.engine.helpers import deal, kinds, play, record, refusal, texts
from tests.engine.tables_500 import HEARTS, dealt, drawn, pass_turn


@pytest.mark.parametrize(
    ("card", "laid", "held"),
    [
        *((card, 5, 5) for card in ("2C", "9H")),
        *((card, 10, 10) for card in ("10S", "JS", "QH", "KS")),
        ("AS", 25, 25),
        ("*", 15, 15),
        ("QS", 50, 200),
    ],
)
def test_each_card_has_a_value_on_the_table_and_a_cost_in_the_hand(card, laid, held):
    (found,) = (one for one in dealt(card, "9D").view(0).hand if str(one) == card)
    assert (found.points, found.penalty) == (laid, held)


@pytest.mark.parametrize("players", range(2, 7))
def test_rule_1_six_cards_each_and_seven_for_the_dealer(players):
    view = Match("500", players=players).view(0)
    assert view.hand_sizes == (6,) * (players - 1) + (7,)
    assert (view.stock_size, view.pile) == (54 - 6 * players, ())


def test_rule_1_the_deal_passes_to_the_next_seat():
    match = drawn(f"{HEARTS} KC")
    events = play(match, f"meld {HEARTS}, discard KC")
    assert (events[-1].dealer, match.turn, match.view(0).hand_sizes) == (0, 0, (7, 6))


def test_rule_2_the_dealer_opens_with_one_discard_and_nothing_else():
    match = Match.from_record(record("500", 2, [deal("500", ["", HEARTS, ""], [6, 7, 42])]))
    for move in ("draw", "take", "meld 2H 3H 4H"):
        assert refusal(match, move) == "On the first turn, the dealer only discards a card."
    play(match, "discard 2H")
    assert (match.turn, texts(match.view(0).pile)) == (0, ["2H"])


def test_rule_3_only_the_top_of_the_pile_shows_and_no_event_lists_the_rest():
    match = drawn(f"{HEARTS} KC")
    play(match, "discard KC")
    assert texts(match.view(1).visible_pile) == ["KC"]
    assert repr(match.play("take")) == "(TookPile(seat=1, count=2),)"


def test_rule_4_a_turn_is_one_draw_then_any_laying_then_a_discard_of_any_card():
    match = dealt(HEARTS, "9D", stock="KC")
    for move in ("discard 2H", "meld 2H 3H 4H"):
        assert refusal(match, move) == "First draw, or take the pile."
    play(match, "draw")
    for move in ("draw", "take"):
        assert "You have already drawn" in refusal(match, move)
    play(match, "meld 2H 3H 4H, add 1 5H, discard 6H")
    assert match.turn == 1


def test_rule_5_a_draw_fills_the_hand_to_seven_or_to_six_after_a_meld():
    match = drawn(f"{HEARTS} KC")
    assert match.view(0).hand_sizes[0] == 7
    play(match, "meld 2H 3H 4H, discard KC")
    pass_turn(match)
    assert match.play("draw")[0].count == 3
    assert match.view(0).hand_sizes[0] == 6


def test_rule_5_at_the_limit_you_draw_nothing_and_go_on():
    match = drawn(f"{HEARTS} KC")
    play(match, "discard KC, take, discard KC")
    pass_turn(match)
    assert match.play("draw")[0].count == 0
    assert kinds(match.play("discard 9D")) == ["Discarded"]


def test_rule_6_you_take_the_whole_pile_and_any_new_meld_pays_for_it():
    match = drawn("KC 9C 7C 5C 3C JD 2D", f"9D {HEARTS}")
    play(match, "discard KC, take")
    assert {"9D", "KC"} <= set(texts(match.view(1).hand))
    play(match, "meld 2H 3H 4H, discard 9D")
    assert match.view(0).penalties == (0, 0)


def test_rule_6_each_take_without_a_new_meld_costs_fifty_whatever_you_add_or_swap():
    match = drawn("2H 3H * 4H 5H KC 9C", "9D QC")
    play(match, "meld 2H 3H *=4H, discard KC, take, discard QC")
    events = play(match, "take, add 1 5H, swap 1 4H, discard 9C")
    assert kinds(events) == ["Discarded", "Penalised"]
    play(match, "take, discard 9C")
    assert (match.view(0).penalties, match.scores) == ((50, 100), (0, 0))


def test_rule_12_you_may_not_lay_your_last_card_but_may_swap_it():
    match = drawn("2H 3H 4H 5H 6H 7H 8H")
    assert refusal(match, f"meld {HEARTS} 8H") == "You must keep a card to discard."
    play(match, f"meld {HEARTS}")
    assert refusal(match, "add 1 8H") == "You must keep a card to discard."
    match = drawn("2H 3H 4H 5H 6H * 7H")
    assert "WentOut" in kinds(play(match, "meld 2H 3H 4H 5H 6H *=7H, swap 1 7H, discard *"))


def test_rule_12_going_out_needs_no_meld_and_earns_no_bonus():
    match = Match("500", players=6, seed=0)
    match.play(match.legal_moves()[0])
    while "WentOut" not in kinds(events := pass_turn(match)):
        assert match.scores == (0,) * 6
    assert match.scores[events[1].seat] == 0


def test_rule_13_an_empty_stock_gives_nothing_and_play_goes_on():
    match = dealt(HEARTS, "", "", "", "", "9D")
    for _ in range(18):
        pass_turn(match)
    assert match.play("draw")[0].count == 0
    play(match, "discard 2H")
    view = match.view(0)
    assert (view.deal, view.stock_size, len(view.pile), len(view.hand)) == (1, 0, 20, 5)


def test_rule_13_a_draw_takes_what_is_left():
    match = dealt(HEARTS, "", "", "", "", "9D")
    for _ in range(12):
        pass_turn(match)
    play(match, "draw, meld 2H 3H 4H, discard 5H")
    for _ in range(3):
        pass_turn(match)
    play(match, "take")
    match.play(match.legal_moves()[-1])
    pass_turn(match)
    assert match.play("draw")[0].count == 1


def test_rule_14_a_round_scores_the_table_less_the_hand_and_the_penalties():
    match = drawn(f"{HEARTS} KC", "9D QS AC * 10D 2D 4C", stock="JC")
    play(match, "discard KC, take, discard 9D, draw")
    *_, caught, ended, _ = play(match, f"meld {HEARTS}, discard JC")
    assert dict(ended.parts) == {
        "On the table": (30, 0),
        "Left in hand": (0, -70),
        "The Queen": (0, -200),
        "Penalties": (0, -50),
    }
    assert (caught.seat, ended.points, match.scores) == (1, (30, -320), (30, -320))


def test_rule_15_the_match_is_decided_only_when_a_round_ends():
    match = drawn(f"{HEARTS} KC", target=30)
    play(match, f"meld {HEARTS}")
    assert (match.winner, match.scores) == (None, (0, 0))
    assert kinds(match.play("discard KC"))[-1] == "MatchWon"
    assert (match.winner, match.turn) == (0, None)


@pytest.mark.parametrize(
    ("meld", "scores", "winner"),
    [
        ("6C 7C 8C 9C 10C", (25, 30), 1),
        ("7C 8C 9C 10C JC", (30, 30), None),
        ("8C 9C 10C JC QC", (35, 30), 0),
    ],
)
def test_rule_15_the_highest_total_wins_and_a_tie_plays_another_round(meld, scores, winner):
    match = drawn(f"{meld} 2D KC", f"9D {HEARTS}", stock="KD", target=20)
    play(match, f"meld {meld}, discard KC, draw, meld {HEARTS}, discard KD")
    assert (match.scores, match.winner) == (scores, winner)


def test_house_rule_target_is_500_unless_chosen():
    assert Match("500").view(0).rules.target == 500
    match = drawn(f"{HEARTS} KC", target=31)
    play(match, f"meld {HEARTS}, discard KC")
    assert (match.scores[0], match.winner) == (30, None)


def test_house_rule_draw_one_gives_one_card_within_the_same_limits():
    match = drawn(f"{HEARTS} KC", draw="one")
    play(match, "meld 2H 3H 4H, discard KC, take, discard KC")
    assert play(match, "draw")[0].count == 1
    assert play(match, "discard 5H, draw")[0].count == 0


def test_house_rule_empty_stock_end_round_scores_after_the_turn_that_empties_it():
    match = dealt(HEARTS, "", "", "", "", "9D", empty_stock="end-round")
    for _ in range(17):
        pass_turn(match)
    assert kinds(match.play("draw")) == ["Drew"]
    ending = kinds(match.play(match.legal_moves()[-1]))
    assert "DealEnded" in ending
    assert "WentOut" not in ending


def test_house_rule_pile_open_shows_the_whole_pile():
    match = drawn(f"{HEARTS} KC", pile="open")
    play(match, "discard KC")
    assert texts(match.view(1).visible_pile) == ["9D", "KC"]


def test_a_view_remembers_what_each_seat_threw_and_picked_up():
    match = drawn(f"{HEARTS} KC")
    play(match, "discard KC, take, discard 9D")
    view = match.view(0)
    assert [texts(cards) for cards in view.discarded] == [["KC"], ["9D"]]
    assert [texts(cards) for cards in view.known] == [[], ["KC"]]
