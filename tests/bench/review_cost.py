"""Does a review's total cost tell what was really lost?

    python -m tests.bench.review_cost GAME [--players N] [--deals N] [--seed N]

Each deal is played three times from seat 0 against `normal` bots: by the expert, by a blind player
who never declares or lays and always plays or discards the first card, and by one who moves at
random. What a player really lost is the expert's lead over the others' mean, less their own. The
coach's seed is not the expert's, so its luck in searching does not agree with the expert's.
"""

import argparse
import asyncio
import random
from math import sqrt
from statistics import fmean, stdev

from cardgames import Match, bot
from cardgames.coach.comments import is_praised
from cardgames.coach.review import Reviewer
from cardgames.plain.streams import BlockingThinker
from cardgames.words.games import guide_for


def blind(view):
    moves = view.legal_moves()
    return next(one for one in moves if str(one).startswith(("draw", "discard", "play")))


def reviewed(game, players, seed, player):
    match, rival = Match(game, players=players, seed=seed), bot(game, "normal", seed=seed)
    while match.turn is not None and match.view(0).deal == 1:
        match.play((rival if match.turn else player)(match.view(match.turn)))
    return asyncio.run(Reviewer(match, 0, seed + 1, BlockingThinker()).review(1))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    game, rng, reviews = given.game, random.Random(given.seed), {}
    for name, player in (
        ("expert", bot(game, "expert", seed=given.seed)),
        ("blind", blind),
        ("random", lambda view: rng.choice(view.legal_moves())),
    ):
        seeds = range(given.seed, given.seed + given.deals)
        reviews[name] = own = [reviewed(game, given.players, seed, player) for seed in seeds]
        lost = [best.lead - one.lead for best, one in zip(reviews["expert"], own, strict=True)]
        print(
            f"{name}: cost {fmean(one.cost for one in own):.1f} a deal;"
            f" really lost {fmean(lost):.1f} +/- {stdev(lost) / sqrt(len(lost)):.1f};"
            f" praised in {sum(is_praised(one, guide_for(game)) for one in own)} of {len(own)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
