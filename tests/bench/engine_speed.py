"""The engine's speed, in CPU time. Run it as `python -m tests.bench.engine_speed`."""

import random
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import islice
from time import process_time

from cardgames import Match
from cardgames.engine.rummy500.cards import JOKER, PACK
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import View

SAMPLES = 5
MOVES_A_SAMPLE = 10_000
MOVES_A_MATCH = 500
YARDSTICKS = {"501": "bridge", "500": "gin-rummy"}
# Even at the highest target, a match of 501 ends soon after this many moves.
LONG_MATCH = {"501": 8_000, "500": 40_000}
HAND_SIZES = (7, 15, 25, 35, 45)
HANDS = 500


def seconds_each(steps: Iterator[object], count: int) -> float:
    start = process_time()
    for _ in islice(steps, count):
        pass
    return (process_time() - start) / count


def random_play(match: Match, rng: random.Random) -> Iterator[object]:
    while match.turn is not None:
        yield match.play(rng.choice(match.legal_moves()))


def our_moves(game: str) -> Iterator[object]:
    rng = random.Random(0)
    while True:
        # Random players never finish a match of 500.
        yield from islice(random_play(Match(game, seed=rng.getrandbits(32)), rng), MOVES_A_MATCH)


def rlcard_moves(name: str) -> Iterator[object]:
    import rlcard

    env, rng = rlcard.make(name, config={"seed": 0}), random.Random(0)
    while True:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            yield state


def beside_rlcard() -> None:
    print(f"Random legal play, in moves per CPU second (best of {SAMPLES})")
    installed = find_spec("rlcard") is not None
    for game, yardstick in YARDSTICKS.items():
        players = [our_moves(game), *([rlcard_moves(yardstick)] if installed else [])]
        # Taking turns gives both the same share of whatever else the machine is doing.
        samples = [[seconds_each(one, MOVES_A_SAMPLE) for one in players] for _ in range(SAMPLES)]
        ours, *others = (1 / min(times) for times in zip(*samples, strict=True))
        line = f"  {game}  {ours:8,.0f}"
        for theirs in others:
            line += f"   RLCard {yardstick:9} {theirs:7,.0f}   ratio {ours / theirs:.1f}"
        print(line)
    if not installed:
        print("  RLCard is missing, so there are no ratios. Get it with: pip install '.[bench]'")


def early_and_late() -> None:
    print("Microseconds a move, in the first and last quarters of one long match")
    for game, length in LONG_MATCH.items():
        samples = []
        for seed in range(SAMPLES):
            match = Match(game, rules={"target": 10_000}, seed=seed)
            moves = random_play(match, random.Random(seed))
            samples.append([1e6 * seconds_each(moves, length // 4) for _ in range(4)])
            if match.turn is None:
                raise SystemExit(f"The match of {game} ended before move {length:,}.")
        early, *_, late = map(min, zip(*samples, strict=True))
        print(f"  {game}  {length:6,} moves  {early:5.1f}  {late:5.1f}   ratio {late / early:.2f}")


def by_hand_size() -> None:
    print("Listing the moves of a hand of 500 with three jokers")
    rng = random.Random(0)
    table = Match("500", players=2, seed=0).view(0)._replace(turn=0, phase=Phase.LAY)
    real = [card for card in PACK if card != JOKER]
    for size in HAND_SIZES:
        hands = [(*sorted(rng.sample(real, size - 3)), JOKER, JOKER, JOKER) for _ in range(HANDS)]
        views = [table._replace(hand=hand) for hand in hands]
        listed = sum(len(view.legal_moves()) for view in views) / HANDS
        seconds = min(seconds_each(map(View.legal_moves, views), HANDS) for _ in range(SAMPLES))
        print(
            f"  {size:2} cards  {listed:4.0f} moves  {1e6 * seconds / listed:.2f} microseconds each"
        )


if __name__ == "__main__":
    beside_rlcard()
    early_and_late()
    by_hand_size()
