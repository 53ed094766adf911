"""Hypothesis strategies for matches in progress, and their twins with other hidden cards."""

import random
from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from cardgames import BadRecord, Match
from tests.engine.helpers import after, house_rules, texts

REPEATABLE = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


def matches(game, players, most_moves=300):
    def build(rules, target, seed):
        # Taken from the seed, because Hypothesis would favour the dull first few moves.
        moves = random.Random(seed).randint(0, most_moves)
        return after(moves, game, seed=seed, players=players, rules={**rules, "target": target})

    targets = st.sampled_from([500, 10_000, 150, 1])
    return st.builds(build, st.sampled_from(house_rules(game)), targets, st.integers(0, 10**6))


def rearranged(match, seat, swaps=6):
    """The same moves, from a deal in which cards that the seat never saw have changed places."""
    record = match.to_record()
    moves = record["moves"]
    start = max(place for place, move in enumerate(moves) if move.startswith("deal"))
    cards = moves[start].split()
    seen = {"deal", "/", *texts(match.view(seat).hand), *_shown(record["game"], moves[start:])}
    hidden = [place for place, card in enumerate(cards) if card not in seen]
    rng, twin = random.Random(len(moves)), match
    for _ in range(swaps if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        tried = list(cards)
        tried[one], tried[other] = cards[other], cards[one]
        moves[start] = " ".join(tried)
        # In 501 a swap may give a suit to a seat that failed to follow it.
        with suppress(*([BadRecord] if record["game"] == "501" else [])):
            twin, cards = Match.from_record(record), tried
    return twin


def _shown(game, moves):
    deal, *played = (move.split() for move in moves)
    if game == "501":
        yield deal[-1]
    for word, *rest in played:
        if word == "change":
            yield f"7{deal[-1][-1]}"
        elif word == "marriage":
            yield from (f"9{rest[0]}", f"10{rest[0]}")
        else:
            yield from (face.partition("=")[0] for face in rest)
