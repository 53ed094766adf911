"""What holds in every game, for every number of players and every house rule."""

import json
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames import Match
from tests.engine.helpers import TABLES, snapshot, wander
from tests.engine.positions import REPEATABLE, matches, rearranged

pytestmark = pytest.mark.parametrize(("game", "players"), TABLES)


@settings(REPEATABLE, max_examples=6)
@given(data=st.data())
def test_no_card_is_held_twice_and_points_are_accounted_for(game, players, data):
    match = data.draw(matches(game, players, most_moves=0))
    totals, pack = [0] * players, Counter(match.game.pack)
    for events in wander(match, 300, match.seed):
        assert Counter(card for hand in match.steps[-1].state.hands for card in hand) <= pack
        for ended in (event for event in events if type(event).__name__ == "DealEnded"):
            totals = [total + points for total, points in zip(totals, ended.points, strict=True)]
            assert tuple(totals) == ended.totals == match.scores


@settings(REPEATABLE, max_examples=12)
@given(data=st.data())
def test_only_the_seat_in_turn_has_moves_and_each_is_listed_once(game, players, data):
    match = data.draw(matches(game, players))
    moves = match.legal_moves()
    for seat in range(players):
        assert match.view(seat).legal_moves() == (moves if seat == match.turn else [])
    assert len(set(moves)) == len(moves)


@settings(REPEATABLE, max_examples=12)
@given(data=st.data())
def test_a_listed_move_plays_the_same_as_its_notation_in_any_spelling(game, players, data):
    match = data.draw(matches(game, players))
    steps = len(match.steps)
    for move in match.legal_moves():
        word, *rest = str(move).split()
        respelt = "  ".join([word, *(reversed(rest) if word == "meld" else rest)]).swapcase()
        outcomes = []
        for form in (move, str(move), f" {respelt} "):
            outcomes.append((match.play(form), match.steps[steps]))
            match.rewind(steps)
        assert outcomes[0] == outcomes[1] == outcomes[2]
        assert outcomes[0][1].move == move


@settings(REPEATABLE, max_examples=12)
@given(data=st.data())
def test_a_record_reloads_to_an_equal_match_that_plays_on_alike(game, players, data):
    match = data.draw(matches(game, players))
    loaded = Match.from_record(json.loads(json.dumps(match.to_record())))
    assert snapshot(loaded) == snapshot(match)
    assert list(wander(loaded, 60)) == list(wander(match, 60))


@settings(REPEATABLE, max_examples=12)
@given(data=st.data())
def test_rearranging_hidden_cards_leaves_a_view_as_it_was(game, players, data):
    match = data.draw(matches(game, players))
    seat = data.draw(st.integers(0, players - 1))
    twin = rearranged(match, seat)
    assert twin.view(seat) == match.view(seat)
    assert pickle.loads(pickle.dumps(twin.view(seat))) == match.view(seat)
    assert repr(twin.view(seat)) == repr(match.view(seat))


@settings(REPEATABLE, max_examples=8)
@given(data=st.data())
def test_views_moves_and_events_are_immutable_hashable_and_picklable(game, players, data):
    match = data.draw(matches(game, players))
    view = match.view(0)
    values = [view, *match.legal_moves(), *(e for step in match.steps[-50:] for e in step.events)]
    written = repr(values)
    copies = pickle.loads(pickle.dumps(values))
    assert (copies, repr(copies), set(copies)) == (values, written, set(values))

    for name in ("hand", "anything"):
        with pytest.raises(AttributeError):
            setattr(view, name, ())
    view.legal_moves().clear()
    match.legal_moves().clear()
    assert bool(match.legal_moves()) == (match.turn is not None)
    list(wander(match, 20))
    assert repr(values) == written
