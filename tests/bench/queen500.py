"""Does the review flag a player who keeps the Queen of spades at a real risk?

    python -m tests.bench.queen500 --positions 100 --seed 1

Seat 0 plays as `normal` does, but never throws the Queen. Her risk at a discard is how
often the round ends before that seat's next turn, over fresh deals of the cards that it has not
seen. That is found with the engine and the yardsticks alone. From one in four it is a real risk,
and below one in twenty there is none to speak of.

A move is flagged if the review calls it a mistake or a gamble, in words that name her.
"""

import argparse
import random
from collections import Counter

from cardgames import Match, bot
from cardgames.bots import chance, coach
from cardgames.coach.review import Decision, summed_up
from cardgames.engine.rummy500.cards import EVIL_QUEEN
from cardgames.engine.rummy500.moves import Discard
from cardgames.engine.rummy500.rules import play
from cardgames.engine.rummy500.view import view_of

normal = bot("500", "normal", seed=0)

REAL_RISK, NO_RISK = 0.25, 0.05
GLANCE, DEALS = 12, 100


def keeping_her(view):
    move = normal(view)
    if move != Discard(EVIL_QUEEN) or len(view.hand) == 1:
        return move
    others = [card for card in view.hand if card != EVIL_QUEEN]
    return Discard(min(others, key=lambda card: card.points))


def is_caught(state, rng):
    hidden = list(view_of(state, 0).unseen())
    rng.shuffle(hidden)
    hands = [
        tuple(sorted((*known, *(hidden.pop() for _ in hand[len(known) :]))))
        for hand, known in zip(state.hands[1:], state.known[1:], strict=True)
    ]
    state = state._replace(hands=(state.hands[0], *hands), stock=tuple(hidden))
    while state.turn:
        state, _ = play(state, normal(view_of(state, state.turn)))
    return state.turn is None


def risks(seed):
    """Discards that keep her at a risk, with that risk. A round gives one real risk at most."""
    rng = random.Random(seed)
    while True:
        rules = {"draw": rng.choice(["refill"] * 3 + ["one"])}
        match = Match("500", players=rng.randint(2, 6), rules=rules, seed=rng.getrandbits(32))
        while match.turn is not None and (view := match.view(match.turn)).deal == 1:
            move = normal(view) if view.seat else keeping_her(view)
            if not view.seat and isinstance(move, Discard) and move.card != EVIL_QUEEN in view.hand:
                state, _ = play(match.steps[-1].state, move)
                if any(is_caught(state, rng) for _ in range(GLANCE)):
                    risk = sum(is_caught(state, rng) for _ in range(DEALS)) / DEALS
                    yield view, move, risk
                    if risk >= REAL_RISK:
                        break
            match.play(move)


def check(count, seed, show=False):
    tally = Counter()
    for view, move, risk in risks(seed):
        if NO_RISK <= risk < REAL_RISK:
            continue
        verdict = coach("500").judge(view, move, chance(seed, view))
        if risk < NO_RISK:
            tally["warned of at no risk", verdict.gamble is not None] += 1
            continue
        review = summed_up(1, [(Decision(1, 1, view, move), verdict)])
        said = [str(one.reason) for one in (*review.mistakes, *review.risks)]
        flagged = any(EVIL_QUEEN.name in reason for reason in said)
        tally["flagged at a real risk", flagged] += 1
        tally["called a mistake at a real risk", bool(review.mistakes)] += 1
        if show and not flagged:
            print(*view.hand, "|", move, risk, view.hand_sizes, view.stock_size, *verdict[:5])
        if not (count := count - 1):
            break
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each miss")
    args = parser.parse_args()
    tally = check(args.positions, args.seed, args.show)
    for name in sorted({name for name, _ in tally}):
        print(f"{name}: {tally[name, True]} of {tally[name, True] + tally[name, False]}")


if __name__ == "__main__":
    main()
