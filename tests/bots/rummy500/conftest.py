import random

import pytest

from cardgames import Match
from cardgames.bots.rummy500 import easy, normal
from cardgames.bots.rummy500.expert import expert
from cardgames.engine.rummy500.cards import PACK, parse_card
from cardgames.engine.rummy500.melds import TableMeld, kind_of
from cardgames.engine.rummy500.moves import parse_move
from cardgames.engine.rummy500.state import Phase, Rules, State

TABLES = [
    *[(players, {}) for players in (2, 2, 2, 3, 3, 4, 4, 4, 5, 6) * 2],
    (2, {"draw": "one"}),
    (4, {"empty-stock": "end-round"}),
    (3, {"draw": "one", "empty-stock": "end-round", "pile": "open"}),
    *[(players, {"add": "all-melded"}) for players in (3, 4, 6)],
    *[(players, {"swap": "swapper"}) for players in (2, 3, 4)],
    *[(players, {"add": "all-melded", "swap": "swapper"}) for players in (2, 4, 5)],
]


@pytest.fixture(scope="session")
def states():
    """Every position of some rounds between a mix of levels, with a random move now and then."""
    found = []
    for seed, (players, rules) in enumerate(TABLES):
        match, rng = Match("500", players=players, rules=rules, seed=seed), random.Random(seed)
        levels = rng.choices([easy, normal, normal, expert], k=players)
        while (state := match.steps[-1].state).deal == 1:
            found.append(state)
            view = match.view(match.turn)
            if rng.random() < 0.03:
                match.play(rng.choice(view.legal_moves()))
            else:
                match.play(levels[match.turn].choose(view, rng))
    return found


@pytest.fixture
def position():
    """Builds a two-player state with seat 0 to move. Melds are (owner, notation)."""

    def cards(text):
        return tuple(map(parse_card, text.split()))

    def build(hand, *, pile="", rival="", melds=(), stock=None, phase=Phase.LAY, **fields):
        laid = [(owner, parse_move(f"meld {text}").faces) for owner, text in melds]
        rest = list(PACK)
        for card in (*cards(f"{hand} {pile} {rival}"), *(f.card for _, m in laid for f in m)):
            rest.remove(card)
        random.Random(0).shuffle(rest)
        other = cards(rival) or tuple(rest.pop() for _ in range(5))
        if stock is not None:
            # What is left over must be somewhere, so it goes to the bottom of the pile.
            rest, pile = rest[:stock], " ".join([*map(str, rest[stock:]), pile])
        state = State(
            rules=Rules(500, "refill", "play-on", "hidden"),
            deal=1,
            scores=(0, 0),
            hands=(tuple(sorted(cards(hand))), tuple(sorted(other))),
            known=((), cards(rival)),
            discarded=((), ()),
            has_meld=tuple(any(owner == seat for owner, _ in melds) for seat in range(2)),
            penalties=(0, 0),
            stock=tuple(rest),
            pile=cards(pile),
            melds=tuple(TableMeld(kind_of(m), m, (owner,) * len(m)) for owner, m in laid),
            starters=tuple(owner for owner, _ in melds),
            turn=0,
            phase=phase,
        )
        return state._replace(**fields)

    return build
