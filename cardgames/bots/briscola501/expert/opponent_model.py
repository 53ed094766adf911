"""The opponent model: how much a style of player likes each legal card, for a whole batch.

A card is described by a few facts that its holder could know. Each habit is a table of numbers
over some of those facts, and the liking is the sum of one entry from each. The numbers are in
opponent_model.npz.
"""

from enum import IntEnum
from functools import cache
from importlib.resources import files
from math import prod

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.briscola501.expert.batch import SUIT_MASKS, Batch, Floats, Options
from cardgames.bots.weights import load_weights
from cardgames.engine.briscola501.cards import PACK
from cardgames.engine.briscola501.state import PLAYERS

Weights = NDArray[np.int32]
Small = NDArray[np.uint8]


class Style(IntEnum):
    """A kind of player that a rival may be."""

    BEGINNER = 0  # Fitted to the play of `easy`.
    THRIFTY = 1  # Takes any trick that it can, and never spends more points than it must.
    STEADY = 2  # Fitted to the play of `normal`.
    SHARP = 3  # Learnt by playing against all four.


AS_NORMAL = len(Style)
"""One more style than the model knows: that of `normal` to the letter."""
UNIT = 16
"""A card that is liked this much more is e times as likely to be played."""

FACTS = {  # How many values each can take. Counts stop at the last.
    "role": 24,  # The place in the trick; whether it is a trump, off the suit led, and winning.
    "strength": 10,
    "grade": 4,  # A plain card, a court card, the Three or the Ace.
    "above": 3,  # Cards of its suit that are out and beat it.
    "master": 2,
    "ends": 4,  # Whether the player has lower cards of its suit, and higher ones.
    "honours": 9,  # Whether its suit's Ace and Three are each gone, out or in hand.
    "length": 5,  # Other cards of its suit in hand.
    "followers": 8,  # Cards of the suit led that are out.
    "next": 3,  # The next player may follow suit, else may trump, else can do neither.
    "previous": 3,
    "trumps": 6,
    "trumps out": 8,
    "stake": 5,
    "stage": 5,
}
HABITS = (
    ("role", "strength", "stake", "master"),
    ("role", "strength", "honours", "ends"),
    ("role", "grade", "above", "next", "previous"),
    ("role", "grade", "master", "length", "followers"),
    ("role", "master", "trumps", "trumps out"),
    ("role", "grade", "above", "stage"),
    ("role", "honours", "next", "previous"),
)
_SIZES = [prod(FACTS[fact] for fact in habit) for habit in HABITS]
ENTRIES = sum(_SIZES)
FEATURES = (
    *(f"style: {style.name.lower()}" for style in Style),
    *(" by ".join(f"{fact} ({FACTS[fact]})" for fact in habit) for habit in HABITS),
)
"""What the rows and tables of the weights stand for. Rename a fact whose meaning changes."""
WEIGHTS = files(__package__) / "opponent_model.npz"

_STRENGTHS = np.array([card.strength for card in PACK], np.uint8)
_STAKES = np.digitize(np.arange(23), (1, 4, 10, 15)).astype(np.uint8)


@cache
def learnt() -> Weights:
    """A row for each style, with the tables of its habits end to end."""
    return load_weights(WEIGHTS, FEATURES)["weights"].astype(np.int32)


def _facts(batch: Batch, options: Options) -> dict[str, Small]:
    deals, cards, _ = options
    hand = batch.of_player(batch.hands)
    out = np.bitwise_or.reduce(batch.hands) ^ hand
    strength = _STRENGTHS[cards]
    suit_starts = cards - strength
    own = (hand[deals] >> suit_starts).astype(np.uint16) & 1023
    theirs = (out[deals] >> suit_starts).astype(np.uint16) & 1023
    is_trump = _flag(suit_starts == 10 * batch.trumps)
    led = batch.led[deals] if batch.place else SUIT_MASKS[cards]
    role = 8 * batch.place + 4 * is_trump
    if batch.place:
        role += 2 * _flag(led >> cards & 1 == 0) + _flag(batch.beaters[deals] >> cards & 1 == 1)

    def threat(later: int) -> Small:
        possible = out & ~batch.of_player(batch.voids, later)
        harmless = _flag(possible & batch.trump_mask == 0)
        return _flag(possible[deals] & led == 0) << harmless[deals]

    def whereabouts(honour: int) -> Small:
        return _flag(theirs & 1 << honour != 0) + 2 * _flag(own & 1 << honour != 0)

    length, not_lower = np.bitwise_count(own), np.bitwise_count(own >> strength)
    above = np.bitwise_count(theirs >> strength)
    counts = {
        "above": above,
        "length": length - 1,
        "followers": np.bitwise_count(out[deals] & led),
        "trumps": np.bitwise_count(hand & batch.trump_mask)[deals],
        "trumps out": np.bitwise_count(out & batch.trump_mask)[deals],
    }
    return {name: np.minimum(count, FACTS[name] - 1) for name, count in counts.items()} | {
        "role": role,
        "strength": strength,
        "grade": _flag(strength > 4) + _flag(strength > 7) + _flag(strength > 8),
        "master": _flag(above == 0),
        "ends": 2 * _flag(length > not_lower) + _flag(not_lower > 1),
        "honours": 3 * whereabouts(9) + whereabouts(8),
        "next": threat(1),
        "previous": threat(2),
        "stake": _STAKES[batch.stake][deals] if batch.place else np.zeros_like(role),
        "stage": np.full_like(role, batch.played // (3 * PLAYERS)),
    }


def _flag(truths: NDArray[np.bool_]) -> Small:
    return truths.view(np.uint8)


def entries(batch: Batch, options: Options) -> NDArray[np.uint16]:
    """For each habit and option, the place in a style's weights that applies."""
    facts = _facts(batch, options)
    places = np.zeros((len(HABITS), len(options.cards)), np.uint16)
    for number, (place, habit) in enumerate(zip(places, HABITS, strict=True)):
        for fact in habit:
            place *= FACTS[fact]
            place += facts[fact]
        place += sum(_SIZES[:number])
    return places


def likings_by_style(batch: Batch, options: Options) -> NDArray[np.int16]:
    """A row for each style, and a column for each option."""
    first, *others = (_side_by_side().take(places, axis=0) for places in entries(batch, options))
    likings: NDArray[np.int16] = sum(others, first)
    return likings.T


@cache
def _side_by_side() -> NDArray[np.int16]:
    """An entry's weights for all styles lie together, so that one fetch brings them."""
    return np.ascontiguousarray(learnt().T, np.int16)


def chances(liking: Floats, options: Options) -> Floats:
    """How likely each option is to be played."""
    odds: Floats = np.exp(liking / UNIT)
    odds /= np.add.reduceat(odds, options.starts)[options.deals]
    return odds
