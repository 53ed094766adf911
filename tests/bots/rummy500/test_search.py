"""The expert's fast search, held to the engine."""

from itertools import cycle

import pytest

from cardgames.bots.rummy500.card_sense import Lay
from cardgames.bots.rummy500.expert.expert import plan_turn
from cardgames.bots.rummy500.expert.network import foresee, is_over, trained
from cardgames.bots.rummy500.expert.positions import after_discarding, before_drawing
from cardgames.bots.rummy500.expert.stakes import Stakes
from cardgames.bots.rummy500.layouts import as_it_lies, layouts
from cardgames.bots.rummy500.worlds import after
from cardgames.engine.rummy500.cards import PACK
from cardgames.engine.rummy500.legal import legal_moves
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of
from tests.engine.helpers import CHOICES

ADD, SWAP = CHOICES["500"]["add"], CHOICES["500"]["swap"]


@pytest.fixture(scope="module")
def laying(states):
    """Each position under its own rules, or under another pair of `add` and `swap` in turn."""
    pairs = cycle([{}, *({"add": a, "swap": s} for a in ADD for s in SWAP)])
    return [
        state._replace(rules=state.rules._replace(**next(pairs)))
        for state in states
        if state.phase is Phase.LAY
    ]


def test_a_layout_is_what_the_engine_makes_of_its_lays(laying):
    for state in laying[::3]:
        seat, view = state.turn, view_of(state, state.turn)
        for layout in layouts(view, 10):
            later = view_of(after(state, layout.lays), seat)
            gained = later.on_table[seat] - view.on_table[seat]
            gave = sum(later.on_table) - sum(view.on_table) - gained
            real = as_it_lies(later)._replace(lays=layout.lays, gained=gained, gave=gave)
            assert layout._replace(spots=()) == real._replace(spots=())
            assert [(spot.fits, spot.swaps, spot.own_swaps) for spot in layout.spots] == [
                (spot.fits, spot.swaps, spot.own_swaps) for spot in real.spots
            ]


def test_the_search_finds_the_most_points_that_a_small_hand_can_lay(laying):
    def most(state, seat):
        lays = [move for move in legal_moves(state) if isinstance(move, Lay)]
        here = view_of(state, seat).on_table[seat]
        return max([here, *(most(after(state, [lay]), seat) for lay in lays)])

    for state in laying[::4]:
        seat, view = state.turn, view_of(state, state.turn)
        if len(view.hand) <= 5 and not view.must_meld:
            found = max(layout.gained for layout in layouts(view, 80))
            assert view.on_table[seat] + found == most(state, seat)


def test_the_duty_to_meld_can_be_met_through_a_swap(position):
    melds = [(0, "2C 3C 4C"), (1, "7H *=8H 9H")]
    view = view_of(position("8H KS KD 5D", melds=melds, must_meld=True), 0)
    assert [list(map(str, layout.lays)) for layout in layouts(view, 10)] == [
        ["swap 2 8H", "meld KS KD *=K"]
    ]


def test_a_position_after_a_discard_is_the_one_that_the_engine_reaches(laying):
    for state in laying[::26]:
        view = view_of(state, state.turn)
        options = layouts(view, 3)
        rows, numbers, cards = after_discarding([view], [options])
        for row, (number, card) in enumerate(zip(numbers, cards, strict=True)):
            later = after(state, [*options[number].lays, Discard(PACK[card])])
            real = before_drawing([view_of(later, view.seat)])
            assert rows.own_points[row] + rows.gained[row] == real.own_points
            assert rows.rival_points[row] + rows.gave[row] == real.rival_points
            assert is_over(rows)[row] == (later.turn is None)
            for field in ("hand", "jokers", "has_meld", "fits", "pile", "pile_jokers", "unseen"):
                assert getattr(rows, field)[row] == getattr(real, field), field


def test_the_score_for_going_out_is_exact_when_every_card_is_known(position):
    state = position("5D", rival="QS 2H *", melds=[(0, "AC 2C 3C"), (1, "7H 8H 9H")])
    view = view_of(state, 0)
    rows, _, _ = after_discarding([view], [layouts(view, 1)])
    assert tuple(foresee(trained(), rows)[0]) == after(state, legal_moves(state)).scores


def test_the_expert_lays_all_that_it_can_before_a_later_rival_goes_out(position):
    table = (
        "*=7D 8D 9D 10D JD QD KD AD, 9H 10H JH QH, *=JS QS KS AS, 7S 7H 7D 7C, 6S 6H 6D 6C, "
        "AC 2C 3C 4C, 8S 8H 8C, 3S 4S 5S, 9S 10S JS"
    )
    melds = zip((3, 2, 3, 1, 3, 1, 2, 2, 0), table.split(", "), strict=True)
    state = position("2S 2H 5H KH 3D 5C 9C 10C KC *", rival="AH 3H 4H", melds=[*melds], stock=0)
    state = state._replace(
        hands=(*state.hands, state.pile[:1], tuple(sorted(state.pile[1:]))),
        pile=(),
        scores=(0,) * 4,
        penalties=(0,) * 4,
        has_meld=(True,) * 4,
        known=((),) * 4,
        discarded=((),) * 4,
    )
    view = view_of(state, 0)
    assert plan_turn(Stakes(view), view).layout.gained == 50
