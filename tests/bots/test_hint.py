"""`cardgames.hint`, as programs use it."""

import pytest

import cardgames
from cardgames.engine.games import GAME_NAMES
from tests.engine.helpers import ENDLESS


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_hint_is_the_experts_move_ranked_above_the_others(game):
    match = cardgames.Match(game, seed=3, rules=ENDLESS)
    for seed in range(8):
        view = match.view(match.turn)
        advice = cardgames.hint(view, seed=seed)
        assert advice == cardgames.hint(view, seed=seed)
        assert advice.move == cardgames.bot(game, "expert", seed=seed)(view)
        assert advice.options[0] == (advice.move, 0, advice.reason)
        assert advice.reason.endswith("The next best move is as good.") == advice.as_good
        costs = [option.cost for option in advice.options]
        assert costs == sorted(costs)
        assert all(type(option.reason) is str for option in advice.options)
        match.play(advice.move)


def test_wrong_arguments_are_named():
    match = cardgames.Match("501", seed=3)
    for wrong in (None, match, "501", ()):
        with pytest.raises(ValueError, match="needs a seat's view"):
            cardgames.hint(wrong)
    with pytest.raises(ValueError, match="not this seat's turn"):
        cardgames.hint(match.view((match.turn + 1) % 3))
    with pytest.raises(ValueError, match="seed"):
        cardgames.hint(match.view(match.turn), seed="1")
