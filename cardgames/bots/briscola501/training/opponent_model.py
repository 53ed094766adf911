"""Trains the opponent model of the 501 expert, and writes it to opponent_model.npz.

    python -m cardgames.bots.briscola501.training.opponent_model [--deals N] [--steps N] [--out F]

Three styles are fitted to the cards that `easy`, `thrifty` and `normal` play. The sharp style
starts as the last of them, and improves by policy gradient against a mix of all four. The
yardsticks take no part. It runs for about seven minutes.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.briscola501 import easy, normal
from cardgames.bots.briscola501.declaring import declaration
from cardgames.bots.briscola501.expert import opponent_model
from cardgames.bots.briscola501.expert.batch import Batch, Floats, Ints
from cardgames.bots.briscola501.expert.opponent_model import (
    ENTRIES,
    FEATURES,
    HABITS,
    UNIT,
    WEIGHTS,
    Style,
    Weights,
)
from cardgames.bots.briscola501.expert.rollouts import LUCKS, Rollouts
from cardgames.bots.networks import Network
from cardgames.bots.weights import save_weights
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import PACK, Card, Suit
from cardgames.engine.briscola501.moves import Play
from cardgames.engine.briscola501.state import PLAYERS, TRICKS, Rules
from cardgames.engine.briscola501.view import View, view_of
from cardgames.engine.cards import Deal
from cardgames.engine.game import Move

Player = Callable[[View, random.Random], Move]
Entries = NDArray[np.uint16]

RULES = Rules(target=501, marriage="any-turn", finish="at-once")
CHOICES = (TRICKS - 1) * PLAYERS
DEALS_WATCHED, STRAYING, FITTING_STEPS = 5000, 0.4, 80
DEALS_A_STEP, PLAYING_STEPS = 600, 800
TEMPERATURE = 0.25
"""In points. It keeps the sharp style open to cards that are nearly as good as its favourite."""


class Learner:
    """Gradient ascent with a step size for each weight (AdaGrad), held back by a pull to zero."""

    def __init__(self, weights: Floats, rate: float, caution: float, pull: float) -> None:
        self.weights, self.rate, self.pull = weights.astype(float), rate, pull
        self.gradient, self.spread = np.zeros(ENTRIES), np.full(ENTRIES, float(caution) ** 2)

    def liking(self, entries: Entries) -> Floats:
        liking: Floats = self.weights.take(entries).sum(axis=0)
        return liking

    def note(self, entries: Entries, slopes: Floats) -> None:
        self.gradient += np.bincount(entries.ravel(), np.tile(slopes, len(HABITS)), ENTRIES)

    def step(self) -> None:
        self.gradient -= self.pull * self.weights / UNIT
        self.spread += self.gradient**2
        self.weights += self.rate * UNIT * self.gradient / np.sqrt(self.spread)
        self.gradient[:] = 0


def shuffled(rng: np.random.Generator, size: int) -> Ints:
    """Deals with coins for trumps, as a batch shares its trump suit."""
    face_up = rng.integers(10 * Suit.COINS, 10 * Suit.COINS + 10, size)
    keys = rng.random((size, len(PACK)))
    keys[np.arange(size), face_up] = 1
    return keys.argsort(axis=1)


def batch_of(packs: Ints) -> Batch:
    hands = (1 << packs[:, :-1]).reshape(-1, PLAYERS, TRICKS).sum(axis=2).T
    batch = Batch(hands, PACK[packs[0, -1]], 0, RULES)
    batch.face_up = packs[:, -1].copy()
    return batch


def thrifty(view: View, rng: random.Random) -> Move:
    """Takes the trick if it can, with any card that has the fewest points, and hoards trumps."""
    if move := declaration(view):
        return move
    cards = rules.playable(view.hand, view.trick, view.trumps)
    winners = [c for c in cards if rules.winning_card((*view.trick, c), view.trumps) == c]
    return Play(
        min(winners or cards, key=lambda c: (c.suit == view.trumps, c.points, rng.random()))
    )


def watch(choose: Player, pack: Ints, rng: random.Random) -> Iterator[tuple[Card, Card]]:
    """For each turn of a deal, the card that a player chose and the card that went to the trick.

    They often differ, so that the player is also seen in tricks that its own kind never makes.
    """
    state = rules.start(PLAYERS, RULES._asdict())
    state, _ = rules.deal(state, Deal.cut([PACK[card] for card in pack], rules.deal_sizes(state)))
    while state.turn is not None:
        view = view_of(state, state.turn)
        move = choose(view, rng)
        if isinstance(move, Play):
            chosen = move.card
            if rng.random() < STRAYING:
                move = Play(rng.choice(rules.playable(view.hand, view.trick, view.trumps)))
            yield chosen, move.card
        state, _ = rules.play(state, move)


def imitate(choose: Player, deals: int, rng: np.random.Generator) -> Floats:
    packs, chance = shuffled(rng, deals), random.Random(0)
    turns = np.array([list(watch(choose, pack, chance)) for pack in packs]).transpose(1, 2, 0)
    batch, lessons = batch_of(packs), []
    for chosen, played in turns[:CHOICES]:
        batch.declare()
        options = batch.options()
        lessons.append((options, opponent_model.entries(batch, options), chosen[options.deals]))
        batch.play(played)
    learner = Learner(np.zeros(ENTRIES), rate=0.3, caution=20, pull=5)
    for _ in range(FITTING_STEPS):
        for options, entries, chosen in lessons:
            expected = opponent_model.chances(learner.liking(entries), options)
            learner.note(entries, (options.cards == chosen) - expected)
        learner.step()
    return learner.weights


def try_everything(
    rollouts: Rollouts, style: int, weights: Weights, network: Network = ()
) -> Iterator[tuple[Rollouts, Ints]]:
    """Plays fresh deals, and tries every legal card wherever a player of this style has a choice.

    For each turn it gives the deals with such a choice, and the scores that each of their options
    led to, the chooser's first. The trials all join one growing batch, behind the real deals.
    """
    real, turns = np.arange(len(rollouts.batch)), []
    for _ in range(CHOICES):
        rollouts.batch.declare()
        cards, tables = rollouts.next_cards(weights, network), rollouts.pick(real)
        choosing = np.bitwise_count(tables.batch.legal()) > 1
        deals = np.flatnonzero(choosing & (tables.batch.of_player(tables.styles) == style))
        learners = tables.pick(deals)
        tried = learners.batch.options()
        trials = deals[tried.deals]
        branches = np.flatnonzero(tried.cards != cards[trials])
        rollouts = rollouts.pick(np.concatenate((np.arange(len(cards)), trials[branches])))
        rollouts.batch.play(np.concatenate((cards, tried.cards[branches])))
        trials[branches] = len(cards) + np.arange(len(branches))
        turns.append((learners, learners.batch.turn[tried.deals], trials))
    rollouts.play_out(weights, network)
    for learners, seats, trials in turns:
        in_order = (seats + np.arange(PLAYERS)[:, None]) % PLAYERS
        yield learners, rollouts.batch.scores[in_order, trials]


def practise(learner: Learner, weights: Weights, rng: np.random.Generator) -> None:
    """Leans towards the cards that scored best in some deals."""
    styles = rng.choice(len(Style), (PLAYERS, DEALS_A_STEP), p=(0.1, 0.2, 0.25, 0.45))
    luck = rng.integers(LUCKS, size=DEALS_A_STEP)
    rollouts = Rollouts(batch_of(shuffled(rng, DEALS_A_STEP)), styles, luck)
    for learners, scores in try_everything(rollouts, Style.SHARP, weights):
        tried = learners.batch.options()
        entries = opponent_model.entries(learners.batch, tried)
        chances = opponent_model.chances(learner.liking(entries), tried)
        values = scores[0] - TEMPERATURE * np.log(chances)
        means = np.add.reduceat(chances * values, tried.starts)
        learner.note(entries, chances * (values - means[tried.deals]))
    learner.step()


def train(deals: int, steps: int, out: Path) -> None:
    rng = np.random.default_rng(0)
    fitted = [imitate(choose, deals, rng) for choose in (easy.choose, thrifty, normal.choose)]
    learner = Learner(fitted[Style.STEADY] / 3, rate=0.3, caution=40, pull=0.2)
    for _ in range(steps):
        practise(learner, np.rint([*fitted, learner.weights]).astype(np.int32), rng)
    save_weights(out, FEATURES, {"weights": np.rint([*fitted, learner.weights]).astype(np.int16)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Trains the opponent model of the 501 expert.")
    parser.add_argument("--deals", type=int, default=DEALS_WATCHED, help="to watch of each style")
    parser.add_argument("--steps", type=int, default=PLAYING_STEPS, help="of practice")
    parser.add_argument("--out", type=Path, default=str(WEIGHTS))
    train(**vars(parser.parse_args()))
