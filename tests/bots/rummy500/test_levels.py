import itertools
import random
import subprocess
import sys

import pytest

from cardgames import Match
from cardgames.bots.arena.rotation import Contest, play_rotation
from cardgames.bots.arena.standings import report
from cardgames.bots.rummy500 import easy, normal
from cardgames.bots.rummy500.expert import expert
from cardgames.bots.rummy500.worlds import after
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of

LEVELS = (easy, normal, expert)
every_level = pytest.mark.parametrize("level", LEVELS)
good_levels = pytest.mark.parametrize("level", [normal, expert])


def move(level, state):
    return level.choose(view_of(state, 0), random.Random(0))


def after_turn(level, state):
    while state.turn == 0:
        state = after(state, [move(level, state)])
    return state


@pytest.mark.parametrize("players", range(2, 7))
def test_a_round_ends_with_no_penalty_under_every_house_rule(players):
    choices = itertools.product(("refill", "one"), ("play-on", "end-round"))
    laying = list(itertools.product(("own-meld", "all-melded"), ("owner", "swapper")))
    for seed, (draw, empty_stock) in enumerate(choices):
        add, swap = laying[(seed + players) % 4]
        rules = {"draw": draw, "empty-stock": empty_stock, "add": add, "swap": swap}
        match, rng = Match("500", players=players, rules=rules, seed=seed), random.Random(seed)
        while (view := match.view(match.turn)).deal == 1:
            assert view.turns_played < 400
            assert not any(view.penalties)
            match.play(LEVELS[(view.seat + seed) % 3].choose(view, rng))


@every_level
def test_the_pile_is_left_when_it_gives_no_meld(level, position):
    assert move(level, position("2C 6D 9H KS", pile="AH AD", phase=Phase.DRAW)) == Draw()


@every_level
def test_the_pile_is_taken_for_a_rich_meld(level, position):
    assert move(level, position("AS AC 4D 8H 9C JD", pile="AH", phase=Phase.DRAW)) == Take()


@good_levels
def test_a_buried_card_is_remembered(level, position):
    state = position("AS AC 4D 8H 9C JD", pile="AH AD 2S 5C 7D KH 10S", phase=Phase.DRAW)
    assert move(level, state) == Take()


@good_levels
def test_a_joker_is_swapped_out_to_make_a_meld(level, position):
    melds = [(0, "2C 3C 4C"), (1, "7H *=8H 9H")]
    state = after_turn(level, position("8H AS AD 5D JC 9S", pile="KD", melds=melds))
    assert view_of(state, 0).on_table[0] >= 15 + 65


@good_levels
def test_the_queen_is_swapped_in_where_she_scores_for_the_swapper(level, position):
    state = position("QS 5D 9C 2H", pile="KD", melds=[(0, "2C 3C 4C"), (1, "JS *=QS KS")])
    state = after_turn(level, state._replace(rules=state.rules._replace(swap="swapper")))
    assert view_of(state, 0).on_table[0] >= 15 + 50


@every_level
def test_the_queen_is_thrown_when_a_rival_is_about_to_go_out(level, position):
    sets = [" ".join(rank + suit for suit in "SHDC") for rank in "A2345679"]
    runs = ["10H JH QH KH", "10D JD QD KD", "10C JC QC KC", "* * *"]
    melds = [(number % 2, cards) for number, cards in enumerate(sets + runs)]
    state = position("QS 8H 10S", pile="8C KS 8S JS", rival="8D", melds=melds)
    state = after_turn(level, state)
    assert EVIL_QUEEN not in state.hands[0]


@every_level
def test_a_huge_hand_with_three_jokers_is_laid(level, position):
    state = position("2C 6D 9H * * *", rival="KS 4H", stock=3, phase=Phase.DRAW)
    state = after(state, [Take()])
    assert (len(state.hands[0]), state.hands[0].count(JOKER)) == (50, 3)
    state = after_turn(level, state)
    assert view_of(state, 0).on_table[0] > 200


def test_the_expert_goes_out_to_win_the_match_but_not_to_lose_it(position):
    melds = [(0, "2C 3C 4C"), (1, "7H 8H 9H")]
    state = position("5C KD", rival="2D 9S", pile="JS", melds=melds)
    assert after_turn(expert, state._replace(scores=(490, 400))).winner == 0
    assert after_turn(expert, state._replace(scores=(450, 499))).winner is None


@pytest.mark.parametrize("pair", [("normal", "easy"), ("expert", "normal")])
def test_each_level_outscores_the_one_below(pair):
    contest = Contest("500", pair, {"target": 1}, seed=1)
    stronger, _ = report(pair, [play_rotation(contest, number) for number in range(6)]).standings
    assert stronger.edge > 0


def test_the_quick_levels_load_without_numpy():
    package = "cardgames.bots.rummy500"
    code = f"import sys, {package}.easy, {package}.normal; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
