import random
from collections import Counter

from cardgames.bots.rummy500.worlds import imagine
from cardgames.engine.rummy500.cards import PACK, parse_card
from cardgames.engine.rummy500.view import view_of


def test_an_imagined_world_is_a_whole_pack_and_looks_the_same_from_the_seat(states):
    rng = random.Random(0)
    for state in states[::5]:
        view = view_of(state, state.turn)
        world = imagine(view, rng)
        assert view_of(world, view.seat) == view
        held = [card for hand in world.hands for card in hand]
        laid = [face.card for meld in world.melds for face in meld.faces]
        assert sorted([*held, *laid, *world.stock, *world.pile]) == list(PACK)
        for known, hand in zip(view.known, world.hands, strict=True):
            assert Counter(known) <= Counter(hand)


def test_imagined_worlds_vary_and_put_every_unseen_card_everywhere(position):
    view, rng = view_of(position("2C 9D KH"), 0), random.Random(0)
    worlds = [imagine(view, rng) for _ in range(600)]
    assert len(set(worlds)) == len(worlds)
    assert {card for world in worlds for card in world.hands[1]} == set(view.unseen())
    assert {world.stock[0] for world in worlds} == set(view.unseen())


def test_a_rival_who_has_melded_seldom_holds_a_card_that_fits_the_table(position):
    view, rng = view_of(position("2C 9D KH", melds=[(1, "5S 6S 7S")]), 0), random.Random(0)
    held = Counter(card for _ in range(600) for card in imagine(view, rng).hands[1])
    assert 0 < held[parse_card("8S")] < held[parse_card("8H")] / 2
