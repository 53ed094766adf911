"""Trains the network of the 500 expert from nothing, by temporal-difference learning.

    python -m cardgames.bots.rummy500.training [--steps N] [--out FILE]

The learner sits at tables of every size, under each `draw` and `empty-stock`, with copies of
itself, `normal` and `easy`. It never meets the yardstick that it is measured against.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardgames.bots.networks import AdamTrainer, Network, save_network
from cardgames.bots.rummy500 import easy, normal
from cardgames.bots.rummy500.expert.features import Floats, feature_names, features
from cardgames.bots.rummy500.expert.network import POINTS_A_UNIT, WEIGHTS, banked, foresee, is_over
from cardgames.bots.rummy500.expert.plans import edges_of, rows_by_view
from cardgames.bots.rummy500.expert.positions import Positions, after_discarding, before_drawing
from cardgames.bots.rummy500.layouts import Layout, layouts
from cardgames.engine.cards import Deal
from cardgames.engine.house_rules import settle
from cardgames.engine.rummy500 import rules
from cardgames.engine.rummy500.cards import PACK
from cardgames.engine.rummy500.moves import Discard, Draw, Take
from cardgames.engine.rummy500.state import HOUSE_RULES, Phase, State
from cardgames.engine.rummy500.view import view_of

STEPS = 12_000
TABLES = 128
PLAYERS = (2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6)
RIVALS = (None, None, None, None, normal.choose, easy.choose)
"""None is the learner itself."""
HIDDEN = (128, 32)
BREADTH = 10
EXPLORATION = 0.04
LAMBDA = 0.6
MEMORY = 400_000
BATCH = 512
BATCHES_A_STEP = 3
FIRST_RATE, LAST_RATE = 1e-3, 5e-5
AVERAGING = 0.002


class Note(NamedTuple):
    """A position that the learner was in. Points are its own, and its rivals' mean."""

    inputs: Floats
    so_far: Floats
    foreseen: Floats
    over: bool


class PlayedTurn(NamedTuple):
    """A turn that the learner has chosen, and what it expects of it."""

    layout: Layout
    discard: Discard
    edge: float
    note: Note


class Round:
    """One round in play. Each learning seat keeps a trail of the positions it has been in."""

    def __init__(self, rng: random.Random) -> None:
        count = rng.choice(PLAYERS)
        house_rules = {
            "draw": "one" if rng.random() < 0.07 else "refill",
            "empty-stock": "end-round" if rng.random() < 0.1 else "play-on",
        }
        state = rules.start(count, settle(HOUSE_RULES, house_rules))
        cards = Deal.cut(rng.sample(PACK, len(PACK)), rules.deal_sizes(state))
        self.state, _ = rules.deal(state, cards)
        self.levels = rng.sample([None, *rng.choices(RIVALS, k=count - 1)], count)
        self.trails: list[list[Note]] = [[] for _ in range(count)]

    def await_learner(self, rng: random.Random) -> bool:
        """Plays the other levels' moves. False once the round is over."""
        while (seat := self.state.turn) is not None and (level := self.levels[seat]):
            self.state, _ = rules.play(self.state, level(view_of(self.state, seat), rng))
        return seat is not None

    def lessons(self) -> Iterator[tuple[Floats, Floats]]:
        """Each position's features with its lambda-return, less the points already on the table."""
        scores = self.state.scores
        for score, trail in zip(scores, self.trails, strict=True):
            target = np.array([score, (sum(scores) - score) / (len(scores) - 1)])
            for inputs, so_far, foreseen, over in reversed(trail):
                if over:
                    target = foreseen
                else:
                    yield inputs, target - so_far
                    target = LAMBDA * target + (1 - LAMBDA) * foreseen


class Learner(AdamTrainer):
    """The network, with a memory of recent lessons."""

    def __init__(self, width: int, generator: np.random.Generator) -> None:
        super().__init__((width, *HIDDEN, 2), AVERAGING, generator)
        self.generator = generator
        self.inputs = np.zeros((MEMORY, width), np.float16)
        self.targets = np.zeros((MEMORY, 2), np.float32)
        self.learnt = 0

    def remember(self, inputs: Floats, points: Floats) -> None:
        place = self.learnt % MEMORY
        self.inputs[place], self.targets[place] = inputs, points / POINTS_A_UNIT
        self.learnt += 1

    def fit(self, rate: float) -> None:
        # Early lessons came from poor play, so only the later half of all so far is used.
        ages = self.generator.integers(min(self.learnt // 2 + 1, MEMORY), size=BATCH)
        batch = (self.learnt - 1 - ages) % MEMORY
        inputs, targets = self.inputs[batch].astype(np.float32), self.targets[batch]
        self.learn(inputs, lambda outputs: (outputs - targets) / BATCH, rate)


def notes_on(positions: Positions, foreseen: Floats) -> list[Note]:
    return list(map(Note, features(positions), banked(positions), foreseen, is_over(positions)))


def best_turns(network: Network, states: Sequence[State], rng: random.Random) -> list[PlayedTurn]:
    """For each state the moves that end the turn, the best edge, and a note on where they lead."""
    views = [view_of(state, state.turn) for state in states]
    options = [layouts(view, BREADTH) for view in views]
    positions, numbers, cards = after_discarding(views, options)
    foreseen = foresee(network, positions)
    edges = edges_of(foreseen)
    numbered = [layout for some in options for layout in some]
    rows = []
    for span in rows_by_view(options, numbers):
        noise = [rng.gauss(0, 8) for _ in edges[span]] if rng.random() < EXPLORATION else 0
        rows.append(span.start + (edges[span] + noise).argmax())
    notes = notes_on(Positions(*(column[rows] for column in positions)), foreseen[rows])
    return [
        PlayedTurn(numbered[numbers[row]], Discard(PACK[cards[row]]), edges[row], note)
        for row, note in zip(rows, notes, strict=True)
    ]


def play_turns(learner: Learner, rounds: Sequence[Round], rng: random.Random) -> None:
    """Plays one turn of the learner in each round."""
    starts = [each.state for each in rounds]
    opening = [state.phase is Phase.OPENING for state in starts]
    drawn, taken = (
        [state if state.phase is Phase.OPENING else rules.play(state, move)[0] for state in starts]
        for move in (Draw(), Take())
    )
    turns = best_turns(learner.network, drawn + taken, rng)
    waiting = before_drawing([view_of(state, state.turn) for state in starts])
    draw_notes = notes_on(waiting, foresee(learner.network, waiting))
    for place, each in enumerate(rounds):
        assert each.state.turn is not None
        trail = each.trails[each.state.turn]
        state, turn, taking = drawn[place], turns[place], turns[len(rounds) + place]
        inputs, so_far, foreseen, _ = draw_notes[place]
        doubt = rng.gauss(0, 15) if rng.random() < EXPLORATION else 0
        if not opening[place]:
            if not taking.layout.must_meld and taking.edge + doubt > foreseen[0] - foreseen[1]:
                learner.remember(inputs, turn.note.foreseen - so_far)
                state, turn = taken[place], taking
            else:
                trail.append(draw_notes[place])
        layout, discard, _, note = turn
        for move in (*layout.lays, discard):
            state, _ = rules.play(state, move)
        each.state = state
        trail.append(note)


def train(steps: int, out: Path) -> None:
    rng = random.Random(0)
    rounds = [Round(rng) for _ in range(TABLES)]
    learner = Learner(len(feature_names()), np.random.default_rng(0))
    for step in range(1, steps + 1):
        for place in range(TABLES):
            while not rounds[place].await_learner(rng):
                for lesson in rounds[place].lessons():
                    learner.remember(*lesson)
                rounds[place] = Round(rng)
        play_turns(learner, rounds, rng)
        for _ in range(BATCHES_A_STEP if learner.learnt > BATCH else 0):
            learner.fit(FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (step / steps))
        if step % 500 == 0 or step == steps:
            save_network(out, feature_names(), learner.average)
            print(f"step {step:,} of {steps:,}: {learner.learnt:,} positions", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains the network of the 500 expert.")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=str(WEIGHTS))
    train(**vars(parser.parse_args()))
