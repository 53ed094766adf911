from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of
from tests.bench.yardsticks500 import greedy


def move(state):
    return str(greedy(view_of(state, 0)))


def test_greedy_takes_the_pile_only_when_a_pile_card_makes_a_three(position):
    assert move(position("5S 5H 9D KC", pile="5D 2C JH", phase=Phase.DRAW)) == "take"
    assert move(position("5S 5H 5D KC", pile="2C JH", phase=Phase.DRAW)) == "draw"
    assert move(position("5S 5H", pile="5D", phase=Phase.DRAW)) == "draw"


def test_greedy_swaps_then_melds_then_adds(position):
    melds = [(0, "2C 3C 4C"), (1, "7H *=8H 9H")]
    assert move(position("8H 5C KS KH KD 2D", melds=melds)) == "swap 2 8H"
    assert move(position("5C KS KH KD 2D", melds=melds)) == "meld KS KH KD"
    assert move(position("5C 2D", melds=melds)) == "add 1 5C"


def test_greedy_discards_the_dearest_of_the_cards_with_fewest_partners(position):
    assert move(position("AS QS 3D KH 7C 7D")) == "discard KH"
