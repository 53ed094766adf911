"""Every sentence of the coach is checked here afresh, mostly by trying it out on the engine.

That is whether it is true. tests/bench/reasons500.py measures whether it is the real reason.
"""

import random
import re
from textwrap import wrap

import pytest

from cardgames.bots.rummy500.card_sense import cards_of, partners, wanted_on_table
from cardgames.bots.rummy500.coach import coach
from cardgames.bots.rummy500.coach.choices import Candidates
from cardgames.bots.rummy500.worlds import after
from cardgames.engine.rummy500.cards import JOKER
from cardgames.engine.rummy500.legal import legal_moves, threes
from cardgames.engine.rummy500.melds import points_on_table
from cardgames.engine.rummy500.moves import Discard, Draw, Meld, Take
from cardgames.engine.rummy500.view import view_of
from tests.bench import reasons500
from tests.bench.reasons500 import CARD, CARDS


def melds_with(card, cards):
    real = {other for other in (card, *cards) if other != JOKER}
    return any(card in cards_of(meld) for meld in threes(list(real)))


class Turn:
    """One choice, played out on the engine."""

    def __init__(self, state, choice):
        self.move, seat = choice.move, state.turn
        start = [Take()] if choice.move == Take() else []
        self.end = after(state, [Draw()] if self.move == Draw() else [*start, *choice.plan.moves])
        self.hand, self.thrown = self.end.hands[seat], self.end.pile[-1]
        before, now = (points_on_table(s.melds, len(s.hands)) for s in (state, self.end))
        self.laid, self.rivals = now[seat] - before[seat], sum(now) - now[seat]
        self.fine = self.end.penalties[seat] - state.penalties[seat]
        self.wanted = wanted_on_table(self.end.melds)
        self.ends = self.end.turn is None or len(self.hand) == 1 == (self.move == Draw())


class Case:
    def __init__(self, state, better, worse):
        self.state, self.pile, self.hand = state, state.pile, state.hands[state.turn]
        self.ours, self.theirs = Turn(state, better), Turn(state, worse)
        self.last_turn = state.rules.empty_stock == "end-round" and not self.theirs.end.stock
        self.known = [c for seat, h in enumerate(state.known) if seat != state.turn for c in h]
        self.unseen = view_of(state, state.turn).unseen()
        self.next_threw = state.discarded[(state.turn + 1) % len(state.hands)]

    def feeds(self, card):
        moves = legal_moves(after(self.state, [Discard(card), Take()]))
        return any(isinstance(move, Meld) and card in cards_of(move) for move in moves)

    def after_taking(self):
        return legal_moves(after(self.state, [Take()]))

    def keeps(self, card):
        return card in self.ours.hand and card not in self.theirs.hand

    @property
    def more_jokers(self):
        return self.ours.hand.count(JOKER) > self.theirs.hand.count(JOKER)


# The telling part of each sentence, where <card> and <n> stand for what it names.
DRAWING = {
    "With the pile you can lay every card but one": lambda c: not c.ours.hand,
    "Drawing would end the round": lambda c: c.theirs.ends or c.last_turn,
    "<card> is on top of the pile. Take the pile, and you can score <n>": lambda c, card, n: (
        card == c.pile[-1] and c.ours.laid == n
    ),
    "With them you can score <n>": lambda c, n: c.ours.laid == n,
    "You already hold a meld": lambda c: not c.ours.fine,
    "nothing to draw, so you can discard your last": lambda c: len(c.ours.hand) == 1,
    "no meld, so taking it would lose you <n>": lambda c, n: (
        c.theirs.fine == n and not any(isinstance(move, Meld) for move in c.after_taking())
    ),
    "pile would lose you <n>": lambda c, n: c.theirs.fine == n,
    "would get the <card> with the pile. She could lose you <n>": lambda c, card, n: (
        card == c.pile[-1] and card.penalty == n and card in c.theirs.hand
    ),
    "fill your hand with cards that you": lambda c: len(c.theirs.hand) > len(c.ours.hand),
    "bring you cards that you do not need": lambda c: (
        set(c.pile) & {*c.theirs.hand, c.theirs.thrown}
    ),
    "you would use up a joker": lambda c: c.theirs.hand.count(JOKER) < c.hand.count(JOKER),
    "Drawing gives you <n>": lambda c, n: len(c.ours.hand) - len(c.hand) == n,
}
LAYING = {
    "You can go out|could go out instead": lambda c: c.theirs.hand and not c.ours.hand,
    "Do not go out yet": lambda c: c.ours.hand and not c.theirs.hand,
    "new meld, or you lose <n>": lambda c, n: (c.ours.fine, c.theirs.fine) == (0, n),
    "<card> while you can: she scores <n>": lambda c, card, n: (
        n == card.points and card not in (*c.ours.hand, c.ours.thrown)
    ),
    "adds? <n> points to your score": lambda c, n: n == c.ours.laid > c.theirs.laid,
    "<card> for your own joker: your score would go down by <n>": lambda c, card, n: (
        c.theirs.laid == -n and card not in (*c.theirs.hand, c.theirs.thrown)
    ),
    "(?:would lay|leaves you) <n> points": lambda c, n: c.ours.laid - c.theirs.laid == n,
    "leaves your opponents <n>": lambda c, n: c.theirs.rivals - c.ours.rivals == n,
    "gain a joker|miss a joker|(?:keep|lay) a joker|would use up a joker, which": lambda c: (
        c.more_jokers
    ),
    "Keep your meld": lambda c: threes(c.ours.hand) and not threes(c.theirs.hand),
    "opponents (?:\\w+ chances|could add)": lambda c: c.theirs.wanted - c.ours.wanted,
    "gives you fewer chances|more room in the melds": lambda c: c.ours.wanted - c.theirs.wanted,
}
KEEPING = {
    "Keep the <card>:": Case.keeps,
    "<card> is a riskier discard": lambda c, card: c.keeps(card) and card == c.theirs.thrown,
    "<card>: it can be added": lambda c, card: card in c.ours.wanted,
    "<card>: you can add it to a run": lambda c, card: any(
        card in wanted_on_table([meld.added(face, 0)])
        for meld in c.ours.end.melds
        for face in meld.additions()
    ),
    "<card>: it goes with your <card>": lambda c, *pair: (
        set(pair) <= set(c.ours.hand) and threes([*pair, JOKER])
    ),
    "<card> goes with no other card": lambda c, card: (
        card == c.ours.thrown and not partners(card, c.ours.hand)
    ),
    "<card> is a riskier discard: the next": lambda c, card: c.feeds(card),
    "<card>: with the pile it would give": lambda c, card: melds_with(card, c.ours.hand + c.pile),
    "<card>: it goes with a card in the pile": lambda c, card: partners(card, c.pile),
    "pile has a card that goes with the <card>": lambda c, card: (
        card == c.ours.thrown and partners(card, c.pile)
    ),
    "<card> is a riskier discard: an opponent picked": lambda c, card: partners(card, c.known),
    "<card> back and can lay a meld": lambda c, card: (
        card == c.ours.thrown and melds_with(card, c.ours.hand + c.pile)
    ),
    "<card> goes with your <card>, but it is not lost": lambda c, card, held: (
        card == c.ours.thrown and held in c.ours.hand and threes([card, held, JOKER])
    ),
    "may not want the <card>": lambda c, card: partners(card, c.next_threw),
    "<n> points if the round ends with the <card>": lambda c, n, card: (
        card in c.theirs.hand and card not in c.ours.hand and n == card.penalty
    ),
    "picks up the <card>, it is worth only <n>": lambda c, card, n: (
        card == c.ours.thrown and n == card.points < c.theirs.thrown.points
    ),
    "<card> is harder to use: an opponent picked up": lambda c, card: (
        card == c.ours.thrown and partners(card, c.known)
    ),
    "<card>: it is more likely than the <card>": lambda c, card, other: (
        other == c.ours.thrown and len(partners(card, c.unseen)) > len(partners(other, c.unseen))
    ),
    "Keep the joker": lambda c: c.theirs.thrown == JOKER,
    "<card> is a riskier discard: an opponent could pick it up and score <n>": lambda c, card, n: (
        n == card.points > c.ours.thrown.points
    ),
    "the <card> loses you <n> points more than the <card>": lambda c, card, n, other: (
        (card, other, n) == (c.ours.thrown, c.theirs.thrown, card.penalty - other.penalty)
    ),
}
CLAIMS = {
    re.compile(text.replace("<card>", CARD).replace("<n>", r"\b(\d+)")): holds
    for text, holds in (DRAWING | LAYING | KEEPING).items()
}
NO_CLAIM = re.compile("small things|the match")


def check(case, reason):
    assert reason.isascii()
    named = {CARDS[name] for name in re.findall(CARD, reason)} - {JOKER}
    assert named <= {*case.hand, *case.pile[-1:]}, reason
    found = [(holds, match) for text, holds in CLAIMS.items() if (match := text.search(reason))]
    assert found or NO_CLAIM.search(reason), f"nothing checks {reason!r}"
    for holds, match in found:
        said = [int(word) if word.isdigit() else CARDS[word] for word in match.groups()]
        assert holds(case, *said), (reason, case.state)


@pytest.fixture(scope="module")
def said(states):
    """What is said of the best move and each of a few others."""
    found = []
    for state in states[::5]:
        choices = Candidates(view_of(state, state.turn), random.Random(0))
        for other in [other for other in choices.others if not choices.as_good(other)][:3]:
            case = Case(state, choices.best, other)
            found += [(case, str(each)) for each in choices.reason(other)[:2] if each]
    return found


def test_every_reason_is_true_and_names_no_buried_card(said):
    for case, reason in said:
        check(case, reason)


def test_reasons_are_varied_and_seldom_fall_back(said):
    reasons = [reason for _, reason in said]
    assert sum(any(map(text.search, reasons)) for text in CLAIMS) >= 28
    assert sum("small things" in reason for reason in reasons) < len(reasons) / 10


def test_a_hint_fits_three_lines(states):
    for state in states[::23]:
        reason = coach.hint(view_of(state, state.turn), random.Random(0)).reason
        assert len(wrap(str(reason), 78)) <= 3


def hint_on(state):
    hint = coach.hint(view_of(state, state.turn), random.Random(0))
    return str(hint.move), str(hint.reason)


def test_a_hint_on_a_lay_begins_with_the_lay_and_never_with_another_card(states):
    for state in states[::9]:
        move, reason = hint_on(state)
        assert "small things" not in reason
        if move.startswith(("meld", "add")):
            assert not reason.startswith(("Keep the", "The ", "If ")), reason


def test_a_joker_that_plays_a_held_card_is_explained(position):
    move, reason = hint_on(position("AS QS KS QH KD QC *", rival="2S 5H 9D 10C", pile="3S"))
    assert move == "meld *=QS KS AS"
    assert reason.endswith("The joker leaves your Queen of spades free for another meld.")


def test_the_check_of_reasons_tells_the_real_one_from_one_that_is_only_true(position):
    melds = [(0, "2C 3C 4C"), (1, "7H 8H 9H")]
    view = view_of(position("AD KD 6S", rival="AS AH 3D 10C", pile="8C", melds=melds), 0)
    best = coach.hint(view, random.Random(0)).move
    trial = reasons500.Trial(view, best, Discard(CARDS["Ace of diamonds"]), seed=0)
    effects, ace = trial.effects(), CARDS["Ace of diamonds"]
    assert effects["feeds", ace] > trial.gap / 2
    idle = [effect for (_, card), effect in effects.items() if card == best.card]
    assert max(idle) < trial.gap / 2
