"""`normal` as it was first released, which knows nothing of the match. Never improve it."""

from collections.abc import Sequence
from itertools import combinations

from cardgames.bots.rummy500.card_sense import (
    Lay,
    can_meld,
    cards_drawn,
    cards_of,
    completes_meld,
    completing,
    next_seat,
    outs,
    own_seat,
    points,
    rivals,
    wanted_on_table,
)
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, Card
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import Phase

# In points.
_DRAWN_CARD = 6
_REST_OF_A_MELD = 10
_SPENT_JOKER = 40
_ADDING_CAN_WAIT = 8

# Shares of the points at stake.
_CLUTTER_EARLY, _CLUTTER_LATE = 0.6, 1.5
_KEEP_EARLY, _KEEP_LATE = 0.3, -0.6
_EACH_OUT = 0.1
_MELD_WITH_PILE = 0.3
_FITS_TABLE = 0.6
_PILE_GOES_TOO = 0.3


def choose(view, rng):
    if view.phase is Phase.DRAW:
        return Take() if _pile_pays(view) else Draw()
    lays = [move for move in view.legal_moves() if isinstance(move, Lay)]
    if view.must_meld:
        lays = [lay for lay in lays if isinstance(lay, Meld)]
    elif not _end_is_near(view):
        lays = [lay for lay in lays if not _can_wait(view, lay)]
    if lays:
        return max(lays, key=_appeal)
    return _discard(view, rng)


def _end_is_near(view):
    stock_each = view.stock_size / len(view.hand_sizes)
    if view.rules.empty_stock == "end-round" and stock_each <= 2:
        return True
    shortest_hand = min(view.hand_sizes[seat] for seat in rivals(view))
    if stock_each <= 1.5:
        return shortest_hand <= 5
    return view.rules.draw == "one" and shortest_hand <= 2


def _pile_pays(view):
    cards = view.hand + view.pile
    if not can_meld(cards):
        return False
    has_meld = view.has_meld[own_seat(view)]
    with_pile = _layable(view, cards)
    without_pile = _layable(view, view.hand) if has_meld or can_meld(view.hand) else set()
    clutter = [card for card in view.pile if card not in with_pile]
    if _end_is_near(view):
        cost = _CLUTTER_LATE * sum(card.penalty for card in clutter)
    else:
        cost = _CLUTTER_EARLY * points(clutter)
    return points(with_pile - without_pile) > cost + _DRAWN_CARD * cards_drawn(view)


def _layable(view, cards: Sequence[Card]):
    """A glance at what could be laid. It overlooks that two melds may need the same card."""
    wanted = wanted_on_table(view.melds) | {JOKER}
    layable = {card for card in cards if card in wanted or completes_meld(card, cards)}
    if JOKER in cards:
        rest = [card for card in cards if card not in layable]
        pairs = [pair for pair in combinations(rest, 2) if completing(*pair)]
        layable.update(max(pairs, key=points, default=()))
    return layable


def _can_wait(view, lay):
    """Early on a joker is kept for a new meld, and a rival is not handed the Queen's points."""
    if isinstance(lay, Swap):
        return lay.card == EVIL_QUEEN and _joker_owner(view.melds, lay) != view.seat
    real_cards = len(view.hand) - view.hand.count(JOKER)
    return isinstance(lay, Add) and lay.face.card == JOKER and real_cards > 1


def _joker_owner(melds, swap):
    meld = melds[swap.meld - 1]
    return meld.owners[meld.joker_place(swap.card)]


def _appeal(lay):
    cards = cards_of(lay)
    worth = sum(card.penalty for card in cards) - _SPENT_JOKER * cards.count(JOKER)
    return isinstance(lay, Swap), worth - _ADDING_CAN_WAIT * isinstance(lay, Add)


def _discard(view, rng):
    unseen = set(view.unseen())
    wanted = wanted_on_table(view.melds)
    within_my_reach = {*view.hand, *view.pile}
    within_next_reach = {*view.known[next_seat(view)], *view.pile}
    late = _end_is_near(view)

    def worth_keeping(card):
        stake = card.points + _REST_OF_A_MELD
        hope = _EACH_OUT * len(outs(card, view.hand) & unseen) if view.stock_size else 0
        hope += _MELD_WITH_PILE * completes_meld(card, within_my_reach)
        hope += _FITS_TABLE * (card in wanted)
        feeds = outs(card, within_next_reach)
        danger = 1 if feeds & within_next_reach else _EACH_OUT * len(feeds & unseen)
        face_value = _KEEP_LATE * card.penalty if late else _KEEP_EARLY * min(card.points, 25)
        return hope * stake + danger * (stake + _PILE_GOES_TOO * points(view.pile)) + face_value

    cards = [card for card in view.hand if card != JOKER] or [JOKER]
    return Discard(min(cards, key=lambda card: (worth_keeping(card), rng.random())))
