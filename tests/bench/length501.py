"""How many deals a match of 501 takes between `normal` players.

    python -m tests.bench.length501             # the figures of words/briscola501/length.py
    python -m tests.bench.length501 --whole 20  # and the median of 20 whole matches beside each

The method is that of length500.py. `finish` is left out: it may change who wins the last deal, but
hardly which deal is the last.
"""

import argparse
import random
from statistics import median

from cardgames import Match
from cardgames.bots.briscola501 import normal
from tests.bench.length500 import MATCHES, TARGETS, put_together


def one_deal(rules, seed):
    match, rng = Match("501", rules={**rules, "target": 10_000}, seed=seed), random.Random(seed)
    while (view := match.view(match.turn)).deal == 1:
        match.play(normal.choose(view, rng))
    return match.scores


def whole_match(rules, seed):
    match, rng = Match("501", rules=rules, seed=seed), random.Random(seed)
    while match.turn is not None:
        match.play(normal.choose(match.view(match.turn), rng))
    return match.view(0).deal


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1500, help="deals played under each rule")
    parser.add_argument("--whole", type=int, default=0, help="whole matches to 501 under each rule")
    args = parser.parse_args()
    print("marriage: median deals to", TARGETS)
    for marriage in ("any-turn", "after-trick"):
        rules, rng = {"marriage": marriage}, random.Random(0)
        deals = [one_deal(rules, seed) for seed in range(args.deals)]
        usual = [median(put_together(deals, t, rng) for _ in range(MATCHES)) for t in TARGETS]
        whole = [whole_match(rules, args.deals + seed) for seed in range(args.whole)]
        print(marriage, tuple(map(round, usual)), median(whole) if whole else "", flush=True)


if __name__ == "__main__":
    main()
