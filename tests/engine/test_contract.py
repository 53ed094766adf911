"""What holds in every game, for every number of players and every house rule."""

import json
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames import IllegalMove, Match
from tests.engine import oracle
from tests.engine.helpers import PACKS, TABLES, snapshot, texts, wander
from tests.engine.positions import REPEATABLE, matches, rearranged

pytestmark = pytest.mark.parametrize(("game", "players"), TABLES)


def cards_in_play(game, match):
    view = match.view(0)
    cards = [card for seat in range(len(match.scores)) for card in match.view(seat).hand]
    if game == "501":
        return [*cards, view.face_up, *(card for _, card, _ in view.plays())]
    laid = [face.card for meld in view.melds for face in meld.faces]
    return [*cards, *laid, *view.pile, *match.steps[-1].state.stock]


@settings(REPEATABLE, max_examples=6)
@given(data=st.data())
def test_cards_are_conserved_and_points_are_accounted_for(game, players, data):
    match = data.draw(matches(game, players, most_moves=0))
    totals = [0] * players
    for events in wander(match, 300, match.seed):
        assert Counter(texts(cards_in_play(game, match))) == Counter(PACKS[game])
        for ended in (event for event in events if type(event).__name__ == "DealEnded"):
            totals = [total + points for total, points in zip(totals, ended.points, strict=True)]
            assert tuple(totals) == ended.totals == match.scores


@settings(REPEATABLE, max_examples=20)
@given(data=st.data())
def test_the_listed_moves_are_all_the_legal_ones_each_once(game, players, data):
    match = data.draw(matches(game, players))
    moves = match.legal_moves()
    for seat in range(players):
        assert match.view(seat).legal_moves() == (moves if seat == match.turn else [])
    expected = [] if match.turn is None else oracle.listed_moves(game, match.view(match.turn))
    assert sorted(map(oracle.key, moves)) == expected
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
def test_every_other_move_is_refused_and_changes_nothing(game, players, data):
    match = data.draw(matches(game, players))
    before, listed = snapshot(match), texts(match.legal_moves())
    for move in oracle.candidates(game, match.view(0)):
        if move not in listed:
            with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                match.play(move)
    assert snapshot(match) == before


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


@settings(REPEATABLE, max_examples=12)
@given(data=st.data())
def test_what_a_view_remembers_is_true(game, players, data):
    match = data.draw(matches(game, players))
    view, others = match.view(0), range(1, players)
    hands = [Counter(match.view(seat).hand) for seat in range(players)]
    hidden = sum(hands[1:], Counter())
    if game == "501":
        known = [view.known(seat) for seat in others]
        assert not any(card.suit in view.voids(seat) for seat in others for card in hands[seat])
    else:
        known = view.known[1:]
        hidden += Counter(match.steps[-1].state.stock)
        hidden -= Counter(card for cards in known for card in cards)
    assert all(Counter(cards) <= hand for cards, hand in zip(known, hands[1:], strict=True))
    assert Counter(view.unseen()) == hidden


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
