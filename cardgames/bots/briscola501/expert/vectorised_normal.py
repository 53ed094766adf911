"""The choices of `normal`, vectorised for a whole batch, so that the expert can foresee them."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from cardgames.bots.briscola501.expert.batch import POINTS, SUIT_MASKS, Batch, Floats, Ints, Options
from cardgames.bots.briscola501.normal import POINTS_TO_COME, worth_kept
from cardgames.engine.briscola501.cards import PACK, SUITS
from cardgames.engine.briscola501.rules import marriage_points
from cardgames.engine.briscola501.state import PLAYERS, TRICKS

_LOOSE, _ROOM = 2 * TRICKS + 1, TRICKS + 1
_NONE_OF = np.array(
    [
        comb(loose - cards, room) / comb(loose, room) if max(cards, room) <= loose else 0
        for loose in range(_LOOSE)
        for room in range(_ROOM)
        for cards in range(_LOOSE)
    ]
)
"""The chance that a hand with this much room holds none of so many of the loose cards."""
_ABOVE = SUIT_MASKS & -2 << np.arange(len(PACK))
# A hair's breadth for strength settles ties in favour of the weaker card.
_KEPT = np.array([[worth_kept(c, trumps) + 1e-7 * c.strength for c in PACK] for trumps in SUITS])
_WEDDED = np.array([[marriage_points(c.suit, trumps) / 2 for c in PACK] for trumps in SUITS])


def favourites(batch: Batch, options: Options) -> NDArray[np.bool_]:
    """Whether `normal` might play each option. It picks among a deal's favourites by chance."""
    deals, cards, starts = options
    to_come = PLAYERS - 1 - batch.place
    now = (POINTS + float(POINTS_TO_COME * to_come))[cards]
    if batch.place:
        now = (now + batch.stake[deals]) * (batch.beaters[deals] >> cards & 1)
    if to_come:
        now *= _chances_to_hold(batch, options, to_come)
    merits = now - _KEPT[batch.trumps][cards]
    if (knights := batch.couples()).any():
        merits -= _WEDDED[batch.trumps][cards] * ((knights | knights << 1)[deals] >> cards & 1)
    best: NDArray[np.bool_] = merits >= (np.maximum.reduceat(merits, starts) - 1e-9)[deals]
    return best


def _chances_to_hold(batch: Batch, options: Options, to_come: int) -> Floats:
    """As `Count.chance_to_take` has it, for a card that heads the trick."""
    deals, cards, _ = options
    hands = [batch.of_player(batch.hands, later) for later in (1, 2)]
    out = hands[0] | hands[1]
    placed = batch.shown | batch.of_player(batch.voids, 1) | batch.of_player(batch.voids, 2)
    loose = out & ~placed
    led = batch.led[deals] if batch.place else SUIT_MASKS[cards]
    above = _ABOVE[cards]
    ruffs = np.where(batch.trump_mask == SUIT_MASKS, _ABOVE, batch.trump_mask)[cards]
    groups: Ints = np.array([above & led, led, led | ruffs])
    counts = np.bitwise_count(groups & loose[deals])
    rows = np.bitwise_count(loose).astype(np.int64) * _ROOM
    chances = np.ones(len(cards))
    for hand in hands[:to_come]:
        row = (rows + np.bitwise_count(hand & loose)) * _LOOSE
        possible = groups & (hand & placed)[deals] == 0
        no_higher, void, harmless = _NONE_OF.take(row[deals] + counts) * possible
        chances *= no_higher - void + harmless
    return chances
