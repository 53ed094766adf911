"""The house rules `add` and `swap` of 500."""

import pytest

from cardgames import Match
from cardgames.engine.rummy500.events import Added, Melded, Swapped
from tests.engine import oracle
from tests.engine.helpers import play, refusal, texts, wander
from tests.engine.tables_500 import dealt, melds

CLOSED = "Until everyone has a meld, you may only change your own melds."


def two_of_three_melded(**rules):
    """Seat 1 is laying, and has begun meld 2. Seat 2 holds a set that it has not laid."""
    hands = ("5H * 7H 2C 9C KD", "JS JH JD JC 6H 4H", "9D 3S 3D 3C 8H 10S QD")
    match = dealt(*hands, stock="AC AD 2S", **rules)
    play(match, "draw, meld 5H *=6H 7H, discard AC, draw, meld JS JH JD")
    return match


def test_all_melded_keeps_you_to_the_melds_that_you_began():
    match = two_of_three_melded(add="all-melded")
    assert [move for move in texts(match.legal_moves()) if "discard" not in move] == ["add 2 JC"]
    assert refusal(match, "add 1 4H") == refusal(match, "swap 1 6H") == CLOSED


def test_the_last_first_meld_opens_the_table_in_the_same_turn():
    match = two_of_three_melded(add="all-melded")
    play(match, "discard AD, draw, meld 3S 3D 3C, add 1 8H")
    assert melds(match)[0] == "5H *=6H 7H 8H"


@pytest.mark.parametrize(
    ("rule", "scorer", "points"), [("owner", 0, (15, 30, 0)), ("swapper", 1, (10, 35, 0))]
)
def test_who_scores_for_a_swapped_card(rule, scorer, points):
    match = two_of_three_melded(swap=rule)
    (event,) = match.play("swap 1 6H")
    assert (event.seat, event.owner, match.view(0).on_table) == (1, scorer, points)


def test_who_began_a_meld_outlasts_a_swap_and_an_addition_at_the_low_end():
    match = two_of_three_melded(swap="swapper")
    play(match, "swap 1 6H, add 1 4H")
    assert (match.view(0).melds[0].owners, match.view(0).starters) == ((1, 0, 1, 0), (0, 1))


@pytest.mark.parametrize("add", ["own-meld", "all-melded"])
@pytest.mark.parametrize("swap", ["owner", "swapper"])
def test_the_table_is_what_its_events_say(add, swap):
    match = Match("500", players=4, rules={"add": add, "swap": swap, "target": 9999}, seed=1)
    starters, points, swaps = [], [0] * 4, 0
    before = match.view(match.turn)
    for event, *_ in wander(match, 1500):
        view = match.view(match.turn)
        if view.deal > before.deal:
            starters, points = [], [0] * 4
        elif isinstance(event, Melded):
            starters.append(event.seat)
            points[event.seat] += sum(face.card.points for face in event.faces)
        elif isinstance(event, Added):
            points[event.seat] += event.face.card.points
        elif isinstance(event, Swapped):
            meld, swaps = before.melds[event.meld - 1], swaps + 1
            loser = meld.owners[meld.joker_place(event.card)]
            assert event.owner == (event.seat if swap == "swapper" else loser)
            points[loser] -= 15
            points[event.owner] += event.card.points
        assert (list(view.starters), list(view.on_table)) == (starters, points)
        if isinstance(event, Melded) and not all(view.has_meld):
            assert sorted(map(oracle.key, view.legal_moves())) == oracle.listed_moves("500", view)
        before = view
    assert swaps


def test_the_two_rules_leave_no_trace_in_the_text_of_a_view_that_does_not_use_them():
    text = repr(Match("500").view(0))
    assert "rules=Rules(target=500, draw='refill', empty_stock='play-on', pile='hidden')," in text
    assert text.endswith("winner=None)")
    assert "add='all-melded'" in repr(Match("500", rules={"add": "all-melded"}).view(0))
