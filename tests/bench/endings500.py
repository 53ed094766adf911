"""How long the search for a certain ending of 500 takes, and how often it runs out of steps.

    python -m tests.bench.endings500 --positions 400

The positions are hard ones: up to 45 cards in hand and pile, with the totals close.
"""

import argparse
import random
import time
from collections import Counter, defaultdict
from unittest.mock import patch

import cardgames
from cardgames.bots.rummy500 import covering, endings
from cardgames.bots.rummy500.card_sense import points
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of
from tests.bots.rummy500.endgames import EVERY_RULE, endgame

PLAYERS = {
    "normal": cardgames.bot("500", "normal", seed=0),
    "expert": cardgames.bot("500", "expert", seed=0),
    "hint": lambda view: cardgames.hint(view, seed=0),
}


def hard_position(seed):
    rng = random.Random(seed)
    cards = rng.choice([8, 16, 24, 32, 44])
    held = rng.choice([4, cards - 2])
    state = endgame(rng, rng.choice(EVERY_RULE), held, cards - held)
    most = points(state.hands[0] + state.pile * (state.phase is Phase.DRAW))
    own, *others = state.scores
    return view_of(state._replace(scores=(own - most + 5 * rng.randint(0, 20), *others)), 0)


def searched(view, steps):
    """Whether a win was found, and whether any search ran out of steps."""
    budgets = []

    def budget(_):
        budgets.append(covering.Budget(steps))
        return budgets[-1]

    with patch.object(endings, "Budget", budget):
        found = endings.winning_move(view) is not None
    return found, any(each.steps < 0 for each in budgets)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=400)
    times, tally = defaultdict(list), Counter()
    for seed in range(parser.parse_args().positions):
        view = hard_position(seed)
        found, ran_out = searched(view, endings.STEPS)
        tally["wins found"] += found
        if ran_out and not found:
            tally["ran out of steps"] += 1
            tally["wins found only with 20 times the steps"] += searched(view, 20 * endings.STEPS)[
                0
            ]
        for name, player in PLAYERS.items():
            start = time.process_time()
            player(view)
            times[name].append((time.process_time() - start, seed))
    print(dict(tally))
    for name, taken in times.items():
        (median, _), (worst, seed) = sorted(taken[1:])[len(taken) // 2], max(taken[1:])
        print(f"{name}: median {median:.3f} s, worst {worst:.3f} s (position {seed})")


if __name__ == "__main__":
    main()
