"""The rollout network, by which the expert plays its own cards in a rollout, without search.

The network looks at one playable suit at a time, beside the rest of what the player could know,
and values each card of that suit in points. Its weights are in rollout_network.npz.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardgames.bots.briscola501.expert.batch import Batch, Ints
from cardgames.bots.briscola501.expert.opponent_model import AS_NORMAL
from cardgames.bots.networks import Network, Signals, forward, load_network
from cardgames.engine.briscola501.cards import PACK, SUITS
from cardgames.engine.briscola501.state import PLAYERS, Rules

Flags = NDArray[np.bool_]

RANKS = len(PACK) // len(SUITS)
WEIGHTS = files(__package__) / "rollout_network.npz"


def _bits(width: int) -> Flags:
    """A row for each number of so many bits."""
    return (np.arange(1 << width)[:, None] >> np.arange(width) & 1).astype(np.bool_)


def _ladder(counts: ArrayLike, rungs: ArrayLike) -> Flags:
    """A row for each count, with the rungs that it reaches."""
    reached: Flags = np.greater_equal.outer(counts, rungs)
    return reached


# A holding is the cards of one suit, with a bit for each. These tables have a row for each holding.
_ALL = (1 << RANKS) - 1
_CARDS = _bits(RANKS)
_LENGTHS = _CARDS.sum(axis=1)
_HOLDINGS = np.hstack((_CARDS, _ladder(_LENGTHS, range(1, 8))))
_TOPS = np.array([holding.bit_length() for holding in range(_ALL + 1)])
_OUTLINES = ((1 << np.digitize(_LENGTHS, (1, 2, 3, 5))) - 1) << 2 | np.arange(_ALL + 1) >> 8
"""Six bits: its length, roughly, and whether it has the Three and the Ace."""
_COUPLE = 0b11 << 6

_SUIT_STARTS = RANKS * np.arange(len(SUITS))[:, None]
_PAIRS, _SIDE_SUITS = _bits(2), _bits(14)
_COUNTS = _ladder(range(RANKS + 1), (1, 2, 4, 6))
_STAKES = _ladder(range(23), (1, 4, 7, 10, 13, 18))
_STAGES = np.hstack(
    (
        _ladder(range(len(PACK)), range(6, 36, 6)),
        np.eye(PLAYERS, dtype=np.bool_)[np.arange(len(PACK)) % PLAYERS],
    )
)
_STYLES = np.eye(AS_NORMAL + 1, dtype=np.bool_)


class NetworkInputs(NamedTuple):
    """The network's inputs for a batch.

    A row for each suit that may be played in each deal. `legal` has a column for each rank.
    """

    deals: Ints
    legal: Flags
    inputs: Flags


@cache
def trained() -> Network:
    return load_network(WEIGHTS, feature_names())


def merits(network: Network, batch: Batch, styles: Ints) -> Signals:
    """For each of the batch's options, in points. Only the gaps within one deal mean anything."""
    _, legal, inputs = inputs_for(batch, styles)
    found: Signals = forward(network, inputs)[legal]
    return found


def inputs_for(batch: Batch, styles: Ints) -> NetworkInputs:
    playable = (batch.legal() >> _SUIT_STARTS & _ALL).T
    deals, suits = np.nonzero(playable)
    facts = _facts(batch, styles, deals, suits)
    return NetworkInputs(deals, _CARDS[playable[deals, suits]], np.column_stack([*facts.values()]))


def feature_names() -> list[str]:
    """A name for each column of the inputs. Rename a fact whose meaning changes."""
    seats, first = np.zeros((PLAYERS, 1), np.int64), np.zeros(1, np.int64)
    facts = _facts(Batch(seats, PACK[0], 0, Rules(1, "any-turn", "at-once")), seats, first, first)
    return [f"{name} ({n + 1})" for name, fact in facts.items() for n in range(fact.size)]


def _facts(batch: Batch, styles: Ints, deals: Ints, suits: Ints) -> dict[str, Flags]:
    """The rivals' hands are read only together, or for the cards that they have shown."""
    after, before = (batch.of_player(batch.hands, later) for later in (1, 2))
    next_voids, last_voids = (batch.of_player(batch.voids, later) for later in (1, 2))
    own = batch.of_player(batch.hands) >> _SUIT_STARTS & _ALL
    out = (after | before) >> _SUIT_STARTS & _ALL
    voids = next_voids >> _SUIT_STARTS & 1 | (last_voids >> _SUIT_STARTS & 1) << 1
    outlines = np.delete(_OUTLINES[own] << 8 | _OUTLINES[out] << 2 | voids, batch.trumps, axis=0)
    shortest, longest = outlines.min(axis=0), outlines.max(axis=0)
    middle = outlines.sum(axis=0) - shortest - longest
    led = batch.led[deals] * bool(batch.place)
    mine, theirs, starts = own[suits, deals], out[suits, deals], RANKS * suits

    def in_suit(cards: Ints) -> Ints:
        holding: Ints = cards[deals] >> starts & _ALL
        return holding

    def row(table: Flags, keys: Ints) -> Flags:
        return table.take(keys, axis=0)

    return {
        "suit in hand": row(_HOLDINGS, mine),
        "suit out": row(_HOLDINGS, theirs),
        "void in suit": row(_PAIRS, voids[suits, deals]),
        "suit is trumps": suits == batch.trumps,
        "masters": row(_COUNTS, _LENGTHS[mine >> _TOPS[theirs]]),
        "couple": mine & _COUPLE == _COUPLE,
        "next has shown the suit": in_suit(after & batch.shown) != 0,
        "last has shown the suit": in_suit(before & batch.shown) != 0,
        "beaters": row(_CARDS, in_suit(batch.beaters) * bool(batch.place)),
        "follows": led >> starts & 1 == 1,
        "followers out": row(_COUNTS, np.bitwise_count((after | before)[deals] & led)),
        "next cannot follow": next_voids[deals] & led != 0,
        "leader heads the trick": (batch.taker == (batch.turn + 1) % PLAYERS)[deals] & (led != 0),
        "stake": row(_STAKES, batch.stake[deals] * bool(batch.place)),
        "stage": row(_STAGES, np.full(len(deals), batch.played)),
        "trumps in hand": row(_HOLDINGS, own[batch.trumps][deals]),
        "trumps out": row(_HOLDINGS, out[batch.trumps][deals]),
        "void in trumps": row(_PAIRS, voids[batch.trumps][deals]),
        "shortest side suit": row(_SIDE_SUITS, shortest[deals]),
        "middle side suit": row(_SIDE_SUITS, middle[deals]),
        "longest side suit": row(_SIDE_SUITS, longest[deals]),
        "style of next": row(_STYLES, batch.of_player(styles, 1)[deals]),
        "style of last": row(_STYLES, batch.of_player(styles, 2)[deals]),
    }
