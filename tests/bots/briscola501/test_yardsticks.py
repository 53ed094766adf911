from cardgames.engine.briscola501.moves import Play
from tests.bench.yardsticks501 import flat_monte_carlo, greedy, rollout
from tests.bots.briscola501.positions import (
    COURTING,
    SHORT_OF_CUPS,
    SHOWN,
    after,
    arranged,
    mask,
    positions,
    seen,
)


def test_greedy_declares_then_leads_low_and_wins_cheaply():
    state, moves = arranged(COURTING), []
    for _ in range(5):
        moves.append(greedy(seen(state)))
        state = after(state, moves[-1])
    assert list(map(str, moves)) == ["change", "marriage C", "play 2C", "marriage D", "play 7C"]


def test_a_rollout_scores_as_greedy_players_do_through_the_engine():
    for start in [state for state in positions(20) if state.rules.target == 501][::3]:
        move = seen(start).legal_moves()[-1]
        assert isinstance(move, Play)
        state = after(start, move)
        while state.turn is not None:
            state = after(state, greedy(seen(state)))
        points = [end - begun for end, begun in zip(state.scores, start.scores, strict=True)]
        assert rollout(seen(start), map(mask, start.hands), move.card) == points


def test_flat_monte_carlo_sees_a_danger_in_a_shown_void():
    assert str(flat_monte_carlo(seen(arranged(SHORT_OF_CUPS, SHOWN)))) != "play AC"
