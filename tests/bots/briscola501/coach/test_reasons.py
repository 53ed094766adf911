"""What a reason states as fact is checked here against the cards that the coach cannot see."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice, permutations

import pytest

from cardgames.bots.briscola501.coach import reasons
from cardgames.bots.briscola501.coach.describing import what_it_does
from cardgames.bots.briscola501.coach.ledger import Source
from cardgames.bots.briscola501.coach.study import Gap
from cardgames.engine.briscola501 import rules
from cardgames.engine.briscola501.cards import COUPLES, PACK, SUITS
from cardgames.engine.briscola501.moves import Change, Play
from tests.bench import reasons501
from tests.bots.briscola501.positions import after, positions, seen

WORDS = (
    {card.name: card for card in PACK}
    | {suit.word: suit for suit in SUITS}
    | {"The next player": 1, "The player before you": 2}
)
BLANKS = {
    "CARD": r"(\w+ of \w+)",
    "SUIT": "(coins|cups|swords|sticks)",
    "RIVAL": "(The next player|The player before you)",
    "#": r"(\d+)",
}


class Truth:
    """A position as someone would see it who could look into every hand."""

    def __init__(self, state):
        self.state, self.seat, self.trumps = state, state.turn, state.face_up.suit
        self.hands = [state.hands[(self.seat + later) % 3] for later in range(3)]
        self.hand, self.theirs = self.hands[0], self.hands[1] + self.hands[2]
        self.to_come = 2 - len(state.trick)
        self.cards = rules.playable(self.hand, state.trick, self.trumps)
        self.couples = rules.undeclared(self.hand, state.marriages)

    def held(self, suit, later=0):
        return [card for card in self.hands[later] if card.suit == suit]

    def out(self, suit):
        return [card for card in self.theirs if card.suit == suit]

    def takers(self, card):
        """Who could take the trick after this card, changes of the 7 included."""

        def endings(state):
            if not state.trick:
                return {state.tricks[-1].seat}
            moves = [m for m in rules.legal_moves(state) if isinstance(m, Play | Change)]
            return set().union(*(endings(after(state, move)) for move in moves))

        return endings(after(self.state, Play(card)))

    def cannot_win(self):
        return all(self.seat not in self.takers(card) for card in self.cards)

    def may_be_trumped(self, card):
        return self.to_come and card.suit != self.trumps and self.out(self.trumps)


FACTS = {
    "The King and Knight of SUIT score # at once, and you keep both cards.": lambda t, s, n: (
        s in t.couples and n == (40 if s == t.trumps else 20)
    ),
    "The CARD completes a marriage in trumps, worth 40 points.": lambda t, c: (
        c == t.state.face_up and set(COUPLES[t.trumps]) - set(t.hand) == {c}
    ),
    "Your 7 buys the CARD, a trump worth # points.": lambda t, c, n: (
        c == t.state.face_up and c.points == n
    ),
    "It is your last card.": lambda t: len(t.hand) == 1,
    "You must follow SUIT, and you hold no other.": lambda t, s: (
        t.state.trick[0].suit == s and len(t.held(s)) == 1
    ),
    "You have no SUIT, so you must play your only trump.": lambda t, s: (
        not t.held(s) and len(t.held(t.trumps)) == 1
    ),
    "Keep the CARD, or you break up your marriage.": lambda t, c: (
        c.suit in t.couples and c in COUPLES[c.suit]
    ),
    "The CARD is sure to get home now, and later it may not.": lambda t, c: t.takers(c) == {t.seat},
    "The CARD cannot win this trick, and would give away # points.": lambda t, c, n: (
        t.seat not in t.takers(c) and c.points == n
    ),
    "RIVAL has no SUIT, so your CARD could be trumped.": lambda t, r, s, c: (
        r <= t.to_come and not t.held(s, r) and t.may_be_trumped(c)
    ),
    "The CARD is still out, and could catch your CARD.": lambda t, higher, c: (
        t.to_come and higher in t.out(c.suit) and higher > c
    ),
    "The CARD could be trumped now, and is likelier to get home later.": Truth.may_be_trumped,
    "Keep the CARD to guard your CARD.": lambda t, low, c: (
        low in t.held(c.suit) and low < c < max(t.out(c.suit))
    ),
    "The CARD may draw out the Ace, so that your CARD gets home.": lambda t, led, c: (
        t.to_come == 2 and led.suit == c.suit and max(t.out(c.suit)).rank == 1
    ),
    "The CARD draws trumps, so your CARD is likelier to get home.": lambda t, led, c: (
        t.to_come == 2 and led.suit == t.trumps != c.suit and t.out(t.trumps)
    ),
    "The CARD draws trumps, so your plain suits should catch more points.": lambda t, led: (
        t.to_come == 2 and led.suit == t.trumps and t.out(t.trumps)
    ),
    "The CARD takes this trick and its points, and the CARD would not.": lambda t, best, other: (
        t.takers(best) == {t.seat} and t.seat not in t.takers(other)
    ),
    "Keep the CARD: your trumps should catch more points later.": lambda t, c: (
        c in t.held(t.trumps)
    ),
    "The CARD is your last card in SUIT, which frees you to trump that suit.": lambda t, c, s: (
        t.held(s) == [c] and s != t.trumps and len(t.out(s)) > t.to_come
    ),
    "The CARD is sure to take this trick, so you lead next.": lambda t, c: t.takers(c) == {t.seat},
    "The CARD is sure to take this trick, and banks # points.": lambda t, c, n: (
        t.takers(c) == {t.seat} and n == sum(card.points for card in (*t.state.trick, c))
    ),
    "The CARD draws trumps from the others.": lambda t, c: (
        t.to_come == 2 and c.suit == t.trumps and t.out(t.trumps)
    ),
    "The CARD risks no points, and may cost a rival a trump.": lambda t, c: (
        not c.points and t.may_be_trumped(c) and not (t.held(c.suit, 1) and t.held(c.suit, 2))
    ),
    "The CARD is a safe lead: it risks no points.": lambda t, c: t.to_come == 2 and not c.points,
    "It lets this trick go, and keeps your CARD for later.": lambda t, c: (
        c in t.cards and rules.winning_card((*t.state.trick, c), t.trumps) == c
    ),
    "You cannot win this trick, and the CARD gives nothing away.": lambda t, c: (
        t.cannot_win() and not c.points
    ),
    "You cannot win this trick, and the CARD gives away least.": lambda t, c: (
        t.cannot_win() and c.points == min(card.points for card in t.cards)
    ),
    "You cannot win this trick, and keeping the CARD should gain nothing.": lambda t, c: (
        t.cannot_win()
    ),
}


def pattern(sentence):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], sentence))


def sayings(view):
    """What would be said in a position, whichever cause the search were to find."""
    moves = view.legal_moves()
    cards = [move.card for move in moves if isinstance(move, Play)]
    yield from (reasons.for_declaration(view, m) for m in moves if not isinstance(m, Play))
    if len(moves) == 1:
        yield reasons.for_only_card(view, cards[0])
    yield from (what_it_does(view, card) for card in cards[::3])
    for best, other in list(permutations(cards, 2))[::5]:
        for cause in (*Source, *(card for card in view.hand if card.points)):
            yield reasons.for_gap(view, best, other, Gap(1, 0, {cause: 1}, 0, 0))


@cache
def said():
    occasions = defaultdict(set)
    for state in positions(60):
        if state.rules.target == 501:
            for saying in set(sayings(seen(state))):
                occasions[str(saying)].add(state)
    return occasions


@pytest.mark.parametrize("sentence", FACTS)
def test_a_sentence_is_true_whenever_it_is_said(sentence):
    matches = list(filter(None, map(pattern(sentence).fullmatch, said())))
    assert matches
    for match in matches:
        blanks = [int(word) if word.isdigit() else WORDS[word] for word in match.groups()]
        for state in said()[match[0]]:
            assert FACTS[sentence](Truth(state), *blanks), (match[0], state)


def test_all_else_is_worded_as_a_guess():
    patterns = [*map(pattern, FACTS), re.compile(".*(likelier|should|chance).*|Only a change.*")]
    assert [text for text in said() if not any(p.fullmatch(text) for p in patterns)] == []


def test_the_reason_given_is_the_real_one():
    views = islice(reasons501.positions(seed=1), 5)
    held = [true for view in views for _, true, _ in reasons501.checked(view, 1)[1]]
    assert len(held) >= 5
    assert all(held)


def test_the_check_of_reasons_refuses_a_cause_that_is_true_but_small():
    parts = {"trumps": 0.2, "this trick": 3.0}
    assert reasons501.holds("this trick", {"worth": 3.2}, parts)
    assert not reasons501.holds("trumps", {"worth": 3.2}, parts)
    assert not reasons501.holds("as good", {"worth": 3.2}, parts)
