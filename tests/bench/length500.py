"""How many rounds a match of 500 takes between `normal` players.

    python -m tests.bench.length500             # the figures of words/rummy500/length.py
    python -m tests.bench.length500 --whole 20  # and the median of 20 whole matches beside each

Short of the target `normal` ignores the totals, so its rounds are independent. Each table plays
some rounds, and matches are put together from them at random, with the deal passing as it does.
"""

import argparse
import random
from itertools import product
from statistics import fmean, median, stdev

from cardgames import Match
from cardgames.bots.rummy500 import normal
from cardgames.engine.seats import outright_winner

TARGETS = (100, 250, 500, 1000, 2500, 10_000)
MATCHES = 400
MOST_ROUNDS = 5000


def one_round(players, rules, seed):
    """What each seat scores in a first round, which the last seat deals."""
    match = Match("500", players=players, rules={**rules, "target": 10_000}, seed=seed)
    rng = random.Random(seed)
    while (view := match.view(match.turn)).deal == 1:
        match.play(normal.choose(view, rng))
    return match.scores


def put_together(rounds, target, rng):
    totals = [0] * len(rounds[0])
    number = 0
    while outright_winner(totals, target) is None and number < MOST_ROUNDS:
        scores = rng.choice(rounds)
        totals = [
            total + scores[(seat - number) % len(totals)] for seat, total in enumerate(totals)
        ]
        number += 1
    return number


def pace(rounds, rng):
    """For bots/rummy500/stakes.py. A logistic curve is nearest to a normal one at 1.7 to 1."""
    points = 500 / fmean(put_together(rounds, 500, rng) for _ in range(MATCHES))
    swing = stdev(one - other for one, other in (rng.sample(each, 2) for each in rounds)) / 1.7
    return f"ScoringPace({points:.0f}, {swing:.0f})"


def whole_match(players, rules, seed):
    match, rng = Match("500", players=players, rules=rules, seed=seed), random.Random(seed)
    while match.turn is not None:
        match.play(normal.choose(match.view(match.turn), rng))
    return match.view(0).deal


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="rounds played at each table")
    parser.add_argument("--whole", type=int, default=0, help="whole matches to 500 at each table")
    args = parser.parse_args()
    print("draw, empty stock, players: median rounds to", TARGETS)
    for stock, draw, players in product(("play-on", "end-round"), ("refill", "one"), range(2, 7)):
        rules, rng = {"draw": draw, "empty-stock": stock}, random.Random(0)
        rounds = [one_round(players, rules, seed) for seed in range(args.rounds)]
        usual = [median(put_together(rounds, t, rng) for _ in range(MATCHES)) for t in TARGETS]
        whole = [whole_match(players, rules, args.rounds + seed) for seed in range(args.whole)]
        check = median(whole) if whole else ""
        print(draw, stock, players, tuple(map(round, usual)), pace(rounds, rng), check, flush=True)


if __name__ == "__main__":
    main()
