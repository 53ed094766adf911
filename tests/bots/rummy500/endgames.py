"""Small positions at the end of a match, with seat 0 to move, under any house rules."""

from itertools import product

from cardgames.engine.rummy500.cards import JOKER, PACK
from cardgames.engine.rummy500.legal import threes
from cardgames.engine.rummy500.melds import TableMeld, kind_of, points_on_table
from cardgames.engine.rummy500.state import Phase, Rules, State
from tests.engine.helpers import CHOICES

KEYS = ("draw", "empty-stock", "pile", "add", "swap")
EVERY_RULE = [Rules(500, *values) for values in product(*(CHOICES["500"][key] for key in KEYS))]


def _table(rng, players, rest, spare):
    """Melds are laid from `rest` until only about `spare` cards are left."""
    melds = []
    while len(rest) > spare:
        seat = rng.randrange(players)
        adds = [(n, f) for n, meld in enumerate(melds) for f in meld.additions() if f.card in rest]
        wild = rng.random() < 0.2
        new = threes([card for card in rest if card != JOKER] + [JOKER] * (wild and JOKER in rest))
        if adds and (not new or rng.random() < 0.6):
            number, face = rng.choice([a for a in adds if a[1].card != JOKER] or adds)
            melds[number], faces = melds[number].added(face, seat), [face]
        elif new:
            faces = rng.choice(new).faces
            melds.append(TableMeld(kind_of(faces), faces, (seat,) * 3))
        else:
            break
        for face in faces:
            rest.remove(face.card)
    return tuple(melds)


def endgame(rng, rules, held=5, piled=2):
    players = rng.choice([2, 2, 3, 4])
    phase = rng.choice([Phase.DRAW, Phase.LAY])
    sizes = [rng.randint(1, held), *(rng.randint(1, 2) for _ in range(players - 1))]
    pile_size = rng.randint(1, piled)
    fewest = int(phase is Phase.DRAW and rules.empty_stock == "end-round")
    wanted = sum(sizes) + pile_size + rng.choice([fewest, fewest, 1, 2])
    while True:
        rest = rng.sample(PACK, len(PACK))
        mine = [rest.pop() for _ in range(rng.randint(0, sizes[0]))]
        melds = _table(rng, players, rest, wanted - len(mine))
        if wanted <= len(rest := rest + mine) <= wanted + 1:
            break
    hands = [tuple(sorted(rest.pop() for _ in range(size))) for size in sizes]
    pile = tuple(rest.pop() for _ in range(pile_size))
    has_meld = tuple(rng.random() < 0.8 for _ in range(players))
    starters = tuple(meld.owners[0] for meld in melds)
    laid = points_on_table(melds, players)
    return State(
        rules=rules,
        deal=3,
        scores=tuple(rules.target + 5 * rng.randint(-10, 8) - points for points in laid),
        hands=tuple(hands),
        known=((), *(hand[: rng.randint(0, 2)] for hand in hands[1:])),
        discarded=((),) * players,
        has_meld=has_meld,
        penalties=(0,) * players,
        stock=tuple(rest),
        pile=pile,
        melds=melds,
        turn=0,
        phase=phase,
        must_meld=phase is Phase.LAY and bool(rest) and rng.random() < 0.3,
        starters=starters,
    )
