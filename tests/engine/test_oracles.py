"""501 and 500 against what the tests themselves know of their cards and moves."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames import IllegalMove
from tests.engine import oracle
from tests.engine.helpers import PACKS, TABLES, snapshot, texts, wander
from tests.engine.positions import REPEATABLE, matches

pytestmark = pytest.mark.parametrize(
    ("game", "players"), [table for table in TABLES if table[0] in PACKS]
)


def cards_in_play(game, match):
    view = match.view(0)
    cards = [card for seat in range(len(match.scores)) for card in match.view(seat).hand]
    if game == "501":
        return [*cards, view.face_up, *(card for _, card, _ in view.plays())]
    laid = [face.card for meld in view.melds for face in meld.faces]
    return [*cards, *laid, *view.pile, *match.steps[-1].state.stock]


@settings(REPEATABLE, max_examples=6)
@given(data=st.data())
def test_cards_are_conserved(game, players, data):
    match = data.draw(matches(game, players, most_moves=0))
    for _ in wander(match, 300, match.seed):
        assert Counter(texts(cards_in_play(game, match))) == Counter(PACKS[game])


@settings(REPEATABLE, max_examples=20)
@given(data=st.data())
def test_the_listed_moves_are_all_the_legal_ones(game, players, data):
    match = data.draw(matches(game, players))
    moves = match.legal_moves()
    expected = [] if match.turn is None else oracle.listed_moves(game, match.view(match.turn))
    assert sorted(map(oracle.key, moves)) == expected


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
