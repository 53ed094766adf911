"""Every sentence of the coach is checked here afresh, mostly by trying it out on the engine."""

import random
import re
from textwrap import wrap

import pytest

from cardgames.bots.rummy500 import coach, expert
from cardgames.bots.rummy500.reasons import CLOSE_CALL, reason_for, reason_to_prefer
from cardgames.bots.rummy500.sense import cards_of, partners, points
from cardgames.bots.rummy500.worlds import after
from cardgames.engine.rummy500.cards import EVIL_QUEEN, JOKER, PACK
from cardgames.engine.rummy500.legal import legal_moves, threes
from cardgames.engine.rummy500.moves import Add, Discard, Draw, Meld, Swap, Take
from cardgames.engine.rummy500.state import Phase
from cardgames.engine.rummy500.view import view_of
from cardgames.engine.seats import replaced

CARDS = {card.name: card for card in PACK}
CARD = r"(\w+ of (?:spades|hearts|diamonds|clubs)|joker)"


def melds_with(card, cards):
    real = {other for other in (card, *cards) if other != JOKER}
    return any(card in cards_of(meld) for meld in threes(list(real)))


class Case:
    """A position, the expert's decision in it, and the move that it may be compared with."""

    def __init__(self, state):
        self.state, self.seat, self.view = state, state.turn, view_of(state, state.turn)
        self.hand, self.pile = self.view.hand, state.pile
        self.decision = expert.decide(self.view, random.Random(0))
        self.move, self.plan = self.decision
        self.next = after(state, [self.move])
        self.start = after(state, [Take()]) if state.phase is Phase.DRAW else state
        self.end = after(self.start, self.plan.moves)
        self.kept = self.next.hands[self.seat]
        self.card = self.plan.discard.card
        self.played = None

    def laid(self, later):
        return view_of(later, 0).on_table[self.seat] - self.view.on_table[self.seat]

    def offers(self, state, kind, card=None):
        lays = [move for move in legal_moves(state) if isinstance(move, kind)]
        return any(card is None or card in cards_of(lay) for lay in lays)

    def fits(self, card):
        """Whether the engine would take the card, if the seat had a meld and cards to spare."""
        hands = replaced(self.state.hands, self.seat, (card, card))
        has_meld = replaced(self.state.has_meld, self.seat, True)
        state = self.state._replace(hands=hands, has_meld=has_meld, phase=Phase.LAY)
        return self.offers(state, Add | Swap, card)

    def feeds(self, card):
        return self.offers(after(self.state, [Discard(card), Take()]), Meld, card)

    def chances(self, card):
        pairs = [(card, other) for other in self.hand if other != card]
        return sum(any(melds_with(out, p) for p in pairs) for out in set(self.view.unseen()))

    def draws_after(self, moves):
        state = after(self.state, moves)
        hands = [hand[1:] for hand in state.hands]
        state = state._replace(hands=tuple(hands), phase=Phase.DRAW)
        return len(state.stock) - len(after(state, [Draw()]).stock)

    @property
    def in_play(self):
        return [*self.pile, *self.state.stock, *(c for hand in self.state.hands for c in hand)]

    @property
    def drawn(self):
        return len(self.kept) - len(self.hand)

    @property
    def goes_out(self):
        return not self.end.hands[self.seat]

    @property
    def played_end(self):
        return after(self.state, self.played.moves)


# The telling part of each sentence, where <card> and <n> stand for what it names.
DRAWING = {
    "With the pile you can lay every card but one": lambda c: c.goes_out,
    "<card> is on top, and you can lay her for <n>": lambda c, card, n: (
        card == c.pile[-1] and n == card.points and card not in c.end.hands[c.seat] + c.end.pile
    ),
    "joker on top, and you can lay the meld": lambda c: (
        c.pile[-1] == JOKER and not c.end.penalties[c.seat] - c.state.penalties[c.seat]
    ),
    "<card> on top makes a meld, and you can lay <n>": lambda c, card, n: (
        card == c.pile[-1]
        and any(card in cards_of(meld) for meld in threes(c.kept + (JOKER,) * 2))
        and c.laid(c.end) == n
    ),
    "(?:give you a meld: you can lay|lay a new meld, and) <n> points": lambda c, n: (
        len(c.end.melds) > len(c.state.melds) and c.laid(c.end) == n
    ),
    "You (?:already )?hold a meld": lambda c: threes(c.hand),
    "nothing to draw, so you can discard your last": lambda c: len(c.kept) == 1,
    "no meld to lay as they stand": lambda c: not c.offers(c.start, Meld),
    "no meld to lay, and a draw brings <n>": lambda c, n: (
        not c.offers(c.start, Meld) and not c.offers(c.start, Swap) and c.drawn == n
    ),
    "no meld to lay, so taking it would cost <n>": lambda c, n: (
        c.end.penalties[c.seat] - c.state.penalties[c.seat] == n and not c.offers(c.start, Meld)
    ),
    "pile comes with the <card>, who could cost you <n>": lambda c, card, n: (
        card == c.pile[-1] and card.penalty == n
    ),
    "draw brings <n> new cards, and the pile only <n>": lambda c, *n: n == (c.drawn, len(c.pile)),
    "stock is empty, and cards from the pile": lambda c: not c.state.stock,
    "you would have to spend a joker": lambda c: all(
        JOKER in cards_of(meld) for meld in threes(c.start.hands[c.seat])
    ),
    "best use leaves you holding <n>": lambda c, n: len(c.end.hands[c.seat]) == n,
    "pile would give you a meld, but": lambda c: c.offers(c.start, Meld),
}
LAYING = {
    "<card> scores <n> on the table, and costs <n> in your": lambda c, card, *n: (
        card in cards_of(c.move) and n == (card.points, card.penalty)
    ),
    "You can lay every card but one": lambda c: c.goes_out,
    "stock is empty, so bank these <n>": lambda c, n: not c.state.stock and c.laid(c.next) == n,
    "scores <n> points, and makes room": lambda c, n: (
        c.laid(c.next) == n and c.draws_after([c.move]) > c.draws_after([])
    ),
    "(?:That is|A joker scores) <n>": lambda c, n: c.laid(c.next) == n == points(cards_of(c.move)),
    "owe a new meld. This one scores <n>": lambda c, n: c.view.must_meld and c.laid(c.next) == n,
    "first meld scores <n>, and then you can add your <card>": lambda c, n, card: (
        not c.view.has_meld[c.seat] and c.laid(c.next) == n and c.offers(c.next, Add, card)
    ),
    "first meld you can swap your <card>": lambda c, card: (
        not c.view.has_meld[c.seat] and c.offers(c.next, Swap, card)
    ),
    "first meld scores <n>, and from then on": lambda c, n: (
        not c.view.has_meld[c.seat]
        and c.laid(c.next) == n
        and (c.view.rules.add == "own-meld" or all(c.next.has_meld))
    ),
    "first meld scores <n>. Others' melds open": lambda c, n: (
        c.laid(c.next) == n and c.view.rules.add == "all-melded" and not all(c.next.has_meld)
    ),
    "<card> scores <n> for you, and you take a rival's joker": lambda c, card, n: (
        c.move.card == card and c.laid(c.next) == n and JOKER in c.kept
    ),
    "scores <n> points, and (?:opens the run for )?your <card>": lambda c, n, card: (
        c.laid(c.next) == n and c.offers(c.next, Add, card)
    ),
    "joker back, and the <card> scores <n> for you": lambda c, card, n: (
        c.move.card == card and c.laid(c.next) == n - JOKER.points
    ),
    "A rival scores for the (?:Queen|\\w+ of \\w+), but": lambda c: (
        isinstance(c.move, Swap) and not c.laid(c.next)
    ),
    "gain a joker, and can lay a new meld": lambda c: (
        isinstance(c.move, Swap) and len(c.end.melds) > len(c.state.melds)
    ),
    "owner's <n> points drop to <n>": lambda c, was, now: (
        sum(c.view.on_table) - sum(view_of(c.next, 0).on_table) == was - now and not c.laid(c.next)
    ),
}
DISCARDING = {
    "catch a rival who picked up the <card>": lambda c, card: c.goes_out and card in c.in_play,
    "go out, and <n> cards in other": lambda c, n: c.goes_out and sum(map(len, c.end.hands)) == n,
    "your last card, so you go out": lambda c: c.goes_out,
    "<card> costs <n> if the round ends": lambda c, *said: said == (c.card, c.card.penalty),
    "round ends with this turn, .* <n>": lambda c, n: c.next.turn is None and n == c.card.penalty,
    "Keep your meld for now": lambda c: threes(c.kept),
    "Keep your joker for now": lambda c: JOKER in c.kept,
    "Hold the <card> back": lambda c, card: partners(card, c.kept) and card in c.kept,
    "<card> fits the table, but": lambda c, card: c.offers(c.state, Add, card),
    "<card> could fetch a joker": lambda c, card: c.offers(c.state, Swap, card),
    "take this card back in a meld": lambda c: melds_with(c.card, c.kept + c.pile),
    "stock is empty, and this card .* <n>": lambda c, n: not c.state.stock and n == c.card.penalty,
    "Keep the <card>: it would give": lambda c, card: card in c.kept and c.feeds(card),
    "it needs a joker": lambda c: not melds_with(c.card, c.in_play) and not c.fits(c.card),
    "Keep the <card>: it fits": lambda c, card: card in c.kept and c.fits(card),
    "no partner, unlike your <card> and <card>": lambda c, *pair: (
        not partners(c.card, c.kept) and set(pair) <= set(c.kept) and threes([*pair, JOKER])
    ),
    "and none in the pile": lambda c: not partners(c.card, c.kept + c.pile),
    "No other card in your hand has its rank": lambda c: not partners(c.card, c.kept),
    "fewer chances": lambda c: all(
        c.chances(c.card) <= c.chances(card) for card in c.kept if card != JOKER
    ),
    "goes with nothing in the pile": lambda c: not partners(c.card, c.pile),
    "At <n> points, it gives": lambda c, n: n == c.card.points == min(x.points for x in c.hand),
    "At <n> points, no card": lambda c, n: n == c.card.penalty == max(x.penalty for x in c.hand),
    "It starts a new pile": lambda c: not c.pile,
}
COMPARING = {
    "could have gone out": lambda c: c.goes_out and c.played_end.hands[c.seat],
    "would have saved the penalty": lambda c: c.end.penalties < c.played_end.penalties,
    "lay <n> points in this turn, not <n>": lambda c, *n: (
        n == (c.laid(c.end), c.laid(c.played_end))
    ),
    "would have kept a joker": lambda c: JOKER in c.end.hands[c.seat],
    "You kept the <card>": lambda c, card: card == EVIL_QUEEN in c.played_end.hands[c.seat],
    "A joker fits any meld": lambda c: c.played_end.pile[-1] == JOKER,
    "<card> gave the next player a meld": lambda c, card: c.feeds(card),
    "<card> that you threw fitted": lambda c, card: card == c.played_end.pile[-1] and c.fits(card),
    "<card> that you threw went with your <card>": lambda c, thrown, card: (
        thrown == c.played_end.pile[-1] and card in c.hand and threes([thrown, card, JOKER])
    ),
    "put <n> points in the pile, where <n>": lambda c, *n: (
        n == (c.played_end.pile[-1].points, c.card.points)
    ),
}
CLAIMS = {
    re.compile(text.replace("<card>", CARD).replace("<n>", r"\b(\d+)")): holds
    for text, holds in (DRAWING | LAYING | DISCARDING | COMPARING).items()
}


def check(case, message):
    reason = str(message)
    assert reason.isascii()
    assert len(wrap(reason, 78)) <= 2
    named = {CARDS[name] for name in re.findall(CARD, reason)} - {JOKER}
    assert named.isdisjoint(case.pile[:-1]), reason
    found = [(holds, match) for text, holds in CLAIMS.items() if (match := text.search(reason))]
    assert found or message == CLOSE_CALL, f"nothing checks {reason!r}"
    for holds, match in found:
        said = [int(word) if word.isdigit() else CARDS[word] for word in match.groups()]
        assert holds(case, *said), (reason, case.state)


@pytest.fixture(scope="module")
def cases(states):
    return [Case(state) for state in states[::2]]


def test_every_hint_is_true_and_names_no_buried_card(cases):
    for case in cases:
        check(case, reason_for(case.view, case.decision))


def test_every_comparison_with_another_move_is_true(cases):
    rng = random.Random(0)
    for case in cases[::2]:
        other = rng.choice(case.view.legal_moves())
        if case.state.phase is not Phase.DRAW and other != case.move:
            case.played = coach.best_turn_starting(other, case.view, rng)
            check(case, reason_to_prefer(case.view, case.decision, case.played))


def test_hints_are_varied_and_seldom_fall_back(cases):
    reasons = [reason_for(case.view, case.decision) for case in cases]
    assert sum(any(map(text.search, map(str, reasons))) for text in CLAIMS) >= 35
    assert reasons.count(CLOSE_CALL) < len(reasons) / 50
