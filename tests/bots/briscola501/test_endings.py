"""Certain wins and losses, held to an oracle that plays out every hand that is possible."""

import json
import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from cardgames import Match, bot, hint
from cardgames.bots import Bot
from cardgames.bots.briscola501.coach import coach
from cardgames.bots.briscola501.endings import MatchOutcome, outlook
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import COUPLES, SEVENS
from cardgames.engine.briscola501.moves import Play, parse_move
from tests.bench.endgame501 import possible_states
from tests.bots.briscola501.positions import USUAL, after, arranged, seen, shuffled

SAMPLES = json.loads(Path(__file__).with_name("endings.json").read_text(encoding="utf-8"))
HOUSES = [
    (marriage, finish)
    for marriage in ("any-turn", "after-trick")
    for finish in ("at-once", "end-of-deal")
]
HOARDED = {*SEVENS, *(card for couple in COUPLES for card in couple)}


def winners(state, tricks):
    """Who may have won by the end of the trick, whatever the others do."""
    if state.turn is None or len(state.tricks) > tricks:
        return {state.winner}
    return set().union(*(winners(after(state, m), tricks) for m in rules.legal_moves(state)))


def fate(states, move):
    """1 if the seat can make sure of the match after this move, -1 if it must lose, or else 0."""
    seat, tricks = states[0].turn, len(states[0].tricks)
    later = [after(state, move) for state in states]
    if not isinstance(move, Play) and later[0].turn is not None:
        return max(fate(later, move) for move in rules.legal_moves(later[0]))
    found = set().union(*(winners(state, tricks) for state in later))
    return 1 if found == {seat} else 0 if found & {seat, None} else -1


@cache
def close_finishes(marriage, finish):
    """Late positions, in which marriages and the change have been left as long as could be."""
    rng, found = random.Random(f"{marriage} {finish}"), []
    for seed in range(150):
        state = shuffled(seed, USUAL | {"marriage": marriage, "finish": finish})
        while state.turn is not None:
            # The last trick offers a choice only to a player with the 7, so it gets more tries.
            held = len(state.hands[state.turn])
            tries = 20 if held == 1 else int(held <= 4 and seed < 30)
            for _ in range(tries if len(rules.legal_moves(state)) > 1 else 0):
                scores = tuple(501 - rng.choice((1, 3, 5, 11, 14, 22, 41)) for _ in range(3))
                view = seen(state._replace(scores=scores))
                states = list(possible_states(view))
                found.append((view, {move: fate(states, move) for move in view.legal_moves()}))
            cards = [move for move in rules.legal_moves(state) if isinstance(move, Play)]
            state = after(state, rng.choice([m for m in cards if m.card not in HOARDED] or cards))
    return found


def that_matter(house):
    return [(view, fates) for view, fates in close_finishes(*house) if len({*fates.values()}) > 1]


@pytest.mark.parametrize("house", HOUSES)
def test_an_outlook_is_what_every_possible_hand_gives(house):
    signs, met = {MatchOutcome.WON: 1, MatchOutcome.LOST: -1}, Counter()
    for view, fates in close_finishes(*house):
        assert {move: signs.get(outlook(view, move), 0) for move in fates} == fates, view
        met.update(fates.values())
    assert set(met) == {-1, 0, 1}


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize(
    ("level", "effort"), [("normal", 1), ("expert", 1), ("expert", 0.2), ("expert", 0.01)]
)
def test_a_certain_win_is_taken_and_a_certain_loss_avoided(house, level, effort):
    assert that_matter(house)
    for view, fates in that_matter(house):
        assert fates[Bot("501", level, 1, effort)(view)] == max(fates.values()), view


@pytest.mark.parametrize("house", HOUSES)
def test_the_coach_hints_at_the_best_ending_and_never_blames_a_win(house):
    for view, fates in that_matter(house)[:15]:
        advice = hint(view, seed=1)
        assert fates[advice.move] == max(fates.values()), view
        assert any("match" in option.reason for option in advice.options)
        for move in (move for move in fates if fates[move] == 1):
            verdict = coach.judge(view, move, random.Random(0))
            assert verdict is None or verdict.gain == 0


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_seven_is_not_changed_for_a_three_that_would_hand_over_the_match(level):
    state = arranged(
        "AS 4S 5S 6S 2D 4D 5D 6D 7D 8D 2B 4B 5B / 2S 8S 9S 10S 9D 3D AD 2C 4C 5C 6B 7B 8B"
        " / 7S 10D 6C 7C 8C 9C 3C AC 9B 3B AB 10B 10C / 3S",
        "play AS, play 2S, marriage C, marriage B",
    )
    player = bot("501", level, seed=1)
    assert str(player(seen(state))) == "change"
    assert str(player(seen(state._replace(scores=(485, 0, 40))))) == "play 7S"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["name"])
def test_wins_that_were_once_missed(sample):
    match = Match.from_record(sample["record"])
    view = match.view(match.turn)
    for level in ("normal", "expert"):
        played = Match.from_record(sample["record"])
        played.play(bot("501", level, seed=1)(view))
        assert played.winner == view.seat
    advice = hint(view, seed=1)
    assert str(advice.move) in sample["wins"]
    assert advice.reason.endswith("wins you the match, whatever the others hold.")
    for move in sample["wins"]:
        assert coach.judge(view, parse_move(move), random.Random(0)).gain == 0
