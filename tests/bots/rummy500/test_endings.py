"""No level but `easy` passes up a certain win, or ends a match that it must lose."""

import json
import random
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from cardgames import Match
from cardgames.bots.rummy500 import endings, normal
from cardgames.bots.rummy500.coach import coach
from cardgames.bots.rummy500.expert import expert
from cardgames.bots.rummy500.worlds import after
from cardgames.engine.rummy500.moves import Draw, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of
from tests.bots.rummy500 import oracle
from tests.bots.rummy500.endgames import EVERY_RULE, endgame

PLAYERS = {
    "normal": normal.choose,
    "expert": expert.choose,
    "hurried expert": partial(expert.choose, effort=0.15),
    "rushed expert": partial(expert.choose, effort=0.01),
    "hint": lambda view, rng: coach.hint(view, rng).move,
}
every_player = pytest.mark.parametrize("choose", PLAYERS.values(), ids=PLAYERS)
SAMPLES = json.loads((Path(__file__).parent / "endings.json").read_text(encoding="utf-8"))
MELDS = [(0, "2C 3C 4C"), (1, "7H 8H 9H")]


def after_turn(choose, state):
    seat = state.turn
    while state.turn == seat:
        state = after(state, [choose(view_of(state, seat), random.Random(0))])
    return state


@pytest.fixture(scope="module")
def settled():
    """Positions under every house rule, with the moves that the oracle says win, and lose."""
    found = []
    for seed, rules in enumerate(EVERY_RULE * 12):
        state = endgame(random.Random(seed), rules, held=4)
        moves = view_of(state, 0).legal_moves()
        winning = [move for move in moves if oracle.wins(state, move)]
        found.append((state, moves, winning, [move for move in moves if oracle.loses(state, move)]))
    oracle.wins.cache_clear()
    oracle.loses.cache_clear()
    return found


def test_the_positions_hold_every_kind_of_ending(settled):
    kinds = Counter()
    for _, moves, winning, losing in settled:
        if len(winning) < len(moves):
            kinds.update(("wins", type(move)) for move in winning)
        if len(losing) < len(moves):
            kinds.update(("loses", type(move)) for move in losing)
    assert len(kinds) >= 10
    assert {state.rules for state, _, winning, _ in settled if winning} >= set(EVERY_RULE[::2])


def test_the_search_agrees_with_the_oracle_on_every_move(settled):
    for state, moves, winning, losing in settled:
        view = view_of(state, 0)
        assert [move for move in moves if endings.wins(view, move)] == winning, state
        assert [move for move in moves if endings.loses(view, move)] == losing, state


@every_player
def test_a_certain_win_is_taken_and_a_certain_loss_put_off(choose, settled):
    for state, moves, winning, losing in settled:
        if winning:
            assert choose(view_of(state, 0), random.Random(0)) in winning, state
        elif 0 < len(losing) < len(moves):
            view = view_of(state, 0)
            if losing != [Draw()] or endings.may_pay_to_play_on(view):
                assert choose(view, random.Random(0)) not in losing, state


def test_the_review_never_faults_a_winning_move(settled):
    for state, moves, winning, _ in settled[::3]:
        for move in winning[-2:] if len(moves) > 1 else ():
            assert coach.judge(view_of(state, 0), move, random.Random(0)).better == move


@every_player
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_a_win_through_a_chain_of_swaps_is_found(choose, sample):
    match = Match.from_record(sample["record"])
    state, seat = match.steps[-1].state, match.turn
    assert after_turn(choose, state).winner == seat
    for move in sample["wins"]:
        match.play(move)
    assert match.winner == seat


@every_player
def test_a_win_with_a_pile_of_forty_cards_is_found(choose, position):
    state = position("2D 6D", rival="KS 4H", melds=MELDS, stock=3, phase=Phase.DRAW)
    assert len(state.pile) > 40
    assert after_turn(choose, state._replace(scores=(100, 480))).winner == 0


@every_player
def test_a_draw_that_wins_whatever_it_brings_is_preferred_to_a_rich_pile(choose, position):
    state = position("5C", pile="AS AH AD 6S 9D KD", melds=MELDS, phase=Phase.DRAW)
    state = state._replace(rules=state.rules._replace(draw="one"), scores=(490, 0))
    assert choose(view_of(state, 0), random.Random(0)) == Draw()


@every_player
@pytest.mark.parametrize(
    ("behind", "penalty", "move"), [(40, 0, Take()), (40, 50, Draw()), (800, 0, Draw())]
)
def test_the_pile_is_taken_for_nothing_once_at_most_and_only_while_a_win_is_possible(
    choose, position, behind, penalty, move
):
    state = position("KD", rival="AD AS AH 2D", melds=MELDS, stock=0, phase=Phase.DRAW)
    scores = (600 + penalty, 680 + behind)
    state = state._replace(pile=state.pile[-1:], scores=scores, penalties=(penalty, 0))
    view = view_of(state, 0)._replace(known=((), state.hands[1]))
    assert endings.loses(view, Draw())
    assert choose(view, random.Random(0)) == move


@pytest.mark.parametrize("level", [normal, expert])
def test_a_round_ends_though_some_seats_put_off_losing(level):
    for seed, rules in enumerate(EVERY_RULE * 2):
        state, rng = endgame(random.Random(seed), rules), random.Random(seed)
        state = state._replace(scores=tuple(score + 200 for score in state.scores))
        while state.turn is not None:
            assert state.turns_played < 100
            state = after(state, [level.choose(view_of(state, state.turn), rng)])
