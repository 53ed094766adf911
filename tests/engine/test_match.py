"""Setting a match up, its seeds, and going back."""

import copy
import pickle
import random

import pytest

from cardgames import Match
from cardgames.engine.games import GAME_NAMES
from tests.engine.helpers import ENDLESS, after, deals, kinds, snapshot, wander


def test_the_usual_table_has_three_players_in_501_and_four_in_500():
    assert (Match("501").scores, Match("500").scores) == ((0, 0, 0), (0, 0, 0, 0))


def test_players_may_be_listed_as_in_a_record():
    players = [{"name": "Väinö"}, {"name": "Aino", "bot": "easy"}]
    assert Match("500", players=players).to_record()["players"] == players


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_seeded_deal_depends_on_the_seed_and_its_number_alone(game):
    one, other, reseeded = (Match(game, rules=ENDLESS, seed=seed) for seed in (5, 5, -5))
    for seed, match in enumerate((one, other, reseeded)):
        while len(deals(match)) < 3:
            list(wander(match, 20, seed))
    assert one.to_record() != other.to_record()
    assert deals(one)[:3] == deals(other)[:3]
    assert len({*deals(one)[:3], *deals(reseeded)[:3]}) == 6


@pytest.mark.parametrize("game", GAME_NAMES)
def test_without_a_seed_the_shuffle_ignores_the_shared_generator(game, monkeypatch):
    monkeypatch.undo()  # The system's own generator is what is on trial.
    state = random.getstate()
    first = deals(Match(game))
    assert random.getstate() == state
    assert deals(Match(game)) != first


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_last_move_of_a_deal_returns_its_result_and_the_next_deal(game):
    ending = next(e for e in wander(Match(game, seed=0), 2000) if "DealEnded" in kinds(e))
    assert kinds(ending)[-2:] == ["DealEnded", "Dealt"]
    assert (ending[-2].number, ending[-1].number, ending[-1].dealer) == (1, 2, 0)


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_of_a_match_plays_on_by_itself(game, copied):
    match = after(10, game, rules=ENDLESS)
    before, twin = snapshot(match), copied(match)
    assert snapshot(twin) == before
    list(wander(twin, 5))
    assert snapshot(twin) != before == snapshot(match)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_rewinding_restores_each_earlier_position(game):
    match = Match(game, seed=2)
    history = {len(match.steps): snapshot(match) for _ in wander(match, 100)}
    for steps in reversed(history):
        match.rewind(steps)
        assert snapshot(match) == history[steps]


def test_after_rewinding_the_record_follows_the_new_line():
    match = after(30, "500")
    old = match.to_record()["moves"]
    match.rewind(1)
    list(wander(match, 10, seed=9))
    assert match.to_record()["moves"] != old[:11]
    assert snapshot(Match.from_record(match.to_record())) == snapshot(match)


def test_a_deal_that_was_taken_back_comes_again_even_without_a_seed():
    match = Match("501")
    list(wander(match, 60))
    both = deals(match)
    match.rewind(5)
    assert deals(match) == both[:1]
    list(wander(match, 56, seed=1))
    assert deals(match) == both


def test_rewinding_to_the_end_of_a_deal_leaves_the_next_one_dealt():
    match = after(60, "501")
    second = match.to_record()["moves"].index(deals(match)[1])
    match.rewind(second)
    assert (match.turn, len(match.steps)) == (1, second + 1)


def test_rewinding_reopens_a_finished_match():
    match = after(100, "501", rules={"target": 30})
    assert match.winner is not None
    match.rewind(len(match.steps) - 1)
    assert match.winner is None
    assert match.legal_moves()
