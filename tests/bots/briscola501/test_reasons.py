"""Every sentence that the coach can say is checked here against the cards it cannot see."""

import random
import re
from collections import defaultdict
from functools import cache
from textwrap import wrap

import pytest

from cardgames.bots.briscola501 import normal
from cardgames.bots.briscola501.reasons import NO_PLAIN_REASON, reason
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import COUPLES, PACK, SUITS
from cardgames.engine.briscola501.moves import Change, Play
from tests.bots.briscola501.positions import after, positions, seen

WORDS = (
    {card.name: card for card in PACK}
    | {suit.word: suit for suit in SUITS}
    | {"no": 0, "Ace": 1, "Three": 3, "The next player": 1, "The player before you": 2}
)
BLANKS = {
    "CARD": r"(\w+ of \w+)",
    "SUIT": "(coins|cups|swords|sticks)",
    "RANK": "(Ace|Three)",
    "RIVAL": "(The next player|The player before you)",
    "#": r"(\d+|no)",
}


class Truth:
    """A move as someone would see it who could look into every hand."""

    def __init__(self, state, move):
        self.state, self.move, self.seat = state, move, state.turn
        self.card = getattr(move, "card", None)
        self.trumps, self.trick = state.face_up.suit, state.trick
        self.hands = [state.hands[(self.seat + later) % 3] for later in range(3)]
        self.hand, self.theirs = self.hands[0], self.hands[1] + self.hands[2]
        self.choices = rules.playable(self.hand, self.trick, self.trumps)
        self.winners = [card for card in self.choices if self.heads(card)]
        self.last = len(self.trick) == 2
        self.gain = after(state, move).scores[self.seat] - state.scores[self.seat]

    def heads(self, card):
        return rules.winning_card((*self.trick, card), self.trumps) == card

    def held(self, suit, later=0):
        return [card for card in self.hands[later] if card.suit == suit]

    def out(self, suit):
        return [card for card in self.theirs if card.suit == suit]

    def holds(self, rank, suit):
        return any(card.rank == rank for card in self.held(suit))

    def highest(self, suit):
        return self.card.suit == suit and all(card < self.card for card in self.out(suit))

    def endings(self, state=None):
        """Every way in which the trick could finish, changes of the 7 included."""
        state = state or after(self.state, self.move)
        if not state.trick:
            return [state.tricks[-1]]
        moves = [m for m in rules.legal_moves(state) if isinstance(m, Play | Change)]
        return [ending for move in moves for ending in self.endings(after(state, move))]

    def sure(self, points=0):
        return all(end.seat == self.seat and end.points >= points for end in self.endings())

    def takes(self, points):
        return self.last and self.sure() and self.gain == points

    def to_go(self):
        return self.state.rules.target - self.state.scores[self.seat]


FACTS = {
    "Its # points win you the match.": lambda t, n: (
        t.gain == n and after(t.state, t.move).winner == t.seat
    ),
    "The King and Knight of SUIT score # at once, and you keep both cards.": lambda t, s, n: (
        t.move.suit == s and t.gain == n
    ),
    "The CARD completes a marriage in trumps, worth 40 points.": lambda t, c: (
        c == t.state.face_up and set(COUPLES[t.trumps]) - set(t.hand) == {c}
    ),
    "Your 7 buys the CARD, a trump worth # points.": lambda t, c, n: (
        c == t.state.face_up and c.points == n
    ),
    "It is your last card.": lambda t: t.hand == (t.card,),
    "You must follow SUIT, and you hold no other.": lambda t, s: (
        t.trick[0].suit == s and t.held(s) == [t.card]
    ),
    "You have no SUIT, so you must play your only trump.": lambda t, s: (
        not t.held(s) and t.held(t.trumps) == [t.card]
    ),
    "It is sure to take the trick, with enough points to reach #.": lambda t, n: (
        t.sure(t.to_go()) and n == t.state.rules.target
    ),
    "It keeps your King and Knight of SUIT together for a marriage.": lambda t, s: (
        s in rules.undeclared(after(t.state, t.move).hands[t.seat], t.state.marriages)
    ),
    "Nobody can beat it in SUIT or trump it, so the trick is yours.": lambda t, s: (
        t.card.suit == s and t.sure()
    ),
    "Nothing in SUIT beats it, and with # out it will probably not be trumped.": lambda t, s, n: (
        t.highest(s) and len(t.out(s)) == n
    ),
    "Nothing in SUIT beats it, though a trump might: it is a fair gamble.": lambda t, s: (
        t.highest(s) and t.out(t.trumps)
    ),
    "It risks # points, and no lead of yours risks less.": lambda t, n: (
        t.card.points == n == min(card.points for card in t.hand)
    ),
    "It risks only # points, and keeps back your CARD.": lambda t, n, c: (
        t.card.points == n < c.points and c in t.hand
    ),
    "Nobody else has a trump, so the trick is yours.": lambda t: not t.out(t.trumps) and t.sure(),
    "No trump can beat it, and it draws at least one of the # still out.": lambda t, n: (
        t.sure() and len(t.out(t.card.suit)) == n > 0
    ),
    "No trump can beat it, and it draws the last one still out.": lambda t: (
        t.sure() and len(t.out(t.card.suit)) == 1
    ),
    "It draws trumps, and you hold # against # in the other two hands.": lambda t, m, n: (
        t.card.suit == t.trumps and len(t.held(t.trumps)) == m and len(t.out(t.trumps)) == n > 0
    ),
    "Nobody else has SUIT, so whoever holds a trump must spend one on it.": lambda t, s: (
        t.card.suit == s and not t.out(s) and t.out(t.trumps)
    ),
    "RIVAL has no SUIT, so must trump it if they can.": lambda t, r, s: (
        t.card.suit == s and not t.held(s, r)
    ),
    "It is your last card in SUIT, which frees you to trump that suit.": lambda t, s: (
        t.held(s) == [t.card] and t.held(t.trumps)
    ),
    "RIVAL could trump your CARD, so hold it back.": lambda t, r, c: (
        c in t.hand and c != t.card and not t.held(c.suit, r) and t.out(t.trumps)
    ),
    "It is now higher than any SUIT still out, so it will probably win.": Truth.highest,
    "You hold # SUIT to their #: leading them can force out trumps.": lambda t, m, s, n: (
        len(t.held(s)) == m and len(t.out(s)) == n and t.out(t.trumps)
    ),
    "You hold 1 card in SUIT to their 1: leading it can force out trumps.": lambda t, s: (
        len(t.held(s)) == len(t.out(s)) == 1 and t.out(t.trumps)
    ),
    "It leaves you one card in SUIT, a step towards trumping that suit.": lambda t, s: (
        t.card.suit == s and len(t.held(s)) == 2 and t.held(t.trumps)
    ),
    "It risks no points, and the CARD is still out.": lambda t, c: (
        t.card.points == 0 and c in t.theirs
    ),
    "It may draw out the CARD, the one card above your Three.": lambda t, c: (
        c in t.out(t.card.suit) and c.rank == 1 and t.holds(3, c.suit)
    ),
    "You play last, so your Three gets home while the Ace is still out.": lambda t: (
        t.last and t.sure() and t.card.rank == 3 and not t.highest(t.card.suit)
    ),
    "You play last, so your RANK is safe, and takes # points.": lambda t, r, n: (
        t.card.rank == r and t.takes(n)
    ),
    "You have no SUIT. This trump takes the trick, with # points.": lambda t, s, n: (
        not t.held(s) and t.card.suit == t.trumps and t.takes(n)
    ),
    "You have no SUIT. Your lowest winning trump takes # points.": lambda t, s, n: (
        not t.held(s) and t.card == min(t.winners) and t.takes(n)
    ),
    "It is your lowest card that takes the trick, with # points.": lambda t, n: (
        t.card == min(t.winners) and t.takes(n)
    ),
    "You play last, so it takes the trick, with # points, and you lead.": Truth.takes,
    "The next player cannot beat it, so you take at least # points.": Truth.sure,
    "The next player cannot beat it, so you take the trick.": Truth.sure,
    "You have no SUIT, and the next player will probably not overtrump.": lambda t, s: (
        not t.held(s) and t.card.suit == t.trumps
    ),
    "The next player may overtrump, so spend only your lowest trump.": lambda t: (
        t.card == min(t.held(t.trumps)) and not t.highest(t.trumps)
    ),
    "No higher SUIT are out, so only a trump can beat it.": Truth.highest,
    "It is your lowest card that beats the CARD.": lambda t, c: (
        t.trick == (c,) and t.card == min(t.winners)
    ),
    "It beats the CARD, and will probably hold the trick.": lambda t, c: (
        t.trick == (c,) and t.heads(t.card)
    ),
    "It beats the CARD, so the next player must do better to win.": lambda t, c: (
        t.trick == (c,) and t.heads(t.card)
    ),
    "Let it go: the trick has # points, and you keep your CARD.": lambda t, n, c: (
        c in t.winners and sum(card.points for card in (*t.trick, t.card)) == n
    ),
    "You must trump but cannot win, so give up your lowest.": lambda t: (
        not t.winners and t.card == min(t.held(t.trumps))
    ),
    "You cannot win this trick, so give it nothing and keep your RANK.": lambda t, r: (
        not t.winners and t.card.points == 0 and any(card.rank == r for card in t.choices)
    ),
    "You cannot win this trick, and this gives away no points.": lambda t: (
        not t.winners and t.card.points == 0
    ),
    "You cannot win this trick, and this gives away the fewest points.": lambda t: (
        not t.winners and t.card.points == min(card.points for card in t.choices)
    ),
    "You cannot win this trick. Keep the CARD to lose cheaply later.": lambda t, c: (
        not t.winners and c in t.hand and c.points < t.card.points
    ),
    "You cannot win this trick, and it costs less than your CARD.": lambda t, c: (
        not t.winners and c in t.choices and c.points > t.card.points
    ),
    "The next player has no SUIT, so your RANK could be trumped.": lambda t, s, r: (
        not t.last and not t.held(s, 1) and t.holds(r, s) and t.out(t.trumps)
    ),
    "The next player may hold the CARD, which would catch your Three.": lambda t, c: (
        not t.last and c in t.theirs and t.holds(3, c.suit)
    ),
    "The next player may be out of SUIT, and trump your RANK.": lambda t, s, r: (
        not t.last and t.holds(r, s) and t.out(t.trumps)
    ),
    str(NO_PLAIN_REASON): lambda t: t.card is not None,
}


def pattern(sentence):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], sentence))


@cache
def said():
    """What is said of every legal move in many positions, good or bad."""
    occasions = defaultdict(list)
    for state in positions(100):
        for move in rules.legal_moves(state):
            occasions[str(reason(seen(state), move))].append((state, move))
    return occasions


@pytest.mark.parametrize("sentence", FACTS)
def test_a_sentence_is_true_whenever_it_is_said(sentence):
    matches = list(filter(None, map(pattern(sentence).fullmatch, said())))
    assert matches
    for match in matches:
        blanks = [int(word) if word.isdigit() else WORDS[word] for word in match.groups()]
        for state, move in said()[match[0]]:
            assert FACTS[sentence](Truth(state, move), *blanks), (match[0], state, move)


def test_nothing_else_is_said():
    patterns = list(map(pattern, FACTS))
    assert [text for text in said() if not any(p.fullmatch(text) for p in patterns)] == []


def test_what_is_called_probable_mostly_happens():
    claims = [Truth(*when) for text in said() if "probably" in text for when in said()[text]]
    assert sum(truth.sure() for truth in claims) > 0.7 * len(claims)


def test_a_reason_fits_two_lines_of_ascii():
    assert [text for text in said() if len(wrap(text, 78)) > 2 or not text.isascii()] == []


def test_a_sensible_move_nearly_always_has_a_plain_reason():
    views = list(map(seen, positions(20)))
    reasons = [reason(view, normal.choose(view, random.Random(0))) for view in views]
    assert reasons.count(NO_PLAIN_REASON) < 0.02 * len(reasons)
